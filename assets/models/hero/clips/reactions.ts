import { add, type Clip, easeIn, easeOut, wave } from '../../kit/index.ts';
import { arm, READY, STANDING, type Stance, stanceClip, stanceLoop } from './stance.ts';

const GUARDING: Stance = {
  ...READY,
  shift: [0, -0.2, -0.02],
  hips: [12, -34, 0],
  chest: [20, -34, 0],
  head: [12, -6, 0],
  footL: [0.16, 0, 0.28, -4, 0],
  footR: [-0.22, 0, -0.3, -55, 14],
  armL: arm(-2, 2, 104, { twist: -84, pitch: -4, yaw: 24 }),
  armR: arm(52, -98, 78, { cock: 50, yaw: -14 }),
};

const guard = stanceLoop({ seconds: 1.4, frames: 12 }, (phase) => ({
  ...GUARDING,
  shift: add(GUARDING.shift, [0, wave(phase) * 0.007, 0]),
}));

const block = stanceClip(
  { seconds: 0.25 },
  GUARDING,
  [
    0.2,
    {
      shift: [0, -0.25, -0.13],
      chest: [4, -40, 0],
      head: [20, -10, 0],
      footL: [0.16, 0, 0.28, -4, -16],
      armL: { ...GUARDING.armL, elbow: 128, pitch: -18 },
    },
    easeOut,
  ],
  [1, GUARDING],
);

/** She bats the blow aside, and is left open and ready to answer it. */
const parry = stanceClip(
  { seconds: 0.35, frames: 16 },
  GUARDING,
  [
    0.25,
    {
      shift: [0, -0.13, 0.08],
      hips: [4, 4, 0],
      chest: [-6, 24, 6],
      head: [0, 4, 0],
      armL: arm(-28, -72, 34, { twist: -50 }),
      armR: arm(56, -112, 96, { cock: 46 }),
    },
    easeOut,
  ],
  [0.6, { armL: arm(-22, -80, 40, { twist: -45 }) }],
  [1, GUARDING],
);

const hit = stanceClip(
  { seconds: 0.27 },
  {
    ...READY,
    shift: [0, -0.1, -0.08],
    hips: [-4, -16, 0],
    chest: [-20, -4, 6],
    head: [-6, 6, 0],
    armL: arm(36, -44, 50),
    armR: arm(36, -56, 44),
  },
  [
    0.25,
    {
      shift: [0, -0.12, -0.14],
      chest: [-26, 2, 8],
      head: [-26, 12, 8],
      footL: [0.16, 0.07, 0.24, 0, -22],
      footR: [-0.2, 0, -0.3, -45, 0],
      armL: arm(22, -40, 44),
      armR: arm(24, -52, 36),
    },
    easeOut,
  ],
  [
    0.65,
    {
      shift: [0, -0.2, -0.08],
      hips: [12, -24, 0],
      chest: [24, -14, 0],
      head: [20, 0, 0],
      footL: READY.footL,
      armL: READY.armL,
      armR: READY.armR,
    },
  ],
  [1, READY],
);

const stunned = stanceLoop({ seconds: 1.3, frames: 20 }, (phase) => {
  const [across, ahead] = [wave(phase), wave(phase, 1, 0.25)];
  return {
    ...STANDING,
    shift: [across * 0.05, -0.13, ahead * 0.035],
    hips: [8, 0, across * 4],
    chest: [20 + wave(phase, 1, 0.35) * 9, across * 7, -wave(phase, 1, 0.1) * 11],
    head: [18 + wave(phase, 1, 0.45) * 14, 0, -wave(phase, 1, 0.2) * 20],
    footL: [0.2, 0, 0.06, -12, 0],
    footR: [-0.2, 0, -0.06, 10, 0],
    armL: arm(80 + across * 7, -86, 12),
    armR: arm(78 - across * 7, -86, 12, { cock: 52 }),
  };
});

const KNEELING: Stance = {
  ...STANDING,
  shift: [0, -0.45, -0.02],
  hips: [6, 0, 0],
  chest: [22, 4, 0],
  head: [38, 0, 6],
  footL: [0.11, 0, -0.42, 0, 80],
  footR: [-0.11, 0, -0.44, 0, 80],
  armL: arm(72, -84, 12),
  armR: arm(66, -80, 12, { cock: 62 }),
};

/** Face down, turned by the spin: the limbs are placed as if she stood. */
const FALLEN: Stance = {
  ...STANDING,
  shift: [0, -0.79, 0.3],
  chest: [-4, 0, 0],
  head: [-6, 68, 0],
  footL: [0.2, -0.7, 0.24, 50, 60],
  footR: [-0.1, -0.79, 0.3, -20, 75],
  armL: arm(-40, -80, 20, { twist: 180 }),
  armR: arm(30, -84, 16, { cock: 40, twist: 110 }),
  spin: [88, 0, 0],
};

const dead = stanceClip(
  { seconds: 1.2, frames: 36 },
  { ...READY, chest: [-18, 0, 6], head: [-20, 8, 0], armL: arm(30, -50, 40), armR: arm(30, -60, 36) },
  [
    0.16,
    {
      shift: [0, -0.08, -0.12],
      hips: [-6, -8, 0],
      chest: [-28, 4, 6],
      head: [-34, 10, 6],
      footL: [0.14, 0.04, 0.12, 0, -14],
      footR: [-0.14, 0, -0.3, -20, 10],
    },
    easeOut,
  ],
  [0.42, KNEELING, easeIn],
  [0.58, { shift: [0, -0.47, 0.02], chest: [30, 4, 0], head: [46, 0, 8] }],
  [0.82, FALLEN, easeIn],
  [0.89, { chest: [-12, 0, 0], head: [-14, 66, 0] }, easeOut],
  [1, FALLEN],
);

const wake = stanceClip(
  { seconds: 0.9, frames: 24 },
  { ...KNEELING, chest: [36, 0, 0], footL: [0.13, 0, 0.2, 8, 0], armL: arm(80, -52, 70) },
  [0.3, { chest: [24, 0, 0], head: [0, 14, 0] }],
  [
    0.7,
    {
      ...STANDING,
      shift: [0, -0.1, 0.04],
      chest: [14, 0, 0],
      head: [0, -10, 0],
      footL: [0.12, 0, 0.12, 8, 0],
      footR: [-0.12, 0.05, -0.14, -10, 30],
    },
  ],
  [1, STANDING],
);

const interact = stanceClip(
  { seconds: 0.5, frames: 16 },
  STANDING,
  [
    0.35,
    {
      shift: [0, -0.14, 0],
      hips: [18, -10, 0],
      chest: [34, -20, 0],
      head: [18, 0, 0],
      armL: arm(84, -32, 24, { twist: 60 }),
      armR: arm(62, -108, 30, { cock: 55 }),
    },
  ],
  [0.65, { shift: [0, -0.05, 0], chest: [10, -16, 0], head: [6, 0, 0], armL: arm(84, 4, 50, { twist: 60 }) }],
  [1, STANDING],
);

/** Only its arms are played, over whatever else she is doing. Halfway through, her hands are at her back. */
const sheathe = stanceClip(
  { seconds: 0.6, frames: 18 },
  { ...STANDING, armL: READY.armL, armR: READY.armR },
  [0.25, { armL: arm(50, -110, 60), armR: arm(70, 30, 90, { cock: 60 }) }],
  [0.45, { armL: arm(78, -128, 70, { twist: -70 }), armR: arm(72, 92, 124, { cock: 100 }) }],
  [0.58, { armR: arm(70, 88, 134, { cock: 100 }) }],
  [0.8, { armL: STANDING.armL, armR: arm(66, -30, 90) }],
  [1, STANDING],
);

export const REACTIONS: Record<string, Clip> = { guard, block, parry, hit, stunned, dead, wake, interact, sheathe };
