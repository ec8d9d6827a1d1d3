import type { Growth, Item, Sets } from './item.ts';
import type { Chests } from './loot.ts';

export interface ItemsContent {
  /** Every item, by its id. */
  list: ReadonlyMap<string, Item>;
  sets: Sets;
  growth: Growth;
  chests: Chests;
}

/** Where an item is defined. */
export function fileOf({ file }: Item): string {
  return `assets/data/items/list/${file}.json`;
}
