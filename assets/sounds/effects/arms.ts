import type { Layer } from '../../../src/content/sounds.ts';
import {
  after,
  air,
  BLOW,
  chime,
  each,
  effect,
  FOLEY,
  grit,
  HEAVY,
  knock,
  MAGIC,
  metal,
  note,
  peal,
  rumble,
  SWING,
  sparkle,
  TOUCH,
  thump,
  tone,
  WARNING,
} from '../kit.ts';

/** Air parting round a blade, with the edge's thin whistle over it. */
function slash(hz: number[], seconds: number): Layer[] {
  const shape = { attack: seconds * 0.2, decay: seconds * 0.8 };
  return [air({ hz, q: 1.8, ...shape }), air({ hz: hz.map((body) => body * 2.1), q: 7, gain: 0.3, ...shape })];
}

const crack = air({ hz: 2600, q: 0.8, decay: 0.03 });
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

export const BLOWS = {
  hit: effect(
    BLOW,
    -12,
    crack,
    thump({ hz: 135, decay: 0.17, gain: 0.8 }),
    air({ hz: [1900, 550], q: 1.3, decay: 0.2, drive: 2 }),
  ),
  hitJelly: effect(
    BLOW,
    -12,
    crack,
    tone({ hz: [620, 190, 330], decay: 0.2, drive: 2 }),
    air({ hz: [2000, 500], q: 4, decay: 0.2, gain: 0.8 }),
  ),
  hitWood: effect(
    BLOW,
    -10,
    crack,
    knock({ hz: 290, decay: 0.16 }),
    thump({ hz: 150, decay: 0.1, gain: 0.5 }),
    grit({ rate: 240, hz: 1700, decay: 0.16, gain: 0.6 }),
  ),
  hitStone: effect(
    BLOW,
    -10,
    crack,
    thump({ hz: 120, decay: 0.12, gain: 0.7 }),
    metal({ hz: 1050, decay: 0.14, gain: 0.8 }),
    grit({ rate: [400, 50], hz: 1400, decay: 0.35 }),
  ),
  hitScales: effect(
    BLOW,
    -11,
    crack,
    thump({ hz: 105, decay: 0.18, gain: 0.8 }),
    knock({ hz: 640, decay: 0.1, gain: 0.7 }),
    air({ hz: [2600, 900], q: 3, decay: 0.2, tremolo: { hz: 55, depth: 0.7 } }),
  ),
  heavy: effect(
    { ...HEAVY, loudness: -20 },
    -11,
    thump({ hz: 66, decay: 0.36, drive: 7, gain: 0.8 }),
    air({ hz: [900, 260], decay: 0.32, drive: 3 }),
  ),
  critical: effect(
    { ...BLOW, loudness: -23, wet: 0.25 },
    -15,
    air({ hz: [4200, 2200], q: 3, decay: 0.1, gain: 0.6 }),
    metal({ hz: 1560, decay: 0.4 }),
  ),
  weakPoint: effect(
    { ...MAGIC, priority: 7 },
    -18,
    crack,
    peal('A5 E6', 0.04, { decay: 0.5 }),
    grit({ rate: [300, 30], hz: 3000, q: 12, decay: 0.45, gain: 0.7 }),
  ),
  hurt: effect(
    { ...HEAVY, priority: 10, wet: 0.06 },
    -9,
    crack,
    thump({ hz: 85, decay: 0.26, drive: 6, gain: 0.8 }),
    air({ hz: [1100, 330], decay: 0.2, drive: 4 }),
    tone({ wave: 'square', hz: [370, 170], decay: 0.2, gain: 0.5, filter: { pass: 'low', hz: 1400 } }),
  ),
  heartbeat: effect(
    { ...FOLEY, priority: 8, varySemitones: 0 },
    -14,
    each([1, 0.7], 0.19, (gain) => [
      thump({ hz: 62, decay: 0.17, drive: 5, gain: 0.7 * gain }),
      air({ hz: 400, q: 3, attack: 0.008, decay: 0.1, gain }),
    ]),
  ),
  fall: effect(
    { ...HEAVY, loudness: -20 },
    -13,
    tone({ wave: 'triangle', hz: [660, 165], decay: 1, chorusCents: 30, gain: 0.7 }),
    after(
      0.35,
      thump({ hz: 80, decay: 0.3 }),
      air({ hz: [700, 300], decay: 0.3 }),
      metal({ hz: 930, decay: 0.4, gain: 0.3 }),
    ),
  ),
  block: effect({ ...BLOW, priority: 7 }, -12, crack, knock({ hz: 240, decay: 0.14 }), metal({ hz: 610, decay: 0.4 })),
  blockWood: effect(
    { ...BLOW, priority: 6 },
    -13,
    crack,
    knock({ hz: 200, decay: 0.2 }),
    knock({ hz: 470, decay: 0.11, gain: 0.8 }),
    metal({ hz: 820, decay: 0.35 }),
  ),
  parry: effect(
    { ...HEAVY, loudness: -16, priority: 12, varySemitones: 0.3, wet: 0.4 },
    -12,
    crack,
    thump({ hz: 110, decay: 0.2, gain: 0.7 }),
    metal({ hz: note('D6'), decay: 1.4 }),
    after(
      0.03,
      chime({ hz: note('A6'), decay: 1, gain: 0.3 }),
      air({ hz: [1500, 4200], q: 5, decay: 0.35, gain: 0.4 }),
    ),
  ),
  immune: effect(
    { ...SWING, gapSeconds: 0.4 },
    -11,
    tone({ hz: [420, 300], decay: 0.16, vibrato: { hz: 32, semitones: 2 } }),
    air({ hz: 600, decay: 0.06, gain: 0.5 }),
  ),
  poiseBreak: effect(
    { ...BLOW, loudness: -25, gapSeconds: 0.15 },
    -14,
    knock({ hz: 380, decay: 0.1 }),
    grit({ rate: [500, 60], hz: 2200, q: 6, decay: 0.3 }),
  ),
  stun: effect(
    { ...FOLEY, gapSeconds: 0.5, wet: 0.2 },
    -22,
    each([2100, 1760, 2100, 1760], 0.13, (hz) => tone({ hz: [hz, hz * 1.2, hz], attack: 0.02, decay: 0.16 })),
  ),
  exposed: effect(
    { ...MAGIC, varySemitones: 0, gapSeconds: 0.4 },
    -19,
    peal('E5 B5 E6', 0.06, { decay: 0.5 }),
    air({ hz: [900, 3000], q: 3, decay: 0.25, gain: 0.5 }),
  ),
  /** Shortly before a blow that is meant for the played fighter. */
  glint: effect(
    { ...WARNING, loudness: -26, priority: 9, gapSeconds: 0.25, varySemitones: 0, wet: 0.25 },
    -19,
    tone({ hz: [2100, 2640], glide: 0.03, decay: 0.3 }),
    tone({ hz: 3960, decay: 0.12, gain: 0.3 }),
  ),
  vanish: effect(
    { ...FOLEY, gapSeconds: 0.15, wet: 0.25 },
    -19,
    air({ hz: [600, 2200], attack: 0.05, decay: 0.35 }),
    sparkle({ hz: note('A5'), attack: 0.05, decay: 0.5, gain: 0.4 }),
  ),
};

export const WARDS = {
  barrierUp: effect(
    MAGIC,
    -15,
    tone({ wave: 'pipe', hz: [220, 440], glide: 0.25, attack: 0.2, decay: 0.8, chorusCents: 22 }),
    after(0.2, chime({ hz: note('E6'), decay: 0.8, gain: 0.4 })),
  ),
  barrierHit: effect(
    { ...BLOW, loudness: -23, wet: 0.25 },
    -12,
    tone({ hz: 520, decay: 0.35, bend: { ratio: 2.76, depth: 1.5 }, tremolo: { hz: 18, depth: 0.6 } }),
    air({ hz: 1400, decay: 0.04, gain: 0.6 }),
  ),
  barrierCrack: effect(
    BLOW,
    -12,
    crack,
    grit({ rate: [500, 60], hz: 2900, q: 14, decay: 0.35 }),
    metal({ hz: 1320, decay: 0.3, gain: 0.5 }),
  ),
  barrierBreak: effect(
    { ...HEAVY, wet: 0.35 },
    -16,
    crack,
    thump({ hz: 120, decay: 0.25, gain: 0.6 }),
    metal({ hz: 990, decay: 0.6 }),
    grit({ rate: [420, 20], hz: 3100, q: 25, decay: 1.1 }),
    sparkle({ hz: [1760, 1100], rate: 30, decay: 1, gain: 0.4 }),
  ),
  barrierFade: effect(FOLEY, -20, tone({ wave: 'pipe', hz: [520, 260], attack: 0.05, decay: 0.6, chorusCents: 22 })),
  heal: effect(
    { ...SWING, gapSeconds: 0.9, varySemitones: 0, wet: 0.45 },
    -25,
    peal('D5 A5 D6 E6', 0.07, { attack: 0.02, decay: 0.7 }),
    air({ hz: [1200, 3000], q: 3, attack: 0.2, decay: 0.4, gain: 0.2 }),
  ),
  buff: effect(
    { ...FOLEY, gapSeconds: 2, varySemitones: 0, wet: 0.3 },
    -22,
    each(['A4', 'E5'], 0.08, (name) =>
      tone({ wave: 'pipe', hz: [note(name) * 0.8, note(name)], glide: 0.08, attack: 0.04, decay: 0.5 }),
    ),
  ),
};
