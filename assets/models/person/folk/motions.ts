import { Vector3 } from 'three';
import { radians } from '../../../../src/core/maths.ts';
import {
  type Angles,
  add,
  type Key,
  type Pose,
  pulse,
  rotation,
  SIDES,
  type Side,
  varying,
  wave,
} from '../../kit/index.ts';
import { gaitClip, JOG, WALK } from '../clips/gaits.ts';
import { handTurn, type Motion, STANDING, type Stance, takeHold } from '../clips/stance.ts';
import { GRIP_DEGREES } from '../skeleton.ts';

/**
 * Where a hand is, as the chest carries it: out to its own side, up and ahead. Then the turn of what it holds,
 * which stands upright at 0, 0, 0. For an empty hand that is the thumb. A roll tips it inwards.
 */
export type Hand = readonly [out: number, y: number, z: number, pitch: number, yaw: number, roll: number];

/** A villager's pose. Its hands are placed, because they are mostly holding something. */
export interface Posture extends Stance {
  handL: Hand;
  handR: Hand;
}

export const HANDS = {
  hanging: [0.22, 0.79, 0.03, 80, 0, 0],
  onHip: [0.17, 0.99, 0.03, 10, 0, 150],
  behind: [0.06, 0.9, -0.15, 0, 0, -60],
  offering: [0.3, 1.1, 0.32, 0, 0, -55],
  explaining: [0.16, 1.2, 0.33, -25, 0, -10],
  atChin: [0.03, 1.36, 0.17, -70, 0, 0],
  shading: [0.06, 1.59, 0.2, -100, 0, 0],
  raised: [0.42, 1.58, 0.16, 0, 0, 90],
} satisfies Record<string, Hand>;

/** How one villager carries itself. */
export interface Carriage {
  /** What differs from standing straight with empty hands. */
  rest: Partial<Posture>;
  /** The hand that waves and gestures. */
  gestures: 'handL' | 'handR';
  /** The length of two steps, at the hero's size. */
  strideMetres?: number;
  /** Its own pastime, from the pose that it rests in. The game sets the pace. */
  work(phase: number, rest: Posture): Partial<Posture>;
  workFrames?: number;
}

/** A loop from and back to a pose, through some changes to it. */
export function through(phase: number, rest: Posture, ...changes: Key<Partial<Posture>>[]): Posture {
  return varying(rest, [[0, {}], ...changes, [1, {}]])(phase);
}

/** A hand moved, and turned, by some amounts. */
export function nudged(hand: Hand, ...by: number[]): Hand {
  return hand.map((value, index) => value + (by[index] ?? 0)) as unknown as Hand;
}

/** Takes both hands, and what they hold, to their places. `broadMetres` is how much further out the shoulders are. */
export function placeHands(pose: Pose, posture: Posture, broadMetres: number): void {
  for (const side of SIDES) placeHand(pose, side, posture[`hand${side.name}`], broadMetres);
}

function placeHand(pose: Pose, side: Side, [out, y, z, pitch, yaw, roll]: Hand, broadMetres: number): void {
  const { name, sign } = side;
  const at = pose.positionOf('chest', [sign * (out + broadMetres * Math.min(out / 0.2, 1)), y, z]);
  const pole = new Vector3(sign * 0.7, -0.6, -0.55).normalize();
  const turn = rotation([pitch, sign * yaw, sign * roll]);
  pose.reach(`arm${name}`, `forearm${name}`, at, pole);
  const thumb = new Vector3(0, 1, 0).applyQuaternion(turn);
  const across = at
    .clone()
    .sub(pose.positionOf(`forearm${name}`))
    .projectOnPlane(thumb)
    .normalize();
  const knuckles = across
    .clone()
    .addScaledVector(thumb, 1 / Math.tan(radians(GRIP_DEGREES)))
    .normalize();
  takeHold(pose, side, { at, turn: handTurn(side, knuckles, thumb.cross(across).multiplyScalar(sign)), pole }, 1);
  pose.orient(`gear${name}`, turn);
}

type Burdened = Record<'handL' | 'handR', boolean>;

/** Walking and running, in the posture that the villager rests in. */
function gaitsOf(rest: Posture, burdened: Burdened, strideMetres: number): Record<string, Motion> {
  const going = (gait: typeof WALK, pump: (hand: Hand, forwards: number) => Hand): Motion => {
    const motion = gaitClip(gait);
    const stanceAt = (phase: number): Posture => {
      const stance = motion.stanceAt(phase);
      const swung = (hand: 'handL' | 'handR', forwards: number): Hand =>
        burdened[hand] ? nudged(rest[hand], 0, 0.02, forwards * 0.04, forwards * -4) : pump(rest[hand], forwards);
      return {
        ...stance,
        shift: add(stance.shift, [0, rest.shift[1], 0]),
        chest: add(stance.chest, rest.chest),
        head: add(stance.head, rest.head),
        handL: swung('handL', wave(phase)),
        handR: swung('handR', -wave(phase)),
      };
    };
    return { ...motion, frames: 16, stanceAt };
  };
  return {
    walk: going({ ...WALK, strideMetres, crouchMetres: 0.026, bobMetres: 0.016 }, (hand, forwards) =>
      hand[2] < 0 ? hand : nudged(HANDS.hanging, 0.01, 0.02, 0.02 + forwards * 0.15, forwards * -18),
    ),
    run: going({ ...JOG, strideMetres: 2.8 }, (_, forwards) => [
      0.21,
      1.04 + forwards * 0.06,
      0.1 + forwards * 0.18,
      20 - forwards * 35,
      0,
      0,
    ]),
  };
}

/** Every clip of a villager. `burdened` says which hands are full, and so hardly swing. */
export function motionsOf(carriage: Carriage, burdened: Burdened): Record<string, Motion> {
  const { gestures, strideMetres = 1.15, work, workFrames = 32 } = carriage;
  const rest: Posture = { ...STANDING, handL: HANDS.hanging, handR: HANDS.hanging, ...carriage.rest };
  const head = (...angles: Angles): Angles => add(rest.head, angles);
  const chest = (...angles: Angles): Angles => add(rest.chest, angles);
  const loop = (seconds: number, frames: number, at: (phase: number) => Partial<Posture>): Motion => ({
    seconds,
    frames,
    loop: true,
    stanceAt: (phase) => ({ ...rest, ...at(phase) }),
  });
  /** A full hand keeps its load the right way up. */
  const gesture = (hand: Hand): Partial<Posture> => {
    const [, , , pitch, yaw, roll] = burdened[gestures] ? [0, 0, 0, 10, 0, -10] : hand;
    return { [gestures]: [hand[0], hand[1], hand[2], pitch, yaw, roll] };
  };
  return {
    idle: loop(7, 16, (phase) => ({
      shift: add(rest.shift, [wave(phase) * 0.018, wave(phase, 2) * 0.003 - 0.004, 0]),
      hips: add(rest.hips, [0, 0, wave(phase) * 2.5]),
      chest: chest(wave(phase, 2) * -1.5, wave(phase, 1, 0.3) * 4, -wave(phase)),
      head: head(wave(phase, 2, 0.1), 22 * (pulse(phase, 0.1, 0.28, 0.5) - pulse(phase, 0.55, 0.75, 0.95)), 0),
    })),
    ...gaitsOf(rest, burdened, strideMetres),
    talk: loop(5, 24, (phase) => ({
      ...through(
        phase,
        rest,
        [0.14, { ...gesture(HANDS.explaining), chest: chest(3, 5, 0) }],
        [0.3, { ...gesture(HANDS.offering), chest: chest(-2, -4, 2) }],
        [0.42, gesture(nudged(HANDS.offering, -0.04, 0.06))],
        [0.56, { ...gesture(HANDS.explaining), chest: chest(4, 3, -2) }],
        [0.76, {}],
      ),
      head: head(wave(phase, 4) * 3.5, 0, wave(phase) * 4),
    })),
    wave: {
      seconds: 1.8,
      frames: 24,
      stanceAt(phase) {
        const swing = wave(phase, 4);
        const up = {
          ...gesture(nudged(HANDS.raised, swing * 0.08, -Math.abs(swing) * 0.02, 0, 0, 0, -swing * 22)),
          head: head(-4, 0, 5),
        };
        return through(phase, rest, [0.2, up], [0.8, up]);
      },
    },
    gaze: loop(8, 16, (phase) => {
      const looking = (yaw: number): Partial<Posture> => ({
        ...(burdened[gestures] ? {} : gesture(HANDS.shading)),
        chest: chest(-4, yaw, 0),
        head: head(-7, yaw * 1.1, 0),
      });
      return through(phase, rest, [0.15, looking(-20)], [0.3, looking(-20)], [0.58, looking(22)], [0.78, looking(22)]);
    }),
    browse: loop(7, 16, (phase) => {
      const peering = (yaw: number): Partial<Posture> => ({
        ...(burdened[gestures] ? {} : gesture(HANDS.atChin)),
        shift: add(rest.shift, [0, -0.02, -0.06]),
        hips: add(rest.hips, [14, 0, 0]),
        chest: chest(22, yaw * 0.5, 0),
        head: head(26, yaw, yaw * 0.3),
      });
      return through(phase, rest, [0.18, peering(-16)], [0.45, peering(14)], [0.72, peering(0)]);
    }),
    work: loop(5, workFrames, (phase) => work(phase, rest)),
  };
}
