import { add, type Clip, easeIn, easeOut, footfall, linear, type Point, wave } from '../kit/index.ts';
import { ATTACKS, BELLOW, HUNCHED } from './attacks.ts';
import { JOINTS } from './skeleton.ts';
import { type Gesture, golemClip, hands, keys, type Motion, REST } from './stance.ts';

const breathing: Motion = (phase) => ({
  hips: [0, -0.1 + 0.04 * wave(phase), 0],
  bend: [8 - 2 * wave(phase, 1, 0.1), 0, 0],
  nod: [-6 + 2 * wave(phase, 1, 0.25), 5 * wave(phase, 1, 0.4), 0],
  ...hands(add(REST.handL, [0, 0.08 * wave(phase, 1, 0.2), 0])),
  core: 1 + 0.08 * wave(phase, 2),
});

/** It rolls its whole weight onto each foot, and drops as that foot lands. */
function lumber(strideMetres: number, metresPerSecond: number, stoopDegrees: number): Clip {
  const foot = (phase: number): Point => {
    const { aheadMetres, lift } = footfall(phase, strideMetres, 0.56);
    return add(JOINTS.ankle, [0, lift * 0.45, aheadMetres]);
  };
  const hand = (phase: number): Point => [
    2.3,
    1.4 + 0.12 * wave(phase, 2),
    0.7 + strideMetres * 0.3 * wave(phase, 1, 0.3),
  ];
  return golemClip({ seconds: strideMetres / metresPerSecond, loop: true, strideMetres, frames: 28 }, (phase) => ({
    hips: [0.2 * wave(phase), -0.26 + 0.09 * wave(phase, 2, 0.4), 0],
    lean: [stoopDegrees, 9 * wave(phase, 1, 0.25), -3 * wave(phase)],
    bend: [7 + 2 * wave(phase, 2), -19 * wave(phase, 1, 0.28), -3 * wave(phase, 1, 0.1)],
    nod: [-8 - stoopDegrees, 9 * wave(phase, 1, 0.3), 0],
    handL: hand(phase),
    handR: hand(phase + 0.5),
    footL: foot(phase),
    footR: foot(phase + 0.5),
  }));
}

const REELING: Gesture = {
  hips: [0, -0.15, -0.35],
  lean: [-10, 0, 4],
  bend: [-14, 14, 0],
  nod: [-22, 0, 0],
  handL: [2.9, 3, 1],
  handR: [3.1, 3.6, 0.2],
  footR: [0.95, 0.4, -0.6],
};

/** On its knees and elbows, with the core held up to be struck. */
const FELLED: Gesture = {
  hips: [0, -0.85, -0.5],
  lean: [34, 0, 0],
  bend: [28, 0, 4],
  nod: [12, 0, 8],
  handL: [1.9, 0.6, 2.4],
  handR: [2.3, 0.6, 1.9],
  footL: [0.95, 0.35, -1.2],
  footR: [0.95, 0.35, -1.1],
  core: 1.45,
};
const HEAVING: Gesture = { ...FELLED, bend: [22, 0, -3], nod: [0, 15, -8], core: 1.25 };
const ASLEEP: Gesture = { ruin: 1, core: 0 };
const BURSTING: Gesture = { ...BELLOW, handR: [2.6, 5.4, 0.8], handL: [3, 4.6, 0.4], blast: 1 };

export const CLIPS: Record<string, Clip> = {
  idle: golemClip({ seconds: 3, loop: true, frames: 30 }, breathing),
  walk: lumber(2, 1.4, 3),
  run: lumber(2.8, 3, 10),
  hit: golemClip({ seconds: 0.8 }, keys([0, {}], [0.22, REELING, easeOut], [0.45, REELING], [1, {}])),
  stunned: golemClip({ seconds: 1.2, loop: true, frames: 14 }, keys([0, FELLED], [0.5, HEAVING], [1, FELLED])),
  toppled: golemClip(
    { seconds: 3, frames: 100 },
    keys(
      [0, {}],
      [0.05, REELING, easeOut],
      [0.13, FELLED, easeIn],
      [0.16, HEAVING, easeOut],
      [0.21, FELLED],
      [0.4, HEAVING],
      [0.58, FELLED],
      [0.74, HEAVING],
      [0.84, FELLED],
      [0.93, HUNCHED],
      [1, {}],
    ),
  ),
  dormant: golemClip({ seconds: 0.2 }, () => ASLEEP),
  entrance: golemClip(
    { seconds: 3.6 },
    keys(
      [0, { ...HUNCHED, ...ASLEEP }],
      [0.46, HUNCHED, linear],
      [0.52, { ...HUNCHED, bend: [30, 0, 0] }],
      [0.6, BELLOW, easeOut],
      [0.82, { ...BELLOW, nod: [-18, 12, 0] }],
      [1, {}],
    ),
  ),
  roar: golemClip(
    { seconds: 1.8 },
    keys([0, {}], [0.4, HUNCHED], [0.56, BELLOW, easeOut], [0.8, { ...BELLOW, nod: [-18, -12, 0] }], [1, {}]),
  ),
  dead: golemClip(
    { seconds: 3 },
    keys(
      [0, {}],
      [0.08, { ...REELING, core: 1.3 }, easeOut],
      [0.2, { ...FELLED, core: 1.5 }, easeIn],
      [0.3, { ...HEAVING, core: 1.8 }],
      [0.44, { ...BURSTING, core: 2.2 }, easeOut],
      [0.48, { ...BURSTING, core: 0 }],
      [0.82, { ...BURSTING, ...ASLEEP }, linear],
      [1, { ...BURSTING, ...ASLEEP }],
    ),
  ),
  ...ATTACKS,
};
