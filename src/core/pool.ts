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

/** Cuts a list down, to nothing unless a length is given. It keeps its room, which setting its length could give away. */
export function shorten(list: unknown[], length = 0): void {
  while (list.length > length) list.pop();
}

/** Removes the items that are done, in place and keeping the order of the rest. */
export function sweep<Item>(items: Item[], isDone: (item: Item) => boolean, pool?: Pick<Pool<Item>, 'release'>): void {
  let kept = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (isDone(item)) pool?.release(item);
    else items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}

/** Makes plain data equal to a template again, reusing its nested objects, so that no field can be forgotten. */
export function restore<Data extends object>(data: Data, template: Data): Data {
  if (Array.isArray(data)) data.length = (template as unknown[]).length;
  for (const key in template) {
    const value = template[key];
    if (typeof value !== 'object' || value === null) data[key] = value;
    else data[key] = data[key] ? restore(data[key] as typeof value, value) : structuredClone(value);
  }
  return data;
}
