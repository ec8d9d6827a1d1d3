import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import type { NavmeshData } from '../../content/navmesh.ts';
import { lerp } from '../../core/maths.ts';
import { lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import { TILE_METRES, type TilePolygon } from './tile.ts';

/** Corners at one place are the same corner unless they are this far apart in height, as on and under a bridge. */
const LAYER_GAP_METRES = 1.5;

/** Joins polygons into one mesh whose neighbours share whole sides. */
export function weld(polygons: TilePolygon[]): NavmeshData {
  const vertices: number[] = [];
  const atPlace = new Map<string, number[]>();
  const indexOf = ({ x, y, z }: Vec3): number => {
    const layers = atPlace.get(`${x} ${z}`) ?? [];
    const known = layers.find((index) => Math.abs(vertices[index * 3 + 1] - y) < LAYER_GAP_METRES);
    if (known !== undefined) return known;
    atPlace.set(`${x} ${z}`, [...layers, vertices.length / 3]);
    return vertices.push(x, y, z) / 3 - 1;
  };
  return {
    vertices,
    polygons: polygons.map(({ corners }) => corners.map(indexOf)),
    raised: polygons.flatMap(({ raised }, index) => (raised ? [index] : [])),
  };
}

/** Tiles cut their common border in different places. This gives each side the other's cuts too. */
export function matchBorders(polygons: TilePolygon[], heightfield: Heightfield): TilePolygon[] {
  const cuts = new Map<string, Set<number>>();
  const eachSide = <Result>(corners: Vec3[], visit: (from: Vec3, to: Vec3) => Result[]): Result[] =>
    corners.flatMap((from, i) => visit(from, corners[(i + 1) % corners.length]));

  for (const { corners } of polygons) {
    eachSide(corners, (from, to) => {
      const border = borderUnder(from, to);
      if (border)
        cuts.set(border.key, (cuts.get(border.key) ?? new Set()).add(from[border.along]).add(to[border.along]));
      return [];
    });
  }

  const clearance = ({ x, y, z }: Vec3): number => y - heightAt(heightfield, x, z);
  const split = (from: Vec3, to: Vec3): Vec3[] => {
    const border = borderUnder(from, to);
    if (!border) return [from];
    const { along, key } = border;
    const between = [...(cuts.get(key) ?? [])]
      .map((cut) => ({ cut, share: (cut - from[along]) / (to[along] - from[along]) }))
      .filter(({ share }) => share > 0 && share < 1)
      .sort((a, b) => a.share - b.share)
      .map(({ cut, share }) => {
        const point = { ...lerpVec(vec3(), from, to, share), [along]: cut };
        return { ...point, y: heightAt(heightfield, point.x, point.z) + lerp(clearance(from), clearance(to), share) };
      });
    return [from, ...between];
  };
  return polygons.map(({ corners, raised }) => ({ corners: eachSide(corners, split), raised }));
}

function borderUnder(from: Vec3, to: Vec3): { key: string; along: 'x' | 'z' } | null {
  if (from.x === to.x && from.x % TILE_METRES === 0) return { key: `x ${from.x}`, along: 'z' };
  if (from.z === to.z && from.z % TILE_METRES === 0) return { key: `z ${from.z}`, along: 'x' };
  return null;
}
