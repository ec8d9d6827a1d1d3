import { remember } from '../../../core/memo.ts';
import {
  type Container,
  isContainer,
  type JsonObject,
  keyOf,
  listAt,
  type Path,
  startsWith,
  valueAt,
} from '../document/json.ts';
import { LISTS, NOUNS, type Noun } from './lists.ts';

/** Something in a level that can be selected. */
export interface Thing {
  noun: Noun;
  path: Path;
  /** Its fields. The shore has none: it is a list of places. */
  value: JsonObject;
}

const PATH_DEPTHS = { one: 0, many: 1, rows: 2 };

const thingsOfLists = new WeakMap<Container, Thing[]>();
const thingsOfLevels = new WeakMap<JsonObject, Thing[]>();
const idsOfLevels = new WeakMap<JsonObject, Map<string, Thing>>();

export function thingsIn(level: JsonObject, noun: Noun): Thing[] {
  const gather = (path: Path, depth: number): Thing[] =>
    depth === 0
      ? [{ noun, path, value: valueAt(level, path) as JsonObject }]
      : listAt(level, path).flatMap((_, index) => gather([...path, index], depth - 1));
  const { path, holds } = LISTS[noun];
  const held = valueAt(level, path);
  return isContainer(held) ? remember(thingsOfLists, held, () => gather(path, PATH_DEPTHS[holds])) : [];
}

export function thingsOf(level: JsonObject): Thing[] {
  return remember(thingsOfLevels, level, () => NOUNS.flatMap((noun) => thingsIn(level, noun)));
}

/** The thing that a path leads to or into. */
export function thingAt(level: JsonObject, path: Path): Thing | undefined {
  const noun = NOUNS.find((name) => startsWith(path, LISTS[name].path));
  if (!noun) return undefined;
  const length = LISTS[noun].path.length + PATH_DEPTHS[LISTS[noun].holds];
  const own = path.slice(0, length);
  const value = valueAt(level, own);
  return path.length >= length && isContainer(value) ? { noun, path: own, value: value as JsonObject } : undefined;
}

export function isSameThing(a: { path: Path }, b: { path: Path }): boolean {
  return keyOf(a.path) === keyOf(b.path);
}

/** What can come on, and so be waited for, by id. */
export function switchesOf(level: JsonObject): Map<string, Thing> {
  return remember(idsOfLevels, level, () => {
    const things = (['prop', 'object', 'camp', 'signal'] as const).flatMap((noun) =>
      thingsIn(level, noun).filter(canSend),
    );
    return new Map(things.map((thing) => [thing.value.id as string, thing]));
  });
}

export function canSend({ noun, value }: Thing): boolean {
  return noun === 'prop' || noun === 'camp' || noun === 'signal' || (noun === 'object' && value.traits !== undefined);
}

/** What a thing is: `chest`, `oak`, `road`. */
export function sortOf({ noun, value }: Thing): string {
  return `${value.kind ?? value.plant ?? value.species ?? noun}`;
}

/** What a thing is called: its id, or else what it is. */
export function nameOf(thing: Thing): string {
  const { noun, value, path } = thing;
  if (typeof value.id === 'string') return value.id;
  if (noun === 'spline') return `${value.from} – ${value.to}`;
  const index = path.at(-1);
  return typeof index === 'number' ? `${sortOf(thing)} ${index + 1}` : noun;
}

/** An id without the number at its end. */
export function stemOf(id: string): string {
  return id.replace(/-\d+$/, '');
}

/** Hands out ids that nothing in a level has, each like the one that it is given. */
export function idMaker(level: JsonObject): (like: string) => string {
  const taken = new Set(thingsOf(level).map(({ value }) => value.id));
  return (like) => {
    const stem = stemOf(like);
    let number = 1;
    while (taken.has(`${stem}-${number}`)) number++;
    taken.add(`${stem}-${number}`);
    return `${stem}-${number}`;
  };
}
