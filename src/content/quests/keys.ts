import type { Quest } from './quest.ts';

/** The key of a quest's title, or of one of its other strings: `quest.ID.STEP.2` is a step's second line. */
export function questKey({ id }: Pick<Quest, 'id'>, ...parts: (string | number)[]): string {
  return ['quest', id, ...parts].join('.');
}

export function chatterKey(person: string, id: string): string {
  return `chatter.${person}.${id}`;
}
