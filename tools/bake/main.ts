import { once } from 'node:events';
import { type BakeOptions, bake } from './bake.ts';
import { saveResult } from './store.ts';

const WORTH_MENTIONING_SECONDS = 0.05;

const [{ draft }]: Pick<BakeOptions, 'draft'>[] = process.send ? await once(process, 'message') : [{}];
const result = await bake({
  draft,
  models: !draft,
  report(key, seconds) {
    if (seconds > WORTH_MENTIONING_SECONDS) console.log(`Baked ${key} in ${seconds.toFixed(1)} s`);
  },
});
if (!draft) {
  saveResult(result);
  for (const problem of result.problems) console.error(problem);
}
process.send?.(result);
process.exitCode = result.problems.length > 0 ? 1 : 0;
