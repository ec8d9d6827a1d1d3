import type { Scene, WebGLRenderer } from 'three';

/** A stable sort by binary insertion, which suits a frame's few dozen draws. */
export function sortInPlace<Item>(items: Item[], compare: (a: Item, b: Item) => number): Item[] {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let low = 0;
    for (let high = next; low < high; ) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let at = next; at > low; at--) items[at] = items[at - 1];
    items[low] = item;
  }
  return items;
}

/** Keeps three's order of drawing for a scene, without the half a kilobyte that each `Array.sort` takes to work in. */
export function sortDrawsInPlace(renderer: WebGLRenderer, scene: Scene): void {
  const { opaque, transparent } = renderer.renderLists.get(scene, 0);
  for (const draws of [opaque, transparent])
    draws.sort = (compare: Parameters<typeof sortInPlace<(typeof draws)[number]>>[1]) => sortInPlace(draws, compare);
}
