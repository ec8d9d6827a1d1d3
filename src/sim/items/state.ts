import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type ItemsState = Record<string, never>;

export function createItemsState(_content: Content, _level: LoadedLevel, _progress: Progress): ItemsState {
  return {};
}
