import { type DescentContent, TILE_KINDS, type TileKind } from '../../content/descent/index.ts';
import { createRandom, pick, type Random, randomInteger } from '../../core/random.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { shuffled } from './chance.ts';
import { DIE_FACES } from './progress.ts';

/** Between the start and the stair. There are more than the die has faces, so every board gives something. */
const ROWS = 8;
/** The board runs along +z from its start. */
export const BOARD = { x: 42, z: -12, rowMetres: 2.6, laneMetres: 2 };

export interface Tile {
  kind: TileKind | 'start' | 'stair';
  position: Vec3;
  /** The indices of the tiles that it leads to. Two are a fork. */
  next: number[];
}

// A row is a list of lanes. A tile leads to those of the next row that are at most one lane aside.
const ONE = [0];
const TWO = [-1, 1];
const THREE = [-2, 0, 2];
const ROWS_AFTER = new Map([
  [ONE, [TWO]],
  [TWO, [TWO, THREE, THREE, THREE, THREE, ONE]],
  [THREE, [THREE, TWO]],
]);

/** The board below a floor. The first tile is the start, and the last the stair. */
export function planBoard(rules: DescentContent, seed: number, depth: number): Tile[] {
  const random = createRandom(seed, `board ${depth}`);
  const rows = [ONE];
  while (rows.length < ROWS) rows.push(pick(random, ROWS_AFTER.get(rows[rows.length - 1]) as number[][]));
  rows.push(TWO, ONE);
  const places = rows.flatMap((lanes, row) => lanes.map((lane) => ({ lane, row })));
  const deal = dealer(random, rules);
  const kinds = rows.flatMap((lanes, row): Tile['kind'][] =>
    row === 0 ? ['start'] : row > ROWS ? ['stair'] : deal(lanes.length),
  );
  return places.map(({ lane, row }, index) => ({
    kind: kinds[index],
    position: vec3(BOARD.x + lane * BOARD.laneMetres, 0, BOARD.z + row * BOARD.rowMetres),
    next: places.flatMap((other, at) => (other.row === row + 1 && Math.abs(other.lane - lane) <= 1 ? at : [])),
  }));
}

/** Deals rows from a shuffled deck. Neighbours differ, so that a fork matters, and no curse lies on every way. */
function dealer(random: Random, { board }: DescentContent): (count: number) => TileKind[] {
  const fullDeck = TILE_KINDS.flatMap((kind) => Array<TileKind>(board.tiles[kind]).fill(kind));
  const deck: TileKind[] = [];
  return (count) => {
    const row: TileKind[] = [];
    const fits = (kind: TileKind): boolean => kind !== row[row.length - 1] && (count > 1 || kind !== 'curse');
    while (row.length < count) {
      if (!deck.some(fits)) deck.push(...shuffled(random, fullDeck));
      row.push(...deck.splice(deck.findIndex(fits), 1));
    }
    return row;
  };
}

/** What the die shows on one of a board's throws, counted from 0. */
export function faceOf(seed: number, depth: number, roll: number): number {
  return randomInteger(createRandom(seed, `die ${depth} ${roll}`), 1, DIE_FACES);
}

/** The tiles on which a piece at `from` could end after so many steps. It stops at the stair. */
export function landingsFrom(tiles: readonly Tile[], from: number, steps: number): number[] {
  const { next } = tiles[from];
  if (steps === 0 || next.length === 0) return [from];
  return [...new Set(next.flatMap((tile) => landingsFrom(tiles, tile, steps - 1)))];
}
