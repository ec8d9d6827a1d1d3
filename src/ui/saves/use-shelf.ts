import { useEffect, useState } from 'preact/hooks';
import { SaveError } from '../../save/error.ts';
import type { Shelf } from '../../save/store.ts';
import type { SaveShelf } from './host.ts';

/** What the store holds: `null` until it has answered. It is read again when `revision` changes. */
export function useShelf(saves: SaveShelf, revision = 0): Shelf | SaveError | null {
  const [shelf, setShelf] = useState<Shelf | SaveError | null>(null);
  useEffect(() => void saves.read().then(setShelf, (error) => setShelf(SaveError.of(error))), [saves, revision]);
  return shelf;
}
