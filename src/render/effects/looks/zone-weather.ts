import type { Ink } from '../paint/inks.ts';
import { mark, type Spray, spray } from '../paint/recipe.ts';
import {
  breaker,
  drifting,
  dust,
  funnel,
  gusts,
  leaves,
  motifs,
  pillar,
  puffs,
  shockRing,
  thunderbolt,
  whirlpool,
} from './parts.ts';
import type { ZoneLook } from './sized.ts';

const lasting = { life: null } as const;

/** Low enough to be seen from behind a fighter, and high enough to hide nobody. */
const CLOUD_METRES = 3.3;

/** Wheel round the rim of an area. */
function clouds(ink: Ink, count: number, radius: number): Spray {
  const place = { radius: [radius * 0.75, radius], height: [CLOUD_METRES, CLOUD_METRES + 0.4] } as const;
  return puffs(count, 1, {
    ink,
    ...place,
    size: [0.8, 1.3],
    aspect: 0.55,
    variety: 0.3,
    life: [1.6, 2.2],
    gravity: 0,
    orbit: 0.3,
  });
}

/** Falls from the clouds, and reaches the ground as it dies. */
function downpour(count: number, radius: number, halfWidth: number, aspect: number): Spray {
  const fall = {
    grounded: true,
    radius: [radius * 0.2, radius],
    height: [CLOUD_METRES, CLOUD_METRES],
    upward: [-11, -11],
  } as const;
  return spray('streak', { count, size: [halfWidth, halfWidth], aspect, life: [0.28, 0.3], facing: 'motion', ...fall });
}

/** The looks of zones of wind, water and cloud. */
export const WEATHER = {
  vortex: {
    ink: 'wind',
    radiusMetres: 5,
    opening: [],
    effect: [
      whirlpool(5, { fullness: 0.09 }),
      funnel(0.3, 1.3, 3.4, { ...lasting, repeats: 8, spin: 15, fullness: 0.35, opacity: 0.55 }),
      funnel(0.8, 2.2, 3.8, { ...lasting, repeats: 5, twist: 1, spin: 9, fullness: 0.14 }),
      leaves(10, 0, { radius: [0.8, 1.6], height: [0.3, 1], outward: [0.3, 1], upward: [2, 3.5], drag: 0, orbit: 7 }),
      gusts(3, 0, { ink: null, radius: [3.2, 4.6], height: [0.4, 1.4], outward: [-5, -4], drag: 0, orbit: 2.5 }),
      dust(4, 0.35, 0.5, { radius: [0.5, 0.9], orbit: 7 }),
    ],
  },
  rain: {
    ink: 'water',
    radiusMetres: 5,
    opening: [shockRing(5, { fullness: 0.3, repeats: 2 })],
    lowEffect: [
      mark('splat', { radius: 6, life: null }),
      drifting('bubble', 9, 4, { size: [0.1, 0.3], upward: [0.3, 0.8] }),
    ],
    effect: [
      clouds('cloud', 14, 4.8),
      downpour(44, 4.8, 0.045, 11),
      drifting('ring', 12, 4.8, {
        size: [0.1, 0.55],
        aspect: 0.3,
        height: [0.3, 0.3],
        upward: [0, 0],
        life: [0.3, 0.4],
        front: 0.3,
      }),
      motifs(12, 0, {
        grounded: true,
        radius: [0.6, 4.8],
        size: [0.1, 0.1],
        outward: [-1, 1],
        upward: [3, 5],
        life: [0.3, 0.4],
      }),
    ],
  },
  storm: {
    ink: 'lightning',
    radiusMetres: 5,
    opening: [shockRing(5, { fullness: 0.3, repeats: 2 })],
    pulse: [thunderbolt(0.6, CLOUD_METRES, { count: 5, radius: [3.4, 4.6], variety: 0.1, staggerSeconds: 0.15 })],
    effect: [
      clouds('thunder', 20, 5),
      drifting('bolt', 6, 5, {
        radius: [3.6, 4.8],
        height: [CLOUD_METRES - 0.3, CLOUD_METRES + 0.3],
        size: [0.2, 0.26],
        aspect: 3.2,
        facing: 'free',
        life: [0.2, 0.3],
        staggerSeconds: 0.15,
        front: 1,
      }),
      thunderbolt(0.35, CLOUD_METRES, { count: 2, radius: [3.6, 4.8], variety: 0.1, staggerSeconds: 0.3 }),
      drifting('motif', 8, 4.8, { life: [0.15, 0.25], staggerSeconds: 0.2 }),
    ],
  },
  cyclone: {
    ink: 'wind',
    radiusMetres: 5,
    opening: [shockRing(6, { spin: 7, fullness: 0.3, repeats: 2 })],
    effect: [
      whirlpool(5, { fullness: 0.14, spin: 6 }),
      funnel(0.9, 3, 6, { ...lasting, repeats: 20, twist: 4, spin: 13, fullness: 0.9, opacity: 0.5 }),
      funnel(1.7, 4.6, 6.5, { ...lasting, repeats: 11, twist: 2, spin: 7, fullness: 0.26 }),
      funnel(1.3, 3.8, 5.5, { ...lasting, ink: 'foam', repeats: 8, twist: 1, spin: 10, fullness: 0.14 }),
      spray('blade', {
        count: 7,
        size: [0.45, 0.7],
        life: [0.6, 0.9],
        facing: 'motion',
        aspect: 0.8,
        radius: [1.6, 2.6],
        height: [0.5, 2],
        outward: [0.8, 1.6],
        upward: [3, 6],
        orbit: 7,
      }),
      motifs(10, 0, {
        radius: [1.5, 3],
        height: [0.3, 1.5],
        outward: [0.5, 1.5],
        upward: [4, 7],
        drag: 0,
        gravity: 0,
        orbit: 5,
        life: [0.7, 1],
      }),
      dust(9, 0.32, 1, { ink: 'foam', radius: [1.2, 1.8], orbit: 6 }),
    ],
  },
  tide: {
    ink: 'water',
    radiusMetres: 6,
    opening: [
      mark('splat', { radius: 5, life: 1.6 }),
      breaker(6.3, 2, { repeats: 22, twist: 1, life: 0.8, widen: [0.3, 1], opacity: 0.75 }),
      pillar(0.75, 6, 0.6, { count: 6, radius: [4, 4.6], variety: 0.15, afterSeconds: 0.12, staggerSeconds: 0.25 }),
      motifs(30, 0, {
        radius: [3.5, 4.8],
        size: [0.2, 0.18],
        outward: [0, 3],
        upward: [7, 14],
        drag: 0.8,
        gravity: 14,
        life: [0.9, 1.3],
        afterSeconds: 0.12,
        staggerSeconds: 0.25,
      }),
    ],
    pulse: [breaker(6.1, 1, { repeats: 22, twist: 1, life: 0.6, widen: [0.3, 1], opacity: 0.7 })],
    effect: [
      whirlpool(6, { fullness: 0.3, spin: 2.5, repeats: 6 }),
      drifting('bubble', 14, 5.6, { size: [0.1, 0.24], orbit: 1 }),
      motifs(10, 0, { grounded: true, radius: [4.5, 5.8], upward: [3, 6], orbit: 1.2 }),
    ],
  },
} satisfies Record<string, ZoneLook>;
