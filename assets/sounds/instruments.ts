import type { Instrument, Layer } from '../../src/content/sounds.ts';
import { air, flat, grit, knock, type Layers, metal, tone } from './kit.ts';

// Trimmed so that each plays a line about as loudly as the others. Filters are written for the A above middle C.

function tuned(db: number, pan: number, wet: number, ...layers: Layers): Instrument {
  return { tuned: true, db, pan, wet, layers: flat(layers) };
}

function drum(db: number, pan: number, wet: number, ...layers: Layers): Instrument {
  return { ...tuned(db, pan, wet, layers), tuned: false };
}

/** Blown or bowed: it lasts as long as its note, and is never quite steady. */
function held(wave: Layer['wave'], attack: number, decay: number, rest: Partial<Layer> = {}): Layer {
  return { wave, hz: 1, attack, hold: 'note', decay, wander: { hz: 2.5, depth: 0.22, octaves: 0.0015 }, ...rest };
}

/** A drumhead, which is tighter for a moment when struck, with two of its overtones. */
function skin(hz: number, decay: number): Layer[] {
  return [
    tone({ hz: [hz * 1.45, hz], glide: 0.03, decay, drive: 3 }),
    tone({ hz: hz * 2.3, decay: decay * 0.5, gain: 0.5 }),
    tone({ hz: hz * 3.6, decay: decay * 0.3, gain: 0.4 }),
  ];
}

const low = (hz: number | number[], glide?: number, q?: number): Layer['filter'] => ({ pass: 'low', hz, glide, q });
const vibrato = (semitones: number): Layer['vibrato'] => ({ hz: 5.2, semitones });
/** A player comes up to a note from just below. */
const scoop = { hz: [0.98, 1], glide: 0.05 };

export const INSTRUMENTS = {
  flute: tuned(
    -24,
    -0.15,
    0.4,
    held('pipe', 0.05, 0.22, { vibrato: vibrato(0.13), filter: low([1400, 2600], 0.15) }),
    air({ hz: 1700, q: 2, attack: 0.015, decay: 0.14, gain: 0.14 }),
    air({ hz: 2200, attack: 0.1, hold: 'note', decay: 0.1, gain: 0.025 }),
  ),
  recorder: tuned(
    -24,
    -0.15,
    0.28,
    held('triangle', 0.02, 0.1, { ...scoop, vibrato: vibrato(0.06) }),
    held('sine', 0.03, 0.08, { hz: 2, gain: 0.16 }),
    air({ hz: 1900, q: 3, decay: 0.05, gain: 0.2 }),
  ),
  clarinet: tuned(
    -22,
    0.1,
    0.35,
    held('square', 0.05, 0.18, { vibrato: vibrato(0.05), filter: low([900, 2100, 1700], 0.3) }),
  ),
  shawm: tuned(
    -25,
    -0.1,
    0.4,
    held('reed', 0.06, 0.2, {
      hz: [0.955, 1],
      glide: 0.09,
      vibrato: vibrato(0.2),
      filter: low([1100, 2200], 0.2, 1.2),
    }),
  ),
  horn: tuned(
    -24,
    -0.25,
    0.5,
    held('saw', 0.07, 0.35, { ...scoop, chorusCents: 3, filter: low([500, 1400, 1100], 0.35) }),
    held('sine', 0.06, 0.3, { gain: 0.3 }),
  ),
  brass: tuned(
    -23,
    0.15,
    0.35,
    held('saw', 0.03, 0.2, {
      ...scoop,
      chorusCents: 6,
      vibrato: vibrato(0.05),
      filter: low([700, 3400, 2500, 2100], 0.24, 0.9),
    }),
  ),
  accordion: tuned(-22, 0.3, 0.2, held('reed', 0.03, 0.09, { chorusCents: 8, filter: low(2200) })),
  violins: tuned(
    -22,
    -0.3,
    0.45,
    held('saw', 0.09, 0.35, { chorusCents: 8, vibrato: vibrato(0.12), filter: low([1600, 2700], 0.25) }),
  ),
  strings: tuned(-23, 0.15, 0.55, held('saw', 0.45, 0.9, { chorusCents: 10, filter: low([900, 1800], 0.8, 0.6) })),
  spiccato: tuned(
    -17,
    0.35,
    0.25,
    tone({ wave: 'saw', hz: 1, attack: 0.008, hold: 0.04, decay: 0.2, chorusCents: 10, filter: low([3400, 1200]) }),
  ),
  choir: tuned(
    -20,
    -0.1,
    0.7,
    held('saw', 0.35, 0.9, { chorusCents: 13, vibrato: vibrato(0.1), filter: { pass: 'band', hz: 760, q: 2.2 } }),
    held('triangle', 0.4, 0.8, { gain: 0.3 }),
  ),
  cellos: tuned(-19, 0.25, 0.2, held('saw', 0.09, 0.35, { chorusCents: 4, filter: low(2000) })),
  bass: tuned(
    -15,
    0.25,
    0.12,
    tone({ wave: 'string', hz: 1, attack: 0.004, decay: 1.3, filter: low([3200, 1200], 0.35) }),
    tone({ hz: 1, attack: 0.006, decay: 0.9, gain: 0.25 }),
  ),
  harp: tuned(
    -18,
    -0.35,
    0.45,
    tone({ wave: 'string', hz: 1, attack: 0.003, decay: 2.2, filter: low([2400, 900], 0.6, 0.5) }),
  ),
  lute: tuned(
    -16,
    0.35,
    0.25,
    tone({ wave: 'string', hz: 1, decay: 1.1, filter: low([4200, 1700], 0.3, 0.9) }),
    tone({ wave: 'string', hz: 1.003, at: 0.008, decay: 0.9, gain: 0.5, filter: low(2200) }),
  ),
  piano: tuned(
    -20,
    0,
    0.5,
    tone({ hz: 1, attack: 0.003, decay: 2.8, bend: { ratio: 1, depth: 1.1 }, gain: 0.7 }),
    tone({ wave: 'string', hz: 1.001, decay: 2.2, gain: 0.6, filter: low([2800, 1000], 0.8) }),
  ),
  celesta: tuned(
    -23,
    0.2,
    0.6,
    tone({ hz: 1, attack: 0.003, decay: 2.2 }),
    tone({ hz: 4, decay: 0.35, gain: 0.16 }),
    tone({ hz: 2, decay: 1, gain: 0.14 }),
  ),
  bell: tuned(
    -26,
    0.35,
    0.7,
    tone({ hz: 1, decay: 3.5, chorusCents: 2 }),
    tone({ hz: 2, decay: 2.4, gain: 0.5 }),
    tone({ hz: 3.01, decay: 1.4, gain: 0.28 }),
    tone({ hz: 4.17, decay: 0.6, gain: 0.2 }),
  ),
  marimba: tuned(
    -16,
    0.3,
    0.3,
    tone({ hz: 1, attack: 0.003, decay: 0.7 }),
    tone({ hz: 3.98, decay: 0.16, gain: 0.35 }),
    air({ hz: 1200, decay: 0.02, gain: 0.2 }),
  ),
  timpani: tuned(
    -17,
    0.1,
    0.45,
    tone({ hz: [1.04, 1], glide: 0.08, decay: 1.4, drive: 2 }),
    tone({ hz: 1.5, decay: 0.9, gain: 0.45 }),
    tone({ hz: 2.98, decay: 0.5, gain: 0.3 }),
    air({ hz: 900, decay: 0.12, gain: 0.6 }),
  ),

  taiko: drum(-17, 0, 0.3, skin(72, 0.55), air({ hz: [650, 300], q: 1.5, decay: 0.16, gain: 0.9 })),
  tom: drum(-15, -0.3, 0.25, skin(150, 0.26), air({ hz: 900, decay: 0.07, gain: 0.7 })),
  frameDrum: drum(-15, -0.1, 0.25, skin(104, 0.35), knock({ hz: 330, decay: 0.1, gain: 0.45 })),
  rim: drum(-13, 0.25, 0.25, knock({ hz: 620, decay: 0.07 }), air({ hz: 2400, q: 2, decay: 0.05, gain: 0.7 })),
  snare: drum(-16, 0.15, 0.3, air({ hz: 2500, q: 0.6, decay: 0.17 }), knock({ hz: 200, decay: 0.08, gain: 0.7 })),
  shaker: drum(-13, -0.45, 0.15, air({ hz: 4200, q: 1.6, attack: 0.015, decay: 0.07 })),
  tambourine: drum(
    -14,
    -0.4,
    0.2,
    grit({ rate: 900, hz: 4600, q: 8, decay: 0.18 }),
    air({ hz: 900, decay: 0.03, gain: 0.4 }),
  ),
  cymbal: drum(
    -24,
    -0.3,
    0.5,
    air({ hz: [4400, 3000], q: 0.9, attack: 0.004, decay: 2.2 }),
    tone({ hz: 1130, decay: 1.5, gain: 0.15, bend: { ratio: 1.47, depth: 3 } }),
  ),
  /** A cymbal rolled up to the end of a bar of about a second and a half. */
  swell: drum(-25, 0.3, 0.5, air({ hz: [1500, 4000], q: 0.9, attack: 1.5, decay: 0.5 })),
  anvil: drum(-17, 0.4, 0.4, metal({ hz: 784, decay: 0.6 }), air({ hz: 2600, decay: 0.03, gain: 0.6 })),
};
