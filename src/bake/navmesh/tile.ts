import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { WADING_METRES } from '../../content/solids.ts';
import { outlineContains } from '../../core/polygon.ts';
import type { Vec3 } from '../../core/vector.ts';
import { type Bounds, boundsOf } from './bounds.ts';
import type { Obstacle } from './obstacle.ts';
import { walkableOutlines } from './recast.ts';
import type { TilePolygon } from './tiles-file.ts';

const PROBE_STEP_METRES = 0.25;
const WAIST_METRES = 0.9;

export interface Tile {
  /** The tile and its border. */
  reach: Bounds;
  obstacles: Obstacle[];
  /** The outlines of barriers. */
  cuts: Vec3[][];
}

/** The terrain's triangles within a rectangle, nine numbers each, but for those under deep water. */
function groundTriangles(heightfield: Heightfield, reach: Bounds, waterLevel: number): number[] {
  const { cells, cellMetres: step } = heightfield;
  const half = (cells * step) / 2;
  const first = (min: number): number => Math.max(0, Math.floor((min + half) / step)) * step - half;
  const triangles: number[] = [];
  const add = (ax: number, az: number, bx: number, bz: number, cx: number, cz: number): void => {
    const a = heightAt(heightfield, ax, az);
    const b = heightAt(heightfield, bx, bz);
    const c = heightAt(heightfield, cx, cz);
    if (Math.min(a, b, c) > waterLevel - WADING_METRES) triangles.push(ax, a, az, bx, b, bz, cx, c, cz);
  };
  for (let z = first(reach.minZ); z < Math.min(reach.maxZ, half); z += step) {
    for (let x = first(reach.minX); x < Math.min(reach.maxX, half); x += step) {
      add(x, z, x, z + step, x + step, z);
      add(x + step, z, x, z + step, x + step, z + step);
    }
  }
  return triangles;
}

/** Runs Recast on one tile. */
export async function bakeTile(tile: Tile, heightfield: Heightfield, waterLevel: number): Promise<TilePolygon[]> {
  const ground = groundTriangles(heightfield, tile.reach, waterLevel);
  const positions = ground.concat(...tile.obstacles.map((obstacle) => obstacle.triangles()));
  if (positions.length === 0) return [];
  return (await walkableOutlines(positions, tile.reach, tile.cuts))
    .filter(
      (corners) => corners.some(({ y }) => y > waterLevel - WADING_METRES) && !isEntombed(corners, tile.obstacles),
    )
    .map((corners) => ({ corners, raised: tile.obstacles.some((each) => crosses(corners, each, heightfield)) }));
}

/** Recast sees only surfaces, so it finds a floor inside any large rock. */
function isEntombed(corners: Vec3[], obstacles: Obstacle[]): boolean {
  return corners.every(({ x, y, z }) =>
    obstacles.some((obstacle) => {
      const span = obstacle.spanAt(x, z);
      return span && span.bottom < y + WAIST_METRES && span.top > y + WAIST_METRES;
    }),
  );
}

/** Whether an obstacle stands above the terrain anywhere within a polygon. */
function crosses(corners: Vec3[], obstacle: Obstacle, heightfield: Heightfield): boolean {
  const a = boundsOf(corners);
  const b = obstacle.bounds;
  for (let z = Math.max(a.minZ, b.minZ); z <= Math.min(a.maxZ, b.maxZ); z += PROBE_STEP_METRES) {
    for (let x = Math.max(a.minX, b.minX); x <= Math.min(a.maxX, b.maxX); x += PROBE_STEP_METRES) {
      if (outlineContains(corners, x, z) && (obstacle.spanAt(x, z)?.top ?? -Infinity) > heightAt(heightfield, x, z))
        return true;
    }
  }
  return false;
}
