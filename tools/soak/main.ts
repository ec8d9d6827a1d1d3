import { parseArgs } from 'node:util';
import { problemsOf } from '../../src/content/problems.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { runBake } from '../bake/run.ts';
import { soundManifest } from '../command.ts';
import { ORDER_TYPES } from './orders.ts';
import { type SoakOptions, soak } from './soak.ts';

const USAGE = 'Usage: npm run soak -- [--seed N] [--minutes N] [--page]';

function readOptions(): SoakOptions & { page: boolean } {
  try {
    const { values } = parseArgs({
      options: {
        seed: { type: 'string', default: '1' },
        minutes: { type: 'string', default: '120' },
        page: { type: 'boolean', default: false },
      },
    });
    const whole = (name: 'seed' | 'minutes', least: number): number => {
      if (/^\d{1,9}$/.test(values[name]) && Number(values[name]) >= least) return Number(values[name]);
      throw new Error(`--${name} takes a whole number from ${least} to 999999999, not "${values[name]}"`);
    };
    return { seed: whole('seed', 0), minutes: whole('minutes', 1), page: values.page };
  } catch (error) {
    console.error(`${problemsOf(error)}\n${USAGE}`);
    process.exit(1);
  }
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

const options = readOptions();
await (options.page ? soakInThePage(options) : soakHeadless(options));
console.log(`Seed ${options.seed} found nothing wrong.`);
