import { type Effect, inked, mark, spray } from '../paint/recipe.ts';
import { crown, dust, funnel, glints, halo, shockRing, sparks, speedLines, sweep } from './parts.ts';

export const FOOTFALL: Effect = [dust(2, 0.24, 0.7, { radius: [0, 0.12], forward: [-1.5, -0.5], life: [0.3, 0.45] })];
export const JUMP: Effect = [dust(5, 0.24, 2.4)];
export const LANDING: Effect = [dust(9, 0.32, 4.2)];

/** Lines left along the way. The cue faces the way of the blink. */
export const BLINK: Effect = inked('blink', [
  sparks(12, 0, {
    size: [0.035, 0.02],
    aspect: 22,
    life: [0.22, 0.34],
    staggerSeconds: 0.1,
    radius: [0.1, 0.45],
    height: [0.3, 1.6],
    ahead: [0, 1.6],
    forward: [7, 11],
    gravity: 0,
    front: 0,
  }),
  glints(5, 0.6, { height: [0.4, 1.5], ahead: [0, 2.6], staggerSeconds: 0.15 }),
  dust(5, 0.34, 1.6, { forward: [-4, -1] }),
]);

export const PERFECT_BLINK: Effect = inked('blink', [
  speedLines(2.6, { life: [0.4, 0.4] }),
  halo(2, { life: [0.5, 0.5] }),
  shockRing(6, { life: 0.7, fullness: 0.5, spin: -2 }),
  glints(12, 7, { life: [0.7, 1.1] }),
]);

/** Held round a character who is plunging. */
export const PLUNGING: Effect = [
  sparks(10, 0, { aspect: 16, life: [0.12, 0.2], radius: [0.3, 0.6], height: [-0.8, 0], upward: [12, 16], drag: 0 }),
];

/** After a rescue or a respawn. */
export const ARRIVAL: Effect = inked('blink', [
  mark('sigil', { radius: 1.5, life: 1.1 }),
  funnel(0.8, 0.6, 2.6, { life: 0.9, spin: 7, fullness: 0.35 }),
  glints(14, 0.5, { radius: [0.4, 1], upward: [1, 3], drag: 0, staggerSeconds: 0.5, life: [0.6, 0.9] }),
]);

export const CHEST: Effect = inked('gold', [
  crown(1.5, 2.4, {
    afterSeconds: 0.12,
    life: 0.9,
    widen: [0.25, 0.7],
    repeats: 9,
    spin: 1,
    fullness: 0,
    opacity: 0.45,
  }),
  shockRing(2, { afterSeconds: 0.12, life: 0.6, fullness: 0.5 }),
  spray('orb', { size: [0.5, 1], height: [0.6, 0.6], afterSeconds: 0.12, life: [0.45, 0.45] }),
  spray('coin', {
    count: 20,
    facing: 'upright',
    size: [0.12, 0.12],
    variety: 0.2,
    life: [0.85, 1],
    afterSeconds: 0.18,
    staggerSeconds: 0.35,
    height: [0.5, 0.6],
    outward: [0.8, 2.2],
    upward: [4.8, 6.5],
    gravity: 12,
  }),
  glints(12, 5, { height: [0.5, 1], upward: [2, 6], afterSeconds: 0.15, staggerSeconds: 0.6 }),
]);

/** The light that circles the hero after a switch, and the ribbon behind it. */
export const SATELLITE: Effect = [
  spray('orb', { size: [0.3, 0.3], life: null }),
  spray('glint', { size: [0.3, 0.3], life: null, facing: 'upright', spin: 3 }),
];
const SATELLITE_TAIL_DEGREES = 250;
export const SATELLITE_TAIL: Effect = [
  sweep(1.04, 0.24, {
    life: null,
    arcDegrees: SATELLITE_TAIL_DEGREES,
    yawDegrees: -SATELLITE_TAIL_DEGREES * 0.46,
    widen: [1, 1],
  }),
];
