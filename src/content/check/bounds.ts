import type { Level } from '../level.ts';
import type { Path } from '../problems.ts';
import type { Complaints } from './complaints.ts';
import { type Fields, isFields } from './salvage.ts';

export const MAX_THINGS = 50_000;
const MOST_DEGREES = 3600;

interface Placed {
  at?: number[];
  yawDegrees?: number;
}

/** How many things a level's data asks for, before its schema has seen it: each entry of its lists, or as many as that holds. */
export function countThings(data: unknown): number {
  const listsOf = (holder: unknown): unknown[][] =>
    isFields(holder) ? Object.values(holder).filter(Array.isArray) : [];
  const { landscape, village }: Fields = isFields(data) ? data : {};
  const holders = [data, village, landscape, isFields(landscape) && landscape.interior];
  return holders.flatMap(listsOf).reduce((sum, list) => sum + countIn(list), 0);
}

function countIn(list: unknown[]): number {
  return list.reduce((sum: number, entry) => {
    if (!isFields(entry)) return sum + 1;
    if (Array.isArray(entry.members)) return sum + Math.max(countIn(entry.members), 1);
    // A herb's `count` is what goes into the bag, and one that is past its own limit has a better message to come.
    const { count, item } = entry;
    return sum + (typeof count === 'number' && count > 1 && count <= MAX_THINGS && item === undefined ? count : 1);
  }, 0);
}

/** Whether `[x, z]` or `[x, y, z]` is within a level that reaches so far from its centre. */
export function isInside(place: readonly number[], halfMetres: number): boolean {
  return Math.max(Math.abs(place[0]), Math.abs(place[place.length - 1])) < halfMetres;
}

/** Whatever is played on, walked to or fought must be inside the level. Scenery may reach beyond it. */
export function checkBounds(level: Level, complaints: Complaints): void {
  const half = level.landscape.sizeMetres / 2;
  const check = (place: readonly number[] | undefined, ...path: Path): void => {
    if (!place || isInside(place, half)) return;
    complaints.add(path, `This is outside the level, which runs from ${-half} to ${half} m`);
  };
  const checkOne = ({ at, yawDegrees = 0 }: Placed, ...path: Path): void => {
    check(at, ...path, 'at');
    if (Math.abs(yawDegrees) > MOST_DEGREES)
      complaints.add([...path, 'yawDegrees'], `Give an angle from ${-MOST_DEGREES} to ${MOST_DEGREES}`);
  };
  const checkEach = (things: readonly Placed[], ...path: Path): void => {
    for (const [index, thing] of things.entries()) checkOne(thing, ...path, index);
  };
  const checkLine = (places: readonly number[][] | undefined, ...path: Path): void => {
    for (const [index, place] of (places ?? []).entries()) check(place, ...path, index);
  };

  const { village, shrine } = level;
  checkOne(level.start, 'start');
  for (const list of ['camps', 'objects', 'props', 'companions', 'pools', 'dryGrass'] as const)
    checkEach(level[list], list);
  checkEach(level.landscape.structures, 'landscape', 'structures');
  for (const list of ['people', 'nodes'] as const) checkEach(village[list], 'village', list);
  for (const [index, { through }] of village.curves.entries())
    checkLine(through, 'village', 'curves', index, 'through');
  for (const [index, { through }] of level.wires.entries()) checkLine(through, 'wires', index, 'through');
  for (const [index, { traits }] of level.props.entries())
    checkLine(traits.railed?.stops, 'props', index, 'traits', 'railed', 'stops');
  for (const [index, platform] of level.platforms.entries())
    for (const end of ['from', 'to'] as const) check(platform[end], 'platforms', index, end);
  for (const [index, wave] of (shrine?.trial.waves ?? []).entries()) checkEach(wave, 'shrine', 'trial', 'waves', index);
}
