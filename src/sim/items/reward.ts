import type { Reward } from '../../content/items/reward.ts';
import type { Battlefield } from '../battlefield.ts';
import { addCoins, addItem, itemNamed } from './bag.ts';
import type { Source } from './events.ts';
import { gainExperience } from './experience.ts';

/** Gives all of a reward at once. One that names an unknown item is refused whole. */
export function grant(
  field: Battlefield,
  { coins = 0, experience = 0, items = {} }: Reward,
  source: Source = 'reward',
): void {
  for (const id of Object.keys(items)) itemNamed(field.content.items, id);
  addCoins(field, coins, source);
  for (const [id, count] of Object.entries(items)) addItem(field, id, count, source);
  gainExperience(field, experience);
}
