import { type BufferGeometry, LatheGeometry, Vector2, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { ENDLESS_REACH } from '../../../content/scenery.ts';
import { TAU } from '../../../core/maths.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';
import { MeshBuilder, type Mould } from './mesh-builder.ts';

const CREASE_RADIANS = 0.32;
const CRAG_REACHES = { shoulder: 19, last: 62 };
/** Small stones vanish when they are a few pixels across. */
const BOULDER_REACH = 120;
const SHARD_REACH = 70;

interface Ring {
  corners: number;
  radius: number;
  y: number;
  /** How far each corner may stray up or down. */
  tilt: number;
}

function ringPoints(name: string, rings: Ring[]): Vector3[] {
  const random = createRandom(1, name);
  const sway = Array.from({ length: 8 }, () => [randomBetween(random, -0.25, 0.25), randomBetween(random, 0.86, 1.08)]);
  return rings.flatMap(({ corners, radius, y, tilt }) =>
    Array.from({ length: corners }, (_, corner) => {
      const [turn, bulge] = sway[corner];
      const yaw = ((corner + turn + randomBetween(random, -0.12, 0.12)) / corners) * TAU;
      const out = radius * bulge * randomBetween(random, 0.95, 1.05);
      return new Vector3().setFromCylindricalCoords(out, yaw, y + randomBetween(random, -tilt, tilt));
    }),
  );
}

/** A blunt prism of radius 1, from y 0 to 1. Its corners are both its mesh and its collider. */
export function cragPoints(): Vector3[] {
  return ringPoints('cragA', [
    { corners: 6, radius: 1.02, y: 0, tilt: 0 },
    { corners: 6, radius: 1, y: 0.88, tilt: 0.06 },
    { corners: 6, radius: 0.84, y: 1, tilt: 0.005 },
  ]);
}

/** A weathered lump of radius 1, from y 0 to 1. */
export function boulderPoints(name: string): Vector3[] {
  return ringPoints(name, [
    { corners: 5, radius: 0.95, y: 0, tilt: 0 },
    { corners: 8, radius: 1, y: 0.45, tilt: 0.13 },
    { corners: 6, radius: 0.76, y: 0.82, tilt: 0.08 },
    { corners: 3, radius: 0.36, y: 1, tilt: 0.03 },
  ]);
}

function hullOf(points: Vector3[]): BufferGeometry {
  return toCreasedNormals(new ConvexGeometry(points), CREASE_RADIANS);
}

/** Nobody sees the underside of a far rock. */
function withoutFloor(hull: BufferGeometry): BufferGeometry {
  const { normal } = hull.attributes;
  const corners = Array.from({ length: normal.count }, (_, at) => at);
  return hull.setIndex(corners.filter((at) => normal.getY(at - (at % 3)) > -0.9));
}

/** From afar it loses its shoulder, and at last sinks into its stack's core. */
export function cragMould(): Mould {
  const points = cragPoints();
  const plain = points.filter(({ y }) => y === 0 || y > 0.98);
  const builder = new MeshBuilder()
    .add(hullOf(points), 'rock')
    .endLevel(CRAG_REACHES.shoulder)
    .add(withoutFloor(hullOf(plain)), 'rock')
    .endLevel(CRAG_REACHES.last);
  return builder.finish('stone');
}

export const CORE_CORNERS = ringPoints('core', [
  { corners: 4, radius: 1, y: 0, tilt: 0 },
  { corners: 4, radius: 0.85, y: 1, tilt: 0 },
]);

/** Inside a stack of crags, it is all that is drawn of them from far away. */
export function coreMould(): Mould {
  const builder = new MeshBuilder().add(withoutFloor(hullOf(CORE_CORNERS)), 'rock').endLevel(ENDLESS_REACH);
  return { ...builder.finish('stone'), castsShadow: false };
}

export function boulderMould(name: string): Mould {
  const builder = new MeshBuilder().add(hullOf(boulderPoints(name)), 'rock').endLevel(BOULDER_REACH);
  return { ...builder.finish('stone'), footShade: { radius: 2, strength: 0.55 } };
}

/** A cluster of glowing crystals, 1 high. */
export function shardMould(): Mould {
  const builder = new MeshBuilder();
  for (const [index, length] of [1, 0.6, 0.45, 0.34].entries()) {
    const profile = [new Vector2(0.08, -0.15), new Vector2(0.15, 0.72), new Vector2(0, 1)];
    const crystal = new LatheGeometry(profile, 4).scale(length, length, length).translate(0, 0, index ? 0.08 : 0);
    crystal.rotateX(index ? 0.55 : 0.06).rotateY(index * 2.2);
    builder.add(toCreasedNormals(crystal, CREASE_RADIANS), 'glow');
  }
  return builder.endLevel(SHARD_REACH).finish('stone');
}
