import type { Element } from '../../../content/elements.ts';
import { type Effect, inked, mark, type Spray, shell, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  crackle, crown, drifting, emblem, flames, funnel, glints, halo, leaves, lotus, motifs, pillar, shockRing, sparks,
  speedLines, sweep, thunderbolt, veil, whirlpool,
} from './parts.ts';

/** What a burst adds to the projectiles and zones of its move. Both are at the caster's feet. */
export interface BurstLook {
  /** Rides on the caster from the start of the cast. It is timed for a wind-up of `GATHER_SECONDS`. */
  gathering: Effect;
  release: Effect;
}

export const GATHER_SECONDS = 0.85;
/** The emblem outlasts the wind-up, and wears away as the blow lands. */
const SHOWN_SECONDS = 1.25;

function backdrop(shape: Spray['shape'], size: number, options: Partial<Spray> = {}): Spray {
  return emblem(shape, [size * 0.55, size], SHOWN_SECONDS, { height: [1.45, 1.45], front: -0.9, ...options });
}

/** The seal underfoot, and the element rushing in. */
function gathering(...layers: Effect): Effect {
  const inwards = {
    radius: [2.6, 3],
    height: [0.1, 1.6],
    outward: [-6.5, -6],
    upward: [0, 1.5],
    drag: 0,
    gravity: 0,
  } as const;
  const timing = { life: [0.3, 0.38], staggerSeconds: GATHER_SECONDS - 0.35 } as const;
  return [
    mark('seal', { radius: 3.2, life: SHOWN_SECONDS + 0.3 }),
    sparks(20, 0, { ...inwards, ...timing, size: [0.02, 0.03], aspect: 12, front: 0 }),
    motifs(14, 0, { ...inwards, ...timing, size: [0.13, 0.06], orbit: 3 }),
    ...layers,
  ];
}

function release(...layers: Effect): Effect {
  return [speedLines(4.5, { height: [1.1, 1.1], life: [0.3, 0.3], front: -0.5 }), ...layers];
}

const whole = { life: SHOWN_SECONDS } as const;

export const BURSTS: Record<Element, BurstLook> = {
  water: {
    gathering: inked(
      'water',
      gathering(
        backdrop('whorl', 2.1, { spin: 2.6 }),
        whirlpool(3, {
          ...whole,
          fullness: 0.3,
          curve: [
            [3, 0.3],
            [1.3, 0.25],
            [1.1, 0.7],
          ],
        }),
        funnel(1.1, 1.4, 3.4, { ...whole, repeats: 2, twist: 1, spin: 6, fullness: 0.1, heighten: [0.1, 1] }),
        drifting('bubble', 14, 2.4, { size: [0.05, 0.15], staggerSeconds: 0.5 }),
      ),
    ),
    release: inked(
      'water',
      release(crown(2.4, 1.3, { repeats: 16, life: 0.5 }), motifs(20, 11, { height: [0.5, 1.5], gravity: 12 })),
    ),
  },
  fire: {
    gathering: inked(
      'fire',
      gathering(
        backdrop('wings', 2.9, { height: [1.9, 1.9] }),
        crown(1.7, 0.6, { ...whole, repeats: 18, twist: 1, spin: 2, fullness: 0.3 }),
        drifting('glint', 22, 2.6, {
          size: [0.05, 0.08],
          upward: [2, 4.5],
          life: [0.5, 0.8],
          staggerSeconds: 0.7,
          orbit: 1.2,
        }),
      ),
    ),
    release: inked(
      'fire',
      release(
        sweep(5, 1.5, { height: 1.3, arcDegrees: 210, life: 0.45, spin: 2, tiltDegrees: 10, widen: [0.5, 1] }),
        flames(9, 0.36, { height: [0.3, 0.8], outward: [8, 14], drag: 3 }),
      ),
    ),
  },
  grass: {
    gathering: inked(
      'grass',
      gathering(
        backdrop('blossom', 2.3, { ink: 'petal', spin: 0.6, life: [1.7, 1.7] }),
        lotus(2.3, 0.55, { ...whole, repeats: 10, spin: -0.4 }),
        lotus(1.4, 0.6, { life: 1, ink: 'petal', afterSeconds: 0.25, spin: 0.6 }),
        drifting('leaf', 16, 2.4, {
          ink: 'petal',
          size: [0.06, 0.08],
          aspect: 1.6,
          facing: 'free',
          spin: 4,
          upward: [1.5, 3],
          orbit: 2,
          staggerSeconds: 0.4,
        }),
      ),
    ),
    release: inked('grass', release(leaves(20, 16, { height: [0.5, 1.5], orbit: 1.2 }))),
  },
  lightning: {
    gathering: inked(
      'lightning',
      gathering(
        backdrop('drums', 2.2, { spin: 0.3 }),
        thunderbolt(0.4, 7, {
          count: 7,
          radius: [2.2, 3],
          variety: 0.1,
          life: [0.16, 0.2],
          afterSeconds: 0.1,
          staggerSeconds: 0.65,
        }),
        crackle(12, 0.7, { height: [0.2, 1.6], radius: [0.4, 0.7], staggerSeconds: GATHER_SECONDS, front: 0 }),
      ),
    ),
    release: inked(
      'lightning',
      release(pillar(0.9, 14, 0.35), thunderbolt(1.5, 14, { life: [0.45, 0.45] }), shockRing(5, { fullness: 0.4 })),
    ),
  },
  wind: {
    gathering: inked(
      'wind',
      gathering(
        backdrop('pinwheel', 2.3, { spin: 5, life: [1.45, 1.45] }),
        sweep(1.5, 0.16, { ...whole, height: 1.1, tiltDegrees: 24, spin: 13, widen: [1.8, 1] }),
        sweep(1.9, 0.16, { ...whole, height: 0.8, tiltDegrees: -18, spin: 10, widen: [1.8, 1], yawDegrees: 180 }),
        drifting('leaf', 14, 2.4, {
          ink: 'foam',
          size: [0.05, 0.07],
          aspect: 2.6,
          facing: 'motion',
          upward: [1.5, 3],
          orbit: 5,
          staggerSeconds: 0.4,
        }),
      ),
    ),
    release: inked(
      'wind',
      release(
        spray('blade', {
          count: 8,
          variety: 0,
          size: [0.6, 1],
          aspect: 0.8,
          life: [0.45, 0.45],
          facing: 'motion',
          height: [1, 1],
          outward: [16, 16],
          drag: 2,
          orbit: 2,
        }),
      ),
    ),
  },
};

/** A fighter with bursts of her own, by her model. Any other takes her element's. */
export const SIGNATURES: Partial<Record<string, BurstLook>> = {
  ranger: {
    gathering: inked(
      'water',
      gathering(
        backdrop('moon', 2.2, { ink: 'steel', height: [1.5, 1.5] }),
        shell('streaks', {
          curve: [
            [0.7, 2.8],
            [1, 2.8],
            [1.3, 2.7],
          ],
          ...whole,
          repeats: 2,
          spin: 5,
          fullness: 0.5,
          widen: [2, 1],
        }),
        drifting('glint', 16, 2.8, {
          ink: 'steel',
          height: [0.5, 3.2],
          size: [0.06, 0.16],
          upward: [0, 0.3],
          life: [0.4, 0.6],
          staggerSeconds: 0.7,
        }),
      ),
    ),
    release: inked(
      'water',
      release(
        pillar(0.5, 14, 0.4),
        spray('arrow', {
          count: 9,
          size: [0.14, 0.18],
          aspect: 5,
          life: [0.4, 0.5],
          facing: 'motion',
          height: [1.8, 2],
          outward: [4, 12],
          forward: [2, 5],
          upward: [18, 26],
          staggerSeconds: 0.15,
        }),
        halo(2.6, {
          count: 4,
          variety: 0.5,
          height: [2.2, 2.6],
          upward: [3, 9],
          aspect: 0.3,
          facing: 'upright',
          life: [0.5, 0.6],
          staggerSeconds: 0.35,
          front: 0,
        }),
        crown(3, 1.1, { repeats: 18, life: 0.7, fullness: 0.5 }),
        spray('blade', {
          ink: 'steel',
          count: 6,
          variety: 0,
          size: [0.5, 1],
          life: [0.7, 0.7],
          facing: 'motion',
          height: [1, 1],
          outward: [11, 11],
          upward: [4, 4],
          drag: 2.5,
          orbit: 1.5,
        }),
        motifs(22, 9, {
          height: [0.4, 1.2],
          size: [0.18, 0.18],
          upward: [6, 13],
          gravity: 13,
          drag: 1,
          life: [0.8, 1.1],
        }),
      ),
    ),
  },
  mage: {
    gathering: inked(
      'grass',
      gathering(
        backdrop('wreath', 2.1),
        veil(1.5, 2.6, { ...whole, ink: 'mending', repeats: 22, fullness: 0.12, opacity: 0.6 }),
        spray('blossom', {
          ink: 'gold',
          count: 6,
          variety: 0,
          size: [0.1, 0.3],
          life: [1.3, 1.3],
          spin: 2,
          radius: [1.3, 1.3],
          height: [0.4, 0.4],
          upward: [1.2, 1.2],
          orbit: 2.5,
        }),
      ),
    ),
    release: inked(
      'mending',
      release(veil(2.4, 6, { repeats: 26, fullness: 0.25, widen: [0.4, 1] }), glints(18, 10, { height: [0.8, 1.6] })),
    ),
  },
};
