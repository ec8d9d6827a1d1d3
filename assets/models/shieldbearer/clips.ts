import { type Carriage, commonClips } from '../kit/brock/gaits.ts';
import { beats, clipMaker, type Gesture, layered, type Motion } from '../kit/brock/stance.ts';
import { stepping } from '../kit/creature.ts';
import { type Clip, easeIn, easeOut, pulse, wave } from '../kit/index.ts';
import { PHYSIQUE } from './physique.ts';

const SHIELD_UP: Gesture = { pawL: [-0.26, -0.5, 0.55], gripL: [-4, 4, 0] };
const CLUB_READY: Gesture = { pawR: [0.55, -0.1, 0.2], gripR: [-20, 0, 14] };

const CARRIAGE: Carriage = {
  atEase: { pawL: [0.18, -0.62, 0.42], gripL: [-4, 42, 0], pawR: [0.25, -0.35, 0.42], gripR: [-52, 0, 12] },
  onGuard: { ...SHIELD_UP, ...CLUB_READY, hips: [0, -0.04, 0], lean: [4, -12, 0], bend: [2, -8, 0], nod: [-4, 20, 0] },
  footing: { footL: [0.02, 0, 0.14, 0], footR: [0.06, 0, -0.14, 0] },
  running: { ...SHIELD_UP, ...CLUB_READY, bend: [0, -14, 0], nod: [0, 14, 0] },
  dazed: { pawL: [0.8, -0.55, -0.15], gripL: [-24, 105, 0], pawR: [0.45, -0.7, 0.15], gripR: [96, -30, 0] },
  swing: [0.06, 0.22],
  speeds: { walk: 1, run: 2.8 },
};
const GUARD = layered(CARRIAGE.onGuard, CARRIAGE.footing);
const fromGuard = (gesture: Gesture): Gesture => ({ ...GUARD, ...gesture });

const drawnBack = (amount: number): Gesture =>
  fromGuard({
    hips: [0, -0.07 * amount, -0.14 * amount],
    lean: [-6 * amount, 24 * amount, 0],
    bend: [-4, 18 * amount, 0],
    nod: [8, -36 * amount, 0],
    pawL: [0.1, -0.3, 0.42],
    gripL: [-10, 34 * amount, -8],
    footL: [0.02, 0.14 * amount, 0.08, -20],
  });
const rammed = (amount: number): Gesture =>
  fromGuard({
    hips: [0, -0.1, 0.16 * amount],
    lean: [14 * amount, -30, 0],
    bend: [6, -22 * amount, 0],
    nod: [-10, 40, 0],
    ears: 30,
    pawL: [-0.2, -0.2, 0.95],
    gripL: [8 * amount, -8, 0],
    pawR: [0.6, -0.2, -0.5],
    gripR: [-50, 0, 30],
    footL: [0.02, 0, 0.36, 0],
    footR: [0.06, 0, -0.14, 25],
  });

/** Hauls the shield back with a foot in the air, and stamps it forwards. */
const bashing = beats(
  [0, GUARD],
  [0.18, drawnBack(0.85), easeOut],
  [0.31, drawnBack(1.1)],
  [0.37, rammed(1), easeIn],
  [0.55, rammed(1.2), easeOut],
  [0.66, rammed(1.05)],
  [0.84, fromGuard({ footL: [0.02, 0.07, 0.22, 0] })],
  [1, GUARD],
);

const SHIELD_ASIDE: Gesture = { pawL: [0.45, -0.4, 0.45], gripL: [-6, 50, 0] };
const hoisted = (amount: number): Gesture =>
  fromGuard({
    ...SHIELD_ASIDE,
    hips: [0, 0.01, -0.08],
    lean: [-10 * amount, -22, -4],
    bend: [-14 * amount, -14, -8],
    nod: [12, 32, 6],
    pawR: [0.25, 0.9, -0.2 * amount],
    gripR: [-68 * amount, 0, 0],
    footL: [0.04, 0.16 * amount, 0.2, -25],
  });
const buried = (amount: number): Gesture =>
  fromGuard({
    pawL: [0.7, -0.2, -0.1],
    gripL: [10, 80, 0],
    hips: [0, -0.14 * amount, 0.1],
    lean: [20 * amount, 16, 0],
    bend: [14 * amount, 18, 0],
    nod: [-20, -26, 0],
    pawR: [-0.25, -0.62, 0.72],
    gripR: [98, 6, 0],
    footL: [0.04, 0, 0.28, 0],
    footR: [0.06, 0, -0.14, 20],
  });

/** Rears with the club far behind its head, buries it in the ground, and has to tug it out. */
const chopping = beats(
  [0, GUARD],
  [0.05, layered(GUARD, { hips: [0, -0.05, 0], gripR: [25, 0, 0] })],
  [0.2, hoisted(0.9), easeOut],
  [0.31, hoisted(1.2)],
  [0.35, { ...buried(0.3), pawR: [0, 0.6, 0.75], gripR: [25, 0, 0] }, easeIn],
  [0.41, buried(1.1), easeOut],
  [0.55, buried(1)],
  [0.68, buried(1.08)],
  [
    0.8,
    fromGuard({
      ...SHIELD_ASIDE,
      lean: [-8, -10, 0],
      pawR: [0.3, 0.3, 0.5],
      gripR: [10, 0, 10],
      footL: [0.03, 0.06, 0.2, 0],
    }),
  ],
  [1, GUARD],
);

const HEAD_DOWN: Gesture = {
  hips: [0, -0.1, 0],
  lean: [20, -16, 0],
  bend: [6, -12, 0],
  nod: [-12, 26, 0],
  ears: 45,
  pawL: [-0.3, -0.22, 0.66],
  gripL: [10, 0, 0],
  pawR: [0.5, -0.2, -0.55],
  gripR: [-75, 0, 20],
};
const scraping = (ahead: number, up: number): Gesture =>
  layered(HEAD_DOWN, { hips: [0.04, 0, -0.08], footL: [0.02, 0, 0.14, 0], footR: [0.06, up, ahead, 35] });
const SKIDDING = fromGuard({
  hips: [0, -0.12, -0.06],
  lean: [-14, -20, 0],
  footL: [0.04, 0, 0.3, -25],
  pawR: [0.8, 0.4, 0],
});

/** Paws the ground twice like a bull, charges, and skids to a halt. */
const rushing = beats(
  [0, GUARD],
  [0.08, scraping(0.04, 0.1)],
  [0.15, scraping(-0.36, 0.02)],
  [0.22, scraping(0.04, 0.12)],
  [0.29, scraping(-0.38, 0.02)],
  [0.36, layered(HEAD_DOWN, { lean: [8, 0, 0] })],
  [0.55, layered(HEAD_DOWN, { lean: [8, 0, 0] })],
  [0.63, SKIDDING, easeOut],
  [0.72, SKIDDING],
  [0.86, layered(GUARD, { bend: [12, 0, 0], hips: [0, -0.04, 0.03] })],
  [1, GUARD],
);
const CHARGE = {
  strides: 3,
  from: 0.35,
  to: 0.56,
  steps: stepping({ strideMetres: 1.8, groundShare: 0.3, liftMetres: 0.2 }),
};
const pounding: Motion = (phase) => {
  if (phase <= CHARGE.from || phase >= CHARGE.to) return {};
  const strides = ((phase - CHARGE.from) / (CHARGE.to - CHARGE.from)) * CHARGE.strides + 0.15;
  return { ...CHARGE.steps(strides), hips: [0, 0.03 * wave(strides, 2, 0.55), 0] };
};
const shuddering: Motion = (phase) => ({ bend: [0, 0, 3 * wave(phase, 14) * pulse(phase, 0.4, 0.45, 0.7)] });

const clip = clipMaker(PHYSIQUE);
const MOVE = { seconds: 1.3, frames: 50 };

/** With its shield knocked aside or burnt away, that arm hangs wide and leaves the belly bare. */
const ARM_WIDE: Gesture = { pawL: [0.62, -0.55, -0.1], gripL: [-14, 100, 0] };
const { ready, advance, run, sidestep, backstep, hit } = commonClips(PHYSIQUE, {
  ...CARRIAGE,
  onGuard: { ...ARM_WIDE, ...CLUB_READY, hips: [0, -0.04, 0], lean: [4, 8, 0], nod: [-4, -8, 0] },
  running: { ...ARM_WIDE, ...CLUB_READY },
  swing: [0.2, 0.22],
});
const choppingOpen: Motion = (phase) => ({ ...chopping(phase), ...ARM_WIDE });
const open = { ready, advance, run, sidestep, backstep, hit, chop: clip(MOVE, choppingOpen, shuddering) };

export const clips: Record<string, Clip> = {
  ...commonClips(PHYSIQUE, CARRIAGE),
  ...Object.fromEntries(Object.entries(open).map(([name, each]) => [`${name}Open`, each])),
  bash: clip(MOVE, bashing),
  chop: clip(MOVE, chopping, shuddering),
  rush: clip({ seconds: 1.8, frames: 90 }, rushing, pounding),
};
