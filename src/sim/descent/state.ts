import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type DescentState = Record<string, never>;

export function createDescentState(_content: Content, _level: LoadedLevel, _progress: Progress): DescentState {
  return {};
}
