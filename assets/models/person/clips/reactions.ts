import { add, easeIn, easeOut, linear, wave } from '../../kit/index.ts';
import type { Bearing } from './bearing.ts';
import { type Arm, arm, type Motion, STANDING, type Stance, stanceClip, stanceLoop } from './stance.ts';

const guard = ({ guarding }: Bearing): Motion =>
  stanceLoop({ seconds: 1.4, frames: 12 }, (phase) => ({
    ...guarding,
    shift: add(guarding.shift, [0, wave(phase) * 0.007, 0]),
  }));

const block = ({ guarding }: Bearing): Motion =>
  stanceClip(
    { seconds: 0.25 },
    guarding,
    [
      0.2,
      {
        shift: [0, -0.28, -0.2],
        chest: add(guarding.chest, [-22, -8, 0]),
        head: [20, -10, 0],
        footL: [0.16, 0, 0.28, -4, -16],
        armL: { ...guarding.armL, elbow: guarding.armL.elbow + 24, pitch: guarding.armL.pitch - 14 },
      },
      easeOut,
    ],
    [1, guarding],
  );

/** She bats the blow aside, and is left open and ready to answer it. */
const parry = ({ guarding, parrying }: Bearing): Motion =>
  stanceClip(
    { seconds: 0.35, frames: 16 },
    guarding,
    [
      0.25,
      {
        shift: [0, -0.13, 0.08],
        hips: [4, 4, 0],
        chest: [-6, 24, 6],
        head: [0, 4, 0],
        ...parrying,
      },
      easeOut,
    ],
    [0.6, { chest: [-2, 30, 4] }],
    [1, guarding],
  );

const hit = ({ ready }: Bearing): Motion =>
  stanceClip(
    { seconds: 0.27 },
    {
      ...ready,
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
        shift: [0, -0.13, -0.2],
        hips: [-12, -12, 0],
        chest: [-34, 4, 10],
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
        footL: ready.footL,
        armL: ready.armL,
        armR: ready.armR,
      },
    ],
    [1, ready],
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

/** Halfway over, still on her knees, with her arms thrown clear of the ground. */
const TOPPLING: Partial<Stance> = {
  shift: [0, -0.55, 0.2],
  chest: [8, 0, 0],
  head: [4, 30, 0],
  footL: [0.14, -0.12, -0.24, 10, 80],
  footR: [-0.11, -0.14, -0.22, -10, 80],
  armL: arm(10, -80, 20, { twist: 100 }),
  armR: arm(24, -90, 16, { cock: 36, twist: 100 }),
  spin: [48, 0, 0],
};

const dead = ({ ready }: Bearing): Motion =>
  stanceClip(
    { seconds: 1.2, frames: 36 },
    { ...ready, chest: [-18, 0, 6], head: [-20, 8, 0], armL: arm(30, -50, 40), armR: arm(30, -60, 36) },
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
    [0.75, TOPPLING, easeIn],
    [0.82, FALLEN, linear],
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

/** The ways that a hand takes its gear to the back: on the way there, arriving, letting go, and on the way down. */
const STOWING: Record<Bearing['stowing']['armL'], Arm[]> = {
  free: [STANDING.armL, STANDING.armL, STANDING.armL, STANDING.armL],
  behind: [arm(50, -110, 60), arm(78, -128, 70, { twist: -70 }), arm(78, -128, 70, { twist: -70 }), STANDING.armL],
  overShoulder: [
    arm(70, 30, 90, { cock: 60 }),
    arm(72, 92, 124, { cock: 100 }),
    arm(70, 88, 134, { cock: 100 }),
    arm(66, -30, 90),
  ],
};

/** Only its arms are played, over whatever else she is doing. Halfway through, her hands are at her back. */
function sheathe({ ready, stowing }: Bearing): Motion {
  return stanceClip(
    { seconds: 0.6, frames: 18 },
    { ...STANDING, armL: ready.armL, armR: ready.armR },
    ...[0.25, 0.45, 0.58, 0.8].map(
      (phase, key) => [phase, { armL: STOWING[stowing.armL][key], armR: STOWING[stowing.armR][key] }] as const,
    ),
    [1, STANDING],
  );
}

/** Guarding, being hurt, getting up, and putting the weapon away. */
export function reactions(bearing: Bearing): Record<string, Motion> {
  return {
    guard: guard(bearing),
    block: block(bearing),
    parry: parry(bearing),
    hit: hit(bearing),
    dead: dead(bearing),
    sheathe: sheathe(bearing),
    stunned,
    wake,
    interact,
  };
}
