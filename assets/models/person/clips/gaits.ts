import { lerp, smoothstep } from '../../../../src/core/maths.ts';
import { add, footfall, keyed, wave } from '../../kit/index.ts';
import type { Bearing } from './bearing.ts';
import { arm, type Foot, type Motion, STANDING, type Stance, stanceLoop } from './stance.ts';

// In every gait the left foot is halfway through its time on the ground at phase 0, so that any two can be blended.

interface Gait {
  metresPerSecond: number;
  strideMetres: number;
  /** The share of the cycle for which a foot is down. */
  groundShare: number;
  /** How far behind the hips the middle of a footfall lies. */
  trailMetres: number;
  /** The foot's height as the heel kicks up behind, and as the knee drives through. */
  kickMetres: number;
  driveMetres: number;
  /** The hips' mean drop, and their rise as a foot passes under them. */
  crouchMetres: number;
  bobMetres: number;
  leanDegrees: number;
  twistDegrees: number;
  armSwingDegrees: number;
  elbowDegrees: number;
}

export const WALK: Gait = {
  metresPerSecond: 1.7,
  strideMetres: 1.5,
  groundShare: 0.54,
  trailMetres: 0.04,
  kickMetres: 0.05,
  driveMetres: 0.04,
  crouchMetres: 0.04,
  bobMetres: 0.025,
  leanDegrees: 3,
  twistDegrees: 7,
  armSwingDegrees: 22,
  elbowDegrees: 24,
};
export const JOG: Gait = {
  metresPerSecond: 5,
  strideMetres: 3.2,
  groundShare: 0.24,
  trailMetres: 0.09,
  kickMetres: 0.36,
  driveMetres: 0.24,
  crouchMetres: 0.06,
  bobMetres: -0.035,
  leanDegrees: 14,
  twistDegrees: 15,
  armSwingDegrees: 42,
  elbowDegrees: 88,
};
const BATTLE_RUN: Gait = {
  ...JOG,
  metresPerSecond: 6,
  strideMetres: 3.55,
  groundShare: 0.225,
  crouchMetres: 0.085,
  leanDegrees: 22,
  twistDegrees: 9,
  trailMetres: 0.11,
};
const SPRINT: Gait = {
  metresPerSecond: 8,
  strideMetres: 4.2,
  groundShare: 0.195,
  trailMetres: 0.13,
  kickMetres: 0.46,
  driveMetres: 0.33,
  crouchMetres: 0.09,
  bobMetres: -0.028,
  leanDegrees: 29,
  twistDegrees: 19,
  armSwingDegrees: 62,
  elbowDegrees: 92,
};

const GAIT_FRAMES = 40;

function stridingFoot(gait: Gait, phase: number, x: number): Foot {
  const { aheadMetres, stage } = footfall(phase + gait.groundShare / 2, gait.strideMetres, gait.groundShare);
  const running = smoothstep(0.5, 0.3, gait.groundShare);
  const swing = Math.max(stage - 1, 0);
  // A runner's foot flies on backwards after the push, and reaches out before it paws back to land.
  const follow = running * swing * (1 - swing) * lerp(-1.7, 1.1, smoothstep(0, 0.9, swing));
  const lift = keyed(stage, [
    [1, 0],
    [1.28, gait.kickMetres],
    [1.68, gait.driveMetres],
    [2, 0],
  ]);
  const strike = lerp(-18, -6, running);
  const pitch = keyed(stage, [
    [0, strike],
    [0.22, 0],
    [0.5, 0],
    [1, 52],
    [1.22, lerp(48, 105, running)],
    [1.6, lerp(10, 40, running)],
    [1.88, strike - 4],
    [2, strike],
  ]);
  return [x, lift, aheadMetres + follow - gait.trailMetres, 0, pitch];
}

function striding(gait: Gait, phase: number): Stance {
  const { leanDegrees: lean, twistDegrees: twist } = gait;
  /** 1 when the left leg is farthest back, and so the left arm farthest forwards. */
  const reach = wave(phase, 1, 0.02);
  const support = wave(phase, 1, -0.25);
  const bob = wave(phase, 2, -0.22);
  const pump = (forwards: number): Stance['armL'] =>
    arm(
      72 - gait.elbowDegrees * 0.14,
      -86 - lean * 0.35 + forwards * gait.armSwingDegrees + gait.elbowDegrees * 0.22,
      gait.elbowDegrees + forwards * 12,
      { yaw: 6, twist: -10 },
    );
  return {
    ...STANDING,
    shift: [support * 0.012, bob * gait.bobMetres - gait.crouchMetres, 0],
    hips: [lean * 0.7, reach * twist * 0.6, support * 3],
    chest: [lean + bob * 1.5, -reach * twist, -support * 1.5],
    head: [lean * 0.25, -reach * twist * 0.3, support * twist * 0.12],
    footL: stridingFoot(gait, phase, 0.082),
    footR: stridingFoot(gait, phase + 0.5, -0.082),
    armL: pump(reach),
    armR: pump(-reach),
  };
}

export function gaitClip(gait: Gait, changes: (phase: number) => Partial<Stance> = () => ({})): Motion {
  const { strideMetres, metresPerSecond } = gait;
  return stanceLoop({ seconds: strideMetres / metresPerSecond, strideMetres, frames: GAIT_FRAMES }, (phase) => ({
    ...striding(gait, phase),
    ...changes(phase),
  }));
}

const STEP = { metresPerSecond: 3.2, groundShare: 0.32, liftMetres: 0.13 };

/** Quick steps on the balls of the feet, with her guard kept towards the enemy. */
function stepClip(ready: Stance, x: number, z: number, strideMetres: number): Motion {
  const foot = (phase: number, homeX: number, homeZ: number, yaw: number): Foot => {
    const { aheadMetres, lift } = footfall(phase + STEP.groundShare / 2, strideMetres, STEP.groundShare);
    return [homeX + aheadMetres * x, lift * STEP.liftMetres, homeZ + aheadMetres * z, yaw, 14 + lift * 22];
  };
  const [width, stagger] = x === 0 ? [0.13, 0.03] : [0.19, 0.13];
  return stanceLoop({ seconds: strideMetres / STEP.metresPerSecond, strideMetres, frames: 25 }, (phase) => ({
    ...ready,
    shift: [x * 0.03, -0.085 - 0.022 * wave(phase, 2, -0.25), z * 0.03],
    hips: [8 + z * 4, -18 + wave(phase) * 7 * z, -x * 4],
    chest: add(ready.chest, [z * 6 - 1, 2 - wave(phase) * 3, -x * 7]),
    footL: foot(phase, width, stagger - 0.03, 0),
    footR: foot(phase + 0.5, -width, -stagger - 0.03, -18),
    armR: { ...ready.armR, swing: ready.armR.swing - wave(phase) * 5 },
  }));
}

export const HAND_ON_HIP = arm(84, -102, 100, { yaw: 68, twist: 20 });

const idle = stanceLoop({ seconds: 10.2, frames: 60 }, (phase) => {
  const [breath, sway] = [wave(phase, 3), wave(phase)];
  const hanging = arm(72 - breath * 1.2, -88, 22 + breath * 2, { twist: 15 });
  const glance = keyed(phase, [
    [0.15, 0],
    [0.27, 16],
    [0.45, 16],
    [0.58, -11],
    [0.78, -11],
    [0.9, 0],
  ]);
  return {
    ...STANDING,
    shift: [-0.025 + sway * 0.008, -0.008 + breath * 0.002, 0],
    hips: [1, -5, -3.5 + sway],
    footL: [0.15, 0, 0.07, 18, 0],
    chest: [-3 - breath * 1.3, glance * 0.2, 2],
    head: [1 + wave(phase, 3, 0.12), glance, -1.5],
    armL: keyed(phase, [
      [0.08, hanging],
      [0.17, HAND_ON_HIP],
      [0.72, HAND_ON_HIP],
      [0.82, hanging],
    ]),
    armR: arm(70 - breath * 1.2, -90, 20 + breath * 2, { twist: 15, cock: 58 }),
  };
});

/** Standing, walking, running and stepping, at ease and in battle. */
export function gaits({ ready, running }: Bearing): Record<string, Motion> {
  return {
    idle,
    ready: stanceLoop({ seconds: 1.3, frames: 16 }, (phase) => ({
      ...ready,
      shift: add(ready.shift, [0, wave(phase) * 0.014, 0]),
      chest: add(ready.chest, [wave(phase, 1, 0.1) * -1.5, 0, 0]),
      armL: { ...ready.armL, swing: ready.armL.swing + wave(phase, 1, 0.15) * 2 },
      armR: { ...ready.armR, swing: ready.armR.swing + wave(phase, 1, 0.2) * 3 },
    })),
    walk: gaitClip(WALK),
    jog: gaitClip(JOG),
    sprint: gaitClip(SPRINT),
    battleRun: gaitClip(BATTLE_RUN, running),
    stepForward: stepClip(ready, 0, 1, 2),
    stepBack: stepClip(ready, 0, -1, 1.9),
    stepLeft: stepClip(ready, 1, 0, 1.5),
    stepRight: stepClip(ready, -1, 0, 1.5),
  };
}
