import type { Vector3 } from 'three';
import { radians } from '../../../../src/core/maths.ts';
import type { Foot } from '../creature.ts';
import { gesturesFrom, momentBefore } from '../gestures.ts';
import type { Pose } from '../pose.ts';
import type { Clip } from '../recipe.ts';
import { type Angles, add, onSide, type Point, rotation, SIDES, type Side, vector } from '../shape.ts';
import { armMetres, type Physique } from './physique.ts';

/** From the shoulder, in lengths of the arm, so that one gesture suits every build. */
type Reach = readonly [out: number, up: number, ahead: number];

/** A whole pose. Stances can be added together; exactly one of them should say where each paw is. */
export interface Stance {
  /** Moves and turns everything, feet and all. */
  shift: Point;
  tumble: Angles;
  hips: Point;
  lean: Angles;
  bend: Angles;
  nod: Angles;
  /** Degrees that the ears are laid back. */
  ears: number;
  tail: Angles;
  pawL: Reach;
  pawR: Reach;
  /** How what each paw holds is turned, whatever the trunk does. */
  gripL: Angles;
  gripR: Angles;
  footL: Foot;
  footR: Foot;
}
export type Gesture = Partial<Stance>;
export type Motion = (phase: number) => Gesture;

const NONE = [0, 0, 0] as const;

export const { layered, beats } = gesturesFrom<Stance>({
  ...{ shift: NONE, tumble: NONE, hips: NONE, lean: NONE, bend: NONE, nod: NONE, ears: 0, tail: NONE },
  ...{ pawL: NONE, pawR: NONE, gripL: NONE, gripR: NONE, footL: [0, 0, 0, 0], footR: [0, 0, 0, 0] },
});

/** How far the ears and the tail trail behind, and how many degrees they swing for each metre that the body rises. */
const LAG = { seconds: 0.08, mostDegrees: 35, degreesPerMetre: 260 };
const ELBOW_POLE: Point = [0.7, -0.6, -0.7];
const TOE_METRES = 0.17;
const SPLAY_DEGREES = 14;

export type ClipMaker = (timing: Omit<Clip, 'pose'>, ...motions: Motion[]) => Clip;

/** Makes clips for one build, each from motions laid over each other. The ears and the tail follow through by themselves. */
export function clipMaker(physique: Physique): ClipMaker {
  return (timing, ...motions) => {
    const stanceAt = (phase: number): Stance => layered(...motions.map((motion) => motion(phase)));
    return {
      ...timing,
      pose(pose, phase) {
        const now = stanceAt(phase);
        const before = stanceAt(momentBefore(timing, phase, LAG.seconds));
        takeStance(pose, physique, layered(now, trailing(now, before)));
      },
    };
  };
}

function trailing(now: Stance, before: Stance): Gesture {
  const change = (read: (stance: Stance) => number): number =>
    LAG.mostDegrees * Math.tanh((read(now) - read(before)) / LAG.mostDegrees);
  const rise = change(({ shift, hips }) => (shift[1] + hips[1]) * LAG.degreesPerMetre);
  return {
    ears: rise + change(({ lean, bend, nod }) => lean[0] + bend[0] + nod[0]),
    tail: [-rise, -1.5 * change(({ lean }) => lean[1]), 0],
  };
}

function takeStance(pose: Pose, physique: Physique, stance: Stance): void {
  pose.move('root', stance.shift).turn('root', stance.tumble);
  pose.move('hips', stance.hips).turn('hips', stance.lean);
  pose.turn('chest', stance.bend).turn('head', stance.nod).turn('tail', stance.tail);
  const upright = pose.rotationOf('root');
  for (const side of SIDES) {
    pose.turn(`ear${side.name}`, [-stance.ears * 0.7, 0, -stance.ears * 0.6 * side.sign]);
    const reach = vector(onSide(side, stance[`paw${side.name}`])).multiplyScalar(armMetres(physique));
    const target = reach.applyQuaternion(upright).add(pose.positionOf(`arm${side.name}`));
    reachFor(pose, side, target, vector(onSide(side, ELBOW_POLE)));
    pose.orient(`paw${side.name}`, upright.clone().multiply(rotation(stance[`grip${side.name}`])));
    plantFoot(pose, physique, side, stance[`foot${side.name}`]);
  }
}

/** Puts a paw at a point of the model's space. `pole` is the way that the elbow points, in the chest's axes. */
export function reachFor(pose: Pose, { name }: Side, target: Vector3, pole: Vector3): void {
  pose.reach(`arm${name}`, `forearm${name}`, target, pole.applyQuaternion(pose.rotationOf('chest')));
}

function plantFoot(pose: Pose, { ankle }: Physique, side: Side, [out, up, ahead, tiptoe]: Foot): void {
  const upright = pose.rotationOf('root');
  const heel = Math.max(Math.sin(radians(tiptoe)) * TOE_METRES, 0);
  const target = pose.positionOf('root', onSide(side, add(ankle, [out, Math.max(up, heel), ahead])));
  const pole = vector([0.35 * side.sign, 0, 1]).applyQuaternion(upright);
  pose.reach(`thigh${side.name}`, `shin${side.name}`, target, pole);
  pose.orient(`foot${side.name}`, upright.multiply(rotation([tiptoe, SPLAY_DEGREES * side.sign, 0])));
}
