import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const RETRY_MS = 15_000;
const FILLS_ITS_BOX = { display: 'block', width: '100%', height: '100%', pointerEvents: 'none' };

const art = signal<typeof import('../../content/items/pictures.ts') | null>(null);
let isFetching = false;

/** Sends for the pictures of all items, once. */
export function fetchItemArt(): void {
  if (isFetching) return;
  isFetching = true;
  import('../../content/items/pictures.ts').then(
    (loaded) => {
      art.value = loaded;
    },
    () =>
      setTimeout(() => {
        isFetching = false;
        fetchItemArt();
      }, RETRY_MS),
  );
}

/** An item's picture. Its box is empty until the pictures have come. */
export function ItemIcon({ id }: { id: string }): JSX.Element {
  const source = art.value?.pictureOf(id);
  return source ? (
    <img class="item-icon" src={source} alt="" draggable={false} style={FILLS_ITS_BOX} />
  ) : (
    <span class="item-icon" style={FILLS_ITS_BOX} />
  );
}
