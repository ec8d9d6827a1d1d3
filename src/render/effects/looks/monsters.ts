import { type Effect, inked, mark, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  crown, drifting, dust, emblem, flames, flash, halo, motifs, puffs, shards, shockRing, sparks, sweep, veil,
} from './parts.ts';
import type { Sized } from './sized.ts';

// A barrier's looks are in the middle of a bubble with a radius of 1 m, in its element's ink.

/** The bubble cracks as it ages, so it is drawn as old as it is damaged. */
export const BUBBLE_SECONDS = 1;
export const BUBBLE: Effect = [emblem('barrier', [1, 1], BUBBLE_SECONDS, { front: 1 })];
/** Its element's shapes circle it, for those who cannot tell its colour. */
export const BUBBLE_SIGNS: Effect = [
  spray('motif', { count: 5, variety: 0, size: [0.13, 0.13], life: null, radius: [1.08, 1.08], orbit: 1.4 }),
];
export const BARRIER_RAISED: Effect = [halo(1.5), motifs(8, 4, { radius: [0.9, 1], gravity: 0 })];
export const BARRIER_CRACKED: Effect = [shards(7, 5, { radius: [0.8, 1] }), halo(1.25, { size: [1, 1.25] })];
export const BARRIER_BROKEN: Effect = [
  halo(2, { size: [1, 2] }),
  shards(22, 6.5, { radius: [0.6, 1], height: [-0.5, 0.8], size: [0.2, 0.2], aspect: 1.3, life: [0.6, 0.9] }),
  emblem('rays', [1.6, 2.4], 0.3),
];
export const BARRIER_FADED: Effect = [motifs(8, 1.5, { radius: [0.8, 1], height: [-0.4, 0.6], gravity: -1 })];

/** Where a blow is soaked up by a barrier or an immunity. */
export const ABSORBED: Effect = [emblem('ward', [0.3, 0.55], 0.28, { front: 1.2 }), halo(0.6)];

// A shield's looks are at the shield.

export const SHIELD_CLANG: Effect = [
  spray('ring', {
    ink: 'steel',
    count: 2,
    variety: 0,
    size: [0.3, 0.95],
    life: [0.24, 0.24],
    staggerSeconds: 0.1,
    front: 0.9,
  }),
  flash(0.42),
  sparks(8, 8, { gravity: 14 }),
  shards(3, 4, { ink: 'timber', size: [0.05, 0.05], aspect: 3 }),
];
export const SHIELD_BURNING: Effect = [
  flames(7, 0.3, { radius: [0.05, 0.35], height: [-0.3, 0.45], front: 0.4 }),
  puffs(2, 0.24, { ink: 'smoke', height: [0.7, 0.9], upward: [1, 1.5], drag: 0, front: 0 }),
];
export const SHIELD_SPLINTERS: Effect = [
  puffs(4, 0.36, { ink: 'smoke', outward: [1, 2], upward: [1, 3] }),
  shards(12, 6, { ink: 'timber', size: [0.08, 0.08], aspect: 3.5, life: [0.6, 0.85], gravity: 14 }),
  sparks(8, 6, { ink: 'fire', gravity: -2 }),
];

/** In the middle of one whose weakness has been found. */
export const EXPOSED: Effect = inked('gold', [emblem('rays', [1.2, 1.9], 0.4), shards(6, 6)]);
export const ENRAGED: Effect = inked('hurt', [emblem('boom', [0.8, 1.5], 0.4), shockRing(2.2, { fullness: 0.5 })]);

// These are at the feet of a body about 1.3 m tall.

/** Held on an elite. In a crowd only the first layer is drawn. */
export const ELITE: Effect = [
  drifting('flame', 4, 0.7, {
    ink: 'spores',
    radius: [0.5, 0.7],
    size: [0.08, 0.14],
    aspect: 1.6,
    height: [0.3, 0.8],
    life: [0.6, 0.9],
    front: -0.4,
  }),
  drifting('glint', 4, 0.75, { ink: 'gold', radius: [0.6, 0.75], size: [0.07, 0.11], orbit: 1.5 }),
  sweep(0.85, 0.08, { ink: 'gold', life: null, height: 0.36, arcDegrees: 300, spin: 2, widen: [1, 1] }),
];

/** Held on one who is calling up healing or a barrier. */
export const CHANTING: Effect = [
  veil(0.8, 2, { life: null, fullness: 0.2, opacity: 0.8 }),
  drifting('motif', 5, 0.9, { radius: [0.7, 0.9], size: [0.08, 0.12], life: [0.5, 0.7], orbit: 3 }),
];

const jelly = { size: [0.14, 0.09], life: [0.4, 0.65], height: [0.2, 0.5], gravity: 15 } as const;

export const TAKE_OFF: Effect = [dust(5, 0.26, 3)];
/** The landing of one who is made of an element, and of any other. */
export const LEAP_LANDING: Sized = {
  radiusMetres: 2,
  effect: [
    mark('splat', { radius: 1.7, life: 1.1 }),
    crown(2, 0.6, { repeats: 12, life: 0.35, fullness: 0.4 }),
    motifs(7, 5.5, { radius: [0.5, 0.8], height: [0.2, 0.4] }),
  ],
};
export const SLAM: Sized = {
  radiusMetres: 3,
  effect: [shockRing(3, { fullness: 0.5, repeats: 2 }), dust(10, 0.45, 11), motifs(8, 8, { gravity: 14 })],
};

/** The death of one who is made of an element. */
export const SPLAT: Effect = [
  mark('splat', { radius: 1.4, life: 2 }),
  spray('glob', { ...jelly, count: 11, outward: [1.2, 3.5], upward: [2.5, 6] }),
  motifs(5, 4, { height: [0.4, 0.7] }),
];

const swing = { height: 1, widen: [0.85, 1], opacity: 0.8 } as const;

/** A long arm's way through the air: across its front, or all round. */
export const SWIPE: Sized = {
  radiusMetres: 3,
  effect: [sweep(3, 0.6, { ...swing, arcDegrees: 150, life: 0.28, spin: 2 })],
};
export const WHIRL: Sized = {
  radiusMetres: 3,
  effect: [
    sweep(3, 0.5, { ...swing, arcDegrees: 300, life: 0.5, spin: 12 }),
    dust(10, 0.35, 3, { radius: [2.2, 2.6], orbit: 1.5 }),
  ],
};
