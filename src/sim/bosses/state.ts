import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type BossesState = Record<string, never>;

export function createBossesState(_content: Content, _level: LoadedLevel, _progress: Progress): BossesState {
  return {};
}
