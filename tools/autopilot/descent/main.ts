import { DESCENT_LEVEL } from '../../../src/content/descent/index.ts';
import { TICKS_PER_SECOND } from '../../../src/core/time.ts';
import { descentProgressSchema } from '../../../src/sim/descent/progress.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { bake } from '../../bake/bake.ts';
import { soundManifest } from '../../command.ts';
import { createHeadlessGame } from '../../headless.ts';
import { fallible } from '../fighters.ts';
import { Delver } from './delver.ts';

const [seeds = '10', lapsePercent = '50', mode = 'pure'] = process.argv.slice(2);
if (!/^[1-9]\d{0,3}$/.test(seeds) || !/^(100|\d{1,2})$/.test(lapsePercent) || !['pure', 'usual'].includes(mode)) {
  console.error('Usage: npm run delve -- [HOW_MANY_SEEDS [PERCENT_OF_BLOWS_UNSEEN [pure|usual]]]');
  process.exit(1);
}

const manifest = soundManifest(await bake({ levelFiles: [`levels/${DESCENT_LEVEL}.json`], models: false }));
console.log('| Seed | Fell on floor | Minutes | Embers | Boons | Curses |\n|---|---|---|---|---|---|');
for (let seed = 1; seed <= Number(seeds); seed++) {
  const descent = descentProgressSchema.parse({ run: { seed, pure: mode === 'pure' } });
  const progress = { ...progressSchema.parse({}), descent };
  const game = await createHeadlessGame(manifest, { level: DESCENT_LEVEL, seed, progress }, 'A delve');
  new Delver(game, fallible({ idle: 0, blind: Number(lapsePercent) / 100, plain: 0 }, seed)).delve();
  const { summary } = game.state.progress.descent;
  game.dispose();
  if (!summary) throw new Error(`The run of seed ${seed} ended without a summary`);
  const { depth, ticks, embers, boons, curses } = summary;
  const minutes = (ticks / TICKS_PER_SECOND / 60).toFixed(1);
  console.log(`| ${[seed, depth, minutes, embers, boons.length, curses.length].join(' | ')} |`);
}
