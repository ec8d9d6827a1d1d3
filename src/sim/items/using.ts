import type { Item } from '../../content/items/item.ts';
import { sweep } from '../../core/pool.ts';
import { countDown, TICKS_PER_SECOND } from '../../core/time.ts';
import type { Battlefield } from '../battlefield.ts';
import { heroOf, type WorldState } from '../state.ts';
import { inWords, itemNamed } from './bag.ts';
import { applyEffect, wouldHelp } from './effects.ts';
import type { Hindrance } from './events.ts';
import { refit } from './outfit.ts';
import { addTo, countIn } from './tally.ts';

/** A meal is worth having again once no more than this share of it is left. */
const HUNGRY_SHARE = 0.5;

const REFUSALS: Record<Hindrance, string> = {
  none: 'You have none left',
  cooling: 'Too soon after the last: wait a moment, or get clear of the battle',
  needless: 'It would be wasted now',
  fallen: 'The fallen cannot eat or drink',
  bare: 'Your bag waits outside',
};

function isHungryFor({ progress }: WorldState, { id, meal }: Item): boolean {
  const { meals } = progress.items;
  if (!meal) return false;
  for (let i = 0; i < meals.length; i++)
    if (meals[i].item === id) return meals[i].ticksLeft <= meal.ticks * HUNGRY_SHARE;
  return true;
}

/** What keeps the fighter being played from using an item now, if anything does. */
export function hindranceOf({ state, content }: Pick<Battlefield, 'state' | 'content'>, id: string): Hindrance | null {
  const item = content.items.list.get(id);
  const hero = heroOf(state);
  if (state.items.isBare) return 'bare';
  if (!item?.use || countIn(state.progress.bag, id) === 0) return 'none';
  if (hero.health.life !== 'alive') return 'fallen';
  if (hero.battleTicksLeft > 0 && state.items.cooldown.ticksLeft > 0) return 'cooling';
  return wouldHelp(hero, item.use) || isHungryFor(state, item) ? null : 'needless';
}

function usable({ content }: Battlefield, id: string): Item {
  const item = itemNamed(content.items, id);
  if (!item.use) throw new Error(`The ${inWords(id)} cannot be eaten or drunk`);
  return item;
}

/** Uses one from the bag, or throws. */
export function useItem(field: Battlefield, id: string): void {
  const { state, events } = field;
  const item = usable(field, id);
  const hindrance = hindranceOf(field, id);
  if (hindrance) throw new Error(REFUSALS[hindrance]);
  const hero = heroOf(state);
  const { cooldown } = state.items;
  addTo(state.progress.bag, id, -1);
  if (hero.battleTicksLeft > 0) cooldown.ticksLeft = cooldown.totalTicks;
  if (item.meal) serve(field, item, item.meal.ticks);
  if (item.use) applyEffect(field, hero, item.use);
  events.emit({ type: 'itemUsed', tick: state.tick, item: id, actor: hero.id });
}

function serve(field: Battlefield, { id, tags }: Item, ticksLeft: number): void {
  const { meals } = field.state.progress.items;
  sweep(meals, ({ item }) => (field.content.items.list.get(item)?.tags[0] ?? tags[0]) === tags[0]);
  meals.push({ item: id, ticksLeft });
  refit(field);
}

export function pressQuickSlot(field: Battlefield, slot: number): void {
  const { state, events } = field;
  const item = state.progress.items.quickSlots[slot];
  const why = item === null ? 'none' : hindranceOf(field, item);
  if (why) events.emit({ type: 'itemRefused', tick: state.tick, item, why });
  else useItem(field, item as string);
}

/** An item that is in the other slot changes places with what was in this one. */
export function setQuickSlot(field: Battlefield, slot: number, id: string | null): void {
  const { quickSlots } = field.state.progress.items;
  if (id !== null) usable(field, id);
  if (id !== null && quickSlots[1 - slot] === id) quickSlots[1 - slot] = quickSlots[slot];
  quickSlots[slot] = id;
}

const isOver = ({ ticksLeft }: { ticksLeft: number }): boolean => ticksLeft === 0;

/** Counts down the cooldown, and once a second the meals. */
export function digest(field: Battlefield): void {
  const { tick, items, progress } = field.state;
  const { meals } = progress.items;
  items.cooldown.ticksLeft = countDown(items.cooldown.ticksLeft);
  if (tick % TICKS_PER_SECOND !== 0 || items.isBare) return;
  const count = meals.length;
  for (let i = 0; i < count; i++) meals[i].ticksLeft = Math.max(meals[i].ticksLeft - TICKS_PER_SECOND, 0);
  sweep(meals, isOver);
  if (meals.length < count) refit(field);
}
