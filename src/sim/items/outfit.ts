import type { Content } from '../../content/content.ts';
import type { Perk } from '../../content/items/effect.ts';
import type { ItemsContent } from '../../content/items/index.ts';
import { type Sets, SLOTS, type Slot } from '../../content/items/item.ts';
import type { Modifier, Stat } from '../../content/stats.ts';
import type { Battlefield } from '../battlefield.ts';
import { addModifiers, createStats, initStats, setFirstModifiers } from '../combat/stats.ts';
import type { Progress } from '../progress.ts';
import type { Character } from '../state.ts';
import { gearByUid, inWords, itemNamed } from './bag.ts';
import { levelOf } from './levels.ts';
import type { Gear } from './progress.ts';
import { addTo, type Tally } from './tally.ts';

/** The one source of all that level, gear and meals do, worked out whole at each change. */
const OUTFIT = 'outfit';
/** Sums of decimals are rounded to this many parts, so that they read as they were written. */
const PRECISION = 10_000;

/** A piece of gear, owned or imagined. */
export type Piece = Pick<Gear, 'item' | 'enhancement' | 'temper'>;

/** How far a modifier is from doing nothing. */
const strengthOf = ({ operation, value }: Modifier): number => (operation === 'multiply' ? value - 1 : value);

function withStrength({ stat, operation }: Modifier, strength: number): Modifier {
  return {
    stat,
    operation,
    value: Math.round((strength + (operation === 'multiply' ? 1 : 0)) * PRECISION) / PRECISION,
  };
}

/** What one piece does, with one modifier for each stat and operation. Temper adds to its gains, not to its drawbacks. */
export function modifiersOf({ list }: ItemsContent, { item, enhancement, temper }: Piece): Modifier[] {
  const rules = list.get(item)?.gear;
  if (!rules) return [];
  const sums = new Map<string, { modifier: Modifier; strength: number }>();
  const add = (modifier: Modifier, times: number): void => {
    const key = `${modifier.stat} ${modifier.operation}`;
    sums.set(key, { modifier, strength: (sums.get(key)?.strength ?? 0) + strengthOf(modifier) * times });
  };
  for (const modifier of rules.modifiers) add(modifier, 1);
  for (const modifier of rules.perEnhancement) add(modifier, enhancement);
  return [...sums.values()]
    .filter(({ strength }) => strength !== 0)
    .map(({ modifier, strength }) => withStrength(modifier, strength * (strength > 0 ? 1 + temper / 100 : 1)));
}

export function wornIn({ items }: Progress, slot: Slot): Gear | undefined {
  const uid = items.worn[slot];
  return uid === undefined ? undefined : items.gear.find((gear) => gear.uid === uid);
}

/** What is worn, in the order of the slots, or would be with one piece put on. What this build lacks is passed over. */
function piecesOf({ list }: ItemsContent, progress: Progress, tried?: Piece): Piece[] {
  const slotOf = (piece?: Piece): Slot | undefined => piece && list.get(piece.item)?.gear?.slot;
  return SLOTS.flatMap((slot) => {
    const piece = slotOf(tried) === slot ? tried : wornIn(progress, slot);
    return piece && slotOf(piece) === slot ? [piece] : [];
  });
}

function countSets({ list }: ItemsContent, pieces: readonly Piece[]): Tally {
  const counts: Tally = {};
  for (const { item } of pieces) {
    const set = list.get(item)?.gear?.set;
    if (set) addTo(counts, set, 1);
  }
  return counts;
}

/** How many pieces of each set are worn. */
export function setCounts(items: ItemsContent, progress: Progress): Tally {
  return countSets(items, piecesOf(items, progress));
}

function bonusesOf(items: ItemsContent, pieces: readonly Piece[]): Sets[string] {
  return Object.entries(countSets(items, pieces)).flatMap(([set, count]) =>
    items.sets[set].filter((bonus) => bonus.pieces <= count),
  );
}

/** Level first, then all that adds, then all that multiplies: the order of putting things on makes no difference. */
function outfitModifiers(items: ItemsContent, progress: Progress, pieces: readonly Piece[]): Modifier[] {
  const gained = levelOf(items, progress) - 1;
  const grown = gained === 0 ? [] : items.growth.perLevel.map((each) => withStrength(each, strengthOf(each) * gained));
  const rest = [
    ...pieces.flatMap((piece) => modifiersOf(items, piece)),
    ...bonusesOf(items, pieces).flatMap(({ modifiers }) => modifiers),
    ...progress.items.meals.flatMap(({ item }) => items.list.get(item)?.meal?.modifiers ?? []),
  ];
  return [
    ...grown,
    ...rest.filter(({ operation }) => operation === 'add'),
    ...rest.filter(({ operation }) => operation !== 'add'),
  ];
}

function perksOf(items: ItemsContent, pieces: readonly Piece[]): Perk[] {
  return [
    ...pieces.flatMap(({ item }) => items.list.get(item)?.gear?.perk ?? []),
    ...bonusesOf(items, pieces).flatMap(({ perks }) => perks),
  ];
}

/** A fighter's stats from its level, gear and meals, with a piece tried on in place of what is worn in its slot. */
export function previewStats(
  content: Content,
  progress: Progress,
  fighterKind: string,
  tried?: Piece,
): Record<Stat, number> {
  const stats = createStats();
  const modifiers = outfitModifiers(content.items, progress, piecesOf(content.items, progress, tried));
  stats.applied.push({ source: OUTFIT, modifiers, untilTick: 0 });
  initStats(stats, content.fighters.get(fighterKind)?.stats ?? {}, content.stats);
  return stats.values;
}

/** The party, and those who wait to join it, so that they come as strong as the rest. */
export function fightersOf({ state, content }: Battlefield): Character[] {
  return state.characters.filter(({ kind }) => content.fighters.has(kind));
}

/** Keeps a fighter's share of its health through a change to its stats. */
function keepingHealth({ health, stats }: Character, change: () => void): void {
  const { hp } = health;
  const { maxHp } = stats.values;
  change();
  if (stats.values.maxHp !== maxHp) health.hp = (hp / maxHp) * stats.values.maxHp;
}

/** Brings every fighter into line with the party's level, gear and meals. */
export function refit(field: Battlefield): void {
  const { progress, items: state } = field.state;
  const { items } = field.content;
  const pieces = state.isBare ? [] : piecesOf(items, progress);
  const modifiers = state.isBare ? [] : outfitModifiers(items, progress, pieces);
  state.perks = perksOf(items, pieces).map((rules) => ({ rules, isDue: false }));
  for (const fighter of fightersOf(field)) {
    fighter.level = state.isBare ? 1 : levelOf(items, progress);
    keepingHealth(fighter, () => setFirstModifiers(field, fighter, OUTFIT, modifiers));
  }
}

/** Until the level is left, the party is as it set out: nothing drops for it, and its bag cannot be used. */
export function goBare(field: Battlefield): void {
  field.state.items.isBare = true;
  refit(field);
}

/** Puts modifiers on every fighter, for `ticks` or else until the level is left. */
export function modifyParty(field: Battlefield, source: string, modifiers: readonly Modifier[], ticks = 0): void {
  for (const fighter of fightersOf(field))
    keepingHealth(fighter, () => addModifiers(field, fighter, source, modifiers, ticks));
}

export function equip(field: Battlefield, uid: number): void {
  const { state, content, events } = field;
  const gear = gearByUid(state.progress, uid);
  const slot = itemNamed(content.items, gear.item).gear?.slot;
  if (!slot) throw new Error(`The ${inWords(gear.item)} cannot be worn`);
  if (state.progress.items.worn[slot] === uid) return;
  state.progress.items.worn[slot] = uid;
  gear.isNew = false;
  refit(field);
  events.emit({ type: 'equipped', tick: state.tick, item: gear.item, slot });
}

export function unequip(field: Battlefield, slot: Slot): void {
  const { state, events } = field;
  const gear = wornIn(state.progress, slot);
  if (slot === 'weapon') throw new Error('She needs a blade: equip another in its place');
  if (!gear) throw new Error('Nothing is worn there');
  delete state.progress.items.worn[slot];
  refit(field);
  events.emit({ type: 'unequipped', tick: state.tick, item: gear.item, slot });
}
