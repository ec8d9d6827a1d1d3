import { createStore, del, get, keys, set, type UseStore } from 'idb-keyval';

/** Unsaved edits to a level, and the text of the file that they were made to. */
export interface Draft {
  text: string;
  savedText: string;
}

/** Where unsaved edits outlast the page. */
export interface Drafts {
  levels(): Promise<string[]>;
  read(level: string): Promise<Draft | undefined>;
  /** `null` forgets them. */
  write(level: string, draft: Draft | null): Promise<void>;
}

/** Keeps them in a database of their own, apart from the player's saves. */
export function browserDrafts(): Drafts {
  let opened: UseStore | undefined;
  const store = (): UseStore => {
    opened ??= createStore('fivefold-editor', 'drafts');
    return opened;
  };
  return {
    levels: async () => keys<string>(store()),
    read: async (level) => get(level, store()),
    write: async (level, draft) => (draft ? set(level, draft, store()) : del(level, store())),
  };
}
