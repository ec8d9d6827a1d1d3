import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileOf } from '../../src/content/items/index.ts';
import { FIRST_SWORD, type Item } from '../../src/content/items/item.ts';
import { itemsIn, type Loot } from '../../src/content/items/loot.ts';
import { unknownItem as unknownIn } from '../../src/content/items/unknown.ts';
import { ROOT } from '../paths.ts';
import { gameIconPath } from '../vite/game-icons.ts';
import type { Everything } from './everything.ts';

const STRINGS = join(ROOT, 'assets/strings');

/** An item's id where something gives it, with the file and the place. */
type Mention = [place: string, id: string];

/** The complaint about an id that names no item, with the nearest that does, or `null`. */
export function unknownItem({ items }: Everything['content'], id: string): string | null {
  return unknownIn(items, id);
}

export function checkItems(all: Everything): string[] {
  const { content } = all;
  const strings = stringKeys();
  const mentions = [...inTables(all), ...inLevels(all), ...ranks(all)];
  const unknown = mentions.flatMap(([place, id]) => {
    const fault = unknownItem(content, id);
    return fault ? [`${place}: ${fault}`] : [];
  });
  const items = [...content.items.list.values()];
  const faults = items.flatMap((item) =>
    faultsOf(all, item, strings).map((fault) => `${fileOf(item)}: ${item.id}: ${fault}`),
  );
  const sets = Object.entries(content.items.sets).flatMap(([set, bonuses]) =>
    [`set.${set}`, ...bonuses.map(({ pieces }) => `set.${set}.${pieces}`)]
      .filter((key) => !strings.has(key))
      .map((key) => `assets/data/items/sets.json: ${set}: ${missing(key)}`),
  );
  return [...new Set([...unknown, ...faults, ...sets, ...(hasEveryLevel(all) ? unyielded(all) : [])])];
}

/** A level that is not being checked may be what gives an item. */
function hasEveryLevel({ levels }: Everything): boolean {
  return readdirSync(join(ROOT, 'levels')).every(
    (file) => !file.endsWith('.json') || levels.has(basename(file, '.json')),
  );
}

const missing = (key: string): string => `There is no string "${key}" in assets/strings`;

export function stringKeys(): Set<string> {
  const files = readdirSync(STRINGS).filter((file) => file.endsWith('en.json'));
  return new Set(files.flatMap((file) => Object.keys(JSON.parse(readFileSync(join(STRINGS, file), 'utf8')))));
}

function inTables({ content: { species, items } }: Everything): Mention[] {
  const of = (place: string, loot?: Loot): Mention[] => (loot ? itemsIn(loot).map((id) => [place, id]) : []);
  const chests = 'assets/data/items/chests.json';
  return [
    ...[...species].flatMap(([kind, { loot, elite }]) =>
      [loot, elite?.loot].flatMap((each) => of(`assets/data/species/${kind}.json: loot`, each)),
    ),
    ...items.chests.tiers.flatMap(({ loot }, index) => of(`${chests}: tiers[${index}].loot`, loot)),
    ...Object.entries(items.chests.regions).flatMap(([region, loot]) => of(`${chests}: regions.${region}`, loot)),
  ];
}

function inLevels({ levels }: Everything): Mention[] {
  return [...levels.values()].flatMap(({ file, level }) =>
    level.objects.flatMap((object, index): Mention[] => {
      const place = `${file}: objects[${index}]`;
      if (object.kind === 'herb' || object.kind === 'ore') return [[`${place}.item`, object.item]];
      const items = object.kind === 'chest' ? object.reward?.items : undefined;
      return Object.keys(items ?? {}).map((id) => [`${place}.reward`, id]);
    }),
  );
}

function ranks({ content }: Everything): Mention[] {
  return [...content.items.list.values()].flatMap((item): Mention[] =>
    item.next ? [[`${fileOf(item)}: ${item.id}.next`, item.next]] : [],
  );
}

function faultsOf({ content, modelNames }: Everything, item: Item, strings: ReadonlySet<string>): string[] {
  const { list, sets } = content.items;
  const { id, icon, gear, next } = item;
  const keys = [`item.${id}`, `item.${id}.flavour`, ...(gear?.perk ? [`perk.${gear.perk.name}`] : [])];
  const faults = keys.filter((key) => !strings.has(key)).map(missing);
  const twin = [...list.values()].find((other) => other.icon === icon && other.colours.join() === item.colours.join());
  if (gameIconPath(icon) === null) faults.push(`game-icons has no icon "${icon}" made of a single path`);
  if (twin && twin !== item) faults.push(`It has the same icon and colours as ${twin.id}`);
  if (gear?.set && !Object.hasOwn(sets, gear.set))
    faults.push(`There is no set "${gear.set}". There are: ${Object.keys(sets).join(', ')}`);
  if (gear?.model && !modelNames.includes(gear.model)) faults.push(`There is no model "${gear.model}"`);
  const better = next === undefined ? undefined : list.get(next);
  if (better && (better.price <= item.price || better.gear?.slot !== gear?.slot))
    faults.push(`Its next rank, ${next}, must cost more, and go in the same slot if it is gear`);
  return faults;
}

/** The items that nothing gives. One that a quest, a dungeon or a level names is taken to be given there. */
export function unyielded(all: Everything): string[] {
  const { items, trades, quests, descent } = all.content;
  const named = JSON.stringify([quests, descent, all.levels], (_, value) =>
    value instanceof Map ? [...value] : value,
  );
  const given = new Set([
    FIRST_SWORD,
    ...inTables(all).map(([, id]) => id),
    ...[trades.shop.stock, trades.cooking, trades.forging].flatMap((wares) => [...wares.keys()]),
    ...[...items.list.keys()].filter((id) => named.includes(`"${id}"`)),
  ]);
  for (const id of given) given.add(items.list.get(id)?.next ?? id);
  return [...items.list.values()]
    .filter(({ id }) => !given.has(id))
    .map((item) => `${fileOf(item)}: ${item.id}: Nothing yields this item`);
}
