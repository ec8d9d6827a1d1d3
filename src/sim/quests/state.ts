import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type QuestsState = Record<string, never>;

export function createQuestsState(_content: Content, _level: LoadedLevel, _progress: Progress): QuestsState {
  return {};
}
