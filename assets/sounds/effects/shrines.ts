import { air, bubbles, effect, MAGIC } from '../kit.ts';

export const SHRINES = {
  sluice: effect(
    { ...MAGIC, gapSeconds: 1 },
    -16,
    air({ hz: [500, 1100], attack: 0.4, hold: 1.6, decay: 0.9, wander: { hz: 7, depth: 0.5, octaves: 0.4 } }),
    bubbles({ hz: 520, rate: 36, attack: 0.3, hold: 1.5, decay: 0.9, gain: 0.6 }),
  ),
};
