import type { ItemsContent } from '../../content/items/index.ts';
import type { Item } from '../../content/items/item.ts';
import type { Cost } from '../../content/items/reward.ts';
import { unknownItem } from '../../content/items/unknown.ts';
import { sweep } from '../../core/pool.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Progress } from '../progress.ts';
import type { Source } from './events.ts';
import { type Gear, MAX_GEAR } from './progress.ts';
import { addTo, countIn, type Tally } from './tally.ts';

export type { Gear };

/** Refuses an id that names no item. */
export function itemNamed(items: ItemsContent, id: string): Item {
  const item = items.list.get(id);
  if (!item) throw new Error(unknownItem(items, id) as string);
  return item;
}

export function isWorn({ items: { worn } }: Progress, uid: number): boolean {
  return worn.weapon === uid || worn.head === uid || worn.body === uid || worn.feet === uid || worn.charm === uid;
}

/** How many the party has, worn or not. */
export function countOf({ bag, items: { gear } }: Progress, id: string): number {
  if (Object.hasOwn(bag, id)) return bag[id];
  let count = 0;
  for (let i = 0; i < gear.length; i++) if (gear[i].item === id) count += 1;
  return count;
}

/** The pieces of a kind that are not worn, the plainest first. */
function sparePieces(progress: Progress, id: string): Gear[] {
  return progress.items.gear
    .filter(({ item, uid }) => item === id && !isWorn(progress, uid))
    .sort((a, b) => a.enhancement - b.enhancement || a.temper - b.temper);
}

/** How many could be handed over: all but what is worn. */
export function spareOf(progress: Progress, id: string): number {
  return countIn(progress.bag, id) || sparePieces(progress, id).length;
}

/** Everything owned, by id. */
export function bagCounts({ bag, items }: Progress): Tally {
  const counts = { ...bag };
  for (const { item } of items.gear) addTo(counts, item, 1);
  return counts;
}

export function gearByUid({ items }: Progress, uid: number): Gear {
  const gear = items.gear.find((each) => each.uid === uid);
  if (!gear) throw new Error('That piece of gear is not in the bag');
  return gear;
}

export function addCoins({ state, events }: Battlefield, coins: number, source: Source): void {
  if (coins === 0) return;
  state.progress.coins += coins;
  events.emit({ type: 'coinsGained', tick: state.tick, coins, source });
}

/** Puts items in the bag. Gear beyond what a save can hold comes as its price in coins. */
export function addItem(field: Battlefield, id: string, count: number, source: Source): void {
  const { state, content, events } = field;
  const { progress } = state;
  const item = itemNamed(content.items, id);
  const kept = item.gear ? Math.min(count, MAX_GEAR - progress.items.gear.length) : count;
  if (item.gear) for (let i = 0; i < kept; i++) addPiece(progress, id, 0, 0);
  else if (kept > 0) addToStack(progress, item, kept);
  addCoins(field, (count - kept) * item.price, source);
  if (kept > 0) events.emit({ type: 'itemGained', tick: state.tick, item: id, count: kept, source });
}

/** Puts one piece of gear in the bag, and returns it. */
export function addGear(
  { state, content, events }: Battlefield,
  id: string,
  source: Source,
  { enhancement = 0, temper = 0 }: Partial<Pick<Gear, 'enhancement' | 'temper'>> = {},
): Gear {
  if (!itemNamed(content.items, id).gear) throw new Error(`The ${inWords(id)} is not gear`);
  if (state.progress.items.gear.length >= MAX_GEAR)
    throw new Error(`Nobody can carry more than ${MAX_GEAR} pieces of gear`);
  const gear = addPiece(state.progress, id, enhancement, temper);
  events.emit({ type: 'itemGained', tick: state.tick, item: id, count: 1, source });
  return gear;
}

function addPiece({ items }: Progress, item: string, enhancement: number, temper: number): Gear {
  items.lastSerial += 1;
  const gear = { uid: items.lastSerial, item, enhancement, temper, isNew: true };
  items.gear.push(gear);
  return gear;
}

function addToStack({ bag, items }: Progress, { id, use }: Item, count: number): void {
  const { arrivals, unseen, quickSlots } = items;
  if (!Object.hasOwn(arrivals, id)) {
    unseen.push(id);
    const free = quickSlots.indexOf(null);
    if (use && use.healShare > 0 && free >= 0 && !quickSlots.includes(id)) quickSlots[free] = id;
  }
  items.lastSerial += 1;
  arrivals[id] = items.lastSerial;
  addTo(bag, id, count);
}

/** What the party lacks of a cost. Its `items` has only those that are short. */
export function shortfall(progress: Progress, { coins = 0, items = {} }: Cost): Required<Cost> {
  const short: Tally = {};
  for (const [id, count] of Object.entries(items)) addTo(short, id, count - spareOf(progress, id));
  return { coins: Math.max(coins - progress.coins, 0), items: short };
}

/** Takes all of a cost, or throws and takes nothing. Of gear it takes the plainest, and never what is worn. */
export function pay(field: Battlefield, cost: Cost): void {
  const { progress } = field.state;
  const { coins, items } = shortfall(progress, cost);
  const lacking = Object.entries(items).map(([id, count]) => `${count} more ${inWords(id)}`);
  if (coins > 0) lacking.push(`${coins} more ${coins === 1 ? 'coin' : 'coins'}`);
  if (lacking.length > 0) throw new Error(`You need ${lacking.join(' and ')}`);
  progress.coins -= cost.coins ?? 0;
  for (const [id, count] of Object.entries(cost.items ?? {})) {
    if (Object.hasOwn(progress.bag, id)) addTo(progress.bag, id, -count);
    else
      takeGear(
        field,
        sparePieces(progress, id)
          .slice(0, count)
          .map(({ uid }) => uid),
      );
  }
}

/** Takes all of some pieces out of the bag, or throws and takes none. */
export function takeGear({ state: { progress } }: Battlefield, uids: readonly number[]): void {
  const taken = new Set(uids);
  if (taken.size < uids.length) throw new Error('The same piece of gear was chosen twice');
  for (const uid of uids) {
    const { item } = gearByUid(progress, uid);
    if (isWorn(progress, uid)) throw new Error(`Take off the ${inWords(item)} first`);
  }
  sweep(progress.items.gear, ({ uid }) => taken.has(uid));
}

/** An item's id, for a refusal. */
export function inWords(id: string): string {
  return id.replaceAll('-', ' ');
}
