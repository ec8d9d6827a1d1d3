import { after, air, CHIME, effect, grit, knock, metal, note, peal, rumble, sparkle, thump, tone } from '../kit.ts';
import { hinge } from './props.ts';

export const FINDS = {
  chest: effect(
    { ...CHIME, loudness: -21, wet: 0.2 },
    -10,
    knock({ hz: 480, decay: 0.06 }),
    metal({ hz: 1100, decay: 0.12, gain: 0.5 }),
    after(0.06, hinge),
    after(
      0.38,
      knock({ hz: 190, decay: 0.16 }),
      sparkle({ hz: note('D6'), rate: 19, hold: 0.2, decay: 0.8, gain: 0.4, bend: { ratio: 1.41, depth: 0.5 } }),
    ),
  ),
  unseal: effect(
    { ...CHIME, loudness: -21, reachMetres: 90 },
    -22,
    air({ hz: [600, 3200], q: 3, attack: 0.25, decay: 0.3, gain: 0.5 }),
    after(0.22, metal({ hz: 880, decay: 0.5, gain: 0.6 }), peal('A5 D6', 0.1, { decay: 1 })),
  ),
  pluck: effect(
    { ...CHIME, loudness: -25, varySemitones: 1, wet: 0.15 },
    -16,
    grit({ rate: 600, hz: 2400, attack: 0.03, decay: 0.14 }),
    after(0.08, tone({ hz: [400, 950], decay: 0.07 })),
    after(0.14, peal('A5 D6', 0.06, { decay: 0.35, gain: 0.5 })),
  ),
  mine: effect(
    { ...CHIME, varySemitones: 1, wet: 0.2 },
    -14,
    metal({ hz: 1250, decay: 0.3 }),
    grit({ rate: [400, 30], hz: 1400, decay: 0.45 }),
    thump({ hz: 140, decay: 0.08, gain: 0.5 }),
    after(0.16, peal('E6 A6', 0.06, { decay: 0.4, gain: 0.4 })),
  ),
  awaken: effect(
    { ...CHIME, loudness: -21, wet: 0.5 },
    -17,
    rumble({ hz: [150, 500], attack: 0.3, decay: 1.2, gain: 0.5 }),
    air({ hz: [400, 3600], q: 4, attack: 0.6, decay: 1.2, gain: 0.7 }),
    after(0.4, sparkle({ hz: note('D6'), rate: 14, attack: 0.2, decay: 1.6, gain: 0.4 })),
  ),
  rest: effect(CHIME, -26, peal('D5 F#5 A5 D6', 0.12, { attack: 0.02, decay: 1.5 })),
  warp: effect(
    { ...CHIME, loudness: -21, wet: 0.5 },
    -19,
    air({ hz: [3400, 500], q: 3, attack: 0.05, decay: 0.9 }),
    tone({
      wave: 'pipe',
      hz: [note('D6'), note('D4')],
      glide: 0.35,
      attack: 0.03,
      decay: 1.1,
      chorusCents: 20,
      gain: 0.6,
    }),
    after(0.3, peal('A5 D6', 0.08, { decay: 1, gain: 0.5 })),
  ),
  found: effect({ ...CHIME, loudness: -28, gapSeconds: 0.6 }, -26, peal('E6 A6', 0.07, { decay: 0.4 })),
  region: effect(
    { ...CHIME, loudness: -27, gapSeconds: 6, wet: 0.6 },
    -28,
    air({ hz: [700, 2400], q: 2, attack: 0.5, decay: 1, gain: 0.3 }),
    after(0.3, peal('D5 A5', 0.22, { decay: 2 })),
  ),
};
