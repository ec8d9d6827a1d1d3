import { ExtrudeGeometry, Shape, TorusGeometry } from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { type Mould, plainMould } from './mesh-builder.ts';

// Each is 1 across and 1 high about the origin, and is looked through along z.

const REACH = 190;
/** three gives an ellipse twice this many sides. */
const CURVE_SEGMENTS = 5;
const CREASE_RADIANS = 0.6;
/** The share of its outer span that a hoop leaves clear. */
export const HOOP_CLEAR_SHARE = 0.84;

function extruded(outline: Shape): Mould {
  const prism = new ExtrudeGeometry(outline, { depth: 1, bevelEnabled: false, curveSegments: CURVE_SEGMENTS });
  return plainMould(toCreasedNormals(prism.translate(0, 0, -0.5), CREASE_RADIANS), REACH);
}

/** The wall above an arch, which springs from its lower corners and all but touches its top. */
export function spandrelMould(): Mould {
  return extruded(new Shape().absellipse(0, -0.5, 0.495, 0.99, 0, Math.PI).lineTo(-0.5, 0.5).lineTo(0.5, 0.5));
}

/** An arch by itself. */
export function hoopMould(): Mould {
  const outline = new Shape().absellipse(0, -0.5, 0.5, 1, 0, Math.PI);
  return extruded(outline.absellipse(0, -0.5, HOOP_CLEAR_SHARE / 2, HOOP_CLEAR_SHARE, Math.PI, 0, true));
}

/** A thin ring. Scaled evenly, it is round in section. */
export function ringMould(): Mould {
  return plainMould(new TorusGeometry(0.475, 0.025, 4, 24), REACH);
}
