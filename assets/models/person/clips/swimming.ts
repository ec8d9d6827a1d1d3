import { keyed, wave } from '../../kit/index.ts';
import { type Arm, arm, type Foot, type Motion, STANDING, type Stance, stanceClip, stanceLoop } from './stance.ts';

// A stroke is posed as if she stood, and `spin` then lays her along the water.

/** Above her feet. */
const SURFACE_METRES = 1.1;

const TREADING: Stance = {
  ...STANDING,
  shift: [0, -0.1, -0.05],
  hips: [12, 0, 0],
  chest: [10, 0, 0],
  head: [-6, 0, 0],
};

function pedalling(phase: number, x: number): Foot {
  return [x, 0.12 + wave(phase) * 0.13, wave(phase, 1, 0.25) * 0.14 - 0.05, x * 90, 45];
}

const swim = stanceLoop({ seconds: 1.5, frames: 16 }, (phase) => {
  const sculling = arm(24, -48 + wave(phase) * 26, 44 + wave(phase, 1, 0.2) * 16, { twist: wave(phase, 1, 0.25) * 25 });
  return {
    ...TREADING,
    shift: [0, -0.1 + wave(phase, 1, 0.35) * 0.025, -0.05],
    footL: pedalling(phase, 0.16),
    footR: pedalling(phase + 0.5, -0.16),
    armL: sculling,
    armR: sculling,
  };
});

const PALM_OUT = { twist: 70 };

/** Breaststroke: she pulls, lifts her head, and kicks into a glide. */
const stroke = stanceLoop({ seconds: 1, strideMetres: 2.6, frames: 20 }, (phase) => {
  const pull = keyed<Arm>(phase, [
    [0, arm(84, 72, 10, PALM_OUT)],
    [0.16, arm(104, 72, 10, PALM_OUT)],
    [0.4, arm(14, 30, 34, { ...PALM_OUT, pitch: -50 })],
    [0.6, arm(52, -6, 118, PALM_OUT)],
    [0.82, arm(94, 66, 26, PALM_OUT)],
    [1, arm(84, 72, 10, PALM_OUT)],
  ]);
  const [x, lift, z] = keyed(phase, [
    [0, [0.08, -0.02, -0.02]],
    [0.36, [0.09, 0, -0.04]],
    [0.66, [0.15, 0.44, -0.24]],
    [0.82, [0.4, 0.1, -0.06]],
    [1, [0.08, -0.02, -0.02]],
  ]);
  const rise = wave(phase, 1, 0.28);
  return {
    ...STANDING,
    shift: [0, 0.125, -0.3 + wave(phase, 1, 0.8) * 0.06],
    hips: [6, 0, 0],
    chest: [-8 - rise * 8, 0, 0],
    head: [-58 - rise * 4, 0, 0],
    footL: [x, lift, z - 0.3, 30, 70],
    footR: [-x, lift, z - 0.3, -30, 70],
    armL: pull,
    armR: pull,
    spin: [72 - rise * 3, 0, 0],
  };
});

/** One arm of the crawl: down under her body, and forwards again through the air with the elbow high. */
function crawling(phase: number): Arm {
  return keyed<Arm>(phase % 1, [
    [0, arm(96, 80, 10, PALM_OUT)],
    [0.25, arm(84, 0, 50, PALM_OUT)],
    [0.48, arm(76, -92, 14, PALM_OUT)],
    [0.74, arm(50, -180, 70, PALM_OUT)],
    [1, arm(96, -280, 10, PALM_OUT)],
  ]);
}

const strokeFast = stanceLoop({ seconds: 0.76, strideMetres: 3.5, frames: 24 }, (phase) => {
  const roll = wave(phase, 1, 0.45);
  const kick = wave(phase, 3);
  return {
    ...STANDING,
    shift: [0, 0.14, -0.3],
    hips: [2, roll * 16, 0],
    chest: [-6, roll * 32, 0],
    head: [-52, roll * 12, 0],
    footL: [0.09, 0.07 - kick * 0.03, kick * 0.15 - 0.36, 0, 80],
    footR: [-0.09, 0.07 + kick * 0.03, -kick * 0.15 - 0.36, 0, 80],
    armL: crawling(phase),
    armR: crawling(phase + 0.5),
    spin: [81, 0, 0],
  };
});

function flailing(metres: number, sign: number): Partial<Stance> {
  const [high, low] = [arm(112, 66, 22), arm(20, -20, 70)];
  const y = -0.1 - metres;
  return {
    shift: [0, y, 0],
    chest: [-8, sign * 12, sign * 8],
    head: [-38, 0, 0],
    footL: [0.14, y + 0.2 + sign * 0.12, 0, 10, 50],
    footR: [-0.14, y + 0.2 - sign * 0.12, 0, -10, 50],
    armL: sign > 0 ? high : low,
    armR: sign > 0 ? low : high,
  };
}

const drown = stanceClip(
  { seconds: 1.5, frames: 24 },
  TREADING,
  [0.12, flailing(0.05, 1)],
  [0.27, flailing(0.22, -1)],
  [0.42, flailing(0.1, 1)],
  [0.58, flailing(0.32, -1)],
  [1, { ...flailing(1, 1), armR: arm(114, 60, 30) }],
);

export const SWIMMING: Record<string, Motion> = Object.fromEntries(
  Object.entries({ swim, stroke, strokeFast, drown }).map(([name, motion]) => [
    name,
    { ...motion, levelMetres: SURFACE_METRES },
  ]),
);
