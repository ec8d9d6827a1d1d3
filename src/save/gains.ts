import type { Progress } from '../sim/progress.ts';
import { checksumOf } from './checksum.ts';

/** A sum that changes with every gain: with all of progress but what changes all the time, which is saved by the clock. */
export function gainsOf(progress: Progress): number {
  const { regrowing, items, descent } = progress;
  const { run } = descent;
  return checksumOf({
    ...progress,
    playedTicks: null,
    whereabouts: null,
    weather: null,
    regrowing: regrowing.map(({ key }) => key),
    items: { ...items, meals: items.meals.map(({ item }) => item) },
    descent: { ...descent, run: run && { ...run, ticks: null, fighters: Object.keys(run.fighters) } },
  } satisfies Record<keyof Progress, unknown>);
}
