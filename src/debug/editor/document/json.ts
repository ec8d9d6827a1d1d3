export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}
export type Container = Json[] | JsonObject;
export type Path = readonly (string | number)[];

/** Each edited copy of a container, with the container of the file that it descends from. */
const ancestors = new WeakMap<Container, Container>();

export function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

export function isObject(value: unknown): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}

/** The container that this one is an edited copy of, or else itself. Its layout in the file is that one's. */
export function ancestorOf(container: Container): Container {
  return ancestors.get(container) ?? container;
}

/** Marks `copy` as taking the place of `original`. */
export function succeed<Copy extends Container>(original: Container, copy: Copy): Copy {
  ancestors.set(copy, ancestorOf(original));
  return copy;
}

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  for (const key of path)
    value = isContainer(value) && Object.hasOwn(value, key) ? (value as JsonObject)[key] : undefined;
  return value;
}

/** The list at a path, which is empty if the file leaves it out. */
export function listAt<Item extends Json = JsonObject>(root: Json, path: Path): Item[] {
  const list = valueAt(root, path);
  return Array.isArray(list) ? (list as Item[]) : [];
}

/**
 * A copy with one value set, or with `undefined` removed. Whatever is missing on the way there is made. All that is
 * not on the path is shared with the original, and an edit that changes nothing returns the original itself.
 */
export function withValue<Root extends Json | undefined>(root: Root, path: Path, value: Json | undefined): Root {
  if (path.length === 0) return (isSame(root, value) ? root : value) as Root;
  const [key, ...rest] = path;
  const before = valueAt(root, [key]);
  const after = withValue(before, rest, value);
  if (after === before) return root;
  if (typeof key === 'number') {
    const list = Array.isArray(root) ? root : [];
    return succeed(list, after === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, after)) as Root;
  }
  const object: JsonObject = isObject(root) ? root : {};
  const copy = { ...object, [key]: after };
  if (after === undefined) delete copy[key];
  return succeed(object, copy) as Root;
}

/** A copy with a value put into the list at a path, by default at its end. */
export function withItem<Root extends Json>(root: Root, path: Path, item: Json, index?: number): Root {
  const list = listAt<Json>(root, path);
  return withValue(root, path, succeed(list, list.toSpliced(index ?? list.length, 0, item)));
}

/** A copy in which an item of the list at a path has moved to another place in it. */
export function withItemMoved<Root extends Json>(root: Root, path: Path, from: number, to: number): Root {
  const list = listAt<Json>(root, path);
  return withValue(root, path, succeed(list, list.toSpliced(from, 1).toSpliced(to, 0, list[from])));
}

/** Whether two values say the same, whatever the order of their keys. */
export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(valueAt(a, [key]), valueAt(b, [key])));
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((key, depth) => key === path[depth]);
}

/** A path as a key for maps and lists. */
export function keyOf(path: Path): string {
  return path.join('.');
}
