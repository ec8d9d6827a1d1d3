import RAPIER from '@dimforge/rapier3d-compat';
import type { Heightfield } from '../../content/heightfield.ts';
import type { Solid } from '../../content/solids.ts';
import { cos, sin } from '../../core/maths.ts';
import { fractional } from '../../core/unboxed.ts';

export const UNROTATED = fractional({ x: 0, y: 0, z: 0, w: 1 });
/** Rapier's groups: what a thing is in the high half, what it meets in the low. Capsules meet nothing. */
export const SOLID_QUERY = 0x0001_0001;
/** Meets the level's own solids, and doors. */
export const WALL_QUERY = 0x0001_0004;
/** Meets those, and bulky props. */
export const VIEW_QUERY = 0x0001_0008;
export const DOOR = 0x000d_0001;
export const BULKY = 0x0009_0001;
export const UNSEEN = 0x0002_0000;
/** The friction of what offers a climber no hold. Nothing else reads friction, since nothing is simulated. */
export const SLIPPERY = 0;
/** The friction of what can be vaulted on to, but not climbed. */
export const SMOOTH = 0.25;
/** The gap that a character's capsule keeps from the solids. */
export const SKIN_METRES = 0.02;

export const CHUNK_CELLS = 64;
const GROUP_METRES = 64;

/** The terrain, in square chunks. */
export function* terrainShapes({ cells, cellMetres, heights }: Heightfield): Generator<RAPIER.ColliderDesc> {
  for (let firstZ = 0; firstZ < cells; firstZ += CHUNK_CELLS) {
    for (let firstX = 0; firstX < cells; firstX += CHUNK_CELLS) {
      const across = Math.min(CHUNK_CELLS, cells - firstX);
      const down = Math.min(CHUNK_CELLS, cells - firstZ);
      // Rapier lists samples column by column.
      const samples = new Float32Array((across + 1) * (down + 1));
      for (let x = 0; x <= across; x++) {
        for (let z = 0; z <= down; z++) samples[x * (down + 1) + z] = heights[(firstZ + z) * (cells + 1) + firstX + x];
      }
      const size = { x: across * cellMetres, y: 1, z: down * cellMetres };
      yield RAPIER.ColliderDesc.heightfield(down, across, samples, size).setTranslation(
        (firstX + (across - cells) / 2) * cellMetres,
        0,
        (firstZ + (down - cells) / 2) * cellMetres,
      );
    }
  }
}

/**
 * The solids, as one collider for each square of ground. Thousands of colliders would make Rapier's first step long
 * enough for the browser to optimise it, which takes a second of CPU time that the level's shaders need.
 */
export function* solidGroups(solids: Iterable<Solid>): Generator<RAPIER.ColliderDesc> {
  const squares = new Map<string, Parameters<typeof RAPIER.ColliderDesc.compound>>();
  for (const solid of solids) {
    const [x, , z] = solid.shape === 'hull' ? solid.points : solid.base;
    const key = `${Math.floor(x / GROUP_METRES)} ${Math.floor(z / GROUP_METRES)}`;
    const parts = squares.get(key) ?? [[], [], []];
    const { shape, translation, rotation } = solidShape(solid);
    parts[0].push(shape);
    parts[1].push(translation);
    parts[2].push(rotation);
    squares.set(key, parts);
  }
  for (const parts of squares.values()) yield RAPIER.ColliderDesc.compound(...parts);
}

export function solidShape(solid: Solid): RAPIER.ColliderDesc {
  if (solid.shape === 'hull') {
    const hull = RAPIER.ColliderDesc.convexHull(new Float32Array(solid.points));
    if (!hull) throw new Error(`The solid near ${solid.points.slice(0, 3).join(', ')} has no volume`);
    return hull;
  }
  const [x, y, z] = solid.base;
  if (solid.shape === 'cylinder') {
    return RAPIER.ColliderDesc.cylinder(solid.height / 2, solid.radius).setTranslation(x, y + solid.height / 2, z);
  }
  const [width, height, depth] = solid.size;
  return RAPIER.ColliderDesc.cuboid(width / 2, height / 2, depth / 2)
    .setTranslation(x, y + height / 2, z)
    .setRotation({ x: 0, y: sin(solid.yaw / 2), z: 0, w: cos(solid.yaw / 2) });
}
