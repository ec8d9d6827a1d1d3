import { planOf } from '../../content/floor-plan.ts';
import type { Interior } from '../../content/interior.ts';
import type { NavmeshData } from '../../content/navmesh.ts';
import type { Solid } from '../../content/solids.ts';

/** The navmesh's heights are rough. */
const SLACK_METRES = 1;
/** The solids' file rounds heights. */
const ROUNDING_METRES = 0.05;

/** What Recast is shown of an interior. */
export function withoutCeilings(interior: Interior, solids: Solid[]): Solid[] {
  const plan = planOf(interior);
  const isCeiling = (solid: Solid): boolean =>
    solid.shape === 'box' && Math.abs(solid.base[1] - plan.ceilingAt(solid.base[0], solid.base[2])) < ROUNDING_METRES;
  return solids.filter((solid) => !isCeiling(solid));
}

/** Keeps what is in the rooms: not the tops of walls, or the beds of chasms. */
export function keepIndoors(interior: Interior, { vertices, polygons, raised }: NavmeshData): NavmeshData {
  const plan = planOf(interior);
  const isIndoors = (corners: number[]): boolean => {
    const [x, y, z] = [0, 1, 2].map(
      (axis) => corners.reduce((sum, corner) => sum + vertices[corner * 3 + axis], 0) / corners.length,
    );
    return y > plan.floorAt(x, z) - SLACK_METRES && y < plan.ceilingAt(x, z);
  };
  const kept = [...polygons.keys()].filter((index) => isIndoors(polygons[index]));
  const used = [...new Set(kept.flatMap((index) => polygons[index]))];
  const renumbered = new Map(used.map((corner, index) => [corner, index]));
  const wasRaised = new Set(raised);
  return {
    vertices: used.flatMap((corner) => vertices.slice(corner * 3, corner * 3 + 3)),
    polygons: kept.map((index) => polygons[index].map((corner) => renumbered.get(corner) as number)),
    raised: [...kept.keys()].filter((index) => wasRaised.has(kept[index])),
  };
}
