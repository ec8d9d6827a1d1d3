import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type PropsState = Record<string, never>;

export function createPropsState(_content: Content, _level: LoadedLevel, _progress: Progress): PropsState {
  return {};
}
