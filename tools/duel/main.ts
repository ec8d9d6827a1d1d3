import { adept, bystander, masher } from '../autopilot/fighters.ts';
import { bake } from '../bake/bake.ts';
import { percentile } from '../bench/table.ts';
import { soundManifest } from '../command.ts';
import { duel, OPPONENTS, type Opponent, type Outcome, secondsToWin } from './duel.ts';

const DUELLISTS = { 'Elements and blinks': adept, 'Attack only': masher, 'Auto-battle': bystander };

const [seeds = '20', firstSeed = '1'] = process.argv.slice(2);
if (![seeds, firstSeed].every((text) => /^[1-9]\d{0,8}$/.test(text))) {
  console.error('Usage: npm run duel -- [HOW_MANY_SEEDS [FIRST_SEED]], both whole numbers from 1');
  process.exit(1);
}

const manifest = soundManifest(await bake({ levelFiles: ['levels/arena.json'], models: false }));
console.log(
  '| Against | Fighter | Wins | Seconds to win at that pace: least | Median | Most |\n|---|---|---|---|---|---|',
);
for (const opponent of Object.keys(OPPONENTS) as Opponent[]) {
  for (const [name, duellist] of Object.entries(DUELLISTS)) {
    const outcomes: Outcome[] = [];
    for (let i = 0; i < Number(seeds); i++)
      outcomes.push(await duel(manifest, opponent, duellist, Number(firstSeed) + i));
    const times = [0, 0.5, 1].map((share) => percentile(outcomes.map(secondsToWin), share).toFixed(0));
    console.log(
      `| ${opponent} | ${name} | ${outcomes.filter(({ won }) => won).length} of ${seeds} | ${times.join(' | ')} |`,
    );
  }
}
