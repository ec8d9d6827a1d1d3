import { type Effect, shell, spray } from '../paint/recipe.ts';
import { motifs, pillar } from './parts.ts';

// A spreading ring is drawn for a radius of `RING_METRES`, and spread to its own. Its wall is as high as its blow.

export const RING_METRES = 10;
const wall = { life: null, grounded: true, pieces: 8 } as const;
const onRing = { grounded: true, radius: [RING_METRES, RING_METRES], outward: [0, 0], variety: 0.4 } as const;

/** A low fence of points, for a height of 1 m. */
export const HURDLE: Effect = [
  shell('tongues', {
    ...wall,
    curve: [
      [9.8, 0],
      [9.9, 0.6],
      [10.1, 1.15],
    ],
    repeats: 9,
    fullness: 0.9,
  }),
  motifs(26, 0, { ...onRing, size: [0.2, 0.2], height: [0.3, 0.7], upward: [2, 5], life: [0.25, 0.4] }),
];

/** A tide's, for the same height. */
export const SURF: Effect = [
  shell('wave', {
    ...wall,
    curve: [
      [8.2, 0],
      [9.6, 0.25],
      [10.2, 1.1],
    ],
    repeats: 5,
    twist: 1,
    opacity: 0.8,
  }),
  motifs(36, 0, { ...onRing, size: [0.1, 0.1], height: [0.8, 1.1], upward: [1, 3], life: [0.25, 0.4] }),
];

/** At the source of a tide that spreads. */
export const GEYSERS: Effect = [
  pillar(0.55, 4.5, 0.5, { count: 4, radius: [4.5, 6], variety: 0.15, afterSeconds: 0.15, staggerSeconds: 0.15 }),
  motifs(14, 0, {
    radius: [4.5, 6],
    size: [0.2, 0.18],
    outward: [0, 3],
    upward: [7, 14],
    drag: 0.8,
    gravity: 14,
    life: [0.8, 1.1],
    afterSeconds: 0.2,
  }),
];

/** One too high to jump, for a height of 6 m. */
export const RAMPART: Effect = [
  shell('veil', {
    ...wall,
    curve: [
      [10, 0],
      [10, 3],
      [10, 6.5],
    ],
    repeats: 12,
    fullness: 0.75,
  }),
  motifs(30, 0, { ...onRing, size: [0.3, 0.3], height: [0.5, 4.5], upward: [2, 5], life: [0.25, 0.4] }),
];
export const RAMPART_METRES = 6;

/** Hops over a foe's low ring where it is nearest the played fighter. */
export const JUMP_SIGN: Effect = [
  spray('chevron', {
    ink: 'gold',
    size: [0.4, 0.48],
    life: [0.35, 0.35],
    facing: 'upright',
    height: [1.2, 1.2],
    upward: [2.2, 2.2],
  }),
];
