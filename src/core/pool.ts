/** Keeps objects for reuse. Whoever takes one resets all of it. */
export class Pool<Item> {
  private readonly free: Item[] = [];

  constructor(private readonly create: () => Item) {}

  take(): Item {
    return this.free.pop() ?? this.create();
  }

  release(item: Item): void {
    this.free.push(item);
  }
}

/** Removes the items that are done, in place and keeping the order of the rest. */
export function sweep<Item>(items: Item[], isDone: (item: Item) => boolean, pool?: Pool<Item>): void {
  let kept = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (isDone(item)) pool?.release(item);
    else items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}
