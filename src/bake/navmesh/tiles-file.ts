import type { Vec3 } from '../../core/vector.ts';
import { wordsOf } from '../hash.ts';
import type { Bounds } from './bounds.ts';

export const TILE_METRES = 32;
/** Recast's grid, on which every corner lies. */
export const CELLS_A_METRE = { across: 2, up: 20 };
/** Recast looks this far beyond a tile, so that neighbours agree at their border. */
export const BORDER_METRES = 2;

/** A tile's place, the hash of what it was made from, and how many words follow. */
const HEAD = { minX: 0, minZ: 1, hashLow: 2, hashHigh: 3, length: 4, words: 5 };

export interface TilePolygon {
  corners: Vec3[];
  raised: boolean;
}

/** A baked tile: its head, then for each polygon its count of corners, whether it is raised, and x, y and z in cells. */
export type StoredTile = Int32Array;

export function storeTile(
  { minX, minZ }: Bounds,
  hash: { low: number; high: number },
  polygons: TilePolygon[],
): StoredTile {
  const { across, up } = CELLS_A_METRE;
  const words = polygons.flatMap(({ corners, raised }) => [
    corners.length,
    Number(raised),
    ...corners.flatMap(({ x, y, z }) => [x * across, y * up, z * across].map(Math.round)),
  ]);
  return Int32Array.from([minX, minZ, hash.low, hash.high, words.length, ...words]);
}

export function polygonsOf(tile: StoredTile): TilePolygon[] {
  const { across, up } = CELLS_A_METRE;
  const polygons: TilePolygon[] = [];
  for (let at = HEAD.words; at < tile.length; ) {
    const count = tile[at++];
    const polygon: TilePolygon = { corners: [], raised: tile[at++] === 1 };
    for (let i = 0; i < count; i++)
      polygon.corners.push({ x: tile[at++] / across, y: tile[at++] / up, z: tile[at++] / across });
    polygons.push(polygon);
  }
  return polygons;
}

export function encodeTiles(tiles: StoredTile[]): Uint8Array {
  const words = new Int32Array(tiles.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const tile of tiles) {
    words.set(tile, at);
    at += tile.length;
  }
  return new Uint8Array(words.buffer);
}

/** The tiles in their order, each by the `tileKey` of its hash. */
export function decodeTiles(file: Uint8Array = new Uint8Array()): Map<string, StoredTile> {
  const words = wordsOf(file);
  const tiles = new Map<string, StoredTile>();
  for (let at = 0; at < words.length; ) {
    const tile = words.subarray(at, at + HEAD.words + Math.max(words[at + HEAD.length], 0));
    tiles.set(tileKey({ low: tile[HEAD.hashLow], high: tile[HEAD.hashHigh] }), tile);
    at += tile.length || words.length;
  }
  return tiles;
}

export function tileKey({ low, high }: { low: number; high: number }): string {
  return `${low} ${high}`;
}

/** The squares of the tiles in one file that are not in another. */
export function touchedTiles(file: Uint8Array, before: Uint8Array | undefined): Bounds[] {
  const known = decodeTiles(before);
  return [...decodeTiles(file)].flatMap(([key, tile]) => {
    const [minX, minZ] = [tile[HEAD.minX], tile[HEAD.minZ]];
    return known.has(key) ? [] : { minX, maxX: minX + TILE_METRES, minZ, maxZ: minZ + TILE_METRES };
  });
}
