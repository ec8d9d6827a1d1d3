import type { ItemsContent } from '../../content/items/index.ts';
import { type Item, RARITIES, SLOTS, TAGS } from '../../content/items/item.ts';
import { sweep } from '../../core/pool.ts';
import type { Progress } from '../progress.ts';
import { isWorn } from './bag.ts';
import type { Gear } from './progress.ts';
import { countIn } from './tally.ts';

/** A stack, or one piece of gear. */
export interface Entry {
  /** Stays the same while it is in the bag. */
  key: string;
  item: Item;
  count: number;
  gear: Gear | null;
  worn: boolean;
  isNew: boolean;
  /** Higher for what came later. */
  serial: number;
}

export const ORDERS = ['tag', 'rarity', 'level', 'newest'] as const;
export type Order = (typeof ORDERS)[number];

const keyOf = ({ uid }: Gear): string => `#${uid}`;

/** What is in the bag, but for items that this build lacks. */
export function entriesOf({ list }: ItemsContent, progress: Progress): Entry[] {
  const { gear: pieces, arrivals, unseen } = progress.items;
  const entries: Entry[] = [];
  for (const [id, count] of Object.entries(progress.bag)) {
    const item = list.get(id);
    if (item)
      entries.push({
        key: id,
        item,
        count,
        gear: null,
        worn: false,
        isNew: unseen.includes(id),
        serial: countIn(arrivals, id),
      });
  }
  for (const gear of pieces) {
    const item = list.get(gear.item);
    if (item)
      entries.push({
        key: keyOf(gear),
        item,
        count: 1,
        gear,
        worn: isWorn(progress, gear.uid),
        isNew: gear.isNew,
        serial: gear.uid,
      });
  }
  return entries;
}

type Comparison<Thing> = (a: Thing, b: Thing) => number;

const slotRank = ({ gear }: Item): number => (gear ? SLOTS.indexOf(gear.slot) : 0);
const byTag: Comparison<Item> = (a, b) =>
  TAGS.indexOf(a.tags[0]) - TAGS.indexOf(b.tags[0]) || slotRank(a) - slotRank(b);
const byRarity: Comparison<Item> = (a, b) => RARITIES.indexOf(b.rarity) - RARITIES.indexOf(a.rarity);
const byLevel: Comparison<Item> = (a, b) => b.level - a.level;
const byId: Comparison<Item> = (a, b) => (a.id < b.id ? -1 : 1);

const KIND_ORDERS: Record<Exclude<Order, 'newest'>, Comparison<Item>> = {
  tag: (a, b) => byTag(a, b) || byRarity(a, b) || byLevel(a, b) || byId(a, b),
  rarity: (a, b) => byRarity(a, b) || byTag(a, b) || byLevel(a, b) || byId(a, b),
  level: (a, b) => byLevel(a, b) || byRarity(a, b) || byTag(a, b) || byId(a, b),
};

const amongKin: Comparison<Entry> = (a, b) =>
  Number(b.worn) - Number(a.worn) || (b.gear?.enhancement ?? 0) - (a.gear?.enhancement ?? 0) || b.serial - a.serial;

/** A sorted copy: the best or the latest first. */
export function sortEntries(entries: readonly Entry[], order: Order): Entry[] {
  if (order === 'newest') return [...entries].sort((a, b) => b.serial - a.serial || byId(a.item, b.item));
  // Ranking the few kinds first keeps thousands of comparisons cheap.
  const kinds = [...new Set(entries.map(({ item }) => item))].sort(KIND_ORDERS[order]);
  const ranks = new Map(kinds.map((item, rank) => [item, rank]));
  return [...entries].sort((a, b) =>
    a.item === b.item ? amongKin(a, b) : (ranks.get(a.item) as number) - (ranks.get(b.item) as number),
  );
}

export function markSeen({ items }: Progress, keys: readonly string[]): void {
  const seen = new Set(keys);
  sweep(items.unseen, (id) => seen.has(id));
  for (const gear of items.gear) gear.isNew &&= !seen.has(keyOf(gear));
}
