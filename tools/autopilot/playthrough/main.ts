import { parseArgs } from 'node:util';
import { bake } from '../../bake/bake.ts';
import { runCommand, soundManifest, wholeNumber, withUsage } from '../../command.ts';
import type { Milestone } from './diary.ts';
import { newGame, Playthrough } from './playthrough.ts';
import { formatEffort, formatMilestone, HEADER } from './report.ts';
import { shrineOrder } from './story.ts';
import { STYLES, type Style } from './styles.ts';

const USAGE = `Usage: npm run playthrough -- [--seed N] [--style ${Object.keys(STYLES).join('|')}]`;

function readOptions(): { seed: number; style: Style } {
  const { values } = parseArgs({
    options: { seed: { type: 'string', default: '1' }, style: { type: 'string', default: 'usual' } },
  });
  if (!Object.hasOwn(STYLES, values.style)) throw new Error(`There is no style "${values.style}"`);
  return { seed: wholeNumber('--seed', values.seed, 0), style: STYLES[values.style as keyof typeof STYLES] };
}

async function play(): Promise<void> {
  const { seed, style } = withUsage(USAGE, readOptions);
  const manifest = soundManifest(await bake({ models: false }));
  const playthrough = new Playthrough(await newGame(manifest, seed), style);
  console.log(`Seed ${seed}: ${shrineOrder(seed).join(', ')}\n\n${HEADER}`);
  let last: Milestone | undefined;
  try {
    for (last of playthrough.milestones()) console.log(formatMilestone(last));
  } finally {
    if (last) console.log(`\n${formatEffort(last.effort)}\nWorn: ${last.worn.join(', ')}.`);
    for (const setback of playthrough.diary.setbacks) console.log(`Setback. ${setback}`);
  }
}

await runCommand(play);
