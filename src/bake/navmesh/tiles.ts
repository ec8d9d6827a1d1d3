import type { Heightfield } from '../../content/heightfield.ts';
import { type Barrier, outlineOf } from '../../content/navmesh.ts';
import type { Solid } from '../../content/solids.ts';
import { clamp } from '../../core/maths.ts';
import { toTriple, type Vec3 } from '../../core/vector.ts';
import { Hasher } from '../hash.ts';
import { type Bounds, BoundsIndex, boundsOf, boundsRound } from './bounds.ts';
import { indexObstacles } from './obstacle.ts';
import type { Tile } from './tile.ts';
import {
  BORDER_METRES,
  decodeTiles,
  encodeTiles,
  type StoredTile,
  storeTile,
  TILE_METRES,
  tileKey,
} from './tiles-file.ts';

/** All that decides where one can walk. */
export interface Land {
  heightfield: Heightfield;
  solids: readonly Solid[];
  waterLevelMetres: number;
  barriers: readonly Barrier[];
}

/** Bakes the walkable ground tile by tile. Those that an `earlier` file has, from the same ground and `code`, are taken from it. */
export async function bakeTiles(land: Land, code: string, earlier?: Uint8Array): Promise<Uint8Array> {
  const known = decodeTiles(earlier);
  const salt = new Hasher().add(code);
  const stored: StoredTile[] = [];
  for (const { square, tile } of tilesOf(land)) {
    const hash = hashTile(new Hasher().word(salt.low).word(salt.high), tile, land);
    const bake = known.has(tileKey(hash)) ? null : (await import('./tile.ts')).bakeTile;
    stored.push(
      bake
        ? storeTile(square, hash, await bake(tile, land.heightfield, land.waterLevelMetres))
        : (known.get(tileKey(hash)) as StoredTile),
    );
  }
  return encodeTiles(stored);
}

function* tilesOf({ heightfield, solids, barriers }: Land): Generator<{ square: Bounds; tile: Tile }> {
  const obstacles = indexObstacles(solids);
  const cuts = new BoundsIndex<Vec3[]>();
  for (const outline of barriers.map(outlineOf)) cuts.add(outline, boundsOf(outline));
  const edge = Math.ceil((heightfield.cells * heightfield.cellMetres) / 2 / TILE_METRES) * TILE_METRES;
  const half = TILE_METRES / 2;
  for (let z = half - edge; z < edge; z += TILE_METRES) {
    for (let x = half - edge; x < edge; x += TILE_METRES) {
      const reach = boundsRound(x, z, half + BORDER_METRES);
      const tile = { reach, obstacles: obstacles.overlapping(reach), cuts: cuts.overlapping(reach) };
      yield { square: boundsRound(x, z, half), tile };
    }
  }
}

function hashTile(hasher: Hasher, { reach, obstacles, cuts }: Tile, { heightfield, waterLevelMetres }: Land): Hasher {
  const { cells, cellMetres, heights } = heightfield;
  hasher.numbers([cells, cellMetres, reach.minX, reach.minZ, waterLevelMetres, cuts.length]);
  for (const outline of cuts) hasher.numbers(outline.flatMap(toTriple));
  for (const { solid } of obstacles) hasher.numbers(numbersOf(solid));

  const bits = new Int32Array(heights.buffer, heights.byteOffset, heights.length);
  const sample = (metres: number): number => clamp(metres / cellMetres + cells / 2, 0, cells);
  const [west, east] = [Math.floor(sample(reach.minX)), Math.ceil(sample(reach.maxX))];
  for (let row = Math.floor(sample(reach.minZ)), last = Math.ceil(sample(reach.maxZ)); row <= last; row++)
    hasher.words(bits, row * (cells + 1) + west, row * (cells + 1) + east + 1);
  return hasher;
}

/** No two shapes have the same count of them. */
function numbersOf(solid: Solid): number[] {
  if (solid.shape === 'hull') return solid.points;
  return solid.shape === 'box'
    ? [...solid.base, ...solid.size, solid.yaw]
    : [...solid.base, solid.radius, solid.height];
}
