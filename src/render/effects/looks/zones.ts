import type { ZoneRules } from '../../../content/moves.ts';
import { inked, shell, spray, thicket } from '../paint/recipe.ts';
import { crown, drifting, glints, halo, leaves, lotus, puffs, shockRing, veil } from './parts.ts';
import type { ZoneLook } from './sized.ts';
import { STRIKES } from './zone-strikes.ts';
import { WEATHER } from './zone-weather.ts';

const lasting = { life: null } as const;

const flowerBed = { count: 9, radius: [5.5, 5.5] } as const;
const flowerHead = {
  ...flowerBed,
  variety: 0,
  height: [1.9, 1.9],
  upward: [0, 0],
  life: [1.7, 1.7],
  facing: 'free',
  spin: 0.5,
  front: 0.3,
} as const;

export const ZONES: Record<ZoneRules['look'], ZoneLook> = {
  ...STRIKES,
  ...WEATHER,
  thorns: {
    ink: 'grass',
    opening: [],
    radiusMetres: 3.8,
    effect: [
      shell('tongues', {
        life: null,
        grounded: true,
        heighten: [0, 1],
        repeats: 44,
        opacity: 0.85,
        twist: 1,
        fullness: 0.1,
        curve: [
          [3.6, 0],
          [3.6, 0.35],
          [3.8, 0.62],
        ],
      }),
      leaves(10, 0, {
        radius: [1.5, 3.6],
        height: [0.3, 0.8],
        upward: [0.5, 1.1],
        drag: 0,
        gravity: 0,
        orbit: 0.5,
        life: [1, 1.5],
      }),
      glints(8, 0, { radius: [3.2, 3.8], height: [0.4, 1.1], upward: [0.5, 1.5] }),
    ],
  },
  spores: {
    ink: 'spores',
    opening: [
      puffs(12, 0.52, { ink: 'spores', height: [0.5, 1.1], outward: [6, 11], upward: [-1, 2], life: [0.6, 0.9] }),
      halo(1.4, { ink: 'grass', height: [0.9, 0.9] }),
    ],
    radiusMetres: 2.8,
    effect: inked('spores', [
      puffs(22, 0.4, {
        ink: 'spores',
        radius: [1, 2.5],
        height: [0.15, 0.45],
        life: [0.9, 1.4],
        gravity: -0.3,
        orbit: 0.3,
      }),
      spray('orb', {
        ink: 'grass',
        count: 20,
        size: [0.1, 0.13],
        life: [0.8, 1.4],
        radius: [0.3, 2.6],
        height: [0.3, 1],
        upward: [0.3, 0.9],
        orbit: -0.5,
      }),
    ]),
  },
  flames: {
    ink: 'fire',
    radiusMetres: 3,
    opening: [crown(3, 1.3, { twist: 1, repeats: 18, fullness: 0.3 })],
    effect: [
      crown(3, 0.6, {
        ...lasting,
        curve: [
          [2.7, 0],
          [2.8, 0.3],
          [2.8, 0.7],
        ],
        repeats: 24,
        twist: 1,
        spin: 0.4,
        fullness: 0.3,
        opacity: 0.85,
      }),
      drifting('motif', 18, 2.7, { size: [0.2, 0.36], life: [0.45, 0.7], height: [0.3, 0.5], upward: [0.3, 0.9] }),
      drifting('glint', 7, 2.7, { size: [0.08, 0.1], upward: [1.5, 3], orbit: 0.6 }),
    ],
  },
  grove: {
    ink: 'grass',
    radiusMetres: 6,
    opening: [
      shockRing(6, { fullness: 0.4, repeats: 2, life: 0.6 }),
      lotus(3.4, 0.7, { ink: 'petal', life: 0.8, spin: 0.6, heighten: [1, 1], fullness: 0.8, opacity: 0.85 }),
      leaves(22, 18, {
        ink: 'petal',
        height: [0.5, 1],
        upward: [2, 10],
        orbit: 1,
        life: [0.9, 1.5],
        size: [0.14, 0.18],
      }),
      drifting('blossom', 9, 0, { ...flowerHead, ink: 'petal', size: [0.2, 0.9], afterSeconds: 0.15 }),
    ],
    pulse: [shockRing(6, { fullness: 0.2, repeats: 2, life: 0.6 })],
    effect: [
      thicket('spike', {
        ...lasting,
        ...flowerBed,
        ink: 'bramble',
        height: [2.2, 2.3],
        girth: 0.07,
        glow: 0.6,
        staggerSeconds: 0.15,
      }),
      drifting('leaf', 9, 0, { ...flowerHead, size: [0.3, 0.42], aspect: 1.8, height: [0.8, 0.8], front: -0.1 }),
      drifting('blossom', 9, 0, { ...flowerHead, ink: 'petal', size: [0.6, 0.9] }),
      drifting('blossom', 9, 0, { ...flowerHead, ink: 'gold', size: [0.3, 0.5], life: [2.3, 2.3], front: 0.4 }),
      thicket('bud', {
        ...lasting,
        ink: 'petal',
        count: 8,
        radius: [2, 5],
        height: [0.5, 0.7],
        girth: 0.33,
        glow: 0.5,
        afterSeconds: 0.2,
        staggerSeconds: 0.5,
      }),
      leaves(22, 0, {
        ink: 'petal',
        radius: [1.5, 5.5],
        height: [1.5, 2.6],
        upward: [-1.1, -0.6],
        size: [0.08, 0.1],
        drag: 0,
        gravity: 0,
        orbit: 0.5,
        life: [1.4, 2],
        front: 0,
      }),
    ],
  },
  healing: {
    ink: 'mending',
    radiusMetres: 4,
    opening: inked('mending', [lotus(4, 0.7, { repeats: 12, life: 0.8, fullness: 0.7, opacity: 0.7 })]),
    pulse: inked('mending', [shockRing(4, { fullness: 0.2, repeats: 2, life: 0.7 })]),
    effect: inked('mending', [
      veil(3.9, 1.5, { ...lasting, repeats: 44, fullness: 0.16, opacity: 0.7 }),
      drifting('plus', 10, 3.6, { size: [0.16, 0.24] }),
      drifting('motif', 5, 3.6, { ink: null }),
    ]),
  },
};
