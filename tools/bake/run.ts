import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';
import type { BakeResult } from './store.ts';

/** Bakes in a process of its own, so that edited recipes are read afresh and a server stays responsive. */
export async function runBake(): Promise<BakeResult> {
  let result: BakeResult = {
    manifest: { buildId: '', files: {} },
    problems: ['The bake crashed. Its error is in the terminal.'],
  };
  const child = fork(join(ROOT, 'tools/bake/main.ts'), { cwd: ROOT, execArgv: ['--import', 'tsx'] });
  child.on('message', (message: BakeResult) => {
    result = message;
  });
  await once(child, 'close');
  return result;
}
