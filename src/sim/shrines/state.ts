import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type ShrinesState = Record<string, never>;

export function createShrinesState(_content: Content, _level: LoadedLevel, _progress: Progress): ShrinesState {
  return {};
}
