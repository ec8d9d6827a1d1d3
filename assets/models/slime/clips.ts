import { smoothstep } from '../../../src/core/maths.ts';
import { arms, beats, creatureClip, cycle, type Gait, type Gesture, type Motion, reeling } from '../kit/creature.ts';
import { type Clip, easeIn, easeOut, footfall, overshoot, pulse, wave } from '../kit/index.ts';

const WALK: Gait = { strideMetres: 0.8, groundShare: 0.48, liftMetres: 0.16 };
const RUN: Gait = { strideMetres: 1.7, groundShare: 0.3, liftMetres: 0.36 };
const SIDESTEP: Gait = { strideMetres: 0.7, groundShare: 0.46, liftMetres: 0.14, way: 'left' };

const wings = (raise: number): Gesture => arms([-8, raise, 0, raise * 0.5, 0, 0]);

/** Beats the wings and makes the crest flicker, a whole number of times in the clip. */
function fluttering(cycles: number): Motion {
  return (phase) => ({
    ...arms([0, 16 * wave(phase, cycles), 0, 14 * wave(phase, cycles, 0.2), 0, 0]),
    bloom: 0.06 * wave(phase, cycles, 0.1),
    crest: [0, 0, 5 * wave(phase, cycles, 0.3)],
  });
}

/** The wobble that dies away after a jolt at a phase. */
function jiggling(from: number, amount: number, cycles: number): Motion {
  return (phase) => {
    const left = amount * pulse(phase, from, from + 0.03, 1) ** 1.5;
    return {
      stretch: left * wave(phase - from, cycles),
      flare: -left * 0.7 * wave(phase - from, cycles, 0.2),
      bend: [0, 0, left * 30 * wave(phase - from, cycles * 0.7)],
    };
  };
}

function breathing(cycles: number, depth: number): Motion {
  return (phase) => ({ stretch: depth * wave(phase, cycles), flare: -depth * 0.8 * wave(phase, cycles, 0.18) });
}

const peering = (degrees: number): Gesture => ({ lean: [0, degrees, 0], bend: [0, 0, -degrees * 0.25], stretch: 0.07 });
const lookingAround = beats(
  [0.12, {}],
  [0.2, peering(32), overshoot],
  [0.34, peering(32)],
  [0.4, { stretch: -0.12 }],
  [0.47, peering(-34), easeOut],
  [0.6, peering(-34)],
  [0.7, { stretch: -0.24 }],
  [0.76, { shift: [0, 0.2, 0], stretch: 0.16 }, easeOut],
  [0.81, { stretch: 0.08 }, easeIn],
  [0.84, { stretch: -0.22 }, easeOut],
  [0.9, { stretch: 0.06 }],
  [0.96, {}],
);

const floating: Motion = (phase) => ({
  shift: [0, 0.07 * wave(phase, 1, 0.2), 0],
  tumble: [0, 0, 4 * wave(phase)],
});
const swaying: Motion = (phase) => ({ bend: [5, 0, 7 * wave(phase)], nod: [0, 0, 7 * wave(phase, 1, 0.15)] });

/** It stays where it lands while the ground goes by, and makes up the distance in the air. */
function hopping({ strideMetres, groundShare, liftMetres, way }: Gait, spring: number): Motion {
  return (phase) => {
    const { aheadMetres, lift, stage } = footfall(phase, strideMetres, groundShare);
    const sunk = stage <= 1 ? Math.sin(stage * Math.PI) : 0;
    const tilt = spring * 45 * wave(stage / 2, 1, 0.3);
    const sideways = way === 'left';
    return {
      shift: sideways ? [aheadMetres, lift * liftMetres, 0] : [0, lift * liftMetres, aheadMetres],
      stretch: spring * (0.6 * (1 - lift * 0.9) * (1 - sunk) - sunk),
      flare: spring * 0.3 * wave(stage / 2, 1, 0.1),
      bend: sideways ? [0, 0, -tilt * 0.6] : [tilt, 0, 0],
      ...wings(24 * wave(stage / 2)),
    };
  };
}

const COILED: Gesture = { hips: [0, 0, -0.14], stretch: -0.48, bend: [-14, 0, 0], flare: 0.14, ...wings(42) };
const SPLAT: Gesture = { stretch: -0.58, flare: 0.25, bloom: 0.2, ...wings(-12) };
const trembling: Motion = (phase) => ({ lean: [0, 5 * wave(phase, 22) * pulse(phase, 0.12, 0.3, 0.35), 0] });

/** Rears, sinks into a coil, springs, and lands flat as the blow ends. */
function leaping(rising: Gesture, falling: Gesture): Motion {
  return beats(
    [0, {}],
    [0.06, { stretch: 0.16, bend: [-8, 0, 0] }],
    [0.2, { ...COILED, stretch: -0.38 }],
    [0.33, COILED],
    [0.37, { stretch: 0.5, tumble: [24, 0, 0], ...wings(-35) }, easeOut],
    [0.44, rising],
    [0.545, falling],
    [0.58, SPLAT, easeOut],
    [0.63, { ...SPLAT, stretch: -0.5 }],
    [0.73, { stretch: 0.2, shift: [0, 0.06, 0] }],
    [0.82, { stretch: -0.1 }],
    [1, {}],
  );
}

const bounding = leaping(
  { shift: [0, 0.3, 0], tumble: [8, 0, 0], stretch: -0.05, ...wings(10) },
  { tumble: [-14, 0, 0], stretch: 0.36, ...wings(45) },
);
const bellyFlopping = leaping(
  { shift: [0, 0.6, 0], stretch: -0.1, puff: 0.45, ...wings(0) },
  { stretch: 0.25, puff: 0.35, ...wings(50) },
);
const winding: Motion = (phase) => ({ lean: [0, -50 * pulse(phase, 0.04, 0.33, 0.4), 0] });
const spinning: Motion = (phase) => ({ tumble: [0, 720 * smoothstep(0.33, 0.64, phase), 0] });

/** Gulps air until it is nearly round, and throws its whole body after the glob. */
const spitting = beats(
  [0, {}],
  [0.07, { stretch: -0.16, bend: [8, 0, 0] }],
  [0.2, { stretch: 0.2, puff: 0.16, bend: [-16, 0, 0], nod: [-10, 0, 0], ...wings(30) }],
  [
    0.32,
    { hips: [0, 0, -0.08], stretch: 0.28, puff: 0.3, bend: [-24, 0, 0], nod: [-14, 0, 0], bloom: 0.2, ...wings(45) },
  ],
  [0.38, { hips: [0, 0, 0.14], stretch: -0.2, puff: -0.12, bend: [22, 0, 0], nod: [12, 0, 0], ...wings(-25) }, easeOut],
  [0.55, { shift: [0, 0.1, -0.16], stretch: 0.12, puff: -0.1, bend: [-10, 0, 0] }],
  [0.68, { shift: [0, 0, -0.14], stretch: -0.2 }, easeIn],
  [0.85, { stretch: 0.05 }],
  [1, {}],
);

const recoil = beats(
  [0, { stretch: -0.3, bend: [10, 0, 0], flare: 0.15 }],
  [0.2, { shift: [0, 0.16, 0], tumble: [-18, 0, 6], stretch: 0.3, bend: [-18, 0, 0], ...wings(45) }, easeOut],
  [0.48, { stretch: -0.3, flare: 0.14, ...wings(-20) }, easeIn],
  [0.72, { stretch: 0.12 }],
  [0.88, { stretch: -0.05 }],
  [1, {}],
);

/** Swells as if to burst, and melts into a puddle. */
const melting = beats(
  [0, { stretch: -0.3, flare: 0.15 }],
  [0.22, { shift: [0, 0.36, 0], stretch: 0.3, puff: 0.2, bend: [-14, 0, 0], ...wings(50) }, easeOut],
  [0.42, { stretch: 0.12, puff: 0.1, ...wings(55) }, easeIn],
  [0.52, { ...SPLAT, stretch: -0.66 }, easeOut],
  [0.68, { ...SPLAT, stretch: -0.5, bend: [-14, 0, 0], bloom: -0.1 }],
  [1, { ...SPLAT, stretch: -0.7, bend: [-20, 0, 0], bloom: -0.4, ...wings(-30) }],
);

const sagging: Motion = () => ({ stretch: -0.2, bloom: -0.15, ...wings(-35) });
const wobbling = reeling(13);

const MOVE = { seconds: 1.2, frames: 60 };

export const clips: Record<string, Clip> = {
  idle: creatureClip({ seconds: 5, loop: true, frames: 100 }, lookingAround, breathing(4, 0.03), fluttering(8)),
  idleFloat: creatureClip({ seconds: 1.4, loop: true }, floating, breathing(1, 0.05), fluttering(4), fluttering(4)),
  drift: creatureClip(
    { seconds: 0.8, loop: true },
    floating,
    () => ({ tumble: [16, 0, 0] }),
    fluttering(3),
    fluttering(3),
  ),
  ready: creatureClip({ seconds: 1, loop: true }, swaying, breathing(2, 0.09), fluttering(2)),
  walk: creatureClip(cycle(WALK, 1.1), hopping(WALK, 0.22)),
  run: creatureClip(cycle(RUN, 3.4), hopping(RUN, 0.36)),
  sidestep: creatureClip(cycle(SIDESTEP, 1.1), hopping(SIDESTEP, 0.2)),
  leap: creatureClip(MOVE, bounding, trembling, jiggling(0.62, 0.08, 9)),
  leapSpin: creatureClip(MOVE, bounding, winding, spinning),
  leapHeavy: creatureClip(MOVE, bellyFlopping, trembling, jiggling(0.58, 0.16, 9)),
  spit: creatureClip(MOVE, spitting, trembling, jiggling(0.68, 0.08, 9)),
  hit: creatureClip({ seconds: 0.45, frames: 20 }, recoil),
  stunned: creatureClip({ seconds: 1.2, loop: true, frames: 20 }, sagging, (phase) => ({
    ...wobbling(phase),
    lean: [0, 0, 0],
  })),
  dead: creatureClip({ seconds: 0.85 }, melting),
};
