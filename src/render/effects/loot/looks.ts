import type { Rarity } from '../../../content/items/item.ts';
import { crown, drifting, funnel, glints, halo, pillar, shockRing, veil } from '../looks/parts.ts';
import type { Ink } from '../paint/inks.ts';
import { type Effect, inked, mark, spray } from '../paint/recipe.ts';

export const RARITY_INKS: Record<Rarity, Ink> = {
  common: 'cloud',
  uncommon: 'mending',
  rare: 'blink',
  epic: 'lightning',
  legendary: 'gold',
};

const glow = (radius: number): Effect[number] => spray('glow', { size: [radius, radius], life: null });
const twinkles = (count: number): Effect[number] =>
  glints(count, 0.3, {
    size: [0.1, 0.17],
    radius: [0.3, 0.45],
    height: [-0.2, 0.3],
    life: [0.5, 0.9],
    staggerSeconds: 0.4,
  });
const beacon = (width: number, height: number): Effect[number] => pillar(width, height, 0, { life: null });

/** A pale disc that sets the picture off from whatever is behind it. */
const medal = (): Effect[number] => spray('orb', { size: [0.7, 0.7], life: null });
const sunburst = (radius: number): Effect[number] => spray('star', { size: [radius, radius], life: null, spin: 0.7 });

/** Round a drop, wherever it is. */
export const GLITTER: Record<Rarity, Effect> = {
  common: [medal(), twinkles(2)],
  uncommon: [glow(0.9), medal(), twinkles(3)],
  rare: [glow(1), sunburst(0.72), medal(), twinkles(4)],
  epic: [glow(1.1), sunburst(0.84), medal(), twinkles(5)],
  legendary: [glow(1.2), sunburst(1), medal(), twinkles(7)],
};

/** Under one that lies. The rarer it is, the farther off it shows. */
export const BEACONS: Record<Rarity, Effect> = {
  common: [],
  uncommon: [beacon(0.1, 1.6)],
  rare: [beacon(0.15, 2.6)],
  epic: [beacon(0.2, 3.6), drifting('glint', 4, 0.4)],
  legendary: [beacon(0.28, 5), drifting('glint', 6, 0.5), mark('sigil', { radius: 0.8, life: null })],
};

export const COINS: Effect = inked('gold', [
  glow(0.45),
  spray('coin', {
    size: [0.14, 0.14],
    life: null,
    count: 3,
    variety: 0.15,
    radius: [0.13, 0.17],
    height: [-0.14, 0.08],
    orbit: 1.5,
    front: 0.5,
  }),
]);

/** Behind a drop that is on its way. */
export const WAKE: Effect = [spray('streak', { size: [0.09, 0.09], aspect: 5, life: null, facing: 'flight' })];

export const PRIZE_LANDING: Effect = [shockRing(1.3, { fullness: 0.4 }), glints(8, 3, { height: [0.4, 0.7] })];

export const PICK_UP: Effect = [halo(0.5, { life: [0.2, 0.2] }), glints(3, 2)];

export const LEVELLING: Effect = inked('gold', [
  mark('sigil', { radius: 1.9, life: 1.5 }),
  veil(1, 3.6, { life: 1.3 }),
  funnel(0.9, 1.3, 3, { life: 1.1, spin: 7, fullness: 0.25 }),
  crown(1.5, 0.9, { life: 0.6 }),
  shockRing(5, { life: 0.8, fullness: 0.35 }),
  drifting('chevron', 7, 1.2, { size: [0.16, 0.22], upward: [1.8, 2.8], staggerSeconds: 0.5 }),
  glints(22, 4.5, { afterSeconds: 0.35, height: [1.2, 2.2], life: [0.7, 1.4] }),
]);

export const REFRESHED: Effect = inked('gold', [drifting('glint', 7, 0.7, { upward: [1.2, 2.2] })]);

export const PERK: Effect = inked('gold', [halo(0.9), glints(4, 3)]);
