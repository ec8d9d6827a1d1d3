import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Quaternion, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { bakeHeights, bakeScenery } from '../../src/bake/landscape/index.ts';
import { KIT_KEY } from '../../src/bake/level.ts';
import { landscapeSchema } from '../../src/content/landscape.ts';
import { decodeScenery, PLACEMENT } from '../../src/content/scenery.ts';
import { decodeSolids, encodeSolids } from '../../src/content/solids-file.ts';
import { CACHE, readResult } from '../../tools/bake/store.ts';

export const FLAT = { sizeMetres: 128, waterLevelMetres: -3 };

let kit = null;

/** The meshes and clouds that the latest bake made. */
export function sceneryKit() {
  kit ??= decodeScenery(readFileSync(join(CACHE, readResult().edition.files[KIT_KEY].path)));
  return kit;
}

/** Bakes some features on a flat island. */
export function bakeLandscape(features, clearings = []) {
  const landscape = landscapeSchema.parse({ ...FLAT, ...features });
  const field = bakeHeights(landscape);
  const { solids, scenery } = bakeScenery(landscape, field, clearings, sceneryKit());
  return { field, solids: [...decodeSolids(encodeSolids(solids))], file: scenery, scenery: decodeScenery(scenery) };
}

export function placementsOf(scenery, name) {
  const floats = scenery.shapes.find((shape) => shape.name === name)?.placements ?? [];
  return Array.from({ length: floats.length / PLACEMENT.floats }, (_, index) => ({
    position: new Vector3().fromArray(floats, index * PLACEMENT.floats + PLACEMENT.position),
    turn: new Quaternion().fromArray(floats, index * PLACEMENT.floats + PLACEMENT.turn).normalize(),
    size: new Vector3().fromArray(floats, index * PLACEMENT.floats + PLACEMENT.size),
    style: floats[index * PLACEMENT.floats + PLACEMENT.style],
  }));
}

/** A function that gives roughly how far a point is outside a solid. */
export function gapTo(solid) {
  if (solid.shape === 'hull') {
    const corners = Array.from({ length: solid.points.length / 3 }, (_, at) =>
      new Vector3().fromArray(solid.points, at * 3),
    );
    const { faces } = new ConvexHull().setFromPoints(corners);
    return (point) => Math.max(...faces.map((face) => face.distanceToPoint(point)));
  }
  return (point) => {
    const { x, y, z } = point
      .clone()
      .sub(new Vector3(...solid.base))
      .applyAxisAngle(new Vector3(0, 1, 0), -(solid.yaw ?? 0));
    if (solid.shape === 'cylinder') return Math.max(Math.hypot(x, z) - solid.radius, -y, y - solid.height);
    return Math.max(Math.abs(x) - solid.size[0] / 2, Math.abs(z) - solid.size[2] / 2, -y, y - solid.size[1]);
  };
}
