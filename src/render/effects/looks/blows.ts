import type { Element } from '../../../content/elements.ts';
import { type Effect, inked, mark, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  crackle, crown, drops, dust, flames, flash, glints, gusts, halo, leaves, puffs, shards, shockRing, sparks, speedLines, sweep,
} from './parts.ts';

/** The thin line of a cut, across the flash. */
const cut = spray('glint', { size: [0.2, 0.14], aspect: 7, life: [0.16, 0.16], front: 1.9 });

export const HITS: Record<Element | 'physical', Effect> = {
  physical: [flash(0.62), cut, sparks(12, 10, { forward: [0, 3] })],
  water: inked('water', [halo(1.05), drops(10, 5.5), flash(0.55)]),
  fire: inked('fire', [
    flames(5, 0.34, { outward: [2.5, 5], upward: [1, 4], drag: 5, front: 0.6 }),
    sparks(8, 9),
    flash(0.6),
  ]),
  grass: inked('grass', [leaves(9, 7.5), flash(0.55)]),
  lightning: inked('lightning', [crackle(5, 1.25), sparks(5, 10), flash(0.55)]),
  wind: inked('wind', [gusts(5, 6, { front: 0.7 }), flash(0.55)]),
};

/** In place of a companion's hit, or of one that sets off a reaction, whose own shape must not be buried. */
export const GLANCE: Effect = [flash(0.4)];

/** Played over the hit itself. */
export const CRITICAL: Effect = inked('critical', [speedLines(1.7), flash(0.8), glints(5, 6)]);
export const HEAVY: Effect = [halo(1.15, { life: [0.2, 0.2] }), sparks(8, 12, { forward: [2, 7] })];
export const HERO_HURT: Effect = inked('hurt', [flash(0.65), sparks(8, 6, { forward: [0, 3] })]);

/** A reaction's own damage, which may come many times a second. */
export const STINGS: Record<Element, Effect> = {
  water: [drops(4, 3)],
  fire: [sparks(4, 4, { ink: 'fire', gravity: -3 })],
  grass: [leaves(3, 4)],
  lightning: [crackle(3, 0.85)],
  wind: [gusts(2, 3)],
};

export const BLOCK: Effect = inked('steel', [
  spray('ward', { size: [0.5, 0.75], life: [0.26, 0.26], facing: 'upright', front: 0.8 }),
  flash(0.5),
  sparks(9, 7, { ink: 'physical', gravity: 12 }),
]);

export const PARRY: Effect = inked('gold', [
  speedLines(2.3, { life: [0.34, 0.34] }),
  spray('ward', { size: [0.5, 1], life: [0.36, 0.36], facing: 'upright', front: 0.8 }),
  spray('glint', { size: [0.9, 1.5], aspect: 0.5, life: [0.3, 0.3], facing: 'upright', front: 1.2 }),
  shockRing(2.6),
  sparks(16, 12, { gravity: 10 }),
]);

export const POISE_BREAK: Effect = inked('steel', [shards(7, 5.5)]);

const circling = { life: null, facing: 'upright', variety: 0, radius: [0.38, 0.38], orbit: 5 } as const;

/** Held above the head. */
export const STUNNED: Effect = inked('gold', [
  sweep(0.4, 0.07, { life: null, arcDegrees: 320, spin: 5, widen: [1, 1] }),
  spray('daze', { ...circling, count: 3, size: [0.17, 0.17], spin: 3, front: 0.1 }),
]);

export const DEATH: Effect = [
  puffs(9, 0.5, { radius: [0.1, 0.4], height: [0.2, 0.7], outward: [1, 3], upward: [0.3, 4], front: 0.5 }),
  glints(7, 3, { ink: 'gold', height: [0.3, 0.8], upward: [2, 6], life: [0.7, 1.1] }),
];

export const SPAWN: Effect = [
  puffs(6, 0.4, { radius: [0.3, 0.5], height: [0.1, 0.4], outward: [2, 3.5], upward: [0, 1.5], life: [0.3, 0.45] }),
];

/** Held round a character who is charging a strike. */
export const CHARGING: Effect = [
  sparks(16, 0, { life: [0.14, 0.2], radius: [1.2, 1.6], height: [-0.6, 0.8], outward: [-7, -6], drag: 0, gravity: 0 }),
  sweep(0.8, 0.2, { life: null, grounded: true, height: 0.4, arcDegrees: 280, spin: 15, widen: [2.4, 1] }),
  crown(0.9, 0.9, { life: null, heighten: [0, 1], repeats: 11, twist: 1, spin: 6, fullness: 0.2, opacity: 0.7 }),
];

/** These two are sized for a strike that reaches 3 m. */
export const CHARGED_STRIKE: Effect = [
  shockRing(3, { spin: 5 }),
  dust(10, 0.45, 11),
  glints(8, 9, { height: [0.6, 1] }),
];
export const PLUNGE_SHOCK: Effect = [
  mark('cracks', { radius: 2.2, life: 1.3 }),
  crown(1.7, 1.3, { life: 0.34, fullness: 0.5 }),
  shockRing(3.1),
  dust(12, 0.45, 12, { life: [0.3, 0.5] }),
  sparks(12, 9, { grounded: true, upward: [4, 11], gravity: 12, drag: 3 }),
];
export const STRIKE_REACH_METRES = 3;
