import type { ProjectileRules } from '../../../content/moves.ts';
import { type Effect, mark, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  breaker, crown, dust, flames, glints, gusts, halo, leaves, motifs, puffs, rubble, shockRing, sparks, sweep,
} from './parts.ts';
import type { Sized, Tinted } from './sized.ts';

export interface MissileLook extends Tinted {
  /** A lit body, which points the way that it flies or tumbles. Lengths are against the projectile's radius. */
  solid?: { form: 'spike' | 'bud' | 'rock'; ink: Tinted['ink']; length: number; girth: number };
  /** A streak this wide, over the last so many seconds of its way. */
  tail?: { halfWidthMetres: number; seconds: number };
  /** Where it ends. A burst is sized by its radius. */
  ending: Sized;
}

const alongCrest = { grounded: true, radius: [0.3, 1.5], outward: [0.3, 1.4] } as const;
const trailing = { radius: [0, 0.15], height: [-0.15, 0.15] } as const;
const shed = { ...trailing, size: [0.11, 0.08], life: [0.2, 0.32] } as const;

/** `effect` is held on a projectile in flight. */
export const MISSILES: Record<ProjectileRules['look'], MissileLook> = {
  wave: {
    ink: 'water',
    radiusMetres: 1.7,
    effect: [
      breaker(3.4, 1.7, { ahead: -2.5, repeats: 7, arcDegrees: 80, opacity: 0.78 }),
      breaker(3.2, 0.7, { ahead: -3.2, repeats: 6, arcDegrees: 70, opacity: 0.7 }),
      motifs(12, 3, {
        ...alongCrest,
        height: [1.1, 1.8],
        ahead: [0.4, 0.8],
        forward: [9, 12],
        drag: 1,
        life: [0.25, 0.4],
      }),
      puffs(7, 0.3, { ...alongCrest, height: [0.15, 0.3], forward: [3, 6], life: [0.25, 0.4] }),
    ],
    ending: { radiusMetres: 1.7, effect: [crown(1.9, 1.3), motifs(14, 5, { radius: [0.3, 1.2], height: [0.3, 1] })] },
  },
  fireball: {
    ink: 'fire',
    radiusMetres: 0.45,
    effect: [
      puffs(4, 0.3, { ...trailing, ink: 'smoke', ahead: [-1.8, -1.4], life: [0.16, 0.24], upward: [1, 2], front: 0 }),
      puffs(12, 0.3, {
        ...trailing,
        ink: null,
        ahead: [-0.6, -0.4],
        size: [0.5, 0.18],
        life: [0.1, 0.17],
        upward: [0, 2],
        front: 0,
      }),
      sparks(8, 4, { life: [0.2, 0.3] }),
      spray('blaze', { size: [0.7, 0.7], life: null, front: 0.5 }),
    ],
    ending: {
      radiusMetres: 2.2,
      effect: [
        mark('cracks', { radius: 1.7, life: 1.2 }),
        crown(2.2, 1, { twist: 1, spin: 1.5 }),
        puffs(3, 0.32, {
          ink: 'smoke',
          outward: [1, 3],
          upward: [5, 8],
          afterSeconds: 0.1,
          life: [0.4, 0.6],
          front: -0.5,
        }),
        puffs(7, 0.6, { ink: null, outward: [3.5, 7], upward: [2, 7], life: [0.24, 0.36], front: -1 }),
        flames(5, 0.3, {
          ink: null,
          grounded: true,
          radius: [0.8, 1.9],
          height: [0.3, 0.4],
          afterSeconds: 0.15,
          life: [0.5, 0.8],
        }),
        sparks(8, 13),
      ],
    },
  },
  needle: {
    ink: 'needle',
    radiusMetres: 0.15,
    effect: [],
    solid: { form: 'spike', ink: 'needle', length: 3, girth: 0.22 },
    tail: { halfWidthMetres: 0.04, seconds: 0.14 },
    ending: { radiusMetres: 0.15, effect: [sparks(4, 4)] },
  },
  arrow: {
    ink: 'physical',
    radiusMetres: 0.2,
    effect: [
      motifs(5, 0.6, { ...shed, gravity: 0 }),
      spray('arrow', { facing: 'flight', size: [0.13, 0.13], aspect: 4.5, life: null, front: 0.1 }),
    ],
    tail: { halfWidthMetres: 0.085, seconds: 0.13 },
    ending: { radiusMetres: 1, effect: [halo(0.5), motifs(3, 3.5, { size: [0.11, 0.12] })] },
  },
  glob: {
    ink: 'spores',
    radiusMetres: 0.35,
    effect: [
      spray('glob', { ...trailing, count: 5, size: [0.2, 0.08], life: [0.18, 0.3], gravity: 6 }),
      motifs(3, 1, shed),
      spray('glob', { size: [0.42, 0.42], life: null, facing: 'upright', front: 0.2 }),
    ],
    ending: {
      radiusMetres: 1.4,
      effect: [
        mark('splat', { radius: 1.5, life: 1.4 }),
        crown(1.2, 0.8, { repeats: 9, life: 0.35 }),
        spray('glob', {
          count: 7,
          size: [0.15, 0.1],
          life: [0.4, 0.6],
          outward: [1.5, 3.5],
          upward: [3, 5],
          gravity: 16,
        }),
        motifs(4, 4),
      ],
    },
  },
  orb: {
    ink: 'steel',
    radiusMetres: 0.3,
    effect: [
      motifs(5, 0.8, { ...shed, life: [0.3, 0.5], gravity: 0 }),
      spray('orb', { size: [0.55, 0.55], life: null, front: 0.2 }),
      spray('ring', { size: [0.48, 0.48], life: null, spin: 9, front: 0.2 }),
    ],
    tail: { halfWidthMetres: 0.2, seconds: 0.16 },
    ending: { radiusMetres: 1, effect: [halo(1), motifs(6, 4), glints(3, 3)] },
  },
  seed: {
    ink: 'grass',
    radiusMetres: 0.25,
    effect: [leaves(5, 1, { ...shed, ink: null, life: [0.3, 0.45] }), spray('glow', { size: [0.7, 0.7], life: null })],
    solid: { form: 'bud', ink: 'grass', length: 2.2, girth: 0.75 },
    tail: { halfWidthMetres: 0.1, seconds: 0.14 },
    ending: {
      radiusMetres: 1,
      effect: [
        spray('blossom', { size: [0.4, 0.85], life: [0.35, 0.35], spin: 3 }),
        leaves(3, 4, { ink: null, size: [0.08, 0.1] }),
      ],
    },
  },
  boulder: {
    ink: 'earth',
    radiusMetres: 1,
    effect: [
      puffs(7, 0.55, { ink: 'dust', radius: [0.2, 0.7], height: [-0.4, 0.4], life: [0.25, 0.4], front: -0.5 }),
      motifs(5, 1.5, { radius: [0.4, 0.9], life: [0.3, 0.5] }),
    ],
    solid: { form: 'rock', ink: 'stone', length: 2, girth: 1 },
    ending: {
      radiusMetres: 3,
      effect: [
        mark('cracks', { radius: 3, life: 1.8 }),
        shockRing(3.2, { fullness: 0.5 }),
        dust(11, 0.7, 12),
        rubble(5, 0.5, 7),
        rubble(10, 0.2, 10),
      ],
    },
  },
  gust: {
    ink: 'wind',
    radiusMetres: 0.8,
    effect: [
      sweep(1.1, 0.55, { life: null, ahead: -0.5, arcDegrees: 200, tiltDegrees: 32, widen: [0.5, 1] }),
      sweep(0.9, 0.4, { life: null, ahead: -0.9, arcDegrees: 180, tiltDegrees: -32, widen: [0.5, 1] }),
      spray('pinwheel', { size: [0.75, 0.75], life: null, spin: 16 }),
      motifs(4, 1.5, { radius: [0.3, 0.7], life: [0.25, 0.4], gravity: 0 }),
    ],
    ending: { radiusMetres: 1.2, effect: [gusts(5, 6, { ink: null }), halo(1.2)] },
  },
};

/** From where a projectile was a moment ago to where it is, one metre wide. */
export const TAIL: Effect = [spray('streak', { size: [1, 1], facing: 'beam', life: null })];

/** Behind a foe's projectile, for a radius of 1 m. */
export const MENACE: Effect = [spray('boom', { ink: 'danger', size: [2.1, 2.1], life: null, spin: 5, front: -0.3 })];
