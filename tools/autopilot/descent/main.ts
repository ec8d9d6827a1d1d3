import { DESCENT_LEVEL } from '../../../src/content/descent/index.ts';
import { TICKS_PER_SECOND } from '../../../src/core/time.ts';
import { descentProgressSchema } from '../../../src/sim/descent/progress.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { bake } from '../../bake/bake.ts';
import { runCommand, soundManifest, wholeNumber, withUsage } from '../../command.ts';
import { createHeadlessGame } from '../../headless.ts';
import { fallible } from '../fighters.ts';
import { Delver } from './delver.ts';

const USAGE = 'Usage: npm run delve -- [HOW_MANY_SEEDS [PERCENT_OF_BLOWS_UNSEEN [pure|usual]]]';

function readOptions(): { seeds: number; blind: number; pure: boolean } {
  const [seeds = '10', unseen = '50', mode = 'pure'] = process.argv.slice(2);
  if (mode !== 'pure' && mode !== 'usual') throw new Error(`There is no kind of run "${mode}"`);
  return {
    seeds: wholeNumber('HOW_MANY_SEEDS', seeds, 1, 9999),
    blind: wholeNumber('PERCENT_OF_BLOWS_UNSEEN', unseen, 0, 100) / 100,
    pure: mode === 'pure',
  };
}

await runCommand(async () => {
  const { seeds, blind, pure } = withUsage(USAGE, readOptions);
  const manifest = soundManifest(await bake({ levelFiles: [`levels/${DESCENT_LEVEL}.json`], models: false }));
  console.log('| Seed | Fell on floor | Minutes | Embers | Boons | Curses |\n|---|---|---|---|---|---|');
  for (let seed = 1; seed <= seeds; seed++) {
    const descent = descentProgressSchema.parse({ run: { seed, pure } });
    const progress = { ...progressSchema.parse({}), descent };
    const game = await createHeadlessGame(manifest, { level: DESCENT_LEVEL, seed, progress }, 'A delve');
    new Delver(game, fallible({ idle: 0, blind, plain: 0 }, seed)).delve();
    const { summary } = game.state.progress.descent;
    game.dispose();
    if (!summary) throw new Error(`The run of seed ${seed} ended without a summary`);
    const { depth, ticks, embers, boons, curses } = summary;
    const minutes = (ticks / TICKS_PER_SECOND / 60).toFixed(1);
    console.log(`| ${[seed, depth, minutes, embers, boons.length, curses.length].join(' | ')} |`);
  }
});
