import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { lerp, lerpAngle, radians, smoothstep } from '../../core/maths.ts';
import { distance, lerpVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { waterLevelAt } from '../../sim/props/pools.ts';

/** The camera at one tick. */
export interface Pose {
  /** Inside the hero's body or in the clear above it, and so outside every solid. The boom reaches out from here. */
  anchor: Vec3;
  /** What the middle of the screen looks at. */
  focus: Vec3;
  yaw: number;
  /** Above 0 looks down. */
  pitch: number;
  /** Added to the pitch, to lift the camera over a hillside behind the hero, or to duck it under a lintel. */
  crane: number;
  distanceMetres: number;
  /** The share of the boom that is let out. */
  reach: number;
  /** Vertical, on a wide screen. */
  fovDegrees: number;
}

/** The ball kept free round the camera. It is narrower than the hero, so it always fits at the anchor. */
export const CLEARANCE_METRES = 0.3;
const RIDE = { aboveLandMetres: 0.8, aboveWaterMetres: 0.4, maxGradient: 0.35 };
/** Drawing in while looking up keeps the hero in the picture. */
const LOOKING_UP = { pitch: radians(-35), nearness: 0.5 };
/** Clear of most of the grass. */
const ABOVE_LAND_METRES = 0.5;
const LAND_SAMPLE_METRES = 0.25;

export function createPose(): Pose {
  return { anchor: vec3(), focus: vec3(), yaw: 0, pitch: 0, crane: 0, distanceMetres: 1, reach: 1, fovDegrees: 1 };
}

export function blendPose(out: Pose, from: Pose, to: Pose, amount: number): Pose {
  lerpVec(out.anchor, from.anchor, to.anchor, amount);
  lerpVec(out.focus, from.focus, to.focus, amount);
  out.yaw = lerpAngle(from.yaw, to.yaw, amount);
  out.pitch = lerp(from.pitch, to.pitch, amount);
  out.crane = lerp(from.crane, to.crane, amount);
  out.distanceMetres = lerp(from.distanceMetres, to.distanceMetres, amount);
  out.reach = lerp(from.reach, to.reach, amount);
  out.fovDegrees = lerp(from.fovDegrees, to.fovDegrees, amount);
  return out;
}

const boomEnd = vec3();
const sample = vec3();

/** Puts the camera's position in `out`, short of anything solid, and returns the share of the boom that is free. */
export function extendBoom(game: GameView, pose: Pose, out: Vec3): number {
  const { terrain, level } = game;
  const { anchor } = pose;
  findBoomEnd(game, pose);
  const free = Math.min(
    terrain.sweepView(anchor, boomEnd, CLEARANCE_METRES),
    shareAboveLand(level.heightfield, anchor, boomEnd),
  );
  lerpVec(out, anchor, boomEnd, Math.min(free, pose.reach));
  return free;
}

/** Looking up, or with a slope behind, the boom rides over land and water, so it need not shrink to nothing. */
function findBoomEnd({ level, state }: GameView, pose: Pose): void {
  const { focus, yaw, distanceMetres } = pose;
  const pitch = pose.pitch + pose.crane;
  const metres = distanceMetres * lerp(1, LOOKING_UP.nearness, smoothstep(0, LOOKING_UP.pitch, pitch));
  const x = focus.x - Math.sin(yaw) * Math.cos(pitch) * metres;
  const z = focus.z - Math.cos(yaw) * Math.cos(pitch) * metres;
  const overLand = Math.min(
    heightAt(level.heightfield, x, z) + RIDE.aboveLandMetres,
    focus.y + RIDE.maxGradient * metres,
  );
  const overWater = waterLevelAt(state, focus.x, focus.z) + RIDE.aboveWaterMetres;
  setVec(boomEnd, x, Math.max(focus.y + Math.sin(pitch) * metres, overLand, overWater), z);
}

/** The land is checked apart from the sweep, because Rapier's shape casts sometimes pass into a heightfield. */
function shareAboveLand(heightfield: Heightfield, from: Vec3, to: Vec3): number {
  const samples = Math.ceil(distance(from, to) / LAND_SAMPLE_METRES);
  let lastSpare = from.y - heightAt(heightfield, from.x, from.z) - ABOVE_LAND_METRES;
  for (let i = 1; i <= samples; i++) {
    lerpVec(sample, from, to, i / samples);
    const spare = sample.y - heightAt(heightfield, sample.x, sample.z) - ABOVE_LAND_METRES;
    if (spare < 0) return lastSpare > 0 ? (i - 1 + lastSpare / (lastSpare - spare)) / samples : (i - 1) / samples;
    lastSpare = spare;
  }
  return 1;
}
