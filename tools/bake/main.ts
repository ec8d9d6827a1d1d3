import { bake } from './bake.ts';
import { saveResult } from './store.ts';

const WORTH_MENTIONING_SECONDS = 0.05;

const result = await bake({
  report(key, seconds) {
    if (seconds > WORTH_MENTIONING_SECONDS) console.log(`Baked ${key} in ${seconds.toFixed(1)} s`);
  },
});
saveResult(result);
process.send?.(result);
for (const problem of result.problems) console.error(problem);
process.exitCode = result.problems.length > 0 ? 1 : 0;
