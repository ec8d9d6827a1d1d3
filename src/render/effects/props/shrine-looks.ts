import { TICK_SECONDS } from '../../../core/time.ts';
import { WAVE_WARNING_TICKS } from '../../../sim/shrines/trial.ts';
import {
  crown,
  drops,
  flames,
  flash,
  glints,
  halo,
  motifs,
  pillar,
  puffs,
  shockRing,
  sparks,
  veil,
} from '../looks/parts.ts';
import { type Effect, inked, mark, spray } from '../paint/recipe.ts';

const line = (halfWidth: number): Effect => [
  spray('band', { facing: 'beam', size: [halfWidth, halfWidth], life: null, front: 0.12 }),
];

// These are held.

export const WIRE = line(0.14);
export const RAIL = line(0.16);
export const LINK = line(0.07);
export const PULSE: Effect = [spray('orb', { size: [0.17, 0.17], life: null, front: 0.25 })];
export const STOP: Effect = [spray('diamond', { size: [0.3, 0.3], life: null, facing: 'upright', front: 0.25 })];
export const DOOR_PIP: Effect = [spray('orb', { size: [0.36, 0.36], life: null, front: 0.9 })];

export const FUSE: Effect = [sparks(8, 4, { ink: 'fire' }), flames(2, 0.25)];
/** From a cistern this far above the prop's foot. */
const SPOUT_METRES = 4.6;
export const SPOUT: Effect = inked('water', [
  veil(1.25, -SPOUT_METRES - 3, {
    grounded: false,
    height: SPOUT_METRES,
    life: null,
    heighten: [1, 1],
    repeats: 16,
    opacity: 0.9,
  }),
  drops(46, 0, {
    radius: [0, 1.25],
    height: [SPOUT_METRES, SPOUT_METRES],
    upward: [-4, -2],
    outward: [0, 0.1],
    gravity: 10,
    drag: 0,
    size: [0.13, 0.1],
    aspect: 4,
    life: [0.9, 1.1],
  }),
]);

/** The element's sign in a turning ward, over an altar. */
export const SIGIL: Effect = [
  spray('glow', { size: [1.5, 1.5], life: null }),
  spray('ward', { ink: 'gold', size: [0.85, 0.85], life: null, facing: 'upright', spin: 0.5, front: 0.1 }),
  spray('motif', { size: [0.38, 0.38], life: null, facing: 'upright', front: 0.3 }),
  glints(6, 0.8, { ink: 'gold', radius: [0.5, 0.9], life: [0.9, 1.4] }),
];
export const ALTAR_LIGHT: Effect = [
  veil(1.3, 9, { life: null, heighten: [1, 1], repeats: 11, spin: 0.3, opacity: 0.55 }),
];
export const BEACON_LIGHT: Effect = inked('blink', [
  spray('glint', {
    count: 6,
    size: [0.07, 0.12],
    life: [1.4, 2],
    facing: 'upright',
    radius: [0.9, 1.2],
    upward: [0.4, 0.8],
  }),
]);

// These are played.

export const CHECKPOINT: Effect = inked('blink', [
  crown(1.5, 2.4, { life: 0.8, fullness: 0, opacity: 0.6 }),
  shockRing(3),
]);
const SUMMONS_SECONDS = WAVE_WARNING_TICKS * TICK_SECONDS;
export const SUMMONS: Effect = [
  mark('sigil', { radius: 1.6, life: SUMMONS_SECONDS + 0.2 }),
  pillar(1, 6, 0.5, { afterSeconds: SUMMONS_SECONDS - 0.1 }),
  puffs(6, 0.7, { radius: [0.3, 0.8], height: [0.3, 1.2], outward: [1, 3], afterSeconds: SUMMONS_SECONDS - 0.05 }),
];
export const SIGIL_FREED: Effect = [
  mark('seal', { radius: 6, life: 4 }),
  pillar(1.2, 14, 0.6),
  shockRing(8, { life: 0.9 }),
  motifs(24, 8, { height: [2, 2.4], life: [1, 1.8], size: [0.22, 0.26], gravity: 2 }),
];
export const SIGIL_RECEIVED: Effect = [
  flash(1.4, { ink: 'gold', height: [1.1, 1.1] }),
  halo(2, { height: [1.1, 1.1], life: [0.5, 0.5] }),
  crown(1.4, 3.4, { ink: 'gold', life: 0.9, fullness: 0, opacity: 0.7, spin: 2 }),
  glints(24, 6, { ink: 'gold', height: [0.4, 2], life: [0.8, 1.4] }),
];
