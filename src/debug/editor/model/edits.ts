import { SIGNAL_LISTS } from '../../../content/check/wiring.ts';
import { radians } from '../../../core/maths.ts';
import {
  type Json,
  type JsonObject,
  keyOf,
  listAt,
  type Path,
  startsWith,
  valueAt,
  withValue,
} from '../document/json.ts';
import { LISTS, type Noun } from './lists.ts';
import { middleOf, placesIn, type Spot, withPlaces } from './places.ts';
import { type Reference, referencesOf, referencesTo, spaceOf } from './references.ts';
import { schemaAt, withField, withMeasure } from './schema.ts';
import { idMaker, type Thing, thingAt, thingsIn, thingsOf } from './things.ts';

/** A level after an edit, and the things that it made. */
export interface Edit {
  level: JsonObject;
  made: Path[];
}

/** An edit that cannot be made, and why. */
export class Refusal extends Error {}

export const RIGHT_ANGLE_DEGREES = 90;
export const TURN_STEP_DEGREES = 15;

/** Puts a thing at the end of its list. The start and the shore take the place of what was there. */
export function add(level: JsonObject, noun: Noun, value: Json): Edit {
  const { path, holds } = LISTS[noun];
  if (holds === 'one') return { level: withField(level, path, value), made: [path] };
  return append(level, holds === 'rows' ? [...path, Math.max(listAt(level, path).length - 1, 0)] : path, value);
}

function append(level: JsonObject, list: Path, value: Json): Edit {
  const { length } = listAt(level, list);
  if (length >= (schemaAt(level, list).maxItems ?? Infinity))
    throw new Refusal(`${keyOf(list)} is full: it holds at most ${length}.`);
  return { level: withField(level, [...list, length], value), made: [[...list, length]] };
}

export function move(level: JsonObject, things: readonly Thing[], [byX, byZ]: Spot): JsonObject {
  const shift = ([x, z]: Spot): Spot => [x + byX, z + byZ];
  return things.reduce((moved, thing) => withPlaces(moved, thing, placesIn(thing.value), shift), level);
}

/** Rooms and the like are two corners, so they lie square to the level. */
export function isRectangle(level: JsonObject, { path }: Thing): boolean {
  return schemaAt(level, [...path, 'from', 0]).type === 'integer';
}

/** The point that things turn about: a lone thing's own place, or else the middle of them all. */
export function pivotOf(things: readonly Thing[]): Spot {
  const [{ value }] = things;
  if (things.length === 1 && value.at && !Array.isArray(value.to)) return value.at as Spot;
  return middleOf(things.flatMap((thing) => placesIn(thing.value).map(({ spot }) => spot)));
}

/** Turns things together, by degrees of yaw. */
export function turn(level: JsonObject, things: readonly Thing[], degrees: number): JsonObject {
  const [pivotX, pivotZ] = pivotOf(things);
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  const swing = ([x, z]: Spot): Spot => [
    pivotX + (x - pivotX) * cos + (z - pivotZ) * sin,
    pivotZ - (x - pivotX) * sin + (z - pivotZ) * cos,
  ];
  return things.reduce((before, thing) => {
    if (isRectangle(level, thing) && degrees % RIGHT_ANGLE_DEGREES !== 0) return before;
    const swung = withPlaces(before, thing, placesIn(thing.value), swing);
    const yawPath = [...thing.path, 'yawDegrees'];
    if (!schemaAt(level, yawPath).type) return swung;
    const yaw = ((thing.value.yawDegrees as number | undefined) ?? 0) + degrees;
    return withMeasure(swung, yawPath, yaw - 360 * Math.ceil((yaw - 180) / 360));
  }, level);
}

/** Copies things, with new ids. What was wired or joined among them is so among the copies. */
export function duplicate(level: JsonObject, things: readonly Thing[], by: Spot): Edit {
  const chosen = new Set(things.map(({ value }) => value));
  // In the level's order, so that a signal's copy follows the copies of those that it waits for.
  const originals = thingsOf(level).filter(({ noun, value }) => chosen.has(value) && LISTS[noun].holds !== 'one');
  const newId = idMaker(level);
  const renamed = new Map<string, string>();
  const made: Path[] = [];
  for (const thing of originals) {
    const copy = structuredClone(thing.value);
    if (typeof copy.id === 'string') {
      copy.id = newId(copy.id);
      renamed.set(`${spaceOf(thing)} ${thing.value.id}`, copy.id);
    }
    const edit = append(level, thing.path.slice(0, -1), copy);
    level = edit.level;
    made.push(...edit.made);
  }
  for (const { path, id, space } of referencesOf(level)) {
    const twin = renamed.get(`${space} ${id}`);
    if (twin && made.some((copy) => startsWith(path, copy))) level = withValue(level, path, twin);
  }
  const copies = made.map((path) => thingAt(level, path) as Thing);
  return { level: move(level, copies, by), made };
}

/** Gives a thing another id, wherever it is named. */
export function rename(level: JsonObject, thing: Thing, id: string): JsonObject {
  const isTaken = thingsOf(level).some(
    (other) => other.value.id === id && other.value !== thing.value && idFamily(other) === idFamily(thing),
  );
  if (isTaken) throw new Refusal(`"${id}" is taken.`);
  const paths = [[...thing.path, 'id'], ...referencesTo(level, thing).map(({ path }) => path)];
  return paths.reduce((renamed, path) => withValue(renamed, path, id), level);
}

function idFamily({ noun }: Thing): string {
  return ['node', 'room', 'region', 'pool'].includes(noun) ? noun : 'placed';
}

/** Deletes things, every mention of them, and whatever is nothing without them: a spline, a wire, an empty signal. */
export function remove(level: JsonObject, things: readonly Thing[]): JsonObject {
  if (things.some(({ noun }) => noun === 'start')) throw new Refusal('A level needs its start. Move it instead.');
  const gone = new Set(things.map((thing) => `${spaceOf(thing)} ${thing.value.id}`));
  const lastFirst = things.toSorted((a, b) => Number(b.path.at(-1)) - Number(a.path.at(-1)) || 0);
  level = lastFirst.reduce((rest, { path }) => withField(rest, path, undefined), level);
  for (;;) {
    const loose = referencesOf(level).find(
      ({ id, space, holder, path }) => gone.has(`${space} ${id}`) && (holder || path.includes('checkpoints')),
    );
    if (!loose) return level;
    level = cut(level, loose);
  }
}

/** Takes away one reference, and its holder too if that cannot do without it. */
export function cut(level: JsonObject, { path, holder }: Reference): JsonObject {
  if (!holder) return withField(level, path, undefined);
  const { noun, value } = holder;
  const count = (fields: readonly string[]): number => fields.flatMap((field) => listAt(value, [field])).length;
  const isLast = count(noun === 'signal' ? SIGNAL_LISTS : ['haunts']) === 1;
  if (noun === 'spline' || noun === 'wire' || isLast) return remove(level, [holder]);
  const rest = withField(level, path, undefined);
  return noun === 'pool' ? withField(rest, [...holder.path, 'toMetres'], undefined) : rest;
}

/** Takes a point out of a road, a spline or the like, unless too few would be left. */
export function removePoint(level: JsonObject, path: Path): JsonObject {
  const list = path.slice(0, -1);
  const least = schemaAt(level, list).minItems ?? 0;
  if (listAt(level, list).length <= least) throw new Refusal(`It needs at least ${least} points.`);
  return withField(level, path, undefined);
}

/** The node with an id. */
export function nodeOf(level: JsonObject, id: Json | undefined): Thing | undefined {
  return thingsIn(level, 'node').find(({ value }) => value.id === id);
}

/** A thing's field, or the default that stands for it. */
export function fieldOf<Value extends Json = number>(
  level: JsonObject,
  thing: Thing,
  field: string,
): Value | undefined {
  return (valueAt(thing.value, [field]) ?? schemaAt(level, [...thing.path, field]).default) as Value | undefined;
}
