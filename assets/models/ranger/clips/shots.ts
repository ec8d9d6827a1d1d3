import { add, easeIn, easeOut, linear, wave } from '../../kit/index.ts';
import { FLUNG_BACK, TUCKED_LEGS } from '../../person/clips/poses.ts';
import {
  arm,
  type Motion,
  STANDING,
  type Stance,
  type StanceKey,
  stanceClip,
  stanceLoop,
} from '../../person/clips/stance.ts';
import { aiming, DRAWN, KNEELING, NOCKED, READY } from './poses.ts';

// An arrow leaves on the first active frame, at phase 0.35.

/**
 * From full draw: the string snaps, the hand flies back, and the shot rocks him by `kick`, about 1. He snatches and
 * looses another arrow at each phase of `again`.
 */
function loose(drawn: Stance, kick: number, after: Partial<Stance> = {}, again: number[] = []): StanceKey[] {
  const recoiling: Partial<Stance> = {
    shift: add(drawn.shift, [0, 0, -0.05 * kick]),
    chest: add(drawn.chest, [0, -6 * kick, 7 * kick]),
    armL: { ...drawn.armL, swing: drawn.armL.swing + 6 * kick, cock: drawn.armL.cock - 16 * kick },
    join: 0.5,
  };
  const phases = [0.35, ...again];
  const releases = phases.flatMap((phase, index): StanceKey[] => [
    ...(index > 0 ? [[phase - (phase - phases[index - 1]) * 0.6, { along: 0.45, primed: 1 }] as const] : []),
    [phase - 0.018, { ...drawn, along: 1.04 }],
    [phase, { primed: 0, along: 1.2 }, linear],
  ]);
  return [...releases, [Math.max(phases[phases.length - 1] + 0.07, 0.5), { ...recoiling, ...after }, easeOut]];
}

function shot(seconds: number, drawn: Stance, kick: number, again: number[] = []): Motion {
  return stanceClip(
    { seconds, frames: 40 },
    { ...READY, ...NOCKED },
    [0.22, { ...drawn, along: 0.92 }, easeOut],
    ...loose(drawn, kick, {}, again),
    [0.74, { shift: drawn.shift, chest: drawn.chest, join: 0 }],
    [1, READY],
  );
}

/** Leaning back, with the bow laid flat. */
const SLANTED: Stance = {
  ...DRAWN,
  shift: [0, -0.17, -0.1],
  chest: [0, -74, 12],
  footL: [0.1, 0, 0.38, -20, -14],
  armL: aiming(2, 62),
};
const CROUCHED: Stance = { ...DRAWN, ...KNEELING, armL: aiming(2, 30) };
const LEAPING: Stance = {
  ...DRAWN,
  shift: [0, 0.52, -0.1],
  hips: [0, -56, -10],
  chest: [4, -78, -10],
  head: [14, -14, 0],
  footL: [0.08, 0.62, 0.3, -20, 50],
  footR: [-0.04, 0.92, -0.2, -60, 70],
  armL: aiming(-10),
};
const LANDING: Partial<Stance> = { ...READY, shift: [0, -0.3, -0.06], chest: [26, -36, 0], armR: FLUNG_BACK };
/** Low and wide, for the heaviest draw. */
const BRACED: Stance = {
  ...DRAWN,
  shift: [0, -0.24, -0.08],
  chest: [0, -86, 6],
  footL: [0.08, 0, 0.46, -24, 0],
  footR: [-0.1, 0, -0.42, -95, 0],
  armL: aiming(0, 4),
};
const SKYWARDS: Stance = {
  ...DRAWN,
  shift: [0, -0.2, -0.12],
  hips: [0, -62, 12],
  chest: [0, -80, 38],
  head: [-48, -14, 0],
  footL: [0.08, 0, 0.42, -24, -10],
  armL: aiming(58),
  armR: { ...DRAWN.armR, pitch: -44 },
};

const leapingShot = stanceClip(
  { seconds: 0.8, frames: 40 },
  { ...READY, ...NOCKED, shift: [0, -0.24, 0] },
  [0.06, { shift: [0, -0.3, 0] }],
  [0.24, { ...LEAPING, along: 0.9 }, easeOut],
  ...loose(LEAPING, 2),
  [0.72, LANDING, easeIn],
  [0.8, { shift: [0, -0.34, -0.06] }, easeOut],
  [1, READY],
);

const charged = stanceClip(
  { seconds: 0.7, frames: 40 },
  BRACED,
  ...loose(BRACED, 3, { footL: [0.08, 0.06, 0.36, -24, -20] }),
  [0.76, { shift: [0, -0.26, -0.14], chest: BRACED.chest, footL: BRACED.footL, join: 0 }],
  [1, READY],
);

const DIVING: Stance = {
  ...DRAWN,
  ...TUCKED_LEGS,
  shift: [0, 0, 0],
  hips: [20, -40, -10],
  chest: [10, -70, -44],
  head: [56, -14, 0],
  armL: aiming(-66),
};

const plungeLand = stanceClip(
  { seconds: 0.5, frames: 20 },
  { ...DIVING, ...KNEELING, shift: [0, -0.3, 0], primed: 0, along: 1.2 },
  [0.42, { shift: [0, -0.48, 0], armL: aiming(-40, 70), armR: FLUNG_BACK, join: 0 }, easeOut],
  [0.7, { chest: [16, -50, -14], head: [4, -6, 0] }],
  [1, READY],
);

/** He turns on his heel, and comes out of it on one knee with the bow laid flat. */
const fanOfArrows = stanceClip(
  { seconds: 0.8, frames: 40 },
  READY,
  [0.09, { ...NOCKED, shift: [0, -0.1, 0], footR: [-0.1, 0.16, -0.1, -50, 40], spin: [0, -170, 0] }, easeIn],
  [0.22, { ...CROUCHED, armL: aiming(2, 76), along: 0.85, spin: [0, -360, 0] }, easeOut],
  ...loose({ ...CROUCHED, armL: aiming(2, 76), spin: [0, -360, 0] }, 2.4),
  [0.76, { shift: CROUCHED.shift, chest: CROUCHED.chest, join: 0 }],
  [1, { ...READY, spin: [0, -360, 0] }],
);

const volley = stanceClip(
  { seconds: 0.85, frames: 40 },
  READY,
  [0.1, { ...NOCKED, shift: [0, -0.22, 0.04], chest: [20, -48, -10] }],
  [0.26, { ...SKYWARDS, along: 0.9 }, easeOut],
  ...loose(SKYWARDS, 1.4),
  [0.76, { shift: [0, -0.14, -0.08], head: [-24, -8, 0], armL: aiming(30), join: 0 }],
  [1, READY],
);

/** He shoots at the ground before him, and the shot throws him into a backward somersault. */
const AT_HIS_FEET: Stance = { ...BRACED, chest: [6, -76, -22], head: [30, -14, 0], armL: aiming(-32) };
const vaultingShot = stanceClip(
  { seconds: 0.85, frames: 40 },
  { ...READY, ...NOCKED },
  [0.22, { ...AT_HIS_FEET, along: 0.9 }, easeOut],
  ...loose(AT_HIS_FEET, 1, {
    shift: [0, 0.55, -0.1],
    hips: [16, -10, 0],
    chest: [24, -16, 0],
    footL: [0.1, 0.95, 0.14, 0, 35],
    footR: [-0.1, 0.9, 0, -10, 55],
    armL: arm(20, -70, 20),
    join: 0,
    spin: [-130, 0, 0],
  }),
  [0.72, { ...LANDING, spin: [-360, 0, 0] }, linear],
  [0.8, { shift: [0, -0.38, -0.06] }, easeOut],
  [1, { ...READY, spin: [-360, 0, 0] }],
);

/** He spins the bow overhead, sinks, and rises on a long draw at the sky. */
const SOARING: Stance = {
  ...SKYWARDS,
  shift: [0, 0.6, -0.1],
  footL: [0.06, 0.95, 0.26, -24, 40],
  footR: [-0.06, 0.62, -0.3, -80, 70],
  twirl: 720,
};
const burst = stanceClip(
  { seconds: 1.8, frames: 80 },
  READY,
  [
    0.06,
    {
      ...STANDING,
      hips: [0, -14, 0],
      chest: [-8, -16, 6],
      head: [-8, 6, 0],
      armL: arm(62, 52, 20, { cock: 80 }),
      armR: FLUNG_BACK,
      twirl: 300,
    },
  ],
  [0.15, { twirl: 720 }, easeOut],
  [0.22, { ...READY, ...NOCKED, ...KNEELING, chest: [18, -50, -8], head: [0, -8, 0], twirl: 720 }],
  [0.3, { ...SOARING, along: 0.85 }, easeOut],
  ...loose(SOARING, 2, {}, [0.415, 0.48, 0.54]),
  [0.74, { ...LANDING, ...KNEELING, head: [26, -6, 0], armL: arm(30, -84, 12), twirl: 720 }, easeIn],
  [0.85, { chest: [12, -36, 0], head: [-6, -6, 0] }],
  [1, { ...READY, twirl: 720 }],
);

export const SHOTS: Record<string, Motion> = {
  attack1: shot(0.5, DRAWN, 1),
  attack2: shot(0.5, SLANTED, 1),
  attack3: shot(0.58, CROUCHED, 1.4, [0.525]),
  attack4: leapingShot,
  chargeUp: stanceLoop({ seconds: 0.4 }, (phase) => ({
    ...BRACED,
    along: 1.02 + wave(phase, 3) * 0.006,
    shift: add(BRACED.shift, [0, wave(phase) * 0.004, 0]),
  })),
  charged,
  plunge: stanceLoop({ seconds: 0.3 }, (phase) => ({ ...DIVING, along: 1 + wave(phase) * 0.01 })),
  plungeLand,
  skill1: fanOfArrows,
  skill2: volley,
  skill3: vaultingShot,
  burst,
};
