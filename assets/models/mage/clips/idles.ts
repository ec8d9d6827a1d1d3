import { keyed, pulse, wave } from '../../kit/index.ts';
import { arm, type Motion, STANDING, type Stance, stanceLoop } from '../../person/clips/stance.ts';

/** Held out a little, clear of her skirt. */
const AT_HER_SIDE = arm(56, -84, 18, { twist: 30 });
const AT_HER_SPECTACLES = arm(70, -2, 138, { yaw: 22, twist: -20 });

/** Toes turned in, rocking from heel to toe. */
function rocking(rock: number, breath: number): Stance {
  const pitch = Math.max(rock, 0) * 20;
  return {
    ...STANDING,
    shift: [0, -0.006 + pitch * 0.0012 + breath * 0.002, rock * 0.014],
    chest: [-4 - breath, 0, 0],
    footL: [0.1, 0, 0, -10, pitch],
    footR: [-0.1, 0, 0, 10, pitch],
    armL: { ...AT_HER_SIDE, swing: AT_HER_SIDE.swing - rock * 8 },
    armR: { ...AT_HER_SIDE, swing: AT_HER_SIDE.swing - rock * 8 },
  };
}

export const IDLES: Record<string, Motion> = {
  idle: stanceLoop({ seconds: 9, frames: 72 }, (phase) => {
    const stance = rocking(wave(phase, 5) * pulse(phase, 0.45, 0.7, 1), wave(phase, 3));
    return {
      ...stance,
      head: [6 * pulse(phase, 0.14, 0.24, 0.36) - 2, wave(phase) * 10, wave(phase, 2) * 5],
      armL: keyed(phase, [
        [0.12, stance.armL],
        [0.21, AT_HER_SPECTACLES],
        [0.29, AT_HER_SPECTACLES],
        [0.39, stance.armL],
      ]),
    };
  }),
  // She hums to herself, and stoops to look at something growing.
  waiting: stanceLoop({ seconds: 8, frames: 64 }, (phase) => {
    const sway = wave(phase, 4);
    const humming: Stance = {
      ...rocking(0, 0),
      shift: [sway * 0.025, -0.012, 0],
      chest: [-4, sway * 10, -sway * 4],
      head: [-4, sway * 6, -sway * 9],
    };
    const peering: Stance = {
      ...humming,
      shift: [0, -0.14, -0.12],
      hips: [36, 10, 0],
      chest: [44, 16, 0],
      head: [24, 16, sway * 8],
      armL: AT_HER_SPECTACLES,
      armR: arm(60, -128, 20),
    };
    return keyed(phase, [
      [0.5, humming],
      [0.62, peering],
      [0.84, peering],
      [0.96, humming],
    ]);
  }),
};
