import { smoothstep } from '../../../src/core/maths.ts';
import { type Carriage, commonClips } from '../kit/brock/gaits.ts';
import { beats, clipMaker, type Gesture, layered, type Motion } from '../kit/brock/stance.ts';
import { type Clip, easeIn, easeOut, keyed, pulse, wave } from '../kit/index.ts';
import { PHYSIQUE } from './physique.ts';

const STOOP: Gesture = { lean: [6, 0, 0], bend: [8, 0, 0], nod: [-16, 0, 0] };

const CARRIAGE: Carriage = {
  atEase: { ...STOOP, pawL: [0.3, -0.6, 0.35], pawR: [0.6, -0.3, 0.45], gripR: [4, 0, 6] },
  onGuard: { ...STOOP, hips: [0, -0.04, 0], pawL: [0.55, -0.15, 0.55], pawR: [0.6, -0.15, 0.45], gripR: [14, 0, 10] },
  footing: { footL: [0.06, 0, 0.06, 0], footR: [0.06, 0, -0.06, 0] },
  running: { pawL: [0.7, -0.2, 0], pawR: [0.7, 0, 0.3], gripR: [-24, 0, 14] },
  dazed: { pawL: [0.55, -0.75, 0.1], pawR: [0.7, -0.45, 0.2], gripR: [25, 0, 42] },
  swing: [0.3, 0.16],
  speeds: { walk: 1, run: 3 },
};
const GUARD = layered(CARRIAGE.onGuard, CARRIAGE.footing);
const fromGuard = (gesture: Gesture): Gesture => ({ ...GUARD, ...gesture });

const wound = (amount: number): Gesture =>
  fromGuard({
    hips: [0, -0.02, -0.07],
    lean: [-8 * amount, -26 * amount, 0],
    bend: [-8 * amount, -16, 0],
    nod: [8, 36 * amount, 0],
    pawL: [0.2, 0.05, 0.9],
    pawR: [0.6, 0.55, -0.4 * amount],
    gripR: [-40 * amount, 0, 14],
    footL: [0.06, 0.12 * amount, 0.12, -20],
  });
const pointing = (amount: number): Gesture =>
  fromGuard({
    hips: [0, -0.08, 0.1 * amount],
    lean: [14 * amount, 22, 0],
    bend: [8, 16, 0],
    nod: [-22, -32, 0],
    pawL: [0.7, 0, -0.5],
    pawR: [0.1, -0.05, 0.95],
    gripR: [62 * amount, 6, 0],
    footL: [0.06, 0, 0.18, 0],
  });

/** Swings the staff far back while the orb swells, and flings the spell off its end. */
const casting = beats(
  [0, GUARD],
  [0.16, wound(0.85), easeOut],
  [0.3, wound(1.15)],
  [0.36, pointing(1), easeIn],
  [0.55, pointing(1.15), easeOut],
  [0.66, pointing(1.05)],
  [0.84, fromGuard({ footL: [0.06, 0.05, 0.12, 0] })],
  [1, GUARD],
);

const capering = (sign: number): Gesture => ({
  shift: [0, 0.07, 0],
  hips: [-0.05 * sign, 0, 0],
  lean: [0, 0, 12 * sign],
  nod: [-10, 0, 12 * sign],
  pawL: [0.7, 0.3 + 0.3 * sign, 0.2],
  pawR: [0.7, 0.3 - 0.3 * sign, 0.2],
  gripR: [0, 0, 12 + 16 * sign],
  [sign > 0 ? 'footL' : 'footR']: [0.14, 0.22, 0.1, -20],
});
const CROUCHED = fromGuard({ hips: [0, -0.14, 0], bend: [20, 0, 0], pawL: [0.4, -0.4, 0.5] });
const exalted = (metres: number): Gesture => ({
  shift: [0, metres, 0],
  bend: [-12, 0, 0],
  nod: [-16, 0, 0],
  pawL: [0.75, 0.62, 0.1],
  pawR: [0.65, 0.72, 0.15],
  gripR: [0, 0, 4],
  footL: [0.06, 0.08, -0.06, 45],
  footR: [0.06, 0.04, -0.06, 45],
});

/** Hops from foot to foot, and leaps with a twirl, both arms to the sky. */
const healing = beats(
  [0, GUARD],
  [0.07, capering(1), easeOut],
  [0.125, GUARD, easeIn],
  [0.19, capering(-1), easeOut],
  [0.3, CROUCHED],
  [0.39, exalted(0.36), easeOut],
  [0.58, exalted(0.42)],
  [0.7, layered(GUARD, { hips: [0, -0.1, 0], pawL: [0.2, 0.4, 0], pawR: [0.1, 0.4, 0] }), easeIn],
  [1, GUARD],
);
const twirling: Motion = (phase) => ({ tumble: [0, 360 * smoothstep(0.33, 0.66, phase), 0] });

const lifted = (amount: number): Gesture =>
  fromGuard({
    hips: [0, 0.03, 0],
    lean: [-6 * amount, 10, 0],
    bend: [-8 * amount, 8, 0],
    nod: [-8, -14, 0],
    pawL: [0.8, 0.5 * amount, 0.1],
    pawR: [0.4, 0.7 * amount, 0.55],
    gripR: [-4, 0, 0],
    footL: [0.06, 0, 0.06, 30],
    footR: [0.06, 0, -0.06, 30],
  });
const planted = (amount: number): Gesture =>
  fromGuard({
    hips: [0, -0.13 * amount, 0],
    lean: [12, 14, 0],
    bend: [12 * amount, 10, 0],
    nod: [-20, -22, 0],
    pawL: [0.95, 0.1, 0],
    pawR: [0.15, -0.15, 0.85],
    gripR: [0, 0, 0],
  });

/** Rises on tiptoe with the staff aloft, and drives its butt into the ground. */
const warding = beats(
  [0, GUARD],
  [0.06, layered(GUARD, { hips: [0, -0.06, 0] })],
  [0.2, lifted(0.9), easeOut],
  [0.31, lifted(1.1)],
  [0.36, planted(1.15), easeIn],
  [0.55, planted(1)],
  [0.72, planted(0.9)],
  [1, GUARD],
);
const rattling: Motion = (phase) => {
  const degrees = 7 * (pulse(phase, 0.14, 0.28, 0.34) + pulse(phase, 0.36, 0.42, 0.75));
  return { nod: [0, 0, degrees * wave(phase, 14)], gripR: [0, 0, degrees * 0.5 * wave(phase, 14, 0.25)] };
};

/** The orb swells through the wind-up, is spent by the spell, and grows back. */
function withOrb(move: Clip): Clip {
  return {
    ...move,
    pose(pose, phase) {
      move.pose(pose, phase);
      const size = keyed(phase, [
        [0, 1],
        [0.34, 1.9],
        [0.42, 0.45],
        [0.65, 0.55],
        [1, 1],
      ]);
      pose.scale('orb', size);
    },
  };
}

const clip = clipMaker(PHYSIQUE);
const MOVE = { seconds: 1.4, frames: 56 };

export const clips: Record<string, Clip> = {
  ...commonClips(PHYSIQUE, CARRIAGE),
  cast: withOrb(clip(MOVE, casting)),
  heal: withOrb(clip(MOVE, healing, twirling)),
  ward: withOrb(clip(MOVE, warding, rattling)),
};
