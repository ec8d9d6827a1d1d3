import { type Effect, inked } from '../paint/recipe.ts';
import { crown, glints, leaves, shockRing, sparks } from './parts.ts';

export const AWAKENING: Effect = inked('blink', [
  crown(2.2, 7, { life: 1.4, widen: [0.5, 1], repeats: 11, spin: 1, fullness: 0, opacity: 0.5 }),
  shockRing(7, { life: 0.9, fullness: 0.4 }),
  shockRing(12, { afterSeconds: 0.25, life: 1.2, fullness: 0.25 }),
  glints(26, 7, { height: [0.5, 3.5], life: [0.8, 1.6] }),
]);

export const SURVEY: Effect = inked('gold', [
  shockRing(9, { life: 1.1, fullness: 0.25 }),
  glints(12, 4, { height: [0.8, 2], life: [0.6, 1.1] }),
]);

export const GATHERING: Record<'herb' | 'ore', Effect> = {
  herb: inked('gold', [leaves(8, 3, { height: [0.3, 0.6] }), glints(5, 2, { height: [0.4, 0.8] })]),
  ore: inked('steel', [sparks(12, 6, { height: [0.4, 0.7] }), glints(6, 3, { height: [0.4, 0.9] })]),
};
