import { adept, bystander, masher } from '../autopilot/fighters.ts';
import { bake } from '../bake/bake.ts';
import { percentile } from '../bench/table.ts';
import { runCommand, soundManifest, wholeNumber, withUsage } from '../command.ts';
import { duel, OPPONENTS, type Opponent, type Outcome, secondsToWin } from './duel.ts';

const DUELLISTS = { 'Elements and blinks': adept, 'Attack only': masher, 'Auto-battle': bystander };

const USAGE = 'Usage: npm run duel -- [HOW_MANY_SEEDS [FIRST_SEED]]';

function readOptions(): { seeds: number; firstSeed: number } {
  const [seeds = '20', firstSeed = '1'] = process.argv.slice(2);
  return { seeds: wholeNumber('HOW_MANY_SEEDS', seeds, 1), firstSeed: wholeNumber('FIRST_SEED', firstSeed, 1) };
}

await runCommand(async () => {
  const { seeds, firstSeed } = withUsage(USAGE, readOptions);
  const manifest = soundManifest(await bake({ levelFiles: ['levels/arena.json'], models: false }));
  console.log(
    '| Against | Fighter | Wins | Seconds to win at that pace: least | Median | Most |\n|---|---|---|---|---|---|',
  );
  for (const opponent of Object.keys(OPPONENTS) as Opponent[]) {
    for (const [name, duellist] of Object.entries(DUELLISTS)) {
      const outcomes: Outcome[] = [];
      for (let i = 0; i < seeds; i++) outcomes.push(await duel(manifest, opponent, duellist, firstSeed + i));
      const times = [0, 0.5, 1].map((share) => percentile(outcomes.map(secondsToWin), share).toFixed(0));
      console.log(
        `| ${opponent} | ${name} | ${outcomes.filter(({ won }) => won).length} of ${seeds} | ${times.join(' | ')} |`,
      );
    }
  }
});
