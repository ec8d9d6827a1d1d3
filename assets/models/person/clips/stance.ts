import { type Quaternion, Vector3 } from 'three';
import { radians, smoothstep } from '../../../../src/core/maths.ts';
import {
  type Angles,
  type Clip,
  type Ease,
  facing,
  type Key,
  keyed,
  onSide,
  type Point,
  type Pose,
  rotation,
  type Side,
  vector,
} from '../../kit/index.ts';
import { ANKLE, armPoint, armTurn, BALL, ELBOW, GRIP, GRIP_DEGREES, HEEL, LEFT, RIGHT, WRIST } from '../skeleton.ts';

/** The ground under the ankle, how far the foot is off it, and its turn. Pitch rolls it on to the ball or the heel. */
export type Foot = readonly [x: number, lift: number, z: number, yaw: number, pitch: number];

/**
 * An arm moves in a plane through its shoulder, and a cut is a falling `swing`. Degrees, in the model's axes, and
 * mirrored for the left arm.
 */
export interface Arm {
  /** About the forward axis: 0 cuts backhand, 90 downwards, 180 forehand and 270 upwards. */
  roll: number;
  /** 0 is straight ahead, and more is towards the thumb. With a roll of 90, the arm hangs at -90. */
  swing: number;
  elbow: number;
  /** From the forearm to the blade: 20 is as far out as the wrist goes, and 100 as far back. */
  cock: number;
  /** Turns the palm down. */
  twist: number;
  /** These tip the plane's front downwards, and turn it across the body. */
  pitch: number;
  yaw: number;
}

export function arm(roll: number, swing: number, elbow: number, rest: Partial<Arm> = {}): Arm {
  return { roll, swing, elbow, cock: GRIP_DEGREES, twist: 0, pitch: 0, yaw: 0, ...rest };
}

/** A whole pose, in few enough numbers to key by hand. */
export interface Stance {
  /** The hips' offset from standing straight. */
  shift: Point;
  /** These three are in the model's axes, so each can be keyed without regard to the others. */
  hips: Angles;
  chest: Angles;
  head: Angles;
  footL: Foot;
  footR: Foot;
  armL: Arm;
  armR: Arm;
  /** Turns the whole body about the hips, feet included. */
  spin: Angles;
  /** Twirls the weapon in its hand: 180 is a reverse grip. */
  twirl: number;
  /** From 0 to 1: the other hand leaves its place for the weapon, and `along` says where it takes hold. */
  join: number;
  along: number;
  /** From 0 to 1: an arrow is on the string, or a spell is gathering. */
  primed: number;
}

export const STANDING: Stance = {
  shift: [0, -0.004, 0],
  hips: [0, 0, 0],
  chest: [-2, 0, 0],
  head: [0, 0, 0],
  footL: [0.11, 0, 0.03, 10, 0],
  footR: [-0.12, 0, -0.03, -16, 0],
  armL: arm(73, -88, 20),
  armR: arm(73, -88, 20, { cock: 50 }),
  spin: [0, 0, 0],
  twirl: 0,
  join: 0,
  along: 0,
  primed: 0,
};

/** Poses the body, short of the weapon and the spin. */
export function applyStance(pose: Pose, stance: Stance): void {
  const [hips, chest, head] = [stance.hips, stance.chest, stance.head].map(rotation);
  pose.move('hips', stance.shift).orient('hips', hips);
  pose.orient('spine', hips.clone().slerp(chest, 0.5)).orient('chest', chest);
  pose.orient('neck', chest.clone().slerp(head, 0.4)).orient('head', head);
  placeLeg(pose, LEFT, stance.footL, stance.hips[1]);
  placeLeg(pose, RIGHT, stance.footR, stance.hips[1]);
  placeArm(pose, LEFT, stance.armL);
  placeArm(pose, RIGHT, stance.armR);
}

function placeLeg(pose: Pose, { name }: Side, [x, lift, z, yaw, pitch]: Foot, hipsYaw: number): void {
  const underAnkle = new Vector3(ANKLE[0], 0, ANKLE[2]);
  const pivot = vector(pitch > 0 ? BALL : HEEL);
  const ankle = vector(ANKLE)
    .sub(pivot)
    .applyQuaternion(rotation([pitch, 0, 0]))
    .add(pivot)
    .sub(underAnkle);
  ankle.applyQuaternion(rotation([0, yaw, 0])).add(new Vector3(x, lift, z));
  // The knee bends about the leg's sideways axis, which holds however high the foot is raised.
  const sideways = new Vector3(1, 0, 0).applyQuaternion(rotation([0, yaw * 0.7 + hipsYaw * 0.3, 0]));
  pose.reach(
    `thigh${name}`,
    `shin${name}`,
    ankle,
    ankle
      .clone()
      .sub(pose.positionOf(`thigh${name}`))
      .cross(sideways),
  );
  pose.orient(`foot${name}`, [pitch, yaw, 0]);
  pose.turn(`toe${name}`, [-Math.max(pitch, 0) * smoothstep(0.1, 0, lift), 0, 0]);
}

const UPPER_ARM_METRES = vector(ELBOW).length();
const FOREARM_METRES = vector(WRIST).distanceTo(vector(ELBOW));

function placeArm(pose: Pose, side: Side, { roll, swing, elbow, cock, twist, pitch, yaw }: Arm): void {
  const { name, sign } = side;
  const plane = rotation([pitch, -sign * yaw, -sign * roll]);
  const inPlane = (degrees: number): Vector3 =>
    new Vector3(0, 0, 1).applyQuaternion(rotation([0, -sign * degrees, 0])).applyQuaternion(plane);
  const [upper, lower] = [inPlane(swing - elbow / 2), inPlane(swing + elbow / 2)];
  const wrist = pose
    .positionOf(`arm${name}`)
    .addScaledVector(upper, UPPER_ARM_METRES)
    .addScaledVector(lower, FOREARM_METRES);
  pose.reach(`arm${name}`, `forearm${name}`, wrist, inPlane(swing - 90));

  const backOfHand = new Vector3(0, 1, 0).applyQuaternion(plane).applyAxisAngle(lower, radians(twist * sign));
  const knuckles = lower.clone().applyAxisAngle(backOfHand, radians((GRIP_DEGREES - cock) * sign));
  pose.orient(`hand${name}`, handTurn(side, knuckles, backOfHand));
}

/** The rotation of a hand whose knuckles point one way and whose back faces another. */
export function handTurn(side: Side, knuckles: Vector3, backOfHand: Vector3): Quaternion {
  const atRest = armTurn(side).multiply(facing(onSide(side, [1, 0, 0]), [0, 1, 0]));
  return facing(knuckles, backOfHand).multiply(atRest.invert());
}

/** Takes a fist a share of the way from where it is to a grip on a point, with the elbow towards `pole`. */
export function takeHold(
  pose: Pose,
  side: Side,
  hold: { at: Vector3; turn: Quaternion; pole: Vector3 },
  share: number,
): void {
  const [upper, lower, hand] = ['arm', 'forearm', 'hand'].map((name) => name + side.name);
  const [shoulder, elbow, wrist] = [upper, lower, hand].map((name) => pose.positionOf(name));
  const turn = pose.rotationOf(hand).slerp(hold.turn, share);
  const wristToGrip = vector(armPoint(side, GRIP))
    .sub(vector(armPoint(side, WRIST)))
    .applyQuaternion(hold.turn);
  const pole = elbow.sub(shoulder.lerp(wrist, 0.5)).normalize().lerp(hold.pole, share);
  pose.reach(upper, lower, wrist.lerp(hold.at.clone().sub(wristToGrip), share), pole).orient(hand, turn);
}

/** A clip that anyone can perform. */
export interface Motion extends Omit<Clip, 'pose'> {
  stanceAt(phase: number): Stance;
  /** The height that is the same for the tall and the short, such as the water's surface: by default, the ground's. */
  levelMetres?: number;
}
type Timing = Omit<Motion, 'stanceAt'>;

/** A key of a stance clip. What it leaves out stays as it was in the key before. */
export type StanceKey = readonly [phase: number, changes: Partial<Stance>, ease?: Ease];

/** A clip that flows through some stances. */
export function stanceClip(timing: Timing, first: Stance, ...changes: StanceKey[]): Motion {
  const keys: Key<Stance>[] = [[0, first]];
  for (const [phase, change, ease] of changes) keys.push([phase, { ...keys[keys.length - 1][1], ...change }, ease]);
  return { ...timing, stanceAt: (phase) => keyed(phase, keys) };
}

/** A loop whose stance is a function of the phase. */
export function stanceLoop(timing: Omit<Timing, 'loop'>, stanceAt: (phase: number) => Stance): Motion {
  return { ...timing, loop: true, stanceAt };
}
