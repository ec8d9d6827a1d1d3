import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const RETRY_MS = 15_000;
const READING_GAP_MS = 50;
const FILLS_ITS_BOX = { display: 'block', width: '100%', height: '100%', pointerEvents: 'none' };

const art = signal<typeof import('../../content/items/pictures.ts') | null>(null);
const held: HTMLImageElement[] = [];
let isFetching = false;

/** Sends for the pictures of all items, once. */
export function fetchItemArt(): void {
  if (isFetching) return;
  isFetching = true;
  import('../../content/items/pictures.ts').then(
    (loaded) => {
      art.value = loaded;
      readAhead(loaded.PICTURED.map((id) => loaded.pictureOf(id) as string));
    },
    () =>
      setTimeout(() => {
        isFetching = false;
        fetchItemArt();
      }, RETRY_MS),
  );
}

/** Reading one takes the browser about a millisecond, which a screen of forty would feel. So they are read by turns, and held. */
function readAhead(sources: string[]): void {
  const src = sources.pop();
  if (src === undefined) return;
  held.push(Object.assign(new Image(), { src }));
  setTimeout(() => readAhead(sources), READING_GAP_MS);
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
