import { add, easeOut, mix, wave } from '../../kit/index.ts';
import { FLUNG_BACK, TUCKED_IN } from './poses.ts';
import { arm, type Motion, STANDING, type Stance, stanceClip, stanceLoop } from './stance.ts';

// These play with the weapon drawn or put away, so the arms must suit both.

const AIRBORNE: Stance = {
  ...STANDING,
  hips: [4, 4, 0],
  chest: [8, -4, 0],
  head: [10, 0, 0],
  footL: [0.11, 0.2, 0.14, 6, 30],
  footR: [-0.11, 0.1, -0.14, -8, 50],
  armL: arm(24, -56, 66, { twist: -30 }),
  armR: arm(34, -104, 44, { cock: 45 }),
};

const jump = stanceClip(
  { seconds: 0.36, frames: 14 },
  {
    ...STANDING,
    shift: [0, -0.08, 0],
    chest: [16, 0, 0],
    footL: [0.1, 0.08, 0.1, 0, 20],
    footR: [-0.1, 0, -0.12, 0, 45],
    armL: arm(70, -120, 40),
    armR: arm(66, -110, 40, { cock: 50 }),
  },
  [
    0.3,
    {
      shift: [0, 0.03, 0],
      hips: [0, -10, 0],
      chest: [0, 12, 0],
      head: [-8, 0, 0],
      footL: [0.09, 0.42, 0.22, 0, 30],
      footR: [-0.09, 0.02, -0.2, 0, 65],
      armL: arm(58, -128, 50),
      armR: arm(52, -44, 76, { cock: 50 }),
    },
    easeOut,
  ],
  [
    0.75,
    {
      chest: [12, 6, 0],
      head: [2, 0, 0],
      footL: [0.1, 0.42, 0.16, 0, 35],
      footR: [-0.1, 0.3, -0.24, 0, 80],
      armL: arm(34, -104, 46),
      armR: arm(34, -70, 56, { cock: 48 }),
    },
  ],
  [1, { ...AIRBORNE, footL: [0.11, 0.3, 0.15, 6, 30], footR: [-0.11, 0.2, -0.18, -8, 60] }],
);

const fall = stanceLoop({ seconds: 0.8, frames: 14 }, (phase) => ({
  ...AIRBORNE,
  footL: [0.11, 0.18 + wave(phase) * 0.04, 0.13 + wave(phase, 1, 0.25) * 0.04, 6, 30],
  footR: [-0.11, 0.1 - wave(phase) * 0.04, -0.13 - wave(phase, 1, 0.25) * 0.04, -8, 50],
  armL: arm(6 + wave(phase) * 8, -58, 70, { twist: -45, pitch: -14 }),
  armR: arm(26 - wave(phase) * 8, -106, 46, { cock: 45 }),
}));

const HANDLES_METRES = 1.75;

/** Her fists are on the glider's handles, so only what hangs below them may move. */
const glide = stanceLoop({ seconds: 2.4, frames: 20, levelMetres: HANDLES_METRES }, (phase) => ({
  ...STANDING,
  shift: [0, 0, 0],
  hips: [10, wave(phase) * 4, 0],
  chest: [-4, 0, 0],
  head: [-4, 0, 0],
  footL: [0.07, 0.17 + wave(phase) * 0.03, -0.2 + wave(phase, 1, 0.2) * 0.06, 0, 66],
  footR: [-0.06, 0.04 - wave(phase) * 0.01, -0.16 - wave(phase, 1, 0.2) * 0.06, 0, 58],
  armL: arm(105, 76, 14, { cock: 84 }),
  armR: arm(105, 76, 14, { cock: 84 }),
}));

const land = stanceClip(
  { seconds: 0.25 },
  { ...STANDING, shift: [0, -0.1, 0], armL: arm(30, -76, 36), armR: arm(30, -86, 32, { cock: 50 }) },
  [
    0.3,
    {
      shift: [0, -0.3, -0.04],
      hips: [22, 0, 0],
      chest: [32, 0, 0],
      head: [12, 0, 0],
      armL: arm(52, -66, 44),
      armR: arm(46, -78, 40, { cock: 60 }),
    },
    easeOut,
  ],
  [1, STANDING],
);

const OVERREACH = 1.22;

/** She is flung into the first pose at once, stretches further, and skids to a stop with her guard coming up. */
function blink(ready: Stance, flying: Partial<Stance>, skidding: Partial<Stance>): Motion {
  const flung = { ...ready, ...flying };
  return stanceClip(
    { seconds: 0.24, frames: 14 },
    flung,
    [0.45, { shift: add(flung.shift, [0, 0.07, 0]), chest: mix(ready.chest, flung.chest, OVERREACH) }, easeOut],
    [0.8, skidding],
    [
      1,
      {
        shift: [0, -0.2, 0],
        chest: mix(ready.chest, skidding.chest ?? ready.chest, 0.6),
        armL: ready.armL,
        armR: ready.armR,
      },
    ],
  );
}

const BLADE_TRAILING = arm(58, -150, 16, { cock: 30, twist: 165 });

const blinkFront = (ready: Stance): Motion =>
  blink(
    ready,
    {
      shift: [0, -0.24, 0.1],
      hips: [44, -8, 0],
      chest: [56, -14, 0],
      head: [14, 0, 0],
      footL: [0.09, 0.14, 0.3, 0, 20],
      footR: [-0.1, 0.16, -0.68, 0, 90],
      armL: arm(50, -50, 110, { twist: -30 }),
      armR: BLADE_TRAILING,
    },
    {
      shift: [0, -0.26, 0],
      hips: [18, -22, 0],
      chest: [28, -20, 0],
      head: [4, 0, 0],
      footL: [0.14, 0, 0.42, -10, 0],
      footR: [-0.18, 0, -0.34, -40, 30],
      armR: arm(58, -116, 30, { cock: 40, twist: 50 }),
    },
  );

const blinkBack = (ready: Stance): Motion =>
  blink(
    ready,
    {
      shift: [0, -0.1, -0.12],
      hips: [-6, -14, 0],
      chest: [16, -14, 0],
      head: [8, 0, 0],
      footL: [0.12, 0.14, 0.48, 0, 10],
      footR: [-0.13, 0.24, 0.14, -15, 35],
      armL: arm(24, -20, 90, { twist: -55 }),
      armR: arm(40, -52, 26, { cock: 40 }),
    },
    {
      shift: [0, -0.3, -0.04],
      hips: [26, -24, 0],
      chest: [38, -18, 0],
      head: [6, 0, 0],
      footL: [0.15, 0, 0.24, 0, 0],
      footR: [-0.2, 0, -0.52, -35, 40],
      armL: ready.armL,
      armR: arm(40, -96, 26, { cock: 45 }),
    },
  );

/** `sign` is 1 to her left. */
function blinkSideways(ready: Stance, sign: number): Motion {
  const feet = (leading: number[], trailing: number[]): Partial<Stance> => {
    const [left, right] = sign > 0 ? [leading, trailing] : [trailing, leading];
    return {
      footL: [left[0] * sign, left[1], 0.1, 12, left[2]],
      footR: [right[0] * sign, right[1], -0.1, -20, right[2]],
    };
  };
  return blink(
    ready,
    {
      shift: [0.12 * sign, -0.2, 0],
      hips: [14, -6, -24 * sign],
      chest: [20, -8, -34 * sign],
      head: [4, 0, -12 * sign],
      ...feet([0.2, 0.2, 30], [-0.58, 0.08, 35]),
      armL: sign > 0 ? TUCKED_IN : FLUNG_BACK,
      armR: sign > 0 ? arm(24, -96, 16, { cock: 30 }) : arm(70, -70, 80),
    },
    {
      shift: [0, -0.27, 0],
      hips: [16, -12, 6 * sign],
      chest: [24, -14, 10 * sign],
      head: [4, 0, 0],
      ...feet([0.48, 0, 0], [-0.28, 0, 12]),
      armL: ready.armL,
      armR: ready.armR,
    },
  );
}

/** Jumps, falls and blinks. */
export function evasions(ready: Stance): Record<string, Motion> {
  return {
    jump,
    fall,
    glide,
    land,
    blinkFront: blinkFront(ready),
    blinkBack: blinkBack(ready),
    blinkLeft: blinkSideways(ready, 1),
    blinkRight: blinkSideways(ready, -1),
  };
}
