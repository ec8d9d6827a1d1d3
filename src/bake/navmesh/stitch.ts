import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { labelComponents, type NavmeshData, packNavmesh } from '../../content/navmesh.ts';
import { lerp } from '../../core/maths.ts';
import { outlineArea, outlineContains } from '../../core/polygon.ts';
import { lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import { BoundsIndex, boundsOf } from './bounds.ts';
import { CELLS_A_METRE, decodeTiles, polygonsOf, TILE_METRES, type TilePolygon } from './tiles-file.ts';

/** Corners at one place are the same corner unless they are this far apart in height, as on and under a bridge. */
const LAYER_GAP_METRES = 1.5;
/** A patch smaller than this, such as the top of a rock, is kept only if something is placed on it. */
const MIN_PATCH_SQUARE_METRES = 80;
/** More than the cells along the side of any level. */
const CELLS_A_ROW = 16_384;

type Place = { x: number; z: number };

/** Joins a file of tiles into one mesh, without the small patches on which nothing is placed. */
export function stitch(tilesFile: Uint8Array, heightfield: Heightfield, placed: readonly Place[]): NavmeshData {
  const polygons = [...decodeTiles(tilesFile).values()].flatMap(polygonsOf);
  matchBorders(polygons, heightfield);
  return weld(withoutScraps(polygons, placed));
}

/** Joins polygons into one mesh whose neighbours share whole sides. */
function weld(polygons: TilePolygon[]): NavmeshData {
  const vertices: number[] = [];
  // The corners at one place are chained together, from the first that was met.
  const firstAt = new Map<number, number>();
  const nextLayers: number[] = [];
  const indexOf = ({ x, y, z }: Vec3): number => {
    const key = ((x * CELLS_A_ROW + z) * CELLS_A_METRE.across) | 0;
    let last = -1;
    for (let index = firstAt.get(key) ?? -1; index >= 0; index = nextLayers[index]) {
      if (Math.abs(vertices[index * 3 + 1] - y) < LAYER_GAP_METRES) return index;
      last = index;
    }
    const added = nextLayers.push(-1) - 1;
    if (last < 0) firstAt.set(key, added);
    else nextLayers[last] = added;
    vertices.push(x, y, z);
    return added;
  };
  return {
    vertices,
    polygons: polygons.map(({ corners }) => corners.map(indexOf)),
    raised: [...polygons.keys()].filter((index) => polygons[index].raised),
  };
}

/** A side that lies on the line between two rows or columns of tiles. */
interface BorderSide {
  corners: Vec3[];
  from: Vec3;
  to: Vec3;
  along: 'x' | 'z';
}

/** Tiles cut their common border in different places. This gives each side the other's cuts too. */
function matchBorders(polygons: TilePolygon[], heightfield: Heightfield): void {
  const clearance = ({ x, y, z }: Vec3): number => y - heightAt(heightfield, x, z);
  for (const sides of sidesByBorder(polygons)) {
    const { along } = sides[0];
    const cuts = [...new Set(sides.flatMap(({ from, to }) => [from[along], to[along]]))].sort((a, b) => a - b);
    const orderOf = new Map(cuts.map((cut, order) => [cut, order]));
    for (const { corners, from, to } of sides) {
      const end = orderOf.get(to[along]) as number;
      const step = Math.sign(to[along] - from[along]);
      for (let order = (orderOf.get(from[along]) as number) + step; order !== end; order += step) {
        const share = (cuts[order] - from[along]) / (to[along] - from[along]);
        const point = lerpVec(vec3(), from, to, share);
        point[along] = cuts[order];
        point.y = heightAt(heightfield, point.x, point.z) + lerp(clearance(from), clearance(to), share);
        corners.splice(corners.indexOf(to) || corners.length, 0, point);
      }
    }
  }
}

function sidesByBorder(polygons: TilePolygon[]): Iterable<BorderSide[]> {
  const borders = new Map<string, BorderSide[]>();
  for (const { corners } of polygons) {
    for (let i = 0; i < corners.length; i++) {
      const from = corners[i];
      const to = corners[(i + 1) % corners.length];
      const isOnColumn = from.x === to.x && from.x % TILE_METRES === 0;
      if (!isOnColumn && !(from.z === to.z && from.z % TILE_METRES === 0)) continue;
      const key = isOnColumn ? `x ${from.x}` : `z ${from.z}`;
      const side: BorderSide = { corners, from, to, along: isOnColumn ? 'z' : 'x' };
      if (!borders.get(key)?.push(side)) borders.set(key, [side]);
    }
  }
  return borders.values();
}

function withoutScraps(polygons: TilePolygon[], placed: readonly Place[]): TilePolygon[] {
  const labels = labelComponents(packNavmesh(weld(polygons)));
  const worth = new Float64Array(polygons.length);
  polygons.forEach(({ corners }, index) => {
    worth[labels[index]] += outlineArea(corners);
  });
  const isKept = (index: number): boolean => worth[labels[index]] >= MIN_PATCH_SQUARE_METRES;
  const places = new BoundsIndex<Place>();
  for (const place of placed) places.add(place, boundsOf([place]));
  polygons.forEach(({ corners }, index) => {
    if (!isKept(index) && places.overlapping(boundsOf(corners)).some(({ x, z }) => outlineContains(corners, x, z)))
      worth[labels[index]] = Infinity;
  });
  return polygons.filter((_, index) => isKept(index));
}
