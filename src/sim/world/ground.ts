import type { LoadedLevel } from '../../content/content.ts';
import { planOf } from '../../content/floor-plan.ts';
import { WADING_METRES } from '../../content/solids.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { FLOAT_METRES } from '../character/water.ts';
import type { Spot } from '../navigation/surface.ts';
import type { Site } from './site.ts';

/** Higher than anything in a level. */
export const SKY_METRES = 1000;
/** A place that is taken, by a tree or a wall, gives way to walkable ground this near. */
const NUDGE_METRES = 4;
/** A patch too small for the navmesh can be stood on if it is level this far round. */
const LEVEL_ROUND = { metres: 0.4, riseMetres: 0.35 };
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Refuses a place beyond the level's edge. */
export function checkInside({ name, landscape }: LoadedLevel, x: number, z: number): void {
  const half = landscape.sizeMetres / 2;
  if (Math.max(Math.abs(x), Math.abs(z)) >= half)
    throw new Error(`${x}, ${z} is outside ${name}, which runs from ${-half} to ${half} m`);
}

/** Indoors, whether a point is in a wall or over a chasm. */
function hasNoFloor({ landscape: { interior } }: LoadedLevel, x: number, z: number): boolean {
  return interior !== undefined && (planOf(interior).cellAt(x, z)?.kind ?? 'chasm') === 'chasm';
}

/** The highest place on the navmesh at a point, or else the nearest. */
export function walkableSpot({ level, navigator: { surface } }: Site, x: number, z: number): Spot {
  checkInside(level, x, z);
  const spot = surface.locate(surface.createSpot(), vec3(x, Infinity, z), NUDGE_METRES);
  if (!spot) throw new Error(`There is no walkable ground within ${NUDGE_METRES} m of ${x}, ${z}`);
  return spot;
}

/** Where a character who is sent to a point arrives: afloat if the water there is deep, and otherwise standing. */
export function arrivalPlace(site: Site, x: number, z: number): Vec3 {
  checkInside(site.level, x, z);
  const { waterLevelMetres } = site.level.landscape;
  if (hasNoFloor(site.level, x, z)) return walkableSpot(site, x, z).position;
  const top = site.terrain.groundBelow(x, SKY_METRES, z);
  if (top >= waterLevelMetres - WADING_METRES) return standingPlace(site, x, z);
  return vec3(x, Math.max(top, waterLevelMetres - FLOAT_METRES), z);
}

/** The highest place at a point where a character can stand, on the navmesh or off it. */
export function standingPlace(site: Site, x: number, z: number): Vec3 {
  const { level, terrain } = site;
  checkInside(level, x, z);
  if (hasNoFloor(level, x, z)) return walkableSpot(site, x, z).position;
  const top = terrain.groundBelow(x, SKY_METRES, z);
  const { metres, riseMetres } = LEVEL_ROUND;
  const isLevel = AROUND.every(
    ([dx, dz]) => Math.abs(terrain.groundBelow(x + dx * metres, SKY_METRES, z + dz * metres) - top) < riseMetres,
  );
  if (isLevel && top > level.landscape.waterLevelMetres - WADING_METRES) return vec3(x, top, z);
  return walkableSpot(site, x, z).position;
}
