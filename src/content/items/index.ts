import { z } from 'zod';
import type { DataFiles } from '../data-files.ts';
import { name } from '../fields.ts';
import { allOrProblems, ContentError } from '../problems.ts';
import { type Growth, growthSchema, type Item, itemSchema, type Sets, setsSchema } from './item.ts';
import { type Chests, chestsSchema } from './loot.ts';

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

export async function loadItems(files: DataFiles): Promise<ItemsContent> {
  const [lists, sets, growth, chests] = await allOrProblems([
    files.each('items/list', z.record(name, itemSchema)),
    files.one('items/sets', setsSchema),
    files.one('items/growth', growthSchema),
    files.one('items/chests', chestsSchema),
  ]);
  const list = new Map<string, Item>();
  for (const [file, entries] of lists) {
    for (const [id, entry] of Object.entries(entries)) {
      const item = { ...entry, id, file };
      const twin = list.get(id);
      if (twin) throw new ContentError([`${fileOf(item)}: ${id}: ${fileOf(twin)} has this item too`]);
      list.set(id, item);
    }
  }
  return { list, sets, growth, chests };
}
