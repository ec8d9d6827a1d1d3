import { EdgesGeometry, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { isMobile } from '../../../content/placed-props.ts';
import { cornersOf, type Solid } from '../../../content/solids.ts';
import { length2, radians, TAU } from '../../../core/maths.ts';
import { memoised } from '../../../core/memo.ts';
import { flatDistance, toTriple, type Vec3, vec3 } from '../../../core/vector.ts';
import { shouldBeSolid } from '../../../sim/props/bodies.ts';
import type { Actor, WorldState } from '../../../sim/state.ts';
import type { Sketch } from '../../workbench/sketch.ts';
import { heightOf } from '../agents.ts';
import { COLOURS } from '../colours.ts';
import { drawRing } from './agents.ts';

const WITHIN_METRES = 40;
const BODY_UPRIGHTS = 4;
/** The corners of a box that its edges join, in the order that `cornersOf` gives them. */
const BOX_EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 2, 6, 6, 4, 4, 0, 1, 3, 3, 7, 7, 5, 5, 1];

const listOf = memoised((solids: Iterable<Solid>) => [...solids]);

/** The two ends of each edge in turn. Finding a hull's is slow. */
const edgesOf = memoised((solid: Solid): Vec3[] => {
  const corners = cornersOf(solid).map((corner) => new Vector3(...corner));
  if (solid.shape === 'box') return BOX_EDGES.map((corner) => corners[corner]);
  const ends = new EdgesGeometry(new ConvexGeometry(corners)).getAttribute('position');
  return Array.from({ length: ends.count }, (_, i) => new Vector3().fromBufferAttribute(ends, i));
});

function drawSolid(sketch: Sketch, solid: Solid): void {
  const edges = edgesOf(solid);
  for (let i = 0; i < edges.length; i += 2) sketch.line(edges[i], edges[i + 1]);
}

function isNear(solid: Solid, { x, z }: Vec3): boolean {
  if (solid.shape === 'hull') {
    const { points } = solid;
    for (let i = 0; i < points.length; i += 3)
      if (length2(points[i] - x, points[i + 2] - z) < WITHIN_METRES) return true;
    return false;
  }
  const reach = solid.shape === 'box' ? length2(solid.size[0], solid.size[2]) / 2 : solid.radius;
  return length2(solid.base[0] - x, solid.base[2] - z) < WITHIN_METRES + reach;
}

/** The fixed solids near a point. The terrain's collider is the terrain as drawn close up. */
export function drawSolids(sketch: Sketch, solids: Iterable<Solid>, around: Vec3): void {
  sketch.pen(COLOURS.collider, 0.9, 1);
  for (const solid of listOf(solids)) if (isNear(solid, around)) drawSolid(sketch, solid);
}

/** Those that move, or come and go: platforms and solid props. */
export function drawShutters(sketch: Sketch, { platforms, props }: WorldState, around: Vec3): void {
  sketch.pen(COLOURS.collider, 1, 2);
  const decks = new Set<string>();
  for (const prop of props.all) {
    const { position, rules } = prop;
    if (isMobile(rules.traits)) decks.add(rules.id);
    if (!rules.traits.solid || !shouldBeSolid(prop) || flatDistance(position, around) > WITHIN_METRES) continue;
    drawSolid(sketch, {
      shape: 'box',
      base: toTriple(position),
      size: rules.traits.solid.sizeMetres,
      yaw: radians(rules.yawDegrees),
    });
  }
  for (const {
    position: { x, y, z },
    rules,
  } of platforms) {
    if (!decks.has(rules.id))
      drawSolid(sketch, { shape: 'box', base: [x, y - rules.sizeMetres[1], z], size: rules.sizeMetres, yaw: 0 });
  }
}

export function drawBody(sketch: Sketch, actor: Actor): void {
  const { position, yaw } = actor;
  const { radiusMetres } = actor.rules;
  const top = position.y + heightOf(actor);
  sketch.pen(COLOURS.body);
  for (const y of [position.y, top]) drawRing(sketch, { ...position, y }, radiusMetres, 'rim');
  for (let i = 0; i < BODY_UPRIGHTS; i++) {
    const x = position.x + Math.sin(yaw + (i * TAU) / BODY_UPRIGHTS) * radiusMetres;
    const z = position.z + Math.cos(yaw + (i * TAU) / BODY_UPRIGHTS) * radiusMetres;
    sketch.line(vec3(x, position.y, z), vec3(x, top, z));
  }
}
