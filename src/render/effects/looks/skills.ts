import type { Element } from '../../../content/elements.ts';
import { type Effect, inked, mark, spray } from '../paint/recipe.ts';
import {
  crackle,
  crown,
  drops,
  dust,
  flames,
  glints,
  gusts,
  halo,
  leaves,
  motifs,
  shockRing,
  sparks,
} from './parts.ts';
import type { Sized } from './sized.ts';

/** The wind-up of any skill, in its element's ink. */
export const CASTING: Effect = [
  mark('sigil', { radius: 1.35, life: 0.6 }),
  glints(6, 0, {
    size: [0.09, 0.15],
    life: [0.25, 0.45],
    radius: [0.9, 1.4],
    height: [0.1, 0.8],
    outward: [-2, -1],
    upward: [2, 5],
    staggerSeconds: 0.15,
  }),
];

const aloft = { height: [0.4, 1.2] } as const;

/** The first active frame of each skill, at the caster's feet. */
export const RELEASES: Record<Element, Effect> = {
  water: inked('water', [
    crown(1.3, 0.8, { ahead: 0.9 }),
    drops(10, 4, { ...aloft, ahead: [0.6, 1.2], forward: [2, 6] }),
  ]),
  fire: inked('fire', [
    flames(6, 0.36, {
      life: [0.22, 0.36],
      radius: [0.2, 0.7],
      height: [0.2, 1.6],
      ahead: [0.9, 1.6],
      upward: [1.5, 4],
      staggerSeconds: 0.1,
    }),
    sparks(10, 4, { ...aloft, ahead: [1, 1.4], upward: [5, 12] }),
  ]),
  grass: inked('grass', [
    shockRing(3.8, { spin: 3, fullness: 0.4, repeats: 2 }),
    leaves(10, 13, { ...aloft, upward: [1, 7], orbit: 1.2 }),
    dust(9, 0.36, 1.5, { radius: [3.3, 3.7], afterSeconds: 0.05 }),
  ]),
  lightning: inked('lightning', [crackle(4, 1, aloft), dust(5, 0.4, 2, { forward: [-6, -2] })]),
  wind: inked('wind', [
    shockRing(4, { spin: 7, fullness: 0.2, repeats: 2 }),
    gusts(3, 11, { ...aloft, upward: [0, 4], orbit: 2 }),
  ]),
};

/** Held from where a dash began to the dasher. */
export const DASH: Effect = inked('lightning', [
  spray('bolt', { facing: 'beam', size: [0.42, 0.42], life: null }),
  spray('bolt', { facing: 'beam', size: [0.2, 0.2], life: null }),
]);
export const DASHER: Effect = [crackle(3, 0.8, { life: [0.1, 0.16] })];

export const CHAIN: Effect = [spray('bolt', { facing: 'beam', size: [0.36, 0.3], life: [0.32, 0.32], front: 0.3 })];

/** The first active frame of a companion's skill, in its element's ink. */
export const LOOSING: Effect = [
  halo(0.7, { height: [1.2, 1.2], ahead: [0.7, 0.7] }),
  motifs(6, 3, { ...aloft, ahead: [0.5, 0.9], forward: [1, 5] }),
];

/** Spreads from whoever grants a boon to those round about. */
export const BLESSING: Effect = [shockRing(6, { life: 0.7, fullness: 0.2, repeats: 2 })];

const alongLance = { grounded: true, ahead: [1.5, 15] } as const;

/** A strike down a lane, from the striker's middle to its far end. Its radius is its length. */
export const LANCE: Sized = {
  radiusMetres: 15,
  effect: [
    spray('streak', { facing: 'beam', size: [0.8, 0.3], life: [0.3, 0.3] }),
    spray('bolt', { facing: 'beam', count: 2, size: [1.5, 1.1], life: [0.45, 0.55], front: 0.3 }),
    motifs(12, 4, { ...alongLance, radius: [0.5, 2.3], height: [0.3, 1], size: [0.2, 0.22], staggerSeconds: 0.3 }),
  ],
};
