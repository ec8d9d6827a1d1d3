import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type VillageState = Record<string, never>;

export function createVillageState(_content: Content, _level: LoadedLevel, _progress: Progress): VillageState {
  return {};
}
