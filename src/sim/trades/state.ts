import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type TradesState = Record<string, never>;

export function createTradesState(_content: Content, _level: LoadedLevel, _progress: Progress): TradesState {
  return {};
}
