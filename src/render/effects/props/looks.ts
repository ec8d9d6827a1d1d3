import type { Element } from '../../../content/elements.ts';
import type { PropChange } from '../../../sim/props/events.ts';
// biome-ignore format: a list of words
import {
  crackle, crown, drops, dust, flames, flash, funnel, glints, gusts, halo, leaves, puffs, rubble, shards,shockRing, sparks, veil, 
} from '../looks/parts.ts';
import { type Effect, inked, mark, type Spray, shell, spray } from '../paint/recipe.ts';

function embers(count: number, options: Partial<Spray>): Spray {
  const flight = { radius: [0, 0.5], upward: [2, 4.5], forward: [0.5, 2], outward: [0, 0.7], orbit: 0.8 } as const;
  const look = { ink: 'fire', size: [0.045, 0.025], aspect: 3, life: [0.9, 1.7], facing: 'motion' } as const;
  return spray('streak', { ...look, ...flight, count, ...options });
}

function smoke(count: number, size: number, options: Partial<Spray>): Spray {
  const flight = { height: [1.2, 1.8], upward: [1.2, 2], forward: [0.8, 1.5], drag: 0, gravity: -0.4 } as const;
  return puffs(count, size, { ink: 'soot', life: [1.6, 2.4], front: 0, ...flight, ...options });
}

function splinters(count: number, speed: number, options: Partial<Spray>): Spray {
  const flight = { outward: [speed * 0.4, speed], upward: [speed * 0.4, speed * 1.3], gravity: 18, drag: 0.6 } as const;
  return spray('shard', { count, size: [0.14, 0.11], aspect: 2.6, life: [0.5, 0.85], spin: 9, ...flight, ...options });
}

const STEAM: Effect = [
  puffs(7, 0.6, { radius: [0.1, 0.7], upward: [2, 6], outward: [0.5, 2], drag: 3, life: [0.6, 1] }),
];

/** At a prop's middle, scaled by its size. */
export const CHANGES: Partial<Record<PropChange, Effect>> = {
  kindled: [flames(6, 0.4, { radius: [0.1, 0.4], height: [0.3, 0.7] }), sparks(8, 5, { ink: 'fire' })],
  doused: STEAM,
  switchedOff: STEAM,
  bumped: [dust(5, 0.3, 2)],
  burnt: [
    puffs(7, 0.5, { ink: 'soot', radius: [0.2, 0.6], height: [-0.3, 0.3], outward: [0.5, 2], upward: [0.5, 3] }),
    embers(16, { forward: [0, 0], upward: [0.5, 3], outward: [0.3, 1.6], life: [0.5, 1.1] }),
  ],
  fuseLit: [sparks(14, 5, { ink: 'fire', height: [0.7, 0.7], staggerSeconds: 0.35 })],
  struck: [splinters(4, 3, { size: [0.08, 0.06] })],
  broken: [splinters(12, 4.5, {}), rubble(6, 0.14, 6, { ink: null }), dust(8, 0.55, 4)],
  charged: [crackle(5, 0.9, { height: [0.9, 0.9] }), halo(0.8, { ink: 'lightning', height: [0.9, 0.9] })],
  attuned: [halo(1.3, { height: [0.8, 0.8] }), shockRing(2.4), glints(10, 4, { height: [0.6, 1] })],
  grown: inked('grass', [leaves(14, 4, { upward: [2, 9] }), shockRing(2)]),
  spun: [gusts(4, 3, { height: [0.8, 1.1] })],
  pressed: [dust(7, 0.2, 4)],
  pushed: [dust(5, 0.3, 3)],
  powered: inked('blink', [shockRing(1.8), glints(8, 3), dust(7, 0.3, 3)]),
  returned: inked('blink', [glints(9, 3)]),
};

export const EXPLOSION = {
  radiusMetres: 4.5,
  effect: inked('fire', [
    puffs(12, 1.5, {
      ink: 'soot',
      radius: [0.5, 1.6],
      outward: [1, 5],
      upward: [3, 10],
      drag: 3,
      life: [0.9, 1.6],
      afterSeconds: 0.1,
    }),
    puffs(13, 1.35, {
      ink: 'fire',
      radius: [0.3, 1],
      outward: [4, 12],
      upward: [0, 12],
      life: [0.4, 0.65],
      front: 0.6,
    }),
    crown(3.6, 3, { life: 0.4, repeats: 11 }),
    shockRing(5.5),
    mark('cracks', { radius: 2.6, life: 1.6 }),
    flash(2.8, { ink: 'critical' }),
    sparks(18, 18, { life: [0.4, 0.8], gravity: 12, drag: 2 }),
    splinters(9, 9, { ink: 'hurt' }),
  ]),
};

export const GRASS_KINDLED: Effect = inked('fire', [crown(1.8, 1.6, { repeats: 9 })]);
export const GRASS_DOUSED = STEAM;
export const FORK: Effect = [
  spray('bolt', { ink: 'lightning', facing: 'beam', size: [0.4, 0.3], life: [0.5, 0.5], front: 0.5 }),
];
export const SURGE: Effect = inked('lightning', [shockRing(5, { grounded: false, life: 0.6, fullness: 0.35 })]);
export const UNSEALING: Effect = inked('gold', [
  crown(1.5, 5, { life: 1, widen: [0.6, 1], repeats: 9, spin: 2, fullness: 0, opacity: 0.6 }),
  shockRing(4.5, { life: 0.7 }),
  shards(12, 5, { height: [0.5, 1] }),
  glints(20, 6, { height: [0.4, 2], life: [0.7, 1.3] }),
]);
export const BLUNDER: Effect = inked('hurt', [halo(1, { life: [0.45, 0.45] })]);

// The rest are held.

/** One cell of burning grass. Its cue faces downwind. */
export const GRASS_FLAME: Effect = [
  flames(2, 0.46, { radius: [0.1, 0.55], height: [0.35, 0.6], life: [0.45, 0.7], forward: [0.2, 0.8], aspect: 1.8 }),
];
export const GRASS_EMBERS: Effect = [embers(2, { height: [0.5, 1], upward: [3, 7] })];
export const GRASS_SMOKE: Effect = [smoke(4, 1.5, { size: [0.7, 1.7], upward: [1.6, 2.4] })];

export const TORCH_FLAME: Effect = [
  flames(1, 0.36, { life: null, upward: [0, 0], gravity: 0, height: [0.38, 0.38], size: [0.3, 0.3] }),
  flames(4, 0.3, { radius: [0.05, 0.18], height: [0.2, 0.4] }),
  embers(2, { radius: [0, 0.2], upward: [1, 2], forward: [0, 0.3], height: [0.5, 0.6], life: [0.6, 1] }),
];
/** For a body 1 m in radius and about twice as high. */
export const BLAZE: Effect = [
  flames(11, 0.5, { radius: [0.35, 0.9], height: [0.2, 1.4], front: 0.5 }),
  embers(4, { height: [1, 1.5], upward: [1, 2.5] }),
  smoke(2, 0.55, { height: [1.7, 2] }),
];
export const CHARGE: Effect = [crackle(3, 0.55, { staggerSeconds: 0.15 })];
export const BREEZE: Effect = [gusts(3, 0, { radius: [0.7, 1], orbit: 3, upward: [0, 0.3], outward: [0, 0] })];
export const DRIPS: Effect = [drops(3, 0.6, { radius: [0.3, 0.6], size: [0.07, 0.06], gravity: 6 })];
export const WAKE: Effect = [puffs(8, 0.3, { ink: 'foam', radius: [1.5, 1.8], life: [0.6, 1], gravity: 0 })];

/** For a column 1 m in radius and this many times as high. */
const UPDRAFT_RADII = 6;
export const UPDRAFT: Effect = inked('wind', [
  mark('boundary', { radius: 1, life: null }),
  veil(0.95, UPDRAFT_RADII * 0.7, { life: null, heighten: [1, 1], fullness: 0.2, spin: 0.8, opacity: 0.45 }),
  funnel(0.75, 1, UPDRAFT_RADII, { life: null, widen: [1, 1], heighten: [1, 1], fullness: 0.25, spin: 4, repeats: 9 }),
  spray('streak', {
    count: 16,
    size: [0.025, 0.02],
    aspect: 18,
    life: [1.1, 1.5],
    facing: 'motion',
    radius: [0.3, 1],
    upward: [3.5, 4.5],
    orbit: 1.2,
  }),
  gusts(6, 0, { size: [0.14, 0.26], life: [1.1, 1.6], radius: [0.5, 0.9], upward: [2.5, 4], drag: 0, orbit: 2 }),
]);

/** Bands wound round a sealed chest. */
export const SEAL: Effect = [
  shell('streaks', {
    curve: [
      [0.95, 0.05],
      [1.15, 0.85],
      [0.35, 1.35],
    ],
    life: null,
    repeats: 4,
    twist: 1,
    fullness: 0.55,
    spin: 1.3,
    opacity: 0.85,
  }),
  spray('ward', { size: [0.42, 0.42], life: null, height: [0.55, 0.55], facing: 'upright', spin: 0.7, front: 1 }),
];
/** For a shaft 1 m high, which its cue scales. */
export const BEACON: Effect = inked('gold', [
  veil(0.05, 1, { grounded: false, life: null, heighten: [1, 1], repeats: 7, spin: 0.6, opacity: 0.8 }),
  spray('glint', {
    count: 7,
    size: [0.02, 0.03],
    life: [2, 2.6],
    facing: 'upright',
    radius: [0, 0.07],
    upward: [0.3, 0.4],
  }),
]);
export const PIP: Effect = [spray('orb', { size: [0.23, 0.23], life: null, front: 0.3 })];
/** Large enough to read from the far end of a sprint. */
export const TIMER_PIP: Effect = [spray('orb', { size: [0.5, 0.5], life: null, front: 2 })];
export const MARK: Effect = [spray('ring', { size: [0.34, 0.34], life: null, front: 1.5 })];

const emblem = (shape: Spray['shape'], ink: Element, size: number, aspect: number): Effect => [
  spray(shape, { ink, size: [size, size], aspect, life: null, facing: 'upright', front: 1.6 }),
];

/** The sign of the element that a prop waits for. */
export const EMBLEMS: Record<Element, Effect> = {
  water: emblem('drop', 'water', 0.17, 1.5),
  fire: emblem('flame', 'fire', 0.18, 1.45),
  grass: emblem('leaf', 'grass', 0.17, 1.5),
  lightning: emblem('bolt', 'lightning', 0.15, 2),
  wind: emblem('gust', 'wind', 0.27, 1),
};
