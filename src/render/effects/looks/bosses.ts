import { type Effect, inked, mark, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  crown, drifting, dust, emblem, flash, funnel, glints, halo, motifs, pillar, puffs, rubble, shards, shockRing, sparks,
  sweep, veil, whirlpool,
} from './parts.ts';

// All are drawn at the feet of a boss 5 m tall, and scaled to its height. Those that name no ink take its element's.
export const BOSS_METRES = 5;

const chest = { height: [3.2, 3.2] } as const;

/** Held through an entrance or a roar: the ground shudders, and its element is drawn up. */
export const STIRRING: Effect = [
  whirlpool(7, {
    fullness: 0.08,
    spin: 2,
    curve: [
      [7, 0.35],
      [3, 0.3],
      [2.4, 1.4],
    ],
  }),
  dust(8, 0.8, 3, { radius: [1.8, 2.6], life: [0.6, 0.9] }),
  drifting('motif', 16, 5.5, { radius: [2, 5.5], size: [0.14, 0.24], upward: [1.5, 4], orbit: 0.6 }),
];

export const AWAKENING: Effect = [mark('cracks', { radius: 7, life: 3 }), dust(14, 0.9, 14, { radius: [1.5, 2] })];

export const ROAR: Effect = [
  spray('ring', {
    ...chest,
    ink: 'foam',
    count: 3,
    variety: 0,
    size: [1, 8],
    life: [0.55, 0.55],
    staggerSeconds: 0.45,
    front: 2,
  }),
  emblem('rays', [4.5, 7.5], 0.6, { ...chest, count: 2, variety: 0, facing: 'free', staggerSeconds: 0.3, front: -2 }),
  shockRing(11, { life: 0.8, fullness: 0.3 }),
  dust(16, 0.8, 32, { radius: [2, 2.5], drag: 4, life: [0.6, 0.9] }),
];

export const NEW_PHASE: Effect = [
  mark('seal', { radius: 6.5, life: 1.8 }),
  veil(3.2, 10, { life: 1.5, repeats: 26, fullness: 0.22 }),
  motifs(20, 14, { ...chest, size: [0.25, 0.28], life: [0.8, 1.2] }),
];

export const STAGGER: Effect = inked('gold', [
  emblem('boom', [2.5, 4.6], 0.45, { ...chest, front: -1.5 }),
  shards(16, 12, { ...chest, size: [0.24, 0.24], life: [0.7, 1] }),
  dust(14, 0.9, 16, { radius: [1.5, 2], afterSeconds: 0.5, life: [0.6, 0.9] }),
]);

export const DOWNDRAFT: Effect = [
  shockRing(9, { ink: 'foam', life: 0.8, spin: 3, fullness: 0.25 }),
  funnel(3, 1.8, 8, { ink: 'wind', life: 0.9, fullness: 0.15, spin: 6 }),
  dust(14, 0.8, 24, { radius: [1.5, 2] }),
];

export const CRASH: Effect = [
  mark('cracks', { radius: 6, life: 3 }),
  shockRing(8, { ink: 'dust', life: 0.6, fullness: 0.5 }),
  dust(16, 1, 22, { radius: [1.5, 2.5], life: [0.6, 1] }),
  rubble(14, 0.3, 12, { radius: [1.5, 2.5] }),
];

/** Held on one that walks, and on one that charges. */
export const TREADING: Effect = [
  dust(6, 0.5, 3, { radius: [0.8, 1.5], staggerSeconds: 0.2 }),
  rubble(3, 0.1, 5, { radius: [0.8, 1.5], life: [0.35, 0.45] }),
];
export const RUSHING: Effect = [
  dust(14, 0.9, 5, { radius: [1.2, 2] }),
  motifs(10, 4, { radius: [1, 2], height: [0.5, 3], size: [0.24, 0.2] }),
];

export const VANISHING: Effect = [veil(2.6, 7, { life: 0.9, fullness: 0.3 }), dust(12, 0.9, 8, { radius: [1.5, 2] })];

/** Held while it dies: light breaks out of it here and there. */
export const DYING: Effect = [
  flash(1.1, { count: 2, variety: 0.4, radius: [0.5, 1.8], height: [1, 4.5], staggerSeconds: 0.25, front: 3 }),
  spray('glow', { ...chest, ink: 'gold', size: [5, 5], life: null, front: -1 }),
  motifs(10, 8, { radius: [0.5, 1.5], height: [1.5, 4], size: [0.22, 0.22] }),
  emblem('glint', [0.3, 0.7], 0.7, {
    ...chest,
    count: 8,
    aspect: 18,
    ink: 'gold',
    facing: 'free',
    spin: 0.25,
    front: -1,
  }),
];

const FALL_SECONDS = 0.75;

/** And then all at once. */
export const DEATH: Effect = [
  pillar(2.4, 22, 0.9, { ink: 'gold', front: -2 }),
  halo(7, { ...chest, ink: 'gold', life: [0.6, 0.6] }),
  shockRing(13, { ink: 'gold', life: 1, fullness: 0.3 }),
  crown(4.5, 2.5, { life: 0.7, fullness: 0.2 }),
  glints(36, 16, { ink: 'gold', height: [1, 4], size: [0.2, 0.36], life: [1.2, 2.4] }),
  rubble(22, 0.32, 15, { radius: [0.5, 1.6], height: [2, 4], life: [1, 1.4] }),
  shards(20, 15, { ...chest, ink: 'gold', size: [0.26, 0.26], life: [0.7, 1.1] }),
  // What is left of it comes down.
  mark('cracks', { radius: 6, life: 1.7, afterSeconds: FALL_SECONDS }),
  shockRing(8, { ink: 'dust', life: 0.7, fullness: 0.5, afterSeconds: FALL_SECONDS }),
  dust(22, 1.1, 14, { radius: [1.5, 2.8], life: [0.9, 1.3], afterSeconds: FALL_SECONDS, staggerSeconds: 0.35 }),
  rubble(14, 0.22, 10, { radius: [1, 2.5], afterSeconds: FALL_SECONDS, staggerSeconds: 0.35 }),
];

/** Held on a weak point. */
export const WEAK_POINT: Effect = inked('gold', [
  spray('glow', { size: [1.6, 1.6], life: null }),
  emblem('diamond', [1.5, 0.85], 0.9, { front: 0.6 }),
]);
export const WEAK_POINT_HIT: Effect = inked('critical', [
  emblem('diamond', [0.7, 1.5], 0.3, { front: 2 }),
  shards(8, 9),
  sparks(8, 12),
]);

/** Held at a mouth that is drawing breath. */
export const INHALING: Effect = [
  sparks(14, 0, {
    size: [0.05, 0.07],
    life: [0.25, 0.3],
    radius: [2, 2.4],
    height: [-1, 1],
    outward: [-7, -6],
    drag: 0,
    gravity: 0,
  }),
  spray('blaze', { size: [0.7, 0.7], life: null, front: 1.5 }),
];

/** Held at one point of a stream of breath, for a half-width of 1 m. */
export const BREATH: Effect = [
  spray('puff', {
    count: 2,
    size: [0.55, 1],
    life: [0.2, 0.3],
    radius: [0, 0.4],
    forward: [6, 10],
    spin: 3,
    variety: 0.3,
  }),
  motifs(2, 3, { size: [0.26, 0.3], life: [0.25, 0.35], radius: [0.5, 1], forward: [5, 9], front: 0.6 }),
];
/** From that point back to the one before: for lightning, and for the other elements. */
export const BREATH_CORE: Effect = [spray('bolt', { facing: 'beam', size: [0.9, 0.9], life: null, front: 0.8 })];

export const BREATH_STREAM: Effect = [spray('band', { facing: 'beam', size: [1, 1], life: null })];

const hoop = { life: null, arcDegrees: 320, widen: [1, 1] } as const;

/** Held on one that has a barrier. A bubble would hide it, so hoops turn round it below its head. */
export const WARD: Effect = [
  veil(3, 3, { life: null, heighten: [1, 1], repeats: 18, fullness: 0.12, opacity: 0.6 }),
  sweep(3.1, 0.3, { ...hoop, height: 0.5, spin: 2.2 }),
  sweep(2.9, 0.22, { ...hoop, height: 2.3, spin: 3.1 }),
  spray('motif', {
    count: 6,
    variety: 0,
    size: [0.22, 0.22],
    life: null,
    radius: [3, 3],
    height: [0.6, 0.6],
    orbit: -0.8,
  }),
];
/** They go one by one as it cracks. */
export const WARD_SEALS: Effect = [
  spray('ward', {
    count: 7,
    variety: 0,
    size: [0.5, 0.5],
    life: null,
    facing: 'upright',
    radius: [3.1, 3.1],
    height: [1.5, 1.5],
    orbit: 0.6,
  }),
];

/** Held high over a boss that is in the air. Its bolts stay in the clouds, where none can be taken for a blow. */
export const TEMPEST: Effect = [
  puffs(26, 4.2, {
    ink: 'thunder',
    size: [3, 4.4],
    aspect: 0.45,
    variety: 0.3,
    radius: [15, 24],
    height: [12.5, 15],
    life: [3, 4.5],
    gravity: 0,
    orbit: 0.12,
  }),
  spray('bolt', {
    count: 4,
    size: [0.4, 0.5],
    aspect: 3.5,
    facing: 'free',
    radius: [14, 20],
    height: [12, 14],
    life: [0.2, 0.3],
    staggerSeconds: 0.9,
    front: 3,
  }),
];
