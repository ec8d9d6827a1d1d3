import { cos, length2, radians, smoothstep } from '../../core/maths.ts';
import { addScaled, copyVec, flatDistance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Grip } from '../physics/grip.ts';
import type { Character } from '../state.ts';

/** How far past the lip a place to stand is looked for, best first: the second suits a fence, the last a worn edge. */
const DEPTHS_METRES = [0.35, 0.12, 0.7];
const CLEARANCE_METRES = 0.12;
const ARRIVED_METRES = 0.06;
/** The share of a mantle by which she is level with the ledge, and at which she starts across. */
const HAUL = { risenBy: 0.72, acrossFrom: 0.05 };
const FASTEST_ACROSS_METRES = 0.085;
const DOWN = vec3(0, -1, 0);

const [ahead, point, trial, step] = [vec3(), vec3(), vec3(), vec3()];

/**
 * Looks for a place to stand at the top of the face that a character holds, no more than `riseMetres` above her
 * feet and with a clear way there. If there is one, it is left in her `traversal.ledge`.
 */
export function findLedge(grip: Grip, character: Character, normal: Vec3, riseMetres: number): boolean {
  const { position, rules, traversal } = character;
  const flat = length2(normal.x, normal.z);
  const setBackMetres = (Math.max(normal.y, 0) / flat) * (riseMetres - rules.radiusMetres);
  const walkableUp = cos(radians(rules.slopeLimitDegrees));
  setVec(ahead, -normal.x / flat, 0, -normal.z / flat);
  for (let i = 0; i < DEPTHS_METRES.length; i++) {
    addScaled(copyVec(point, position), ahead, rules.radiusMetres + setBackMetres + DEPTHS_METRES[i]).y += riseMetres;
    const drop = grip.probe(point, DOWN, riseMetres - rules.stepMetres);
    if (drop === null || grip.normal.y < walkableUp) continue;
    // On a slope the capsule's round end rests above the ground under its middle.
    point.y += rules.radiusMetres * (1 / grip.normal.y - 1) - drop;
    if (!canHaul(grip, position, point)) continue;
    copyVec(traversal.ledge, point);
    return true;
  }
  return false;
}

function canHaul(grip: Grip, feet: Vec3, ledge: Vec3): boolean {
  grip.slide(copyVec(trial, feet), setVec(step, 0, ledge.y + CLEARANCE_METRES - feet.y, 0));
  grip.slide(trial, setVec(step, ledge.x - trial.x, 0, ledge.z - trial.z));
  return flatDistance(trial, ledge) < ARRIVED_METRES && trial.y > ledge.y - ARRIVED_METRES;
}

/** One tick of the way up and over. The face holds her back until she is above it, so she never cuts the corner. */
export function haul(grip: Grip, { position, traversal }: Character): void {
  const { featStart, ledge, featTicks, featTotalTicks } = traversal;
  const time = featTicks / featTotalTicks;
  const height = featStart.y + (ledge.y - featStart.y) * smoothstep(0, HAUL.risenBy, time);
  if (height > position.y || time > HAUL.risenBy) grip.slide(position, setVec(step, 0, height - position.y, 0));
  const across = smoothstep(HAUL.acrossFrom, 1, time);
  const x = featStart.x + (ledge.x - featStart.x) * across - position.x;
  const z = featStart.z + (ledge.z - featStart.z) * across - position.z;
  const scale = FASTEST_ACROSS_METRES / Math.max(length2(x, z), FASTEST_ACROSS_METRES);
  grip.slide(position, setVec(step, x * scale, 0, z * scale));
}
