import { lerp } from '../../../src/core/maths.ts';
import { gesturesFrom, momentBefore } from './gestures.ts';
import type { Pose } from './pose.ts';
import type { Clip } from './recipe.ts';
import { type Angles, add, mirrorAngles, onSide, type Point, rotation, SIDES, type Side } from './shape.ts';
import { type Bone, bone } from './skeleton.ts';
import { footfall, wave } from './timing.ts';

// The skeleton and the posing shared by squat, rubbery monsters: a trunk in three pieces, two arms and two loose feet.

/** The joints of a creature; those of the limbs are the left ones. */
export interface Build {
  hips: Point;
  chest: Point;
  top: Point;
  /** What grows on its top, and lags behind it. */
  crest: Point;
  shoulder: Point;
  elbow: Point;
  fist: Point;
  foot: Point;
}

export function creatureBones({ hips, chest, top, crest, shoulder, elbow, fist, foot }: Build): Bone[] {
  return [
    bone('root', null, [0, 0, 0], hips),
    bone('hips', 'root', hips, chest),
    bone('chest', 'hips', chest, top),
    bone('top', 'chest', top, crest),
    bone('crest', 'top', crest, add(crest, [0, 0.2, 0])),
    ...SIDES.flatMap((side) => [
      bone(`arm${side.name}`, 'chest', onSide(side, shoulder), onSide(side, elbow)),
      bone(`fist${side.name}`, `arm${side.name}`, onSide(side, elbow), onSide(side, fist)),
      bone(`foot${side.name}`, 'root', onSide(side, foot), onSide(side, add(foot, [0, 0, 0.1]))),
    ]),
  ];
}

/** Degrees, but for the last two: how far it is pulled out in metres, and how much the fist swells. */
export type Arm = readonly [forward: number, raise: number, twist: number, bend: number, reach: number, swell: number];
/** Metres from where it stands, with x outwards, and then degrees of tiptoe. */
export type Foot = readonly [out: number, up: number, ahead: number, tiptoe: number];

/** A whole pose. Zero is rest, so stances can be added together. */
export interface Stance {
  /** Moves and turns everything, feet and all. */
  shift: Point;
  tumble: Angles;
  hips: Point;
  lean: Angles;
  /** Taller and thinner; below 0 it squashes. */
  stretch: number;
  bend: Angles;
  /** Swells the chest. */
  puff: number;
  nod: Angles;
  /** Spreads the top wider and flatter. */
  flare: number;
  crest: Angles;
  bloom: number;
  armL: Arm;
  armR: Arm;
  footL: Foot;
  footR: Foot;
}
export type Gesture = Partial<Stance>;

const REST: Stance = {
  shift: [0, 0, 0],
  tumble: [0, 0, 0],
  hips: [0, 0, 0],
  lean: [0, 0, 0],
  stretch: 0,
  bend: [0, 0, 0],
  puff: 0,
  nod: [0, 0, 0],
  flare: 0,
  crest: [0, 0, 0],
  bloom: 0,
  armL: [0, 0, 0, 0, 0, 0],
  armR: [0, 0, 0, 0, 0, 0],
  footL: [0, 0, 0, 0],
  footR: [0, 0, 0, 0],
};

export const { layered, beats } = gesturesFrom(REST);

export function arms(arm: Arm): Gesture {
  return { armL: arm, armR: arm };
}

export function feet(foot: Foot): Gesture {
  return { footL: foot, footR: foot };
}

export type Motion = (phase: number) => Gesture;

/** The same motion with left and right swapped. */
export function mirrored(motion: Motion): Motion {
  const across = ([x, y, z]: Point): Point => [-x, y, z];
  return (phase) => {
    const stance = layered(motion(phase));
    const { shift, hips, tumble, lean, bend, nod, crest, armL, armR, footL, footR } = stance;
    return {
      ...stance,
      ...{ shift: across(shift), hips: across(hips), tumble: mirrorAngles(tumble), lean: mirrorAngles(lean) },
      ...{ bend: mirrorAngles(bend), nod: mirrorAngles(nod), crest: mirrorAngles(crest) },
      ...{ armL: armR, armR: armL, footL: footR, footR: footL },
    };
  };
}

export interface Gait {
  strideMetres: number;
  /** How much of the cycle a foot is down. */
  groundShare: number;
  liftMetres: number;
  /** `left` is a sidestep, which played backwards goes right. */
  way?: 'ahead' | 'back' | 'left';
}

/** The timing of a gait's clip, at the speed that it was made for. */
export function cycle({ strideMetres }: Gait, metresPerSecond: number): Omit<Clip, 'pose'> {
  return { seconds: strideMetres / metresPerSecond, loop: true, strideMetres, frames: 28 };
}

/** Feet that keep pace with the ground. The left one lands at phase 0. */
export function stepping({
  strideMetres,
  groundShare,
  liftMetres,
  way = 'ahead',
}: Gait): (phase: number) => Pick<Stance, 'footL' | 'footR'> {
  const step = (phase: number, { sign }: Side): Foot => {
    const { aheadMetres, lift, stage } = footfall(phase, strideMetres, groundShare);
    if (way === 'left') return [aheadMetres * sign + strideMetres * 0.12, lift * liftMetres, 0, lift * 15];
    if (way === 'back') return [0, lift * liftMetres, -aheadMetres, lift * 30];
    return [0, lift * liftMetres, aheadMetres, stage > 1 ? lift * lerp(75, -60, stage - 1) : 0];
  };
  return (phase) => ({ footL: step(phase, SIDES[0]), footR: step(phase + 0.5, SIDES[1]) });
}

/** Circles the trunk, with each piece following the one below. */
export function reeling(degrees: number): (phase: number) => Pick<Stance, 'lean' | 'bend' | 'nod'> {
  const circle = (phase: number, share: number, delay: number): Angles => [
    degrees * share * wave(phase, 1, delay),
    0,
    degrees * share * wave(phase, 1, delay + 0.25),
  ];
  return (phase) => ({ lean: circle(phase, 1, 0), bend: circle(phase, 0.8, 0.1), nod: circle(phase, 0.8, 0.2) });
}

/** How far behind the trunk the crest runs, how much of that gap it shows, and how far it can lean. */
const CREST_LAG = { seconds: 0.09, share: 0.9, mostDegrees: 25 };

/** A clip that lays some motions over each other. The crest follows through by itself. */
export function creatureClip(timing: Omit<Clip, 'pose'>, ...motions: Motion[]): Clip {
  const stanceAt = (phase: number): Stance => layered(...motions.map((motion) => motion(phase)));
  const tilt = ({ lean, bend, nod }: Stance, axis: number): number => lean[axis] + bend[axis] + nod[axis];
  return {
    ...timing,
    pose(pose, phase) {
      const [now, before] = [stanceAt(phase), stanceAt(momentBefore(timing, phase, CREST_LAG.seconds))];
      const lag = (axis: number): number =>
        CREST_LAG.mostDegrees *
        Math.tanh(((tilt(before, axis) - tilt(now, axis)) * CREST_LAG.share) / CREST_LAG.mostDegrees);
      takeStance(pose, layered(now, { crest: [lag(0), 0, lag(2)] }));
    },
  };
}

function takeStance(pose: Pose, stance: Stance): void {
  const { puff, flare } = stance;
  pose.move('root', stance.shift).turn('root', stance.tumble);
  pose
    .move('hips', stance.hips)
    .turn('hips', stance.lean)
    .stretch('hips', 1 + stance.stretch);
  pose.turn('chest', stance.bend).scale('chest', [1 + puff, 1 + puff * 0.2, 1 + puff]);
  pose.turn('top', stance.nod).scale('top', [1 + flare, 1 - flare * 0.8, 1 + flare]);
  pose.turn('crest', stance.crest).scale('crest', 1 + stance.bloom);
  for (const { name, sign } of SIDES) {
    const [forward, raise, twist, bend, reach, swell] = stance[`arm${name}`];
    const swing = rotation([0, -forward * sign, raise * sign]).multiply(rotation([twist, 0, 0]));
    pose.turn(`arm${name}`, swing);
    pose.move(`fist${name}`, [reach * sign, 0, 0]).turn(`fist${name}`, [0, 0, bend * sign]);
    pose.scale(`fist${name}`, 1 + swell);
    const [out, up, ahead, tiptoe] = stance[`foot${name}`];
    pose.move(`foot${name}`, [out * sign, up, ahead]).turn(`foot${name}`, [tiptoe, 0, 0]);
  }
}
