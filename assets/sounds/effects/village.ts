import { after, air, cry, effect, FOLEY, grit, knock, metal, note, VOICE } from '../kit.ts';

/** Work goes on all day, so it is faint, and gives way to anything else. */
const LABOUR = { ...FOLEY, loudness: -27, priority: 1, varySemitones: 0.3, wet: 0.3 };

export const VILLAGE = {
  /** Two syllables, rising, which each villager says at its own pitch. */
  hail: effect(
    { ...VOICE, loudness: -27, varySemitones: 0.6 },
    -20.5,
    cry({ hz: [235, 260], vowels: 'ei', attack: 0.03, hold: 0.04, decay: 0.1 }),
    after(0.17, cry({ hz: [330, 300], vowels: 'ao', attack: 0.03, hold: 0.08, decay: 0.2 })),
  ),
  anvilWork: effect(LABOUR, -18, air({ hz: 2200, decay: 0.03 }), metal({ hz: note('A5'), decay: 0.45 })),
  stoneWork: effect(
    LABOUR,
    -14,
    knock({ hz: 620, decay: 0.07 }),
    metal({ hz: 1250, decay: 0.12, gain: 0.5 }),
    after(0.04, grit({ rate: [200, 30], hz: 1500, decay: 0.3, gain: 0.6 })),
  ),
};
