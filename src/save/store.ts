import { createStore, promisifyRequest } from 'idb-keyval';
import { z } from 'zod';
import { SaveError } from './error.ts';

const NAME = { database: 'fivefold', store: 'saves' };
/** A browser can leave a request to open unanswered for good. */
const PATIENCE_MILLISECONDS = 8000;

const entrySchema = z.object({ text: z.string(), savedAt: z.number() });
/** A save file in the store. `savedAt` is in milliseconds since 1970. */
export type Entry = z.output<typeof entrySchema>;

export interface Shelf {
  current: Entry | null;
  /** What `current` took the place of. */
  previous: Entry | null;
  /** Games that another was started in place of, and files that could not be read, the latest first. */
  kept: Entry[];
}

/** Where saves are held. Each call rejects with a SaveError, having changed nothing. */
export interface SaveStore {
  read(): Promise<Shelf>;
  /** Makes this the one tab that may write, and reads what the last one left. */
  claim(): Promise<Shelf>;
  /** Settles once it is all on the disk. */
  write(change: { current: Entry; previous: Entry | null; keep: Entry[] }): Promise<void>;
}

/** The browser's store. Its keys are `current`, `previous`, `['kept', n]` and `['claim', n]`. */
export class BrowserStore implements SaveStore {
  private readonly use = createStore(NAME.database, NAME.store);
  private claimNumber = 0;
  private nextKeptNumber = 0;

  read(): Promise<Shelf> {
    return this.transact('readonly', readShelf);
  }

  claim(): Promise<Shelf> {
    return this.transact('readwrite', async (store) => {
      this.claimNumber = (await lastNumber(store, 'claim')) + 1;
      this.nextKeptNumber = (await lastNumber(store, 'kept')) + 1;
      store.add(true, ['claim', this.claimNumber]);
      return readShelf(store);
    });
  }

  /** It reads nothing, so that it can go through whole from a page that is closing. */
  write({ current, previous, keep }: Parameters<SaveStore['write']>[0]): Promise<void> {
    return this.transact('readwrite', (store) => {
      // This fails, and undoes the rest, if another tab has claimed the store since.
      const nextClaim = ['claim', this.claimNumber + 1];
      store.add(true, nextClaim);
      store.delete(nextClaim);
      for (const entry of keep) store.put(entry, ['kept', this.nextKeptNumber++]);
      if (previous) store.put(previous, 'previous');
      store.put(current, 'current');
      store.transaction.commit();
    });
  }

  private async transact<Result>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Result | Promise<Result>,
  ): Promise<Result> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new SaveError('blocked')), PATIENCE_MILLISECONDS);
    });
    try {
      return await Promise.race([silence, this.use(mode, (store) => wholeOrNothing(store, work))]);
    } catch (error) {
      throw SaveError.of(error);
    } finally {
      clearTimeout(timer);
    }
  }
}

async function wholeOrNothing<Result>(
  store: IDBObjectStore,
  work: (store: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result> {
  const { transaction } = store;
  const ended = new Promise<Event>((resolve) => {
    transaction.oncomplete = transaction.onabort = resolve;
  });
  let result: Result;
  try {
    result = await work(store);
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  if ((await ended).type === 'abort') throw transaction.error ?? new SaveError('blocked');
  return result;
}

function numbered(kind: 'kept' | 'claim'): IDBKeyRange {
  return IDBKeyRange.bound([kind, 0], [kind, Infinity]);
}

async function lastNumber(store: IDBObjectStore, kind: 'kept' | 'claim'): Promise<number> {
  const cursor = await promisifyRequest(store.openKeyCursor(numbered(kind), 'prev'));
  return cursor ? (cursor.key as [string, number])[1] : 0;
}

async function readShelf(store: IDBObjectStore): Promise<Shelf> {
  const requests = [store.get('current'), store.get('previous'), store.getAll(numbered('kept'))];
  const [current, previous, kept] = await Promise.all(requests.map((request) => promisifyRequest(request)));
  return {
    current: current === undefined ? null : toEntry(current),
    previous: previous === undefined ? null : toEntry(previous),
    kept: kept.map(toEntry).reverse(),
  };
}

/** Whatever else lies there is treated as a file, which will be found unreadable and kept. */
function toEntry(value: unknown): Entry {
  return (
    entrySchema.safeParse(value).data ?? { text: typeof value === 'string' ? value : JSON.stringify(value), savedAt: 0 }
  );
}
