import { radians } from '../../../src/core/maths.ts';
import { type Carriage, commonClips } from '../kit/brock/gaits.ts';
import { beats, clipMaker, type Gesture, layered, type Motion } from '../kit/brock/stance.ts';
import { type Clip, easeIn, easeOut, keyed, linear, pulse, wave } from '../kit/index.ts';
import { type Draw, withBow } from './bow.ts';
import { PHYSIQUE } from './physique.ts';

const CARRIAGE: Carriage = {
  atEase: { pawL: [0.3, -0.78, 0.2], gripL: [42, 10, 0], pawR: [0.25, -0.88, 0.08] },
  onGuard: {
    hips: [0, -0.06, 0],
    lean: [8, -18, 0],
    bend: [4, -12, 0],
    nod: [-10, 30, 0],
    pawL: [0.05, -0.42, 0.68],
    gripL: [18, 0, -24],
    pawR: [0.15, -0.5, 0.42],
  },
  footing: { footL: [0.03, 0, 0.18, 0], footR: [0.08, 0, -0.16, 0] },
  running: { pawL: [0.35, -0.6, 0.1], gripL: [55, 0, -10], pawR: [0.25, -0.55, 0.15], tail: [-15, 0, 0] },
  dazed: { pawL: [0.45, -0.85, 0.1], gripL: [70, 30, 0], pawR: [0.4, -0.88, 0.1], tail: [-35, 0, 0] },
  swing: [0.25, 0.4],
  speeds: { walk: 1.3, run: 4 },
};
const GUARD = layered(CARRIAGE.onGuard, CARRIAGE.footing);
const fromGuard = (gesture: Gesture): Gesture => ({ ...GUARD, ...gesture });

const AT_THE_QUIVER = fromGuard({ pawR: [0.1, 0.5, -0.3], bend: [-4, -24, -6], nod: [-2, 40, 6] });

/** Side on, with the bow arm raised some degrees above the level. */
function aiming(degrees: number, strain: number): Gesture {
  const angle = radians(degrees);
  return fromGuard({
    hips: [0, -0.08 - degrees * 0.002, -0.05 * strain],
    lean: [0, -42, degrees * 0.12 + 3 * strain],
    bend: [0, -34, degrees * 0.2 + 3 * strain],
    nod: [-degrees * 0.15, 68, 0],
    ears: 25 * strain,
    tail: [25 * strain, 0, 0],
    pawL: [-0.32, 0.1 + Math.sin(angle) * 0.9, Math.cos(angle) * 0.92],
    gripL: [-degrees, 0, -12],
    pawR: [0.1, 0.1, 0.2],
  });
}

/** The string paw flies back, and the bow kicks and rolls over. */
function loosed(degrees: number, amount: number): Gesture {
  return layered(aiming(degrees, 0.4), {
    hips: [0, 0, -0.04 * amount],
    pawR: [0.3 * amount, 0.25 * amount, -0.9 * amount],
    gripL: [16 * amount, 0, 0],
    ears: -25,
  });
}

function shooting(degrees: number): Motion {
  return beats(
    [0, GUARD],
    [0.07, AT_THE_QUIVER, easeOut],
    [0.14, layered(aiming(degrees * 0.5, 0), { pawL: [0, -0.15, -0.25] })],
    [0.25, aiming(degrees, 0.8)],
    [0.345, aiming(degrees, 1.2)],
    [0.42, loosed(degrees, 1), easeOut],
    [0.66, loosed(degrees, 0.85)],
    [1, GUARD],
  );
}

/** The arrow is gone, and the string sings, from the first active frame. */
const drawing = (phase: number): Draw =>
  keyed<Draw>(phase, [
    [0.07, [0, 0, 0]],
    [0.14, [0, 1, 1]],
    [0.25, [0.85, 1, 1]],
    [0.335, [1, 1, 1]],
    [0.352, [-0.15, 0, 0], linear],
    [0.42, [0.12, 0, 0]],
    [0.48, [-0.07, 0, 0]],
    [0.55, [0, 0, 0]],
  ]);
const straining: Motion = (phase) => ({ gripL: [0, 0, 2 * wave(phase, 20) * pulse(phase, 0.22, 0.32, 0.35)] });

const ARMS_OUT: Gesture = { pawL: [0.8, 0.1, -0.1], gripL: [0, 60, -20], pawR: [0.7, 0.1, -0.3] };
const chambered = (amount: number): Gesture =>
  fromGuard({
    ...ARMS_OUT,
    hips: [0.06, -0.1 * amount, 0],
    lean: [10 * amount, -24, 0],
    bend: [14 * amount, 0, 0],
    nod: [-18, 24, 0],
    footL: [0, 0, 0.1, 0],
    footR: [0, 0.42 * amount, -0.06, 30],
  });
const thrust = (amount: number): Gesture =>
  fromGuard({
    ...ARMS_OUT,
    hips: [0.04, -0.03, 0.2 * amount],
    lean: [-34 * amount, 24, 0],
    bend: [8, -10, 0],
    nod: [22, -12, 0],
    tail: [45, 0, 0],
    footL: [0, 0, 0.1, 0],
    footR: [-0.1, 0.74 * amount, 0.84 * amount, -75],
  });

/** Draws a knee to its chest, and shoves with the whole sole. */
const kicking = beats(
  [0, GUARD],
  [0.18, chambered(0.85), easeOut],
  [0.31, chambered(1.1)],
  [0.37, thrust(1), easeIn],
  [0.55, thrust(0.95)],
  [0.7, chambered(0.6)],
  [0.85, layered(GUARD, { hips: [0, -0.06, 0] })],
  [1, GUARD],
);

const clip = clipMaker(PHYSIQUE);
const MOVE = { seconds: 1.4, frames: 60 };
const VOLLEY_DEGREES = 52;

export const clips: Record<string, Clip> = {
  ...Object.fromEntries(
    Object.entries(commonClips(PHYSIQUE, CARRIAGE)).map(([name, common]) => [name, withBow(common)]),
  ),
  shoot: withBow(clip(MOVE, shooting(0), straining), drawing),
  volley: withBow(clip(MOVE, shooting(VOLLEY_DEGREES), straining), drawing),
  kick: withBow(clip({ seconds: 1, frames: 40 }, kicking)),
};
