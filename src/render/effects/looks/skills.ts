import type { Element } from '../../../content/elements.ts';
import type { ProjectileRules, ZoneRules } from '../../../content/moves.ts';
import { type Effect, inked, mark, type Shell, shell, spray } from '../paint/recipe.ts';
// biome-ignore format: a list of words
import {
  crackle, crown, drops, dust, flames, flash, funnel, glints, gusts, halo, leaves, puffs, shockRing, sparks,
} from './parts.ts';

/** An effect, and the radius that it was drawn for. It is scaled to the radius in the data. */
export interface Sized {
  effect: Effect;
  radiusMetres: number;
}

type MissileLook = ProjectileRules['look'] | 'arrow' | 'glob' | 'orb' | 'seed' | 'boulder' | 'gust';
// biome-ignore format: a list of words
type ZoneLook = ZoneRules['look'] | 'blast' | 'shockwave' | 'rain' | 'flames' | 'grove' | 'storm' | 'cyclone' | 'tide' | 'meteor' | 'bolt' | 'spikes' | 'healing';

const BALL: Sized = { radiusMetres: 0.3, effect: [spray('orb', { size: [0.6, 0.6], life: null })] };
const POP: Sized = { radiusMetres: 1, effect: [flash(0.7)] };
const AREA: Sized = { radiusMetres: 3, effect: [mark('boundary', { radius: 3, life: null })] };

/** The wind-up of any skill, in its element's ink. */
export const CASTING: Effect = [
  mark('sigil', { radius: 1.35, life: 0.6 }),
  glints(6, 0, {
    size: [0.09, 0.15],
    life: [0.25, 0.45],
    radius: [0.9, 1.4],
    height: [0.1, 0.8],
    outward: [-2, -1],
    upward: [2, 5],
    staggerSeconds: 0.15,
  }),
];

const aloft = { height: [0.4, 1.2] } as const;

/** The first active frame of each skill, at the caster's feet. */
export const RELEASES: Record<Element, Effect> = {
  water: inked('water', [
    crown(1.3, 0.8, { ahead: 0.9 }),
    drops(10, 4, { ...aloft, ahead: [0.6, 1.2], forward: [2, 6] }),
  ]),
  fire: inked('fire', [
    flames(6, 0.36, {
      life: [0.22, 0.36],
      radius: [0.2, 0.7],
      height: [0.2, 1.6],
      ahead: [0.9, 1.6],
      upward: [1.5, 4],
      staggerSeconds: 0.1,
    }),
    sparks(10, 4, { ...aloft, ahead: [1, 1.4], upward: [5, 12] }),
  ]),
  grass: inked('grass', [
    shockRing(3.8, { spin: 3 }),
    leaves(16, 13, { ...aloft, upward: [1, 7], orbit: 1.2 }),
    dust(9, 0.36, 1.5, { radius: [3.3, 3.7], afterSeconds: 0.05 }),
  ]),
  lightning: inked('lightning', [crackle(4, 1, aloft), dust(5, 0.4, 2, { forward: [-6, -2] })]),
  wind: inked('wind', [shockRing(4, { spin: 7, fullness: 0.3 }), gusts(5, 11, { ...aloft, upward: [0, 4], orbit: 2 })]),
};

/** Held from where a dash began to the dasher. */
export const DASH: Effect = inked('lightning', [
  spray('bolt', { facing: 'beam', size: [0.42, 0.42], life: null }),
  spray('bolt', { facing: 'beam', size: [0.2, 0.2], life: null }),
]);
export const DASHER: Effect = [crackle(3, 0.8, { life: [0.1, 0.16] })];

export const CHAIN: Effect = [spray('bolt', { facing: 'beam', size: [0.36, 0.3], life: [0.32, 0.32], front: 0.3 })];

function breaker(reach: number, height: number, options: Partial<Shell>): Shell {
  const curve: Shell['curve'] = [
    [reach - 1.5, 0],
    [reach - 0.5, height * 0.25],
    [reach - 0.15, height],
  ];
  return shell('wave', {
    curve,
    life: null,
    grounded: true,

    heighten: [0.3, 1],
    widen: [0.7, 1],
    ...options,
  });
}

const alongCrest = { grounded: true, radius: [0.3, 1.5], outward: [0.3, 1.4] } as const;
const trailing = { radius: [0, 0.15], height: [-0.15, 0.15] } as const;

/** Held on a projectile in flight. A needle's body is a solid. */
export const MISSILES: Record<MissileLook, Sized> = {
  arrow: BALL,
  glob: BALL,
  orb: BALL,
  seed: BALL,
  boulder: BALL,
  gust: BALL,
  wave: {
    radiusMetres: 1.7,
    effect: inked('water', [
      breaker(3.4, 1.7, { ahead: -2.5, repeats: 9, arcDegrees: 80, opacity: 0.88 }),
      breaker(3.2, 0.7, { ahead: -3.2, repeats: 7, arcDegrees: 70, opacity: 0.8 }),
      drops(18, 3, { ...alongCrest, height: [1.1, 1.8], ahead: [0.4, 0.8], forward: [9, 12], life: [0.25, 0.4] }),
      puffs(10, 0.34, { ...alongCrest, height: [0.15, 0.3], forward: [3, 6], life: [0.25, 0.4] }),
    ]),
  },
  fireball: {
    radiusMetres: 0.45,
    effect: inked('fire', [
      puffs(4, 0.3, { ...trailing, ink: 'smoke', ahead: [-1.8, -1.4], life: [0.16, 0.24], upward: [1, 2], front: 0 }),
      puffs(12, 0.3, {
        ...trailing,
        ahead: [-0.6, -0.4],
        ink: 'fire',
        size: [0.5, 0.18],
        life: [0.1, 0.17],
        upward: [0, 2],
        front: 0,
      }),
      sparks(8, 4, { life: [0.2, 0.3] }),
      spray('blaze', { size: [0.7, 0.7], life: null, front: 0.5 }),
    ]),
  },
  needle: {
    radiusMetres: 0.15,
    effect: [spray('streak', { ink: 'danger', size: [0.075, 0.075], facing: 'beam', life: null })],
  },
};

/** Where a projectile ends. A burst is sized by its radius. */
export const MISSILE_ENDS: Record<MissileLook, Sized> = {
  arrow: POP,
  glob: POP,
  orb: POP,
  seed: POP,
  boulder: POP,
  gust: POP,
  wave: {
    radiusMetres: 1.7,
    effect: inked('water', [crown(1.9, 1.3), drops(16, 5, { radius: [0.3, 1.2], height: [0.3, 1] })]),
  },
  fireball: {
    radiusMetres: 2.2,
    effect: inked('fire', [
      mark('cracks', { radius: 1.7, life: 1.2 }),
      crown(2.2, 1.2, { twist: 1, spin: 1.5 }),
      puffs(3, 0.32, { ink: 'smoke', outward: [1, 3], upward: [5, 8], afterSeconds: 0.1, life: [0.4, 0.6], front: 0 }),
      puffs(7, 0.55, { ink: 'fire', outward: [3.5, 7], upward: [1, 6], life: [0.24, 0.36], front: 0 }),
      flames(6, 0.32, { grounded: true, radius: [0.8, 1.9], height: [0.3, 0.4], afterSeconds: 0.15, life: [0.5, 0.8] }),
      flash(1),
      sparks(14, 13),
    ]),
  },
  needle: { radiusMetres: 0.15, effect: [sparks(4, 4, { ink: 'needle' })] },
};

/** Held on a zone. The thorns themselves are solids. */
export const ZONES: Record<ZoneLook, Sized> = {
  blast: AREA,
  shockwave: AREA,
  rain: AREA,
  flames: AREA,
  grove: AREA,
  storm: AREA,
  cyclone: AREA,
  tide: AREA,
  meteor: AREA,
  bolt: AREA,
  spikes: AREA,
  healing: AREA,
  thorns: {
    radiusMetres: 3.8,
    effect: inked('grass', [
      mark('boundary', { radius: 3.8, life: null }),
      shell('tongues', {
        life: null,
        grounded: true,
        heighten: [0, 1],
        repeats: 44,
        opacity: 0.85,
        twist: 1,
        fullness: 0.1,
        curve: [
          [3.6, 0],
          [3.6, 0.35],
          [3.8, 0.62],
        ],
      }),
      leaves(10, 0, {
        radius: [1.5, 3.6],
        height: [0.3, 0.8],
        upward: [0.5, 1.1],
        drag: 0,
        gravity: 0,
        orbit: 0.5,
        life: [1, 1.5],
      }),
      glints(8, 0, { radius: [3.2, 3.8], height: [0.4, 1.1], upward: [0.5, 1.5] }),
    ]),
  },
  vortex: {
    radiusMetres: 5,
    effect: inked('wind', [
      shell('streaks', {
        curve: [
          [5, 0.35],
          [1.4, 0.25],
          [0.7, 0.8],
        ],
        grounded: true,
        life: null,
        widen: [0.5, 1],
        repeats: 5,
        twist: 3,
        fullness: 0.12,
        spin: 4,
        opacity: 0.7,
      }),
      funnel(0.3, 1.3, 3.4, { life: null, repeats: 8, spin: 15, fullness: 0.55, opacity: 0.55 }),
      funnel(0.8, 2.2, 3.8, { life: null, repeats: 6, twist: 1, spin: 9, fullness: 0.2 }),
      leaves(14, 0, { radius: [0.8, 1.6], height: [0.3, 1], outward: [0.3, 1], upward: [2, 3.5], drag: 0, orbit: 7 }),
      gusts(5, 0, { radius: [3.2, 4.6], height: [0.4, 1.4], outward: [-5, -4], drag: 0, orbit: 2.5 }),
      dust(6, 0.5, 0.5, { radius: [0.5, 0.9], orbit: 7 }),
    ]),
  },
  spores: {
    radiusMetres: 2.8,
    effect: inked('spores', [
      mark('boundary', { radius: 2.8, life: null }),
      puffs(22, 0.4, {
        ink: 'spores',
        radius: [1, 2.5],
        height: [0.15, 0.45],
        life: [0.9, 1.4],
        gravity: -0.3,
        orbit: 0.3,
      }),
      spray('orb', {
        ink: 'grass',
        count: 20,
        size: [0.1, 0.13],
        life: [0.8, 1.4],
        radius: [0.3, 2.6],
        height: [0.3, 1],
        upward: [0.3, 0.9],
        orbit: -0.5,
      }),
    ]),
  },
};

/** Played when a zone appears, for the same radius as the zone's look. */
export const ZONE_OPENINGS: Partial<Record<ZoneRules['look'], Effect>> = {
  spores: [
    puffs(12, 0.52, { ink: 'spores', height: [0.5, 1.1], outward: [6, 11], upward: [-1, 2], life: [0.6, 0.9] }),
    halo(1.4, { ink: 'grass', height: [0.9, 0.9] }),
  ],
};
