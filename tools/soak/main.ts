import { inspect, parseArgs } from 'node:util';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { runBake } from '../bake/run.ts';
import { runCommand, soundManifest, wholeNumber, withUsage } from '../command.ts';
import { ORDER_TYPES } from './orders.ts';
import { type SoakOptions, soak } from './soak.ts';

const USAGE = 'Usage: npm run soak -- [--seed N] [--minutes N] [--page]';

function readOptions(): SoakOptions & { page: boolean } {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      minutes: { type: 'string', default: '120' },
      page: { type: 'boolean', default: false },
    },
  });
  const { seed, minutes, page } = values;
  return { seed: wholeNumber('--seed', seed, 0), minutes: wholeNumber('--minutes', minutes, 1), page };
}

const minutesOf = (ticks: number): string => `${(ticks / TICKS_PER_SECOND / 60).toFixed(0).padStart(4)} min`;

async function soakHeadless(options: SoakOptions): Promise<void> {
  const manifest = soundManifest(await runBake());
  let refused = ORDER_TYPES;
  for await (const { tally, megabytes } of soak(manifest, options)) {
    refused = ORDER_TYPES.filter((type) => !tally.obeyed.has(type));
    console.log(
      `${minutesOf(tally.ticks)}  ${megabytes.toFixed(1)} MB  ${tally.deaths} deaths  ${tally.reloads} reloads`,
    );
  }
  console.log(`Kinds of command that were always refused: ${refused.join(', ') || 'none'}.`);
}

async function soakInThePage(options: SoakOptions): Promise<void> {
  const { soakPage } = await import('./page.ts');
  for await (const { ticks, megabytes, presses, screens, reloads } of soakPage(options))
    console.log(
      `${minutesOf(ticks)}  ${megabytes.toFixed(1)} MB  ${presses} presses on ${screens.size} screens  ${reloads} reloads`,
    );
}

await runCommand(async () => {
  const options = withUsage(USAGE, readOptions);
  // A fault of the game is shown whole, since its stack is what leads to it.
  await (options.page ? soakInThePage(options) : soakHeadless(options)).catch((fault) => {
    throw new Error(inspect(fault));
  });
  console.log(`Seed ${options.seed} found nothing wrong.`);
});
