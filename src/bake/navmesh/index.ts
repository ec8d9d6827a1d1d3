import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { init } from 'recast-navigation';
import { codeHash } from '../../../tools/bake/sources.ts';
import { CACHE, hashOf, writeWhole } from '../../../tools/bake/store.ts';
import type { Heightfield } from '../../content/heightfield.ts';
import { type Barrier, findNeighbours, labelComponents, type NavmeshData, outlineOf } from '../../content/navmesh.ts';
import type { Solid } from '../../content/solids.ts';
import { clamp } from '../../core/maths.ts';
import { outlineArea, outlineContains } from '../../core/polygon.ts';
import type { Vec3 } from '../../core/vector.ts';
import { BoundsIndex } from './bounds-index.ts';
import { type Bounds, boundsOf, Obstacle } from './obstacle.ts';
import { BORDER_METRES } from './recast.ts';
import { matchBorders, weld } from './stitch.ts';
import { bakeTile, TILE_METRES, type Tile, type TilePolygon } from './tile.ts';

/** A patch smaller than this, such as the top of a rock, is kept only if something is placed on it. */
const MIN_PATCH_SQUARE_METRES = 80;

export const tileCacheFile = (name: string): string => join(CACHE, 'navmesh-tiles', `${name}.json`);

/** Bakes the walkable ground. Tiles are cached under `name`, so an edit re-bakes only those that it touches. */
export async function bakeNavmesh(
  name: string,
  heightfield: Heightfield,
  solids: Solid[],
  waterLevel: number,
  placed: { x: number; z: number }[],
  barriers: Barrier[] = [],
): Promise<NavmeshData> {
  await init();
  const cacheFile = tileCacheFile(name);
  const before: Record<string, TilePolygon[]> = existsSync(cacheFile)
    ? JSON.parse(readFileSync(cacheFile, 'utf8'))
    : {};
  const after: Record<string, TilePolygon[]> = {};
  const code = codeHash('src/bake/navmesh/tile.ts');

  for (const tile of tilesOf(heightfield, solids, barriers)) {
    const shapes = JSON.stringify([
      heightfield.cells,
      heightfield.cellMetres,
      tile.reach,
      waterLevel,
      tile.cuts,
      tile.obstacles.map(({ solid }) => solid),
    ]);
    const hash = hashOf(code, ...rowsWithin(heightfield, tile.reach), shapes);
    after[hash] = before[hash] ?? bakeTile(tile, heightfield, waterLevel);
  }
  writeWhole(cacheFile, JSON.stringify(after));
  return weld(withoutScraps(matchBorders(Object.values(after).flat(), heightfield), placed));
}

/** The heights under a rectangle, row by row. */
function rowsWithin({ cells, cellMetres, heights }: Heightfield, { minX, maxX, minZ, maxZ }: Bounds): Float32Array[] {
  const sample = (metres: number, round: (value: number) => number): number =>
    clamp(round(metres / cellMetres + cells / 2), 0, cells);
  const [west, east] = [sample(minX, Math.floor), sample(maxX, Math.ceil)];
  const rows = [];
  for (let row = sample(minZ, Math.floor); row <= sample(maxZ, Math.ceil); row++)
    rows.push(heights.subarray(row * (cells + 1) + west, row * (cells + 1) + east + 1));
  return rows;
}

function* tilesOf({ cells, cellMetres }: Heightfield, solids: Solid[], barriers: Barrier[]): Generator<Tile> {
  const obstacles = new BoundsIndex<Obstacle>();
  for (const obstacle of solids.map((solid) => new Obstacle(solid))) obstacles.add(obstacle, obstacle.bounds);
  const cuts = new BoundsIndex<Vec3[]>();
  for (const outline of barriers.map(outlineOf)) cuts.add(outline, boundsOf(outline));
  const edge = Math.ceil((cells * cellMetres) / 2 / TILE_METRES) * TILE_METRES;
  const far = TILE_METRES + BORDER_METRES;
  for (let minZ = -edge; minZ < edge; minZ += TILE_METRES) {
    for (let minX = -edge; minX < edge; minX += TILE_METRES) {
      const reach = { minX: minX - BORDER_METRES, maxX: minX + far, minZ: minZ - BORDER_METRES, maxZ: minZ + far };
      yield { reach, obstacles: obstacles.overlapping(reach), cuts: cuts.overlapping(reach) };
    }
  }
}

function withoutScraps(polygons: TilePolygon[], placed: { x: number; z: number }[]): TilePolygon[] {
  const labels = labelComponents(findNeighbours(weld(polygons)));
  const worth = new Float64Array(polygons.length);
  const places = new BoundsIndex<{ x: number; z: number }>();
  for (const place of placed) places.add(place, boundsOf([place]));
  polygons.forEach(({ corners }, index) => {
    const isUsed = places.overlapping(boundsOf(corners)).some(({ x, z }) => outlineContains(corners, x, z));
    worth[labels[index]] += isUsed ? Infinity : outlineArea(corners);
  });
  return polygons.filter((_, index) => worth[labels[index]] >= MIN_PATCH_SQUARE_METRES);
}
