import type { EventSource } from '../../core/events.ts';
import type { SaveStatus } from '../../save/saver.ts';
import type { Shelf } from '../../save/store.ts';

/** What the title and the menu's save page both need. A call that fails rejects with words for the player. */
export interface SaveShelf {
  read(): Promise<Shelf>;
  /** Plays a save file in place of the present journey, which is kept aside. */
  open(text: string): Promise<void>;
}

/** The saving of the game being played. */
export interface SavesHost extends SaveShelf {
  /** `null` in a throwaway game. */
  readonly status: SaveStatus | null;
  readonly events: EventSource<{ type: 'changed' }>;
  exportText(): string;
  /** Saves, and goes to the title if that went well or `regardless`. Resolves with whether it went. */
  leave(regardless: boolean): Promise<boolean>;
}
