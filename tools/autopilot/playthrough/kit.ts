import type { Item } from '../../../src/content/items/item.ts';
import { HERO_KIND } from '../../../src/content/load.ts';
import { countOf, isWorn } from '../../../src/sim/items/bag.ts';
import { type Piece, previewStats } from '../../../src/sim/items/outfit.ts';
import { hindranceOf } from '../../../src/sim/items/using.ts';
import type { Playable } from '../player.ts';

/** Mastery of this much is taken to double her damage. */
const DOUBLING_MASTERY = 600;
/** The defence that halves a blow. */
const HALVING_DEFENCE = 100;
/** A gain of less than this is not worth opening the bag for. */
const WORTHWHILE_SCALE = 1.005;

/** The damage that she would deal times that which she would bear, with a piece tried on. */
export function mightOf({ content, state }: Playable, tried?: Piece): number {
  const stats = previewStats(content, state.progress, HERO_KIND, tried);
  const critical = 1 + stats.criticalRate * (stats.criticalDamage - 1);
  const dealt = stats.damage * stats.attackSpeed * critical * (1 + stats.mastery / DOUBLING_MASTERY);
  return dealt * stats.maxHp * (1 + stats.defence / HALVING_DEFENCE);
}

/** Puts on whatever in the bag is better than what she wears. */
export function wearBest(game: Playable): void {
  const { progress } = game.state;
  for (const gear of progress.items.gear) {
    if (!isWorn(progress, gear.uid) && mightOf(game, gear) > mightOf(game) * WORTHWHILE_SCALE)
      game.run({ type: 'equip', uid: gear.uid });
  }
}

function usable(game: Playable): Item[] {
  return [...game.content.items.list.values()].filter(({ id, use }) => use && hindranceOf(game, id) === null);
}

/** Eats or drinks whatever comes nearest to healing this share of her health, if she has anything and may. */
export function heal(game: Playable, share: number): void {
  const missOf = ({ use }: Item): number => Math.abs((use?.healShare ?? 0) - share);
  const [best] = usable(game)
    .filter(({ use }) => use?.healShare)
    .sort((a, b) => missOf(a) - missOf(b));
  if (best) game.run({ type: 'useItem', item: best.id });
}

/** Eats her dearest dish, before a great fight. */
export function dine(game: Playable): void {
  const [best] = usable(game)
    .filter(({ tags, meal }) => meal && tags.includes('food'))
    .sort((a, b) => b.price - a.price);
  if (best) game.run({ type: 'useItem', item: best.id });
}

/** How many times over all that she carries would heal her. */
export function healingCarried({ content, state }: Playable): number {
  return [...content.items.list.values()].reduce(
    (sum, { id, use }) => sum + (use?.healShare ?? 0) * countOf(state.progress, id),
    0,
  );
}
