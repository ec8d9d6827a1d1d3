import type { Content, LoadedLevel } from '../../content/content.ts';
import { DESCENT_LEVEL } from '../../content/descent/index.ts';
import type { Progress } from '../progress.ts';
import { layOut } from './layout.ts';
import { beginRun } from './run.ts';

/**
 * Returns the level to build on entering one. A run that is left for another level waits at the threshold, and a game
 * that starts in the Descent, as a shared link's does, goes straight to the first floor of its seed.
 */
export function arrive(content: Content, level: LoadedLevel, seed: number, progress: Progress): LoadedLevel {
  const { descent, playedTicks } = progress;
  if (level.name !== DESCENT_LEVEL) {
    if (descent.run) descent.run.suspended = true;
  } else if (playedTicks === 0 && !descent.run && !descent.summary)
    beginRun(content.descent, descent, { seed: seed >>> 0, pure: false, level: 1 });
  return layOut(content, level, progress);
}
