import type { Aura, HarmingReaction, Reaction, SwirlElement } from '../../../sim/elements/state.ts';
import { type Effect, inked, mark, type Spray, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  crackle, crown, drops, emblem, flames, flash, funnel, glints, halo, leaves, lotus, motifs, pillar, puffs, shockRing,
  sparks, sweep, thunderbolt,
} from './parts.ts';
import type { Sized } from './sized.ts';

const swirling = (element: SwirlElement): Effect => [
  emblem('pinwheel', [0.9, 1.6], 0.6, { ink: 'wind', spin: 7, height: [0.2, 0.2] }),
  funnel(0.6, 1.2, 1.8, { ink: element, spin: 14, repeats: 4, fullness: 0.25 }),
];

function bubbles(count: number, options: Partial<Spray>): Spray {
  return spray('bubble', { ink: 'water', count, size: [0.08, 0.17], life: [0.5, 0.9], facing: 'upright', ...options });
}

/**
 * At the moment of each reaction, in the middle of its bearer or at its core.
 * Each is one shape with one motion, drawn behind the bearer or round it.
 */
export const REACTIONS: Record<Reaction, Effect> = {
  // A plume that shoots up.
  vaporize: [
    puffs(8, 0.48, {
      radius: [0.2, 0.4],
      outward: [0.5, 2],
      upward: [1, 9],
      drag: 4,
      life: [0.55, 0.75],
      variety: 0.3,
      front: -0.4,
    }),
    puffs(6, 0.62, {
      height: [0.4, 0.6],
      outward: [2, 3.8],
      upward: [7, 8.5],
      drag: 4,
      life: [0.55, 0.8],
      variety: 0.3,
      front: -0.4,
    }),
    shockRing(1.8, { ink: 'water', fullness: 0.6 }),
  ],
  // Its blast is its shape.
  overloaded: [flash(0.5, { ink: 'overload' })],
  // A ring that shivers in place.
  'electro-charged': [
    emblem('orb', [2, 2.5], 0.2, { ink: 'water' }),
    emblem('coil', [1.2, 1.5], 0.6, { ink: 'lightning', front: 0.3 }),
    drops(6, 0, { radius: [1, 1], height: [-0.3, 0.6], outward: [1, 2], upward: [1, 3], front: 0 }),
  ],
  // Tall tongues of flame.
  burning: [
    flames(7, 0.5, {
      aspect: 2.3,
      radius: [0.2, 0.6],
      height: [0.2, 0.8],
      upward: [0.8, 2.2],
      life: [0.45, 0.7],
      variety: 0.45,
      front: -0.7,
    }),
    crown(1, 0.7, { ink: 'fire', repeats: 9, twist: 1, spin: 4, life: 0.55 }),
    leaves(4, 3, { ink: 'fire', upward: [5, 9], gravity: -1 }),
  ],
  // A flower that opens and turns.
  bloom: [
    emblem('blossom', [0.6, 1.55], 0.65, { ink: 'petal', spin: 1.5, height: [0.25, 0.25] }),
    bubbles(5, { radius: [0.7, 1], outward: [0.5, 2], upward: [1, 4], drag: 3, gravity: -1.5 }),
  ],
  // These two set off a core: the shot and the blast are their shapes.
  hyperbloom: [pillar(0.3, 3, 0.25, { ink: 'quicken' })],
  burgeon: [flash(0.5, { ink: 'fire', height: [0.4, 0.4] })],
  // A lozenge that closes in.
  quicken: [
    emblem('diamond', [2.4, 1.35], 0.6, { ink: 'gold', height: [0.15, 0.15], front: 0.3 }),
    emblem('diamond', [2.2, 0.95], 0.5, { ink: 'quicken', height: [0.15, 0.15], afterSeconds: 0.08 }),
  ],
  // One bolt, straight down.
  aggravate: [
    thunderbolt(0.95, 7, { ink: 'lightning', life: [0.38, 0.38] }),
    crown(1.3, 0.6, { ink: 'lightning', repeats: 9, fullness: 0, life: 0.38 }),
  ],
  // A fan of fronds.
  spread: [
    emblem('fronds', [1.5, 1.95], 0.65, { ink: 'quicken' }),
    leaves(4, 7, { ink: 'quicken', facing: 'motion', life: [0.4, 0.6], front: 0 }),
  ],
  // A spiral.
  'swirl-water': swirling('water'),
  'swirl-fire': swirling('fire'),
  'swirl-lightning': swirling('lightning'),
};

const raised = { height: [0.7, 0.7] } as const;
const whirled = { radius: [0.8, 1.2], height: [0.5, 0.9], outward: [9, 12], drag: 3, orbit: 3 } as const;

function swirlBlast(ink: SwirlElement): Sized {
  const ring = shockRing(5, { spin: 6, life: 0.55, fullness: 0.3, repeats: 2 });
  return { radiusMetres: 5, effect: inked(ink, [ring, motifs(8, 0, { ...whirled, gravity: 0 })]) };
}

/** Where a reaction goes off over an area, at the ground. */
export const BLASTS: Partial<Record<HarmingReaction, Sized>> = {
  overloaded: {
    radiusMetres: 3,
    effect: inked('overload', [
      mark('cracks', { radius: 2.2, life: 1.3 }),
      puffs(5, 0.45, {
        ...raised,
        ink: 'smoke',
        radius: [1.2, 1.5],
        outward: [2, 4],
        upward: [1, 7],
        afterSeconds: 0.15,
      }),
      emblem('boom', [1.3, 2.7], 0.42, raised),
      emblem('boom', [0.6, 1.7], 0.3, { ...raised, ink: 'critical', facing: 'free' }),
      sparks(6, 15, { ...raised, ink: 'lightning' }),
    ]),
  },
  bloom: {
    radiusMetres: 5,
    effect: [
      shockRing(5, { ink: 'grass', fullness: 0.35, repeats: 2, life: 0.5 }),
      lotus(2, 0.75, { ink: 'petal', spin: 1 }),
      drops(10, 8, { ...raised, outward: [1.5, 4], front: 0 }),
    ],
  },
  burgeon: {
    radiusMetres: 5,
    effect: inked('fire', [
      shockRing(5, { fullness: 0.35, repeats: 2, life: 0.5 }),
      lotus(2.3, 0.9, { repeats: 6 }),
      spray('blaze', {
        ...raised,
        count: 7,
        size: [0.55, 0.3],
        life: [0.6, 0.7],
        variety: 0.1,
        outward: [5, 6],
        upward: [7, 8.5],
        gravity: 22,
      }),
      sparks(7, 0, {
        ...raised,
        size: [0.13, 0.08],
        life: [0.35, 0.4],
        variety: 0.1,
        outward: [3.5, 4.5],
        upward: [6, 8],
        drag: 0,
        gravity: 16,
        front: 0,
      }),
    ]),
  },
  hyperbloom: {
    radiusMetres: 1,
    effect: [
      emblem('glint', [1.6, 2.3], 0.4, { ...raised, ink: 'quicken', spin: 2 }),
      halo(1.3, { ...raised, ink: 'lightning' }),
    ],
  },
  'swirl-water': swirlBlast('water'),
  'swirl-fire': swirlBlast('fire'),
  'swirl-lightning': swirlBlast('lightning'),
};

/** From an Electro-Charged bearer to a wet neighbour. */
export const ARC: Effect = inked('lightning', [
  spray('bolt', { facing: 'beam', size: [0.32, 0.26], life: [0.26, 0.26], front: 0.2 }),
]);

/** Held round a core, whose bud is a solid. */
export const CORE: Effect = [
  leaves(3, 0, { life: null, variety: 0, radius: [0.42, 0.42], drag: 0, gravity: 0, orbit: 2, front: 0, spin: 1.5 }),
  glints(3, 0, { ink: 'grass', radius: [0.1, 0.35], height: [0, 0.4], upward: [0.6, 1.2], drag: 0 }),
  bubbles(2, { radius: [0.2, 0.4], size: [0.05, 0.1], upward: [0.4, 0.9] }),
  sweep(0.55, 0.14, { ink: 'water', life: null, height: -0.1, arcDegrees: 300, spin: 3 }),
];

/** A Hyperbloom's head, and one link of its tail. */
export const SHOT: Effect = [
  spray('orb', { ink: 'quicken', size: [0.45, 0.45], life: null }),
  spray('glint', { ink: 'lightning', size: [0.5, 0.5], life: null, facing: 'upright', spin: 9 }),
];
export const SHOT_TAIL: Effect = [spray('band', { ink: 'quicken', facing: 'beam', size: [0.24, 0.24], life: null })];

const onBody = { radius: [0.3, 0.52], height: [-0.3, 0.5], front: 0.45, variety: 0.35 } as const;
const clinging = { ...onBody, outward: [0, 0.1], drag: 0 } as const;

/** Held in the middle of a bearer about 1.3 m tall. In a crowd only the first layer is drawn. */
export const AURA_LOOKS: Record<Exclude<Aura, 'fuel'>, Effect> = {
  water: [
    drops(6, 0, { ...clinging, size: [0.07, 0.095], upward: [-0.3, -0.1], gravity: 4, life: [0.45, 0.6] }),
    bubbles(2, { ...onBody, size: [0.07, 0.14], upward: [0.3, 0.6] }),
  ],
  fire: [
    flames(5, 0.25, { ...onBody, upward: [0.4, 0.9] }),
    sparks(2, 1.5, { ...onBody, ink: 'fire', aspect: 3, gravity: -5 }),
  ],
  grass: [
    leaves(5, 0, { ...clinging, size: [0.09, 0.12], radius: [0.45, 0.6], upward: [0.2, 0.5], gravity: 0, orbit: 2 }),
  ],
  lightning: [
    crackle(4, 0.8, {
      ...clinging,
      facing: 'free',
      upward: [0, 0],
      life: [0.12, 0.2],
      staggerSeconds: 0.12,
      front: 0.4,
    }),
  ],
  quicken: [
    glints(4, 0, { ...clinging, ink: 'quicken', radius: [0.5, 0.6], upward: [0.3, 0.7], orbit: -2.5 }),
    crackle(2, 0.75, { ...clinging, ink: 'quicken', facing: 'free', upward: [0, 0], staggerSeconds: 0.3 }),
  ],
  burning: [
    flames(8, 0.32, { ...onBody, aspect: 1.9, height: [-0.35, 0.45], front: -0.1 }),
    puffs(3, 0.26, { ink: 'smoke', radius: [0, 0.25], height: [0.7, 0.9], upward: [1, 1.5], drag: 0, front: 0 }),
  ],
};
