import type { ZoneRules } from '../../../content/moves.ts';
import type { Ink } from '../paint/inks.ts';
import { type Effect, inked, mark, type Spray, shell, spray, thicket } from '../paint/recipe.ts';
import { MISSILES } from './missiles.ts';
// biome-ignore format: a list of words
import {
  breaker, crown, drifting, dust, emblem, funnel, glints, gusts, halo, leaves, lotus, motifs, pillar, puffs, rubble,
  shockRing, sparks, thunderbolt, veil, whirlpool,
} from './parts.ts';
import type { Tinted } from './sized.ts';

/** `effect` is held on a zone for as long as it lives. Its border and its warning are not part of its look. */
export interface ZoneLook extends Tinted {
  /** Played as it strikes. */
  opening: Effect;
  /** Played with each pulse. */
  pulse?: Effect;
  /** In place of `opening`, where the blow has no element. */
  physicalOpening?: Effect;
  /** In place of `effect`, where the zone is low enough to jump. */
  lowEffect?: Effect;
}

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

const spikes = { count: 9, radius: [0, 1.35], height: [1.1, 2.2], life: 0.85, staggerSeconds: 0.1, lean: 0.5 } as const;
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

/** Held on a meteor on its way down, for a body with a radius of 1 m. */
export const METEOR: Effect = [
  puffs(9, 1, { ink: null, size: [1.1, 0.3], radius: [0, 0.5], life: [0.1, 0.2], front: -1.2 }),
  motifs(6, 3, { size: [0.3, 0.2], radius: [0.5, 1], life: [0.2, 0.3] }),
  spray('blaze', { size: [1.9, 1.9], life: null, front: -1 }),
];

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
