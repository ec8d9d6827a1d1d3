import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Edition } from '../../src/bake/edition.ts';
import { ROOT } from '../paths.ts';
import type { BakeOptions } from './bake.ts';
import { ENTRY, freshBundle } from './bundle.ts';
import type { BakeResult } from './store.ts';

export const CRASHED = 'The bake crashed. Its error is in the terminal.';

/** A bake makes much short-lived garbage, and would spend a tenth of its time collecting it from a small nursery. */
const ROOMY_HEAP = ['--min-semi-space-size=64', '--max-semi-space-size=64'];

/** Bakes in a process of its own, so that edited recipes are read afresh and a server stays responsive. */
export async function runBake(draft?: BakeOptions['draft']): Promise<BakeResult> {
  const bundle = freshBundle();
  const result = (bundle && (await runIn(bundle, [], draft))) || (await runIn(ENTRY, ['--import', 'tsx'], draft));
  return (
    result ?? {
      manifest: { buildId: '', files: {} },
      edition: { code: {} as Edition['code'], files: {}, digests: {} },
      problems: [CRASHED],
    }
  );
}

/** `null` if the process ends without a result. */
async function runIn(script: string, flags: string[], draft: BakeOptions['draft']): Promise<BakeResult | null> {
  const child = fork(script, { cwd: ROOT, execArgv: [...flags, ...ROOMY_HEAP] });
  // A child that could not start has closed the channel, and its crash is the thing to report.
  child.send({ draft }, () => {});
  return Promise.race([once(child, 'message').then(([result]) => result), once(child, 'close').then(() => null)]);
}
