import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Edition } from '../../src/bake/edition.ts';
import { ROOT } from '../paths.ts';
import type { BakeOptions } from './bake.ts';
import type { BakeResult } from './store.ts';

export const CRASHED = 'The bake crashed. Its error is in the terminal.';

/** Bakes in a process of its own, so that edited recipes are read afresh and a server stays responsive. */
export async function runBake(draft?: BakeOptions['draft']): Promise<BakeResult> {
  let result: BakeResult = {
    manifest: { buildId: '', files: {} },
    edition: { code: {} as Edition['code'], files: {}, digests: {} },
    problems: [CRASHED],
  };
  const child = fork(join(ROOT, 'tools/bake/main.ts'), { cwd: ROOT, execArgv: ['--import', 'tsx'] });
  child.on('message', (message: BakeResult) => {
    result = message;
  });
  // A child that could not start has closed the channel, and its crash is the thing to report.
  child.send({ draft }, () => {});
  await once(child, 'close');
  return result;
}
