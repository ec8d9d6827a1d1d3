import type { Effect, Layer } from '../../../src/content/sounds.ts';
import {
  after,
  air,
  BLOW,
  bubbles,
  CHIME,
  chime,
  each,
  effect,
  GRAND,
  grit,
  HEAVY,
  knock,
  note,
  peal,
  rumble,
  SWING,
  sparkle,
  thump,
  tone,
  zap,
} from '../kit.ts';

/** Each element owns a note of the motif, so cycling through them plays it. */
const NOTES = { water: 'D5', fire: 'E5', grass: 'A5', lightning: 'F#5', wind: 'B5' };
type Element = keyof typeof NOTES;

/** What each element is made of, for some seconds. */
export const STUFF: Record<Element, (decay: number, gain: number) => Layer[]> = {
  water: (decay, gain) => [
    air({ hz: [2300, 900], attack: 0.01, decay, gain: 0.55 * gain }),
    bubbles({ hz: 460, rate: 34, decay: decay * 1.2, gain }),
  ],
  fire: (decay, gain) => [
    rumble({ hz: [1700, 450], attack: 0.015, decay, drive: 2, gain }),
    grit({ rate: 90, hz: 2400, decay: decay * 1.4, gain }),
  ],
  grass: (decay, gain) => [
    grit({ rate: 520, hz: 2500, attack: 0.01, decay, gain: 0.8 * gain }),
    tone({ hz: 390, decay, grains: { hz: 24, steps: 6, rise: 0 }, bend: { ratio: 3.9, depth: 1 }, gain }),
  ],
  lightning: (decay, gain) => [
    zap({ hz: 130, decay, gain }),
    grit({ rate: 260, hz: 2700, q: 1.5, decay: decay * 0.8, gain: 0.7 * gain }),
  ],
  wind: (decay, gain) => [
    air({ hz: [650, 1700, 900], q: 6, attack: decay / 5, decay, gain }),
    air({ hz: [1500, 600], attack: decay / 8, decay, gain: 0.5 * gain }),
  ],
};

export function boom(decay: number, gain = 1): Layer[] {
  return [
    thump({ hz: 52, decay: decay * 0.6, drive: 6, gain: 0.6 * gain }),
    rumble({ hz: [2600, 700, 300], decay, drive: 3, gain }),
  ];
}

export const thunderclap = [
  air({ hz: [2900, 1000], q: 0.7, decay: 0.16, drive: 2 }),
  zap({ hz: [420, 70], decay: 0.35, gain: 0.8 }),
];

function bell(element: Element, gain: number, decay: number): Layer {
  return chime({ hz: note(NOTES[element]), decay, gain });
}

function switchTo(element: Element, db: number): Effect {
  return effect({ ...CHIME, loudness: -24, gapSeconds: 0.04 }, db, bell(element, 1, 0.8), STUFF[element](0.3, 0.5));
}

/** Laid over a blow that carries the element. */
function touchOf(element: Element, db: number): Effect {
  return effect({ ...BLOW, loudness: -25, gapSeconds: 0.09, most: 2 }, db, STUFF[element](0.28, 1));
}

/** The wind-up of a skill. */
function gathering(element: Element, db: number): Effect {
  const hz = note(NOTES[element]);
  const rise = tone({ wave: 'pipe', hz: [hz / 2, hz], glide: 0.22, attack: 0.2, decay: 0.15, gain: 0.6 });
  return effect(
    { ...SWING, loudness: -25, wet: 0.25 },
    db,
    rise,
    STUFF[element](0.2, 0.7).map((layer) => ({ ...layer, attack: 0.2 })),
  );
}

export const ELEMENTAL = {
  waterSwitch: switchTo('water', -19),
  fireSwitch: switchTo('fire', -20),
  grassSwitch: switchTo('grass', -21),
  lightningSwitch: switchTo('lightning', -21),
  windSwitch: switchTo('wind', -20),
  waterHit: touchOf('water', -13),
  fireHit: touchOf('fire', -12),
  grassHit: touchOf('grass', -11),
  lightningHit: touchOf('lightning', -4),
  windHit: touchOf('wind', -18),
  waterGather: gathering('water', -17),
  fireGather: gathering('fire', -16),
  grassGather: gathering('grass', -16),
  lightningGather: gathering('lightning', -14),
  windGather: gathering('wind', -20),

  waterSkill: effect(
    HEAVY,
    -14,
    air({ hz: [350, 1500, 2200, 800], q: 0.8, attack: 0.12, decay: 1 }),
    rumble({ hz: 380, attack: 0.06, decay: 0.7, gain: 0.6 }),
    after(0.08, STUFF.water(0.9, 0.6)),
  ),
  fireSkill: effect(
    HEAVY,
    -12,
    thump({ hz: 80, decay: 0.25, gain: 0.6 }),
    air({ hz: [350, 1700, 700], q: 1.5, attack: 0.06, decay: 0.6, drive: 3 }),
    STUFF.fire(0.8, 0.8),
  ),
  grassSkill: effect(
    HEAVY,
    -12,
    thump({ hz: 95, decay: 0.2, gain: 0.6 }),
    each([260, 340, 300, 430, 520], 0.04, (hz) => knock({ hz, decay: 0.13, gain: 0.7 })),
    air({ hz: [700, 3000], q: 2, attack: 0.05, decay: 0.3, gain: 0.6 }),
    after(0.1, STUFF.grass(0.8, 0.7)),
  ),
  lightningSkill: effect(
    HEAVY,
    -8,
    thunderclap,
    tone({ wave: 'square', hz: [2200, 240], decay: 0.22, gain: 0.4, filter: { pass: 'low', hz: 3500 } }),
    after(0.08, STUFF.lightning(0.6, 0.7)),
  ),
  windSkill: effect(
    HEAVY,
    -12,
    air({ hz: [300, 1300, 700, 1500, 600], q: 4, attack: 0.1, decay: 1.1, tremolo: { hz: 7, depth: 0.5 } }),
    air({ hz: [500, 1800, 500], attack: 0.06, decay: 0.7, gain: 0.6 }),
    thump({ hz: 90, decay: 0.2, gain: 0.4 }),
  ),

  /** Fills the wind-up of any burst. */
  burstRise: effect(
    { ...GRAND, loudness: -19, varySemitones: 0, wet: 0.45 },
    -18,
    thump({ hz: 60, decay: 0.5, drive: 6, gain: 0.6 }),
    peal('D5 E5 A5 F#5 B5', 0.085, { decay: 0.6, gain: 0.55 }),
    air({ hz: [300, 3600], q: 2.5, attack: 0.74, decay: 0.14, gain: 0.8 }),
    tone({
      wave: 'saw',
      hz: [147, 587],
      attack: 0.74,
      decay: 0.14,
      chorusCents: 20,
      gain: 0.5,
      filter: { pass: 'low', hz: [400, 3200] },
    }),
  ),
  waterBurst: effect(
    GRAND,
    -13,
    thump({ hz: 55, decay: 0.8, drive: 5, gain: 0.7 }),
    air({
      hz: [700, 2400, 1200, 500],
      q: 0.6,
      attack: 0.05,
      hold: 0.3,
      decay: 1.9,
      wander: { hz: 7, depth: 0.4, octaves: 0.3 },
    }),
    rumble({ hz: 420, decay: 1.8, gain: 0.7 }),
    after(0.2, STUFF.water(1.7, 0.6)),
    bell('water', 0.5, 2),
  ),
  fireBurst: effect(
    GRAND,
    -12,
    boom(2),
    air({ hz: [400, 1400, 500], attack: 0.15, decay: 1.4, drive: 3, gain: 0.7 }),
    after(0.2, STUFF.fire(1.6, 0.6)),
    bell('fire', 0.5, 2),
  ),
  grassBurst: effect(
    GRAND,
    -12,
    thump({ hz: 60, decay: 0.7, drive: 6, gain: 0.8 }),
    tone({
      wave: 'saw',
      hz: [28, 70],
      attack: 0.05,
      decay: 1,
      gain: 3,
      filter: { pass: 'band', hz: [400, 1100], q: 5 },
    }),
    each(['A3', 'E4', 'A4', 'B4', 'E5', 'A5'], 0.07, (name) => knock({ hz: note(name), decay: 0.45, gain: 0.7 })),
    after(0.15, STUFF.grass(1.8, 0.8)),
    bell('grass', 0.5, 2),
  ),
  lightningBurst: effect(
    GRAND,
    -12,
    thunderclap,
    after(0.11, thunderclap),
    after(0.04, boom(2.2)),
    after(0.2, STUFF.lightning(1.2, 0.5)),
    bell('lightning', 0.5, 2),
  ),
  windBurst: effect(
    GRAND,
    -14,
    thump({ hz: 58, decay: 0.6, drive: 5, gain: 0.6 }),
    air({ hz: [300, 1200, 600, 1600, 700], q: 7, attack: 0.1, hold: 0.5, decay: 1.7, tremolo: { hz: 6, depth: 0.5 } }),
    air({ hz: [1800, 500], q: 0.7, attack: 0.03, decay: 1.9, gain: 0.8 }),
    rumble({ hz: 300, decay: 1.6, gain: 0.5 }),
    bell('wind', 0.5, 2),
  ),
  burstReady: effect(
    { ...CHIME, loudness: -22 },
    -24,
    peal('A5 B5 D6 A6', 0.055, { decay: 0.8 }),
    after(0.15, sparkle({ hz: note('D6'), decay: 0.7, gain: 0.3 })),
  ),
};
