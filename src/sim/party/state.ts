import type { Content, LoadedLevel } from '../../content/content.ts';
import type { Progress } from '../progress.ts';

export type PartyState = Record<string, never>;

export function createPartyState(_content: Content, _level: LoadedLevel, _progress: Progress): PartyState {
  return {};
}
