import type { Layer } from '../../../src/content/sounds.ts';
import {
  after,
  air,
  BLOW,
  bubbles,
  CHIME,
  chime,
  each,
  effect,
  grit,
  knock,
  metal,
  note,
  peal,
  sparkle,
  TOUCH,
  thump,
} from '../kit.ts';

/** The anvil is tuned, and its strikes climb a scale, so nothing may vary their pitch. */
const ANVIL = { ...BLOW, priority: 9, varySemitones: 0, wet: 0.25 };
const DEAL = { ...CHIME, loudness: -25, gapSeconds: 0.08, wet: 0.12 };
const clinks = (pitches: number[]): Layer[] => each(pitches, 0.055, (hz) => metal({ hz, decay: 0.16 }));
const impact = air({ hz: 2400, decay: 0.03, drive: 3 });

export const TRADES = {
  coinsPaid: effect(DEAL, -17, clinks([1760, 1480, 1320]), after(0.17, knock({ hz: 420, decay: 0.12, gain: 0.8 }))),
  coinsCounted: effect(
    DEAL,
    -18,
    clinks([1320, 1480, 1760, 1570]),
    after(0.22, chime({ hz: note('A6'), decay: 0.4, gain: 0.4 })),
  ),
  brewed: effect(
    CHIME,
    -21,
    bubbles({ rate: 24, hz: [420, 900], attack: 0.05, hold: 0.2, decay: 0.2 }),
    after(0.36, peal('D5 A5 E6', 0.06, { decay: 0.8, gain: 0.7 }), sparkle({ hz: 1760, decay: 0.5, gain: 0.2 })),
  ),
  sizzled: effect(
    CHIME,
    -18,
    grit({ rate: [500, 120], hz: 2400, attack: 0.04, hold: 0.2, decay: 0.4, gain: 0.8 }),
    each([520, 620], 0.14, (hz) => knock({ hz, decay: 0.1, gain: 0.6 })),
    after(0.38, peal('B5 D6', 0.09, { decay: 0.7, gain: 0.7 })),
  ),
  forged: effect(
    { ...CHIME, loudness: -21 },
    -16,
    each(['D5', 'D5'], 0.17, (name) => [impact, metal({ hz: note(name), decay: 0.35 })]),
    after(0.38, metal({ hz: note('A5'), decay: 1.1 }), peal('D6 F#6', 0.07, { decay: 0.8, gain: 0.3 })),
  ),
  anvilCount: effect(
    { ...TOUCH, loudness: -26 },
    -11,
    knock({ hz: note('A5'), decay: 0.07 }),
    metal({ hz: note('A5'), decay: 0.08, gain: 0.4 }),
  ),
  anvilMiss: effect(
    { ...ANVIL, loudness: -24 },
    -11,
    knock({ hz: 330, decay: 0.12 }),
    air({ hz: [1100, 500], decay: 0.16, gain: 0.7 }),
  ),
  anvilGood: effect(
    ANVIL,
    -12,
    impact,
    knock({ hz: 380, decay: 0.07, gain: 0.6 }),
    metal({ hz: note('D5'), decay: 0.5 }),
  ),
  anvilPerfect: effect(
    { ...ANVIL, loudness: -18 },
    -13,
    impact,
    thump({ hz: 130, decay: 0.12, gain: 0.5 }),
    metal({ hz: note('D5'), decay: 1.3 }),
    chime({ hz: note('D6'), decay: 1, gain: 0.45 }),
  ),
  quenched: effect(
    { ...CHIME, loudness: -22 },
    -20,
    air({ hz: [3000, 1700], q: 1.8, attack: 0.03, decay: 0.8 }),
    after(0.2, peal('D5 F#5 A5 D6', 0.08, { decay: 1.1, gain: 0.6 })),
  ),
};
