import type { Chatter, Quest } from './quest.ts';

export interface QuestsContent {
  /** The main story first. */
  list: readonly Quest[];
  byId: ReadonlyMap<string, Quest>;
  chatter: Chatter;
}

export function questsOf(list: readonly Quest[], chatter: Chatter): QuestsContent {
  return { list, byId: new Map(list.map((quest) => [quest.id, quest])), chatter };
}
