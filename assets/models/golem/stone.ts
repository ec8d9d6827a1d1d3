import type { Vector3 } from 'three';
import { GOLDEN_ANGLE } from '../../../src/core/maths.ts';
import { createRandom, randomBetween } from '../../../src/core/random.ts';
import { type Field, halfSpace, intersect, loft, type Point, type Shape, softForm, vector } from '../kit/index.ts';

const FACES = 17;
const BEVEL_SHARE = 0.1;
const CELLS_ACROSS = 26;
const MOSS_METRES = 0.06;

/** A boulder with flat faces and worn edges. */
export interface Stone {
  centre: Point;
  radii: Point;
  field: Field;
}

/** An ellipsoid, cut down by planes. No two places give the same cuts. */
export function stone(centre: Point, radii: Point): Stone {
  const random = createRandom(1, centre.join());
  const start = randomBetween(random, 0, 6);
  const planes = Array.from({ length: FACES }, (_, index) => {
    const y = 1 - (2 * (index + randomBetween(random, 0.2, 0.8))) / FACES;
    const angle = start + index * GOLDEN_ANGLE + randomBetween(random, -0.25, 0.25);
    const ring = Math.sqrt(1 - y * y);
    const out = vector([Math.cos(angle) * ring, y, Math.sin(angle) * ring]);
    const on = out
      .clone()
      .multiply(vector(radii))
      .multiplyScalar(randomBetween(random, 0.88, 1));
    return halfSpace(on.add(vector(centre)).toArray(), out.divide(vector(radii)).toArray());
  });
  const bevel = Math.min(...radii) * BEVEL_SHARE;
  return { centre, radii, field: planes.reduce((form, plane) => intersect(bevel, form, plane)) };
}

function mesh({ centre, radii }: Stone, field: Field, triangles: number): Shape {
  const reach = vector(radii).multiplyScalar(1.4).addScalar(MOSS_METRES);
  return softForm(field, {
    from: vector(centre).sub(reach).toArray(),
    to: vector(centre).add(reach).toArray(),
    cellMetres: (Math.max(...radii) * 2) / CELLS_ACROSS,
    triangles,
  });
}

export function stoneShape(of: Stone): Shape {
  return mesh(of, of.field, Math.round(50 + 230 * Math.max(...of.radii)));
}

/** A cushion over a stone's top, which hangs in tongues to about `share` of its upper half. */
export function mossShape(on: Stone, share: number): Shape {
  const { centre, radii, field } = on;
  const edge = centre[1] + radii[1] * (1 - share);
  const above: Field = (x, y, z) => {
    const tongues = Math.sin(x * 7.3 + z * 2) * Math.sin(z * 6.1 - x) * 0.17 + Math.sin(x * 2.1 + z * 3) * 0.1;
    return edge + tongues * radii[1] - y;
  };
  const cushion = intersect(MOSS_METRES, (x, y, z) => field(x, y, z) - MOSS_METRES, above);
  return mesh(on, cushion, Math.round(260 * Math.max(...radii)));
}

/** Where a line along z meets a stone's front (`way` 1) or back (-1). */
export function faceAt({ centre, radii, field }: Stone, x: number, y: number, way = 1): Vector3 {
  let z = centre[2] + way * radii[2] * 2;
  for (let step = 0; step < 24; step++) z -= way * field(x, y, z);
  return vector([x, y, z]);
}

/** A line inlaid in a stone, through places given across and up from its centre. */
export function inlay(on: Stone, through: readonly (readonly [number, number])[], radius: number, way = 1): Shape {
  const steps = 3;
  const path = through.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = through[index];
    return Array.from({ length: index === through.length - 2 ? steps + 1 : steps }, (_, step) =>
      faceAt(
        on,
        on.centre[0] + fromX + ((x - fromX) * step) / steps,
        on.centre[1] + fromY + ((y - fromY) * step) / steps,
        way,
      ),
    );
  });
  return loft(path, { radius: (v) => (v === 0 || v === 1 ? 0 : radius), sides: 4, segments: path.length + 2 });
}
