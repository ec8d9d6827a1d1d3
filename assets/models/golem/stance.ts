import { clamp, lerp } from '../../../src/core/maths.ts';
import {
  type Angles,
  add,
  type Clip,
  easeIn,
  HIDDEN,
  type Key,
  mirrorAngles,
  onSide,
  type Point,
  type Pose,
  rotation,
  SIDES,
  varying,
  vector,
} from '../kit/index.ts';
import { JOINTS, LIT_STONES, lightOf, STONE_BONES } from './skeleton.ts';

/** A whole pose. Hands and feet are places in the model's space, with x outwards on either side. */
export interface Stance {
  hips: Point;
  lean: Angles;
  bend: Angles;
  nod: Angles;
  /** Turns the chest, with the arms and the head, about the waist: nothing but light joins them to the hips. */
  twirl: number;
  handL: Point;
  handR: Point;
  footL: Point;
  footR: Point;
  /** The size of the boulder in its right hand. */
  missile: number;
  /** From 0, whole, to 1, a heap. */
  ruin: number;
  /** From 0, where a ruin slumps, to 1, where it is blown apart. */
  blast: number;
  /** The size of the core. */
  core: number;
}
export type Gesture = Partial<Stance>;

export const REST: Stance = {
  hips: [0, -0.08, 0],
  lean: [3, 0, 0],
  bend: [7, 0, 0],
  nod: [-6, 0, 0],
  twirl: 0,
  handL: [2.25, 1.3, 0.6],
  handR: [2.25, 1.3, 0.6],
  footL: JOINTS.ankle,
  footR: JOINTS.ankle,
  missile: 0,
  ruin: 0,
  blast: 0,
  core: 1,
};

export function hands(at: Point): Gesture {
  return { handL: at, handR: at };
}

export function feet(at: Point): Gesture {
  return { footL: at, footR: at };
}

export type Motion = (phase: number) => Gesture;

/** Each key names only what leaves the rest pose. */
export function keys(...list: Key<Gesture>[]): Motion {
  return varying(REST, list);
}

export function mirrored(motion: Motion): Motion {
  return (phase) => {
    const stance = { ...REST, ...motion(phase) };
    const { hips, lean, bend, nod, handL, handR, footL, footR } = stance;
    return {
      ...stance,
      ...{ hips: onSide(SIDES[1], hips), lean: mirrorAngles(lean), bend: mirrorAngles(bend), nod: mirrorAngles(nod) },
      ...{ handL: handR, handR: handL, footL: footR, footR: footL },
    };
  };
}

export function golemClip(timing: Omit<Clip, 'pose'>, motion: Motion): Clip {
  return { ...timing, pose: (pose, phase) => takeStance(pose, { ...REST, ...motion(phase) }) };
}

/** The share of its arm's swing that a shoulder stone follows. */
const SHRUG_SHARE = 0.3;

function takeStance(pose: Pose, stance: Stance): void {
  pose.move('hips', stance.hips).turn('hips', stance.lean).turn('chest', stance.bend).turn('head', stance.nod);
  for (const side of SIDES) {
    const { name, sign } = side;
    pose.reach(`arm${name}`, `forearm${name}`, onSide(side, stance[`hand${name}`]), [sign, -0.1, -0.7]);
    pose.orient(`shoulder${name}`, pose.rotationOf('chest').slerp(pose.rotationOf(`arm${name}`), SHRUG_SHARE));
    pose.reach(`thigh${name}`, `shin${name}`, onSide(side, stance[`foot${name}`]), [sign * 0.35, 0, 1]);
    pose.orient(`foot${name}`, [0, 12 * sign, 0]);
  }
  pose.turn('chest', [0, stance.twirl, 0]);
  pose.place('missile', pose.positionOf('fistR', onSide(SIDES[1], add(JOINTS.wrist, [0, -1.2, 0.4]))));
  pose.scale('missile', Math.max(stance.missile, HIDDEN)).scale('core', Math.max(stance.core, HIDDEN));
  if (stance.ruin > 0) fallApart(pose, stance);
}

/** Where each stone lies in the heap, how it is turned, and how late it falls. Limbs are given for the left. */
const HEAP: Record<string, readonly [at: Point, turn: Angles, lateness: number]> = {
  hips: [[0.1, 0.25, -1.3], [10, 30, 10], 0.7],
  chest: [[0, -0.3, -0.2], [-8, 12, 0], 0.55],
  head: [[0.5, 0.05, 1.3], [25, 35, 10], 0.15],
  shoulder: [[1.7, 0.25, -0.5], [0, 30, -10], 0.35],
  arm: [[1.9, 0.5, -1.6], [60, 0, 40], 0.3],
  forearm: [[1.5, 1.1, 1.1], [-10, 40, 25], 0.15],
  fist: [[2.7, 0.55, 0.3], [40, 60, 10], 0],
  thigh: [[0.9, 0.5, 1.9], [20, 90, 0], 0.85],
  shin: [[1.3, 0.5, -2], [0, 50, 30], 0.95],
  foot: [[1, 0.3, 0.5], [0, 50, 0], 1],
};
/** The share of the collapse that each stone spends in the air. */
const FALL_SHARE = 0.45;
/** Stones swing outwards and round, as if caught in a whirl. */
const WHIRL = { metres: 0.7, degrees: 35 };
/** All stones leave at once, tumbling. The late ones fly highest, and all land this many times as far out. */
const BLAST = { leastShare: 0.65, riseMetres: [1.5, 3.6], spread: 2.1 };

function fallApart(pose: Pose, { ruin, blast }: Stance): void {
  const whole = STONE_BONES.map(({ name }) => ({ name, at: pose.positionOf(name), turn: pose.rotationOf(name) }));
  for (const { name, at, turn } of whole) {
    const side = name.endsWith('R') ? SIDES[1] : SIDES[0];
    const [place, [pitch, yaw, roll], lateness] = HEAP[name.replace(/[LR]$/, '')];
    const slumped = (ruin - lateness * (1 - FALL_SHARE)) / FALL_SHARE;
    const share = clamp(lerp(slumped, ruin / lerp(BLAST.leastShare, 1, lateness), blast), 0, 1);
    const spread = lerp(1, BLAST.spread, blast);
    const lying = vector(onSide(side, place)).multiply(vector([spread, 1, spread]));
    const swing = Math.sin(share * Math.PI);
    const now = at.clone().lerp(lying, share);
    now.addScaledVector(lying.clone().setY(0).normalize(), swing * WHIRL.metres);
    now.applyQuaternion(rotation([0, swing * WHIRL.degrees, 0])).setY(lerp(at.y, lying.y, easeIn(share)));
    now.y += blast * 4 * share * (1 - share) * lerp(BLAST.riseMetres[0], BLAST.riseMetres[1], lateness);
    turn.slerp(rotation([pitch, yaw * side.sign, roll * side.sign]), share);
    pose.place(name, now).orient(name, turn.premultiply(rotation([0, 0, -360 * side.sign * share * blast])));
    if (LIT_STONES.includes(name)) pose.scale(lightOf(name), share > 0.25 ? HIDDEN : 1);
  }
}
