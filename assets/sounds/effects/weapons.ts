import type { Layer } from '../../../src/content/sounds.ts';
import {
  after,
  air,
  crack,
  each,
  effect,
  FOLEY,
  grit,
  HEAVY,
  knock,
  MAGIC,
  metal,
  rumble,
  SWING,
  TOUCH,
  thump,
  tone,
} from '../kit.ts';

/** Air parting round a blade, with the edge's thin whistle over it. */
function slash(hz: number[], seconds: number): Layer[] {
  const shape = { attack: seconds * 0.2, decay: seconds * 0.8 };
  return [air({ hz, q: 1.8, ...shape }), air({ hz: hz.map((body) => body * 2.1), q: 7, gain: 0.3, ...shape })];
}

const debris = grit({ rate: [320, 25], hz: 1300, attack: 0.02, decay: 0.7, gain: 0.7 });
const bowstring = tone({ wave: 'string', hz: 165, decay: 0.22, filter: { pass: 'low', hz: [3000, 700] } });

export const WEAPONS = {
  slash1: effect(SWING, -16, slash([900, 2000, 700, 500], 0.24)),
  slash2: effect(SWING, -16, slash([650, 1500, 1700, 900], 0.24)),
  slash3: effect(SWING, -19, slash([600, 1800, 600], 0.2), after(0.09, slash([800, 2100, 700], 0.24))),
  slash4: effect(
    { ...SWING, loudness: -22 },
    -16,
    slash([450, 1500, 500, 260], 0.42),
    air({ hz: [300, 150], attack: 0.05, decay: 0.3, gain: 0.6 }),
  ),
  spin: effect(
    { ...SWING, loudness: -21 },
    -17,
    each([1, 1.2, 0.9], 0.085, (pitch) => slash([500 * pitch, 1700 * pitch, 500], 0.26)),
    metal({ hz: 1240, attack: 0.04, decay: 0.7, gain: 0.15 }),
  ),
  charging: effect(
    SWING,
    -19,
    tone({
      wave: 'triangle',
      hz: [300, 900],
      attack: 0.4,
      decay: 0.25,
      chorusCents: 18,
      tremolo: { hz: 16, depth: 0.4 },
    }),
    air({ hz: [700, 3000], q: 4, attack: 0.4, decay: 0.2, gain: 0.5 }),
  ),
  dive: effect(SWING, -19, air({ hz: [2400, 600], q: 4, attack: 0.08, decay: 0.4 })),
  slam: effect(
    HEAVY,
    -12,
    crack,
    thump({ hz: 62, decay: 0.5, drive: 6, gain: 0.7 }),
    air({ hz: [1100, 300], decay: 0.45 }),
    debris,
  ),
  draw: effect(
    { ...FOLEY, loudness: -29 },
    -24,
    air({ hz: [1800, 3600], q: 5, attack: 0.1, decay: 0.14 }),
    after(0.09, metal({ hz: 1480, decay: 0.5, gain: 0.4 })),
  ),
  sheathe: effect(
    { ...FOLEY, loudness: -31 },
    -21,
    air({ hz: [3000, 1400], q: 5, attack: 0.12, decay: 0.1, gain: 0.6 }),
    after(0.18, knock({ hz: 620, decay: 0.06 })),
  ),
  guard: effect(
    FOLEY,
    -14,
    air({ hz: [600, 1300], attack: 0.03, decay: 0.09, gain: 0.7 }),
    after(0.04, knock({ hz: 310, decay: 0.09 }), metal({ hz: 880, decay: 0.14, gain: 0.3 })),
  ),
  bowDraw: effect(
    FOLEY,
    -12,
    tone({
      wave: 'saw',
      hz: [38, 75],
      attack: 0.12,
      hold: 0.1,
      decay: 0.12,
      filter: { pass: 'band', hz: [700, 1200], q: 7 },
      gain: 4,
    }),
  ),
  bow: effect(
    SWING,
    -14,
    bowstring,
    knock({ hz: 480, decay: 0.04, gain: 0.5 }),
    air({ hz: [3200, 1300], q: 4, attack: 0.015, decay: 0.24, gain: 0.6 }),
  ),
  throw: effect(SWING, -15, slash([350, 900, 300], 0.32)),
  heave: effect(MAGIC, -14, slash([200, 700, 350, 160], 0.7), rumble({ hz: 220, attack: 0.1, decay: 0.5, gain: 0.5 })),
  lockOn: effect(
    TOUCH,
    -17,
    each([1320, 1760], 0.045, (hz) => tone({ wave: 'triangle', hz, decay: 0.07 })),
  ),
};
