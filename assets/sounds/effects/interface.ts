import type { Layer } from '../../../src/content/sounds.ts';
import { after, air, CHIME, chime, each, effect, grit, knock, note, peal, TOUCH } from '../kit.ts';

const paper = (hz: number[]): Layer =>
  air({ hz, attack: 0.05, decay: 0.2, wander: { hz: 50, depth: 0.8, octaves: 0.3 } });

export const INTERFACE = {
  press: effect(TOUCH, -15, knock({ hz: 740, decay: 0.06 }), chime({ hz: note('A5'), decay: 0.16, gain: 0.5 })),
  move: effect({ ...TOUCH, loudness: -35 }, -18, knock({ hz: 990, decay: 0.04 })),
  on: effect(TOUCH, -20, peal('E5 A5', 0.05, { decay: 0.14 })),
  off: effect(TOUCH, -20, peal('A5 E5', 0.05, { decay: 0.14 })),
  open: effect(TOUCH, -21, paper([900, 2400]), after(0.05, peal('D5 A5', 0.06, { decay: 0.35, gain: 0.6 }))),
  close: effect(TOUCH, -21, paper([2200, 800]), after(0.03, peal('A5 D5', 0.06, { decay: 0.3, gain: 0.6 }))),
  unfold: effect(
    TOUCH,
    -19,
    paper([1000, 2600]),
    after(0.14, paper([2000, 1100]), grit({ rate: 260, hz: 2800, decay: 0.2, gain: 0.6 })),
  ),
  ping: effect(
    { ...CHIME, loudness: -26 },
    -22,
    each([1, 0.3], 0.16, (gain) => chime({ hz: note('E6'), decay: 0.5, gain })),
  ),
  arrived: effect({ ...CHIME, loudness: -25 }, -25, peal('A5 F#5 D6', 0.1, { decay: 0.7 })),
  deadEnd: effect({ ...CHIME, loudness: -26 }, -23, peal('A5 E5', 0.14, { decay: 0.6 })),
  swap: effect(
    { ...CHIME, wet: 0.2 },
    -18,
    air({ hz: [700, 2800], q: 2, attack: 0.06, decay: 0.18 }),
    after(0.05, peal('B5 E6', 0.045, { decay: 0.35, gain: 0.6 })),
  ),
};
