import {
  after,
  air,
  bubbles,
  chime,
  each,
  effect,
  FOLEY,
  grit,
  HEAVY,
  knock,
  type Layers,
  MAGIC,
  note,
  peal,
  rumble,
  STEP,
  SWING,
  sparkle,
  thump,
  tone,
} from '../kit.ts';

/** The heel, and then the toe more softly. */
function footfall(make: (gain: number) => Layers): Layers {
  return each([1, 0.5], 0.055, make);
}

const sole = thump({ hz: 110, decay: 0.07, gain: 0.3 });
const cloth = air({
  hz: [700, 1500, 900],
  attack: 0.04,
  decay: 0.16,
  gain: 0.5,
  wander: { hz: 45, depth: 0.6, octaves: 0.2 },
});

export const STEPS = {
  stepGrass: effect(
    STEP,
    -14,
    sole,
    footfall((gain) => [air({ hz: [1900, 1200], q: 0.8, attack: 0.012, decay: 0.11, gain: 0.4 * gain })]),
    grit({ rate: 260, hz: 2800, decay: 0.16, gain: 0.35 }),
  ),
  stepLeaves: effect(
    STEP,
    -15,
    sole,
    footfall((gain) => [grit({ rate: 420, hz: 1900, attack: 0.01, decay: 0.15, gain })]),
    air({ hz: 900, decay: 0.1, gain: 0.25 }),
  ),
  stepEarth: effect(
    STEP,
    -15,
    sole,
    footfall((gain) => [air({ hz: [700, 420], decay: 0.07, gain: 0.7 * gain })]),
    grit({ rate: 300, hz: 1700, decay: 0.13, gain: 0.45 }),
  ),
  stepSand: effect(
    STEP,
    -19,
    air({ hz: [1500, 700], q: 0.7, attack: 0.03, decay: 0.2, gain: 0.6 }),
    grit({ rate: 900, hz: 2600, attack: 0.03, decay: 0.16, gain: 0.25 }),
    air({ hz: 260, attack: 0.01, decay: 0.1, gain: 0.4 }),
  ),
  stepSnow: effect(
    STEP,
    -23,
    sole,
    grit({ rate: [900, 250], hz: [750, 1300], q: 4, attack: 0.03, hold: 0.04, decay: 0.14 }),
    air({ hz: 1800, attack: 0.02, decay: 0.12, gain: 0.15 }),
  ),
  stepStone: effect(
    STEP,
    -18,
    sole,
    footfall((gain) => [
      air({ hz: 1500, q: 2.5, decay: 0.04, gain }),
      knock({ hz: 430, decay: 0.04, gain: 0.5 * gain }),
    ]),
  ),
  stepWood: effect(
    STEP,
    -20,
    footfall((gain) => [knock({ hz: 230, decay: 0.11, gain }), air({ hz: 800, q: 3, decay: 0.05, gain: 0.7 * gain })]),
  ),
  stepWater: effect(
    { ...STEP, loudness: -30 },
    -18,
    air({ hz: [800, 2200], attack: 0.025, decay: 0.26, gain: 0.7 }),
    after(0.04, bubbles({ hz: 480, rate: 38, decay: 0.28, gain: 0.6 })),
  ),
};

export const MOVEMENT = {
  jump: effect(
    FOLEY,
    -17,
    air({ hz: [450, 1500], q: 1.4, attack: 0.04, decay: 0.2 }),
    cloth,
    thump({ hz: 140, decay: 0.06, gain: 0.5 }),
  ),
  land: effect(
    FOLEY,
    -15,
    thump({ hz: 95, decay: 0.16, gain: 0.7 }),
    air({ hz: [800, 380], decay: 0.14 }),
    after(0.03, cloth),
  ),
  handhold: effect(
    STEP,
    -18,
    air({ hz: 900, q: 2, decay: 0.05 }),
    after(0.04, grit({ rate: 160, hz: 1900, attack: 0.02, decay: 0.22, gain: 0.6 })),
    cloth,
  ),
  grip: effect(
    FOLEY,
    -14,
    knock({ hz: 260, decay: 0.07 }),
    air({ hz: 1100, decay: 0.08 }),
    grit({ rate: [220, 40], hz: 1700, decay: 0.45, gain: 0.7 }),
  ),
  leap: effect(
    FOLEY,
    -19,
    air({ hz: [400, 1700], q: 1.6, attack: 0.09, decay: 0.25 }),
    grit({ rate: [300, 40], hz: 1500, decay: 0.4, gain: 0.7 }),
  ),
  gliderOpen: effect(
    SWING,
    -15,
    air({ hz: [500, 1800], attack: 0.09, decay: 0.08, gain: 0.6 }),
    after(
      0.1,
      thump({ hz: 130, decay: 0.16, gain: 0.7 }),
      air({ hz: [1100, 450], decay: 0.45, tremolo: { hz: 19, depth: 0.7 } }),
    ),
  ),
  gliderFold: effect(
    FOLEY,
    -14,
    air({ hz: [1500, 500], attack: 0.03, decay: 0.24, tremolo: { hz: 26, depth: 0.7 } }),
    after(0.14, knock({ hz: 520, decay: 0.04, gain: 0.4 })),
  ),
  stroke: effect(
    { ...FOLEY, loudness: -30 },
    -21,
    air({ hz: [450, 1300, 700], attack: 0.14, decay: 0.5, wander: { hz: 24, depth: 0.6, octaves: 0.3 } }),
    after(0.12, bubbles({ hz: 380, rate: 24, attack: 0.05, decay: 0.55, gain: 0.6 })),
  ),
  splash: effect(
    MAGIC,
    -15,
    tone({ hz: [130, 420], decay: 0.16, gain: 0.7 }),
    air({ hz: [2400, 900], q: 0.7, attack: 0.015, decay: 0.7 }),
    after(
      0.08,
      bubbles({ hz: 420, rate: 34, attack: 0.05, decay: 0.9, gain: 0.6 }),
      grit({ rate: [160, 20], hz: 2400, q: 5, attack: 0.2, decay: 0.7, gain: 0.4 }),
    ),
  ),
  drown: effect(
    SWING,
    -16,
    bubbles({ hz: [420, 200], rate: 15, hold: 0.5, decay: 0.8 }),
    air({ hz: [900, 250], attack: 0.1, decay: 1.1, gain: 0.5 }),
  ),
  winded: effect(
    FOLEY,
    -20,
    each([1, 0.7], 0.42, (gain) => [
      air({ hz: [1300, 950], q: 3, attack: 0.05, decay: 0.3, gain }),
      air({ hz: 2500, q: 4, attack: 0.05, decay: 0.2, gain: 0.3 * gain }),
    ]),
  ),
  blink: effect(
    { ...SWING, loudness: -22, priority: 6, wet: 0.2 },
    -15,
    air({ hz: [3200, 600], q: 2, attack: 0.025, decay: 0.28 }),
    tone({ hz: [1500, 420], attack: 0.01, decay: 0.2, gain: 0.35, chorusCents: 30 }),
    after(0.05, sparkle({ hz: note('D6'), rate: 40, decay: 0.3, gain: 0.2 })),
  ),
  perfectBlink: effect(
    { ...HEAVY, priority: 10, varySemitones: 0, wet: 0.5 },
    -17,
    peal('A5 D6 A6', 0.04, { decay: 1.3, gain: 0.5 }),
    tone({ wave: 'triangle', hz: [600, 110], decay: 1.1, chorusCents: 25 }),
    air({ hz: [2500, 300], q: 3, decay: 1, gain: 0.5 }),
  ),
  arrive: effect(
    { ...SWING, varySemitones: 0, wet: 0.4 },
    -18,
    air({ hz: [500, 2600], q: 3, attack: 0.18, decay: 0.4, gain: 0.6 }),
    after(0.12, chime({ hz: note('A5'), decay: 0.9, gain: 0.5 }), sparkle({ hz: note('D6'), decay: 0.8, gain: 0.35 })),
  ),
  turnBack: effect(
    SWING,
    -19,
    air({ hz: [350, 900, 400], q: 2.5, attack: 0.3, decay: 0.8 }),
    rumble({ hz: 250, attack: 0.2, decay: 0.7, gain: 0.4 }),
  ),
};
