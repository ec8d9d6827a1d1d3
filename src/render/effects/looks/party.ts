import { type Effect, inked, mark, spray } from '../paint/recipe.ts';
import { drifting, dust, emblem, glints, halo, pillar, shockRing, sweep, veil } from './parts.ts';

// All are at a fighter's feet, but for a mote. Those that name no ink take her element's.

export const MOTE: Effect = [spray('orb', { size: [0.17, 0.17], life: null, front: 0.3 })];

/** The moment that her energy fills. */
export const ENERGY_FILLED: Effect = [
  mark('sigil', { radius: 1.2, life: 0.7 }),
  veil(0.7, 2.4, { fullness: 0.3 }),
  emblem('glint', [0.5, 0.9], 0.45, { height: [2.1, 2.1], spin: 2 }),
];

/** Held on the played fighter while it is full. */
export const ENERGY_FULL: Effect = [
  sweep(0.62, 0.06, { life: null, height: 0.42, arcDegrees: 260, spin: 4, widen: [1, 1] }),
  drifting('glint', 4, 0.6, { radius: [0.45, 0.6], size: [0.06, 0.1], life: [0.7, 1], orbit: 2 }),
];

/** On the fighter who takes control, and along the way from the one who gave it up. */
export const TAKING_OVER: Effect = [
  mark('sigil', { radius: 1.3, life: 0.6 }),
  pillar(0.6, 5, 0.35),
  shockRing(1.8, { fullness: 0.4 }),
];
export const HANDOVER: Effect = [spray('streak', { facing: 'beam', size: [0.14, 0.05], life: [0.3, 0.3] })];

export const CATCHING_UP: Effect = [glints(5, 2, { height: [0.3, 1.5] }), dust(4, 0.24, 2.4)];

export const FALLING: Effect = [
  halo(1.3, { ink: 'hurt', height: [0.9, 0.9] }),
  dust(7, 0.34, 3.5, { afterSeconds: 0.45 }),
  drifting('orb', 8, 0.6, { size: [0.1, 0.06], staggerSeconds: 0.6, orbit: 1.5 }),
];

/** Held over one who lies fallen, so that she can be found in the grass. */
export const FALLEN: Effect = [drifting('orb', 3, 0.4, { size: [0.1, 0.05], life: [1.4, 1.8], upward: [0.4, 0.6] })];

export const GETTING_UP: Effect = inked('mending', [
  mark('sigil', { radius: 1.2, life: 0.9 }),
  veil(0.7, 2.2, { life: 0.9, fullness: 0.25 }),
  drifting('plus', 6, 0.7, { staggerSeconds: 0.4 }),
]);

export const RECRUITMENT: Effect = [
  mark('seal', { radius: 2.2, life: 1.8 }),
  veil(1, 4, { ink: 'gold', life: 1.4, fullness: 0.2 }),
  emblem('wreath', [0.9, 1.3], 1.6, { ink: 'gold', height: [1.2, 1.2] }),
  drifting('motif', 14, 1.6, { size: [0.08, 0.11], upward: [1.2, 2.5], orbit: 2, staggerSeconds: 0.7 }),
];

export const HEALED: Effect = inked('mending', [
  drifting('plus', 4, 0.55, {
    size: [0.15, 0.2],
    height: [0.5, 1.1],
    life: [0.6, 0.8],
    staggerSeconds: 0.2,
    front: 0.4,
  }),
]);
export const BUFFED: Effect = inked('gold', [
  drifting('chevron', 3, 0.55, { radius: [0.5, 0.6], upward: [1.6, 2.2], life: [0.5, 0.7], staggerSeconds: 0.15 }),
]);

/** From a healer to whoever is healed. */
export const MENDING_RAY: Effect = inked('mending', [
  spray('streak', { facing: 'beam', size: [0.12, 0.04], life: [0.5, 0.5] }),
]);
