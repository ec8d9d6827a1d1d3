import { keyed, pulse, wave } from '../../kit/index.ts';
import { HAND_ON_HIP } from '../../person/clips/gaits.ts';
import { arm, type Motion, STANDING, type Stance, stanceLoop } from '../../person/clips/stance.ts';

const SHADING_EYES = arm(16, 6, 98, { pitch: -56, twist: -20, cock: 80 });

/** His weight on one leg and his arms folded. */
function lounging(phase: number, breaths: number): Stance {
  const breath = wave(phase, breaths);
  return {
    ...STANDING,
    shift: [0.035, -0.012 + breath * 0.002, 0],
    hips: [-1, 6, 4],
    chest: [-5 - breath * 1.2, 2, -2],
    head: [2, -4, 2],
    footL: [0.1, 0, -0.02, 14, 0],
    footR: [-0.2, 0, 0.08, -28, 0],
    armL: arm(28, -8, 108, { pitch: 40, twist: -20, yaw: 30 }),
    armR: arm(28, -8, 108, { pitch: 28, twist: -20, yaw: 30 }),
  };
}

export const IDLES: Record<string, Motion> = {
  idle: stanceLoop({ seconds: 9, frames: 54 }, (phase) => {
    const glance = 26 * pulse(phase, 0.2, 0.35, 0.55) - 20 * pulse(phase, 0.6, 0.75, 0.95);
    return { ...lounging(phase, 3), head: [2, glance - 4, 2] };
  }),
  // He keeps a lookout: a hand goes up against the sun, and he sweeps the horizon.
  waiting: stanceLoop({ seconds: 8, frames: 56 }, (phase) => {
    const stance = lounging(phase, 3);
    const sweep = keyed(phase, [
      [0.2, 0],
      [0.36, 26],
      [0.46, 26],
      [0.66, -24],
      [0.74, -24],
      [0.9, 0],
    ]);
    const armR = keyed(phase, [
      [0.08, STANDING.armR],
      [0.22, SHADING_EYES],
      [0.76, SHADING_EYES],
      [0.92, STANDING.armR],
    ]);
    return {
      ...stance,
      chest: [stance.chest[0], sweep * 0.7, -2],
      head: [-4, sweep, 0],
      armL: HAND_ON_HIP,
      armR: { ...armR, yaw: armR.yaw + sweep * 0.8 },
    };
  }),
};
