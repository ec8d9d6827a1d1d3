import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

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

/**
 * An item's picture. Its box is empty until the pictures have come. It is part of the page: as an image, each would be a
 * document of its own, slow to read and heavy to keep.
 */
export function ItemIcon({ id }: { id: string }): JSX.Element {
  const name = useId();
  const picture = { __html: art.value?.pictureOf(id, name) ?? '' };
  // It is made of the build's own paths and checked colours.
  return <span class="item-icon" aria-hidden="true" style={FILLS_ITS_BOX} dangerouslySetInnerHTML={picture} />;
}
