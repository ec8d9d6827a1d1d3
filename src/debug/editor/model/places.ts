import { isContainer, type Json, type JsonObject, type Path, withValue } from '../document/json.ts';
import { fit, schemaAt } from './schema.ts';
import type { Thing } from './things.ts';

export type Spot = [x: number, z: number];

/** `[x, z]` or `[x, y, z]`, somewhere in a thing. */
export interface Place {
  /** From the thing. */
  path: Path;
  spot: Spot;
  /** Its height, if it has one of its own. */
  y?: number;
}

const PLACE_FIELDS = new Set(['at', 'from', 'to']);

function isPoint(value: Json | undefined): value is number[] {
  return Array.isArray(value) && typeof value[0] === 'number';
}

export function spotOf(point: number[]): Spot {
  return [point[0], point[point.length - 1]];
}

/** Every place in a value: an `at`, a `from` or a `to`, and each of a list of points. */
export function placesIn(value: Json | undefined, path: Path = []): Place[] {
  if (!isContainer(value)) return [];
  if (!isPoint(value)) {
    const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return entries.flatMap(([key, item]) => placesIn(item, [...path, key]));
  }
  const key = path.at(-1);
  const isPlace = typeof key === 'number' || PLACE_FIELDS.has(key as string);
  return isPlace ? [{ path, spot: spotOf(value), y: value.length > 2 ? value[1] : undefined }] : [];
}

/** A copy of a level in which some of a thing's places have moved. Heights stay. */
export function withPlaces(level: JsonObject, thing: Thing, places: Place[], move: (spot: Spot) => Spot): JsonObject {
  const value = places.reduce((moved, { path, spot, y }) => {
    const schema = schemaAt(level, [...thing.path, ...path, 0]);
    const [x, z] = move(spot).map((metres) => fit(schema, metres));
    return withValue(withValue(moved, [...path, 0], x), [...path, y === undefined ? 1 : 2], z);
  }, thing.value);
  return withValue(level, thing.path, value);
}

/** To the nearest multiple of a step. A step of 0 leaves it be. */
export function snap(value: number, step: number): number {
  return step > 0 ? Math.round(value / step) * step : value;
}

/** The yaw from one spot to another, in degrees. */
export function bearing([fromX, fromZ]: Spot, [x, z]: Spot): number {
  return (Math.atan2(x - fromX, z - fromZ) * 180) / Math.PI;
}

export function gap(a: Spot, b: Spot): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function middleOf(spots: readonly Spot[]): Spot {
  const mean = (axis: number): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return [mean(0), mean(1)];
}
