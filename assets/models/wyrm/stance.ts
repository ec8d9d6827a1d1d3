import { Vector3 } from 'three';
import { radians } from '../../../src/core/maths.ts';
import {
  type Angles,
  type Clip,
  HIDDEN,
  type Key,
  keyed,
  linear,
  type Point,
  type Pose,
  rotation,
  SIDES,
  varying,
  vector,
  wave,
} from '../kit/index.ts';
import { girthAt, JOINT_METRES, NECK_JOINTS, spine, TAIL_JOINTS } from './skeleton.ts';

/** Degrees at evenly spaced places along a stretch of the spine, going away from the chest. */
type Bends = readonly number[];
/** Degrees: up from level, forwards from straight out, closed, curled up at the tip, and tipped at the leading edge. */
export type Wing = readonly [raise: number, forward: number, fold: number, curl: number, twist: number];

/**
 * A whole pose. The spine is given by its heading towards the head, so any blend of two keeps its length,
 * and a coil unwinds into a line.
 */
export interface Stance {
  chest: Point;
  /** Turns everything about the middle of its coil. */
  spin: number;
  /** Four places each. 90 is straight up. */
  neckRise: Bends;
  neckYaw: Bends;
  /** Six places each. */
  tailRise: Bends;
  tailYaw: Bends;
  /** In the model's axes, whatever the neck does. */
  look: Angles;
  jaw: number;
  crest: number;
  halo: number;
  wing: Wing;
  /** Degrees of the waves that run down it, sideways and up and down. */
  ripple: readonly [yaw: number, rise: number];
}
export type Gesture = Partial<Stance>;

/** Reared out of its coil. */
export const REARED: Stance = {
  chest: [0, 2.9, 0.7],
  spin: 0,
  neckRise: [88, 108, 85, 20],
  neckYaw: [0, 0, 0, 0],
  tailRise: [88, 22, 0, 0, 0, -25],
  tailYaw: [0, 15, 105, 195, 275, 330],
  look: [18, 0, 0],
  jaw: 3,
  crest: 1,
  halo: 1,
  wing: [-18, 38, 22, 14, 0],
  ripple: [3, 0],
};

/** Stretched out on the wind. */
export const FLYING: Stance = {
  ...REARED,
  chest: [0, 2.4, -1.3],
  neckRise: [35, 60, 40, -10],
  tailRise: [35, 22, 0, -8, 0, 5],
  tailYaw: [0, 0, 15, 30, 10, -20],
  look: [30, 0, 0],
  wing: [10, 0, 0, 0, 0],
  ripple: [20, 14],
};

export type Motion = (phase: number) => Stance;

/** Each key names only what differs from `base`. */
export function keys(base: Stance, ...list: Key<Gesture>[]): Motion {
  return varying(base, list);
}

/** Lays wingbeats over a motion. The tips trail, and the body rides up on each downstroke. */
export function beating(motion: Motion, beats: number, strength: (phase: number) => number = () => 1): Motion {
  return (phase) => {
    const stance = motion(phase);
    const beat = (delay: number): number => wave(phase, beats, delay) * strength(phase);
    const [raise, forward, fold, curl, twist] = stance.wing;
    const [x, y, z] = stance.chest;
    return {
      ...stance,
      chest: [x, y - 0.3 * beat(0.1), z],
      wing: [
        raise + 34 * beat(0),
        forward - 8 * beat(0.1),
        fold + 6 * (beat(0.75) + strength(phase)),
        curl + 20 * beat(0.22),
        twist,
      ],
    };
  };
}

/** How late the tip of the tail follows the chest, and the wings' tips their roots. */
const LAG_SECONDS = { tail: 0.14, wing: 0.08 };
const RIPPLE = { seconds: 2, joints: 13 };

export function wyrmClip(timing: Omit<Clip, 'pose'>, motion: Motion): Clip {
  const { seconds, loop } = timing;
  const ripples = Math.max(Math.round(seconds / RIPPLE.seconds), 1);
  return {
    ...timing,
    pose(pose, phase) {
      // The lag is made up by the end, so that one clip hands over to the next.
      const earlier = (by: number): Stance =>
        motion(loop ? (phase - by / seconds + 1) % 1 : Math.max(phase - (by / seconds) * (1 - phase ** 6), 0));
      const now = motion(phase);
      pose.turn('root', [0, now.spin, 0]);
      layNeck(pose, now, phase * ripples);
      layTail(pose, now, earlier, phase * ripples);
      pose.orient('head', rotation([0, now.spin, 0]).multiply(rotation(now.look)));
      pose.turn('jaw', [now.jaw, 0, 0]).scale('crest', [now.crest, now.crest, now.crest ** -0.5]);
      pose.scale('halo', Math.max(now.halo, HIDDEN));
      spreadWings(pose, now.wing, earlier(LAG_SECONDS.wing).wing);
    },
  };
}

function bendAt(bends: Bends, share: number): number {
  return keyed(
    share,
    bends.map((degrees, index) => [index / (bends.length - 1), degrees, linear] as const),
  );
}

function heading(rise: number, yaw: number): Vector3 {
  return new Vector3(0, 0, JOINT_METRES).applyQuaternion(rotation([-rise, yaw, 0]));
}

/** Lays joints one after another from the chest, `way` 1 to the head or -1 to the tail, and keeps them off the ground. */
function laySpine(
  pose: Pose,
  stance: Stance,
  way: number,
  joints: number,
  bend: (joint: number) => [number, number],
): void {
  const spin = rotation([0, stance.spin, 0]);
  const at = vector(stance.chest);
  for (let joint = 0; joint <= joints; joint++) {
    const [rise, yaw] = bend(joint);
    const floor = girthAt(joint * way * JOINT_METRES);
    const lifted = Math.max(floor - at.y, 0);
    const name = spine(joint * way);
    at.y += lifted;
    pose.place(name, at.clone().applyQuaternion(spin));
    const level = rise * (1 - Math.min(lifted / (Math.abs(Math.sin(radians(rise))) * JOINT_METRES + 1e-6), 1));
    pose.orient(name, spin.clone().multiply(rotation([-level, yaw, 0])));
    const [nextRise, nextYaw] = bend(joint + 1);
    at.addScaledVector(heading((rise + nextRise) / 2, (yaw + nextYaw) / 2), way);
  }
}

function layNeck(pose: Pose, stance: Stance, cycles: number): void {
  laySpine(pose, stance, 1, NECK_JOINTS, (joint) => {
    const share = joint / NECK_JOINTS;
    const sway = stance.ripple[0] * 0.4 * share * wave(cycles, 1, -joint / RIPPLE.joints);
    return [bendAt(stance.neckRise, share), bendAt(stance.neckYaw, share) + sway];
  });
}

function layTail(pose: Pose, stance: Stance, earlier: (seconds: number) => Stance, cycles: number): void {
  laySpine(pose, stance, -1, TAIL_JOINTS, (joint) => {
    const share = joint / TAIL_JOINTS;
    const { tailRise, tailYaw, ripple } = earlier(LAG_SECONDS.tail * share);
    const swell = Math.min(share * 2.5, 1) + share ** 3;
    return [
      bendAt(tailRise, share) + ripple[1] * swell * wave(cycles, 1, joint / RIPPLE.joints + 0.25),
      bendAt(tailYaw, share) + ripple[0] * swell * wave(cycles, 1, joint / RIPPLE.joints),
    ];
  });
}

function spreadWings(pose: Pose, [raise, forward, , , twist]: Wing, [lateRaise, , fold, curl]: Wing): void {
  const trail = (lateRaise - raise) * 0.5;
  for (const { name, sign } of SIDES) {
    const swing = rotation([0, -(forward - fold * 0.6) * sign, raise * sign]).multiply(rotation([twist, 0, 0]));
    pose.turn(`arm${name}`, swing);
    pose.turn(`forearm${name}`, [0, -fold * 1.1 * sign, (curl * 0.5 + trail) * sign]);
    pose.turn(`hand${name}`, [0, fold * 1.7 * sign, (curl + trail) * sign]);
  }
}
