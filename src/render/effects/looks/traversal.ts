import { type Effect, inked, type Shell, shell, spray } from '../paint/recipe.ts';
import { crown, drops, dust, puffs, sparks } from './parts.ts';

/** Rings of foam that spread over the surface, on which the cue lies. */
function ripple(radius: number, options: Partial<Shell> = {}): Shell {
  const curve: Shell['curve'] = [
    [radius * 0.72, 0.03],
    [radius * 0.86, 0.03],
    [radius, 0.03],
  ];
  return shell('streaks', { curve, life: 0.7, widen: [0.35, 1], repeats: 2, fullness: 0.6, opacity: 0.7, ...options });
}

const DROPLETS = { ink: 'foam', size: [0.05, 0.035] } as const;

export const SPLASH: Effect = inked('foam', [
  crown(0.9, 1.1, { grounded: false, life: 0.5, repeats: 11, opacity: 0.9 }),
  drops(16, 5, { ink: 'foam', size: [0.08, 0.05], outward: [0.6, 2.2] }),
  ripple(1.5),
  ripple(2.1, { afterSeconds: 0.2, life: 0.9 }),
]);

export const RIPPLE: Effect = inked('foam', [ripple(0.85, { life: 0.9, opacity: 0.55 })]);

/** The cue faces the way that she is going. */
export const WAKE: Effect = inked('foam', [
  ripple(0.8, { ahead: 0.45, life: 0.75 }),
  drops(3, 2, { ...DROPLETS, ahead: [0, 0.5], outward: [0.4, 1], life: [0.25, 0.35] }),
]);

export const CHURN: Effect = inked('foam', [
  ripple(1.1, { ahead: 0.45 }),
  crown(0.34, 0.4, { grounded: false, ahead: -0.7, life: 0.35, repeats: 7, opacity: 0.85 }),
  drops(7, 3.4, { ...DROPLETS, ahead: [-0.9, 0.7], outward: [0.4, 1.3], life: [0.35, 0.5] }),
]);

export const FLOUNDERING: Effect = inked('foam', [
  ripple(1.1),
  drops(6, 3.6, { ...DROPLETS, outward: [0.5, 1.5] }),
  spray('bubble', { count: 3, size: [0.04, 0.09], life: [0.4, 0.6], radius: [0.1, 0.4], upward: [0.1, 0.4] }),
]);

/** Chips of rock from under her feet. The cue faces the rock. */
export const GRIT: Effect = inked('dust', [
  spray('shard', {
    count: 3,
    size: [0.03, 0.02],
    life: [0.4, 0.6],
    spin: 9,
    radius: [0.1, 0.25],
    height: [0.2, 0.4],
    ahead: [0.2, 0.3],
    forward: [-0.9, -0.3],
    gravity: 9,
  }),
]);

export const SCUFF: Effect = [
  puffs(4, 0.2, { ink: 'dust', radius: [0.2, 0.3], height: [0.2, 0.5], ahead: [0.1, 0.2], outward: [0.6, 1.4] }),
  ...GRIT,
];

export const SKID: Effect = [dust(3, 0.3, 1.2, { grounded: false })];

export const GLIDER_OPENING: Effect = [
  sparks(14, 7, { ink: 'cloud', size: [0.025, 0.015], aspect: 14, radius: [0.9, 1.2], height: [2, 2.2], gravity: 0 }),
];

/** Held round a glider, who leaves it behind. The lines drift a little, which gives them their direction. */
export const SLIPSTREAM: Effect = inked('cloud', [
  sparks(12, 0, {
    size: [0.018, 0.012],
    aspect: 32,
    life: [0.45, 0.7],
    radius: [1.2, 3],
    height: [-0.2, 3],
    ahead: [2, 5],
    forward: [-4, -3],
    upward: [0.7, 0.9],
    drag: 0,
    gravity: 0,
    front: 0,
  }),
]);
