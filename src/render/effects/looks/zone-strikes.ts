import { type Effect, mark, spray, thicket } from '../paint/recipe.ts';
import { MISSILES } from './missiles.ts';
import { crown, dust, emblem, motifs, pillar, puffs, rubble, shockRing, sparks, thunderbolt } from './parts.ts';
import type { ZoneLook } from './sized.ts';

const spikes = { count: 9, radius: [0, 1.35], height: [1.1, 2.2], life: 0.85, staggerSeconds: 0.1, lean: 0.5 } as const;

/** The looks of zones that strike once. */
export const STRIKES = {
  blast: {
    ink: 'earth',
    radiusMetres: 3,
    effect: [],
    opening: [
      mark('cracks', { radius: 2.8, life: 1.4 }),
      crown(2.8, 1.9, { repeats: 12, fullness: 0.8, life: 0.6 }),
      shockRing(3.2, { fullness: 0.6, repeats: 2 }),
      emblem('boom', [1.2, 2.4], 0.42, { height: [0.8, 0.8] }),
      motifs(12, 10, { height: [0.3, 0.7], size: [0.22, 0.22], gravity: 12, life: [0.6, 0.9] }),
    ],
    physicalOpening: [
      mark('cracks', { radius: 3.4, life: 1.8 }),
      thicket('crag', {
        ink: 'stone',
        count: 9,
        radius: [2.3, 2.3],
        height: [0.5, 1.1],
        girth: 0.5,
        lean: 0.7,
        life: 0.9,
      }),
      shockRing(4, { fullness: 0.6 }),
      dust(12, 0.7, 15, { radius: [1, 1.4] }),
      rubble(10, 0.26, 11, { radius: [0.5, 1.5] }),
    ],
  },
  shockwave: {
    ink: 'earth',
    radiusMetres: 4,
    effect: [],
    opening: [
      mark('cracks', { radius: 2.8, life: 1.6 }),
      shockRing(4),
      dust(12, 0.55, 15),
      motifs(8, 8, { gravity: 14 }),
    ],
  },
  meteor: {
    ink: 'earth',
    radiusMetres: 3,
    effect: [],
    opening: [
      mark('cracks', { radius: 2.6, life: 1.5 }),
      crown(3, 1.3, { repeats: 12, twist: 1, fullness: 0.4, life: 0.5 }),
      pillar(0.9, 7, 0.36, { front: -1 }),
      puffs(4, 0.6, {
        ink: 'smoke',
        height: [1, 2],
        outward: [1, 3],
        upward: [6, 11],
        afterSeconds: 0.12,
        life: [0.5, 0.7],
        front: -1.5,
      }),
      motifs(6, 11, { size: [0.18, 0.2], height: [0.3, 0.8] }),
      rubble(5, 0.22, 10),
    ],
    physicalOpening: MISSILES.boulder.ending.effect,
  },
  bolt: {
    ink: 'lightning',
    radiusMetres: 2,
    effect: [],
    opening: [
      mark('cracks', { radius: 2, life: 0.9 }),
      pillar(0.5, 9, 0.16),
      thunderbolt(1.1, 9, { life: [0.36, 0.36], front: 0.2 }),
      crown(2, 0.8, { repeats: 10, fullness: 0, life: 0.35 }),
      sparks(7, 10, { height: [0.3, 0.5], upward: [2, 10] }),
    ],
  },
  spikes: {
    ink: 'earth',
    radiusMetres: 1.6,
    effect: [],
    opening: [thicket('spike', { ...spikes, girth: 0.15, hook: 0.2, glow: 0.6 }), motifs(7, 6, { height: [0.3, 0.8] })],
    physicalOpening: [
      mark('cracks', { radius: 1.9, life: 1.3 }),
      thicket('crag', { ...spikes, ink: 'stone', count: 6, girth: 0.27 }),
      dust(5, 0.45, 6),
      rubble(4, 0.16, 8),
    ],
  },
} satisfies Record<string, ZoneLook>;

/** Held on a meteor on its way down, for a body with a radius of 1 m. */
export const METEOR: Effect = [
  puffs(9, 1, { ink: null, size: [1.1, 0.3], radius: [0, 0.5], life: [0.1, 0.2], front: -1.2 }),
  motifs(6, 3, { size: [0.3, 0.2], radius: [0.5, 1], life: [0.2, 0.3] }),
  spray('blaze', { size: [1.9, 1.9], life: null, front: -1 }),
];
