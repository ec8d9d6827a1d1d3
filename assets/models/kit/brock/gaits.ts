import { cycle, type Gait, reeling, stepping } from '../creature.ts';
import type { Clip } from '../recipe.ts';
import { easeIn, easeOut, overshoot, pulse, wave } from '../timing.ts';
import { legMetres, type Physique } from './physique.ts';
import { beats, clipMaker, type Gesture, layered, type Motion } from './stance.ts';

/** How one kind of brock carries itself and its gear. Each gesture places both paws. */
export interface Carriage {
  atEase: Gesture;
  /** The pose that every move starts and ends in. Its feet are set apart by `footing`. */
  onGuard: Gesture;
  footing: Gesture;
  running: Gesture;
  /** Thrown off balance. */
  dazed: Gesture;
  /** How far each arm swings with a step, in its own lengths. */
  swing: readonly [left: number, right: number];
  /** Metres a second. */
  speeds: { walk: number; run: number };
}

const held =
  (...gestures: Gesture[]): Motion =>
  () =>
    layered(...gestures);

function breathing(cycles: number): Motion {
  return (phase) => ({
    hips: [0, -0.015 + 0.008 * wave(phase, cycles), 0],
    bend: [-2 * wave(phase, cycles, 0.1), 0, 0],
    nod: [2 * wave(phase, cycles, 0.2), 0, 0],
    tail: [0, 14 * wave(phase, cycles), 0],
  });
}

const peering = (degrees: number): Gesture => ({
  hips: [degrees * 0.0006, 0, 0],
  bend: [0, degrees * 0.25, 0],
  nod: [-3, degrees * 0.75, -degrees * 0.15],
  ears: -10,
});
const SNIFFING: Gesture = { bend: [-5, 0, 0], nod: [-24, 8, 0], ears: 22 };
const lookingAround = beats(
  [0.1, {}],
  [0.17, peering(48), overshoot],
  [0.32, peering(52)],
  [0.41, peering(-50), easeOut],
  [0.56, peering(-54)],
  [0.68, SNIFFING],
  [0.84, SNIFFING],
  [0.94, {}],
);
const sniffing: Motion = (phase) => ({ nod: [4 * wave(phase, 22) * pulse(phase, 0.66, 0.75, 0.86), 0, 0] });

const bobbing: Motion = (phase) => ({
  hips: [0.018 * wave(phase), 0.016 * wave(phase, 2), 0],
  bend: [2 * wave(phase, 2, 0.15), 3 * wave(phase), 0],
  nod: [-2 * wave(phase, 2, 0.25), -3 * wave(phase), 0],
  pawL: [0, 0.03 * wave(phase, 2, 0.2), 0],
  pawR: [0, 0.04 * wave(phase, 2, 0.3), 0],
  gripR: [4 * wave(phase, 2, 0.35), 0, 0],
  tail: [10, 18 * wave(phase), 0],
});

/** The hips rise over the planted foot, and the shoulders and arms swing against the legs. */
function striding(vigour: number, [left, right]: Carriage['swing']): Motion {
  return (phase) => {
    const leading = wave(phase, 1, -0.25) * vigour;
    return {
      hips: [0.028 * wave(phase), -0.035 + 0.018 * wave(phase, 2, 0.25), 0],
      lean: [2, -8 * leading, -3 * wave(phase)],
      bend: [0, 14 * leading, 4 * wave(phase, 1, 0.1)],
      nod: [2 * wave(phase, 2, 0.4), -6 * leading, 0],
      pawL: [0, 0, -left * leading],
      pawR: [0, 0, right * leading],
      gripL: [30 * left * leading, 0, 0],
      gripR: [-30 * right * leading, 0, 0],
    };
  };
}

/** Sinks on each foot, and floats between them. */
function bounding(metres: number, pitch: number): Motion {
  return (phase) => ({
    hips: [0, metres * wave(phase, 2, 0.55) - 0.018 * wave(phase, 2, 0.25), 0],
    lean: [pitch, 0, 0],
    nod: [-pitch * 0.8, 0, 0],
    ears: pitch,
  });
}

function recoiling(guard: Gesture, dazed: Gesture): Motion {
  const thrown: Gesture = { hips: [0, 0, -0.08], lean: [-16, 10, 4], bend: [-12, 0, 0], nod: [-18, 0, 10], ears: 35 };
  return beats(
    [0, layered(guard, { hips: [0, -0.03, -0.08], bend: [14, 0, 0], nod: [14, 0, 0] })],
    [0.24, layered(dazed, thrown, { pawL: [0, 0.4, 0], pawR: [0, 0.5, 0], footL: [0.04, 0.16, 0.16, -35] }), easeOut],
    [0.6, layered(guard, { hips: [0, -0.07, -0.03], bend: [10, 0, -3], nod: [10, 0, -6], ears: 20 })],
    [0.82, layered(guard, { bend: [-3, 0, 0] })],
    [1, guard],
  );
}

/** Knocked off its feet, it lands on its back, bounces, and lets its legs drop. */
function falling({ bellyRadii, hips }: Physique, guard: Gesture): Motion {
  const lying = (lift: number, kick: number): Gesture => ({
    shift: [0, bellyRadii[2] * 0.85 + lift, hips[1] * 0.9],
    tumble: [-88, 10, 0],
    nod: [10 + kick * 40, 24, 0],
    ears: 40,
    tail: [-105, 30, 0],
    pawL: [0.9, 0.1, kick * 2 - 0.25],
    pawR: [0.85, 0.3, kick * 2 - 0.25],
    gripL: [0, 0, -20],
    gripR: [0, 0, 35],
    footL: [0.1, 0.04 + kick * 0.3, kick - 0.08, -15],
    footR: [0.08, 0.02 + kick * 0.2, kick * 0.7 - 0.08, -15],
  });
  return beats(
    [0, layered(guard, { bend: [16, 0, 0], nod: [14, 0, 0] })],
    [0.24, { ...lying(0, 0.25), shift: [0, 0.36, 0.15], tumble: [-36, 6, 0], nod: [-22, 0, 0] }, easeOut],
    [0.52, lying(0, 0.3), easeIn],
    [0.66, lying(0.14, 0.36), easeOut],
    [0.82, lying(0, 0.1), easeIn],
    [1, lying(0, 0)],
  );
}

/** Strides and lifts are in lengths of the leg. */
const GAITS = {
  walk: { strideMetres: 1.7, groundShare: 0.54, liftMetres: 0.2 },
  run: { strideMetres: 3.5, groundShare: 0.3, liftMetres: 0.42 },
  sidestep: { strideMetres: 1.5, groundShare: 0.42, liftMetres: 0.18, way: 'left' },
  backstep: { strideMetres: 2.2, groundShare: 0.4, liftMetres: 0.22, way: 'back' },
} satisfies Record<string, Gait>;

const SLUMPED: Gesture = {
  hips: [0, -0.06, 0],
  nod: [10, 0, 0],
  ears: 50,
  footL: [0.06, 0, 0, 0],
  footR: [0.06, 0, 0, 0],
};

/** Every clip but a brock's moves. */
export function commonClips(physique: Physique, carriage: Carriage): Record<string, Clip> {
  const { atEase, onGuard, footing, running, dazed, swing, speeds } = carriage;
  const clip = clipMaker(physique);
  const leg = legMetres(physique);
  const gait = (inLegs: Gait, metresPerSecond: number, ...motions: Motion[]): Clip => {
    const sized = { ...inLegs, strideMetres: inLegs.strideMetres * leg, liftMetres: inLegs.liftMetres * leg };
    return clip(cycle(sized, metresPerSecond), stepping(sized), ...motions);
  };
  const guard = layered(onGuard, footing);
  const wary = [held(onGuard), striding(0.4, [0.1, 0.15])];
  return {
    idle: clip({ seconds: 6, loop: true, frames: 72 }, held(atEase), lookingAround, sniffing, breathing(3)),
    ready: clip({ seconds: 1.2, loop: true, frames: 20 }, held(guard), bobbing),
    walk: gait(GAITS.walk, speeds.walk, held(atEase), striding(1, swing)),
    advance: gait(GAITS.walk, speeds.walk, ...wary),
    run: gait(GAITS.run, speeds.run, held(running), striding(1.3, swing), bounding(leg * 0.08, 14)),
    sidestep: gait(GAITS.sidestep, speeds.walk, held(onGuard), bobbing),
    backstep: gait(GAITS.backstep, speeds.walk * 1.5, ...wary, bounding(leg * 0.04, -4)),
    hit: clip({ seconds: 0.5, frames: 20 }, recoiling(guard, dazed)),
    stunned: clip({ seconds: 1.5, loop: true, frames: 20 }, held(dazed, SLUMPED), reeling(7)),
    dead: clip({ seconds: 0.85 }, falling(physique, guard)),
  };
}
