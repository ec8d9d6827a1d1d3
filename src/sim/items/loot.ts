import type { Growth } from '../../content/items/item.ts';
import type { Chests, Loot } from '../../content/items/loot.ts';
import type { Reward } from '../../content/items/reward.ts';
import { nextRandom, pick, type Random, randomInteger } from '../../core/random.ts';
import { addTo } from './tally.ts';

type Haul = Required<Reward>;

/** Rolls a table once, adding to what has been rolled so far. */
function rollLoot(
  random: Random,
  loot: Loot,
  level: number,
  haul: Haul = { coins: 0, experience: 0, items: {} },
): Haul {
  haul.experience += loot.experience;
  haul.coins += randomInteger(random, ...loot.coins);
  for (const [id, { chance, count, fromLevel }] of Object.entries(loot.drops))
    if (level >= fromLevel && nextRandom(random) < chance) addTo(haul.items, id, randomInteger(random, ...count));
  if (loot.oneOf.length > 0) addTo(haul.items, pick(random, loot.oneOf), 1);
  return haul;
}

/** The level at which a monster's table is rolled. */
export function lootLevel({ elite }: Growth, level: number, isElite: boolean): number {
  return level + (isElite ? elite.levels : 0);
}

export function rollMonster(random: Random, growth: Growth, loot: Loot, level: number, isElite: boolean): Haul {
  const rolledAt = lootLevel(growth, level, isElite);
  const haul = rollLoot(random, loot, rolledAt);
  for (let roll = 1; isElite && roll < growth.elite.rolls; roll++) rollLoot(random, loot, rolledAt, haul);
  const scale = 1 + growth.lootPerLevel * (level - 1);
  haul.coins = Math.round(haul.coins * scale);
  haul.experience = Math.round(haul.experience * scale);
  return haul;
}

export function rollChest(
  random: Random,
  { tiers, regions }: Chests,
  coins: number,
  regionId: string | undefined,
): Haul {
  const { loot, level } = tiers.filter(({ fromCoins }) => fromCoins <= coins).at(-1) ?? tiers[0];
  const haul = rollLoot(random, loot, level);
  return regionId && Object.hasOwn(regions, regionId) ? rollLoot(random, regions[regionId], level, haul) : haul;
}
