import type { Layer } from '../../../src/content/sounds.ts';
import { after, air, cry, each, effect, FOLEY, GRAND, grit, metal, rumble, thump, tone, WARNING } from '../kit.ts';
import { creak, growling, hoarse } from './creatures.ts';

const GIANT = { ...WARNING, loudness: -19, reachMetres: 90, wet: 0.25 };
const TREAD = { ...FOLEY, loudness: -23, reachMetres: 60, priority: 4 };

function roar(hz: number[], size: number, hold: number, decay: number): Layer[] {
  const shape = { attack: 0.14, hold, decay };
  return [
    ...cry({ hz, vowels: 'oaao', size, chorusCents: 45, ...growling, ...shape }),
    ...cry({ hz: hz.map((low) => low * 2.9), vowels: 'eaao', size: size * 0.7, gain: 0.35, ...hoarse, ...shape }),
    air({ hz: [700, 1500, 600], gain: 0.25, ...shape }),
    rumble({ hz: 200, gain: 0.4, ...shape }),
  ];
}

/** The golems and the wyrm: the calls of any creature, and a roar. */
export const BOSSES = {
  stoneNotice: effect(
    GIANT,
    -13,
    creak([20, 46, 30], [300, 620, 380], 0.2, 1),
    grit({ rate: 220, hz: 900, attack: 0.2, decay: 1 }),
  ),
  stoneWindUp: effect(
    GIANT,
    -14,
    creak([22, 58], [280, 720], 0.4, 0.35),
    grit({ rate: [80, 400], hz: 1000, attack: 0.4, decay: 0.3 }),
    tone({ wave: 'reed', hz: [62, 110], attack: 0.4, decay: 0.3, gain: 0.5 }),
  ),
  stoneHurt: effect(
    { ...GIANT, loudness: -22, gapSeconds: 0.6 },
    -14,
    creak([60, 24], [620, 320], 0.02, 0.5),
    grit({ rate: [300, 30], hz: 1200, decay: 0.6 }),
  ),
  stoneDeath: effect(
    GRAND,
    -12,
    creak([55, 30, 12], [600, 260], 0.1, 2),
    each([70, 58, 64, 46], 0.38, (hz) => [
      thump({ hz, decay: 0.6, drive: 7, gain: 0.7 }),
      air({ hz: [1000, 300], decay: 0.5, drive: 3, gain: 0.8 }),
    ]),
    grit({ rate: [300, 200, 14], hz: 800, q: 4, attack: 0.3, hold: 1, decay: 2 }),
  ),
  stoneStep: effect(
    TREAD,
    -13,
    thump({ hz: 54, decay: 0.4, drive: 7, gain: 0.7 }),
    air({ hz: [750, 300], decay: 0.28 }),
    grit({ rate: [200, 20], hz: 1100, decay: 0.5, gain: 0.7 }),
  ),
  stoneRoar: effect(
    GRAND,
    -9,
    roar([48, 66, 60, 40], 1.5, 0.8, 1.1),
    grit({ rate: 260, hz: 850, attack: 0.2, hold: 0.7, decay: 1.3, gain: 0.8 }),
  ),

  dragonNotice: effect(GIANT, -12, roar([80, 125, 90], 1.15, 0.2, 0.5)),
  dragonWindUp: effect(
    GIANT,
    -11,
    cry({ hz: [62, 130], vowels: 'uoa', size: 1.15, attack: 0.4, hold: 0.1, decay: 0.25, ...growling }),
    air({ hz: [600, 2600], q: 2, attack: 0.5, decay: 0.2, gain: 0.4 }),
  ),
  dragonHurt: effect(
    { ...GIANT, loudness: -21, gapSeconds: 0.6 },
    -13,
    cry({ hz: [330, 420, 190], vowels: 'eao', decay: 0.55, chorusCents: 40, ...hoarse }),
  ),
  dragonDeath: effect(
    { ...GRAND, wet: 0.45 },
    -11,
    roar([150, 190, 120, 70, 42], 1.1, 1, 2.2),
    after(1.8, thump({ hz: 48, decay: 0.9, drive: 7 }), rumble({ hz: [900, 200], decay: 1.4 })),
  ),
  dragonStep: effect(
    { ...TREAD, loudness: -27 },
    -17,
    air({ hz: [400, 1100, 500], attack: 0.12, decay: 0.4, tremolo: { hz: 32, depth: 0.6 } }),
    thump({ hz: 70, decay: 0.25, gain: 0.5 }),
  ),
  dragonRoar: effect({ ...GRAND, wet: 0.45 }, -10, roar([95, 175, 165, 150, 80], 1.05, 0.9, 1.2)),

  wingbeat: effect(
    { ...TREAD, reachMetres: 80 },
    -16,
    air({ hz: [220, 700, 260], attack: 0.2, decay: 0.4 }),
    after(0.18, thump({ hz: 62, decay: 0.25, gain: 0.5 })),
  ),
  toppled: effect(
    { ...GRAND, loudness: -16 },
    -11,
    metal({ hz: 294, decay: 1.6 }),
    air({ hz: 2400, decay: 0.06, drive: 3 }),
    thump({ hz: 60, decay: 0.6, drive: 6, gain: 0.5 }),
    tone({ wave: 'reed', hz: [330, 82], decay: 1, gain: 0.5 }),
  ),
};
