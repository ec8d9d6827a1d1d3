import type { Aura, HarmingReaction, Reaction, SwirlElement } from '../../../sim/elements/state.ts';
import { type Effect, inked, mark, type Spray, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  crackle, crown, drops, flames, flash, funnel, glints, gusts, halo, leaves, puffs, shockRing, sparks, speedLines, sweep,
} from './parts.ts';
import type { Sized } from './skills.ts';

const swirling = (element: SwirlElement): Effect => [
  funnel(0.6, 1.4, 2.2, { ink: 'wind', fullness: 0.4 }),
  funnel(0.4, 1.1, 2, { ink: element, spin: 14, twist: 3 }),
];

function bubbles(count: number, options: Partial<Spray>): Spray {
  return spray('bubble', { ink: 'water', count, size: [0.08, 0.17], life: [0.5, 0.9], facing: 'upright', ...options });
}

/** Spikes pointing out from the centre. */
function barbs(count: number, options: Partial<Spray>): Spray {
  const flight = { outward: [7, 11], upward: [-3, 10], drag: 9, facing: 'motion', front: 0.7 } as const;
  return spray('shard', {
    count,
    size: [0.1, 0.13],
    aspect: 4,
    life: [0.3, 0.42],
    variety: 0.3,
    ...flight,
    ...options,
  });
}

/** At the moment of each reaction, in the middle of its bearer or at its core. */
export const REACTIONS: Record<Reaction, Effect> = {
  vaporize: [
    puffs(11, 0.62, {
      radius: [0.2, 0.5],
      outward: [2.5, 6],
      upward: [0, 10],
      drag: 4,
      life: [0.55, 0.95],
      front: 0.5,
    }),
    shockRing(1.9, { ink: 'water' }),
    drops(7, 6),
    sparks(8, 8, { ink: 'fire' }),
  ],
  overloaded: [halo(0.9, { ink: 'overload' })],
  'electro-charged': [
    halo(1.2, { ink: 'water' }),
    sweep(0.95, 0.25, { ink: 'lightning', tiltDegrees: 35, spin: 16, life: 0.45 }),
    sweep(0.95, 0.25, { ink: 'water', tiltDegrees: -35, spin: 16, life: 0.45, yawDegrees: 180 }),
    spray('bolt', {
      ink: 'lightning',
      count: 4,
      size: [0.35, 0.45],
      aspect: 3.2,
      life: [0.2, 0.26],
      staggerSeconds: 0.2,
      variety: 0.2,
      front: 1,
    }),
    drops(6, 5),
  ],
  burning: [
    crown(0.95, 1.9, { ink: 'fire', repeats: 8, twist: 1, spin: 4, life: 0.55 }),
    leaves(7, 3, { ink: 'fire', upward: [4, 8], gravity: -1 }),
  ],
  bloom: [
    halo(1.5, { ink: 'water', life: [0.45, 0.45] }),
    spray('blossom', { ink: 'grass', size: [0.5, 1.25], life: [0.55, 0.55], spin: 1.5, front: 1.4 }),
    bubbles(9, { radius: [0.3, 0.7], outward: [0.5, 2], upward: [1, 4], drag: 3, gravity: -1.5, front: 0.5 }),
  ],
  hyperbloom: [crackle(4, 0.9, { height: [0.4, 0.4] }), flash(0.7, { ink: 'quicken', height: [0.4, 0.4] })],
  burgeon: [flames(3, 0.45, { height: [0.4, 0.5] })],
  quicken: inked('quicken', [
    spray('ward', { size: [0.7, 1.4], life: [0.55, 0.55], facing: 'upright', spin: 2, front: 0.8 }),
    crackle(4, 1.2, { ink: 'quicken' }),
    glints(6, 5, { ink: 'lightning' }),
    leaves(5, 5),
  ]),
  aggravate: inked('lightning', [
    spray('bolt', {
      size: [0.6, 0.5],
      aspect: 3.6,
      height: [1.8, 1.8],
      life: [0.3, 0.3],
      facing: 'upright',
      front: 0.8,
    }),
    shockRing(1.4, { ink: 'quicken' }),
    barbs(6, {}),
  ]),
  spread: inked('quicken', [
    crown(1.3, 1.5, { ink: 'bramble', repeats: 9, fullness: 0, life: 0.5 }),
    barbs(9, { ink: 'grass', size: [0.13, 0.17] }),
    halo(1.3),
    leaves(9, 8, { ink: 'quicken', size: [0.12, 0.18], facing: 'motion', life: [0.4, 0.6] }),
  ]),
  'swirl-water': swirling('water'),
  'swirl-fire': swirling('fire'),
  'swirl-lightning': swirling('lightning'),
};

const raised = { height: [0.6, 0.8] } as const;
const whirled = { radius: [0.8, 1.2], height: [0.5, 1.3], outward: [8, 12], drag: 3, orbit: 3 } as const;

function swirlBlast(element: SwirlElement, carried: Spray): Sized {
  const ring = shockRing(5, { ink: element, spin: 6, life: 0.55, fullness: 0.45 });
  return { radiusMetres: 5, effect: [ring, carried, gusts(3, 0, whirled)] };
}

/** Where a reaction goes off over an area, at the ground. */
export const BLASTS: Partial<Record<HarmingReaction, Sized>> = {
  overloaded: {
    radiusMetres: 3,
    effect: inked('overload', [
      mark('cracks', { radius: 2.2, life: 1.3 }),
      shockRing(3.1),
      puffs(5, 0.5, {
        ...raised,
        ink: 'smoke',
        outward: [3, 7],
        upward: [4, 9],
        afterSeconds: 0.08,
        life: [0.45, 0.7],
      }),
      puffs(8, 0.7, { ...raised, ink: 'overload', outward: [3, 7], upward: [0, 6], life: [0.3, 0.45], front: 0.6 }),
      crackle(6, 2.1, raised),
      speedLines(3, raised),
      flash(2, raised),
      sparks(14, 15, { ...raised, ink: 'fire' }),
    ]),
  },
  bloom: {
    radiusMetres: 5,
    effect: inked('grass', [
      shockRing(5, { fullness: 0.55, life: 0.5 }),
      crown(1.7, 1.7, { ink: 'water', repeats: 10 }),
      spray('blossom', { ...raised, size: [0.6, 1.3], life: [0.32, 0.32], spin: 2, front: 1.2 }),
      leaves(16, 14, { ...raised, size: [0.14, 0.19] }),
      drops(10, 7, raised),
    ]),
  },
  burgeon: {
    radiusMetres: 5,
    effect: inked('fire', [
      shockRing(5, { fullness: 0.55, life: 0.5 }),
      crown(2.4, 1.1, { ink: 'grass', repeats: 8, life: 0.5 }),
      crown(1.1, 2.9, { opacity: 0.85, repeats: 7, twist: 1, spin: 3, life: 0.55 }),
      spray('blossom', { ...raised, size: [0.7, 1.4], life: [0.3, 0.3], spin: 2, front: 1.5 }),
      leaves(14, 14, { ...raised, ink: 'fire', size: [0.14, 0.19] }),
      flames(7, 0.3, { ...raised, outward: [8, 14], drag: 4 }),
    ]),
  },
  hyperbloom: {
    radiusMetres: 1,
    effect: inked('quicken', [
      speedLines(1.6, raised),
      flash(1.2, raised),
      crackle(4, 1.2, raised),
      leaves(8, 7, raised),
    ]),
  },
  'swirl-water': swirlBlast('water', drops(14, 0, { ...whirled, upward: [1, 4], gravity: 7, size: [0.14, 0.11] })),
  'swirl-fire': swirlBlast('fire', flames(10, 0.3, { ...whirled, life: [0.4, 0.6] })),
  'swirl-lightning': swirlBlast('lightning', crackle(10, 1.2, { ...whirled, upward: [0, 1], life: [0.3, 0.5] })),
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
    flames(8, 0.38, { ...onBody, height: [-0.35, 0.45], front: 0.05 }),
    puffs(3, 0.26, { ink: 'smoke', radius: [0, 0.25], height: [0.7, 0.9], upward: [1, 1.5], drag: 0, front: 0 }),
  ],
};
