import { after, air, CHIME, chime, effect, knock, metal, note, peal, rumble, sparkle, TOUCH, thump } from '../kit.ts';

export const QUESTS = {
  questAccepted: effect(
    { ...CHIME, loudness: -23 },
    -23,
    air({ hz: [900, 2400], attack: 0.05, decay: 0.2, gain: 0.5 }),
    after(0.08, peal('D5 G5 B5 D6', 0.09, { decay: 0.8 })),
  ),
  stepPassed: effect(
    { ...CHIME, loudness: -25 },
    -23,
    knock({ hz: 620, decay: 0.05, gain: 0.6 }),
    after(0.03, peal('B5 D6 A6', 0.055, { decay: 0.5 })),
  ),
  ringPassed: effect(
    { ...CHIME, loudness: -23, varySemitones: 0 },
    -21,
    air({ hz: [700, 3000], q: 2, attack: 0.04, decay: 0.3, gain: 0.5 }),
    chime({ hz: note('D5'), decay: 0.7 }),
    after(0.05, sparkle({ hz: note('D6'), decay: 0.4, gain: 0.3 })),
  ),
  clockStarted: effect({ ...CHIME, loudness: -24 }, -22, peal('A4 A4 A5', 0.13, { decay: 0.3 })),
  lineSpoken: effect(
    { ...TOUCH, loudness: -32 },
    -19,
    knock({ hz: 520, decay: 0.05 }),
    after(0.06, knock({ hz: 660, decay: 0.05 })),
  ),
  gateRefused: effect(
    { ...CHIME, wet: 0.3 },
    -13,
    thump({ hz: 110, decay: 0.25 }),
    metal({ hz: 310, decay: 0.6, gain: 0.6 }),
    rumble({ hz: [400, 150], decay: 0.5, gain: 0.4 }),
  ),
};
