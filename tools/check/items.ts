import { createRequire } from 'node:module';
import { dataFile } from '../../src/content/check/data-files.ts';
import { fileOf } from '../../src/content/items/index.ts';
import { FIRST_SWORD, type Item } from '../../src/content/items/item.ts';
import { itemsIn, type Loot } from '../../src/content/items/loot.ts';
import { unknownItem as unknownIn } from '../../src/content/items/unknown.ts';
import { nearest, noSuch, unknown } from '../../src/content/unknown.ts';
import { gameIconPath } from '../vite/game-icons.ts';
import { type Everything, type Fault, inEach, inKeys, within } from './everything.ts';

type Content = Everything['content'];

/** The complaint about an id that names no item, with the nearest that does, or `null`. */
export function unknownItem({ items }: Content, id: string | undefined): string | null {
  return id === undefined ? null : unknownIn(items, id);
}

/** The same for each key of a table of counts. */
export function unknownItems(content: Content, path: string, counts: object | undefined): string[] {
  return inKeys(path, counts, (id) => unknownItem(content, id));
}

/** The item that an id stands for, even if it is misspelt: that is reported once, and not as an item that nothing gives. */
export function itemMeant({ items }: Content, id: string): string {
  return items.list.has(id) ? id : (nearest(id, items.list.keys()) ?? id);
}

/** All that monsters and chests may give. */
export function looted(content: Content): string[] {
  return lootTables(content).flatMap(({ loot }) => itemsIn(loot).map((id) => itemMeant(content, id)));
}

export function checkItems(all: Everything): string[] {
  const { content } = all;
  const inLoot = ({ drops, oneOf }: Loot): string[] => [
    ...unknownItems(content, 'drops', drops),
    ...inEach('oneOf', oneOf, (id) => unknownItem(content, id)),
  ];
  return [
    ...lootTables(content).flatMap(({ file, path, loot }) => within(file, ...within(path, ...inLoot(loot)))),
    ...[...content.items.list.values()].flatMap((item) =>
      within(fileOf(item), ...within(item.id, ...faultsOf(content, item))),
    ),
    ...within(dataFile('items/list/weapons'), unknownItem(content, FIRST_SWORD)),
    ...within(dataFile('items/chests'), ...unknownRegions(all)),
    ...(all.isLegible('assets/data', 'levels') ? unyielded(all) : []),
  ];
}

/** Every table of what a monster or a chest gives, and where it is. */
function lootTables({ species, items: { chests } }: Content): { file: string; path: string; loot: Loot }[] {
  const file = dataFile('items/chests');
  return [
    ...[...species].flatMap(([kind, { loot, elite }]) => [
      { file: dataFile(`species/${kind}`), path: 'loot', loot },
      ...(elite ? [{ file: dataFile(`species/${kind}`), path: 'elite.loot', loot: elite.loot }] : []),
    ]),
    ...chests.tiers.map(({ loot }, index) => ({ file, path: `tiers[${index}].loot`, loot })),
    ...Object.entries(chests.regions).map(([region, loot]) => ({ file, path: `regions.${region}`, loot })),
  ];
}

function unknownRegions({ content, levels, isLegible }: Everything): string[] {
  if (!isLegible('levels')) return [];
  const ids = [...levels.values()].flatMap(({ level }) => level.landscape.regions.map(({ id }) => id));
  return inKeys('regions', content.items.chests.regions, (id) => unknown('region', id, ids));
}

function faultsOf(content: Content, item: Item): Fault[] {
  const { list, sets } = content.items;
  const { icon, gear, next } = item;
  const twin = [...list.values()].find((other) => other.icon === icon && other.colours.join() === item.colours.join());
  const better = next === undefined ? undefined : list.get(next);
  const isWorse = better && (better.price <= item.price || better.gear?.slot !== gear?.slot);
  return [
    ...within('icon', faultOfIcon(icon), twin === item ? null : `It has the same icon and colours as ${twin?.id}`),
    ...within('gear.set', unknown('set', gear?.set, Object.keys(sets))),
    ...within('next', unknownItem(content, next)),
    isWorse ? `Its next rank, ${next}, must cost more, and go in the same slot if it is gear` : null,
  ];
}

function faultOfIcon(icon: string): Fault {
  if (gameIconPath(icon) !== null) return null;
  const names = Object.keys(createRequire(import.meta.url)('@iconify-json/game-icons/icons.json').icons);
  return names.includes(icon) ? `The icon "${icon}" is not made of a single path` : noSuch('icon', icon, names);
}

/** The items that nothing gives. One that a quest, a dungeon or a level names is taken to be given there. */
export function unyielded(all: Everything): string[] {
  const { items, trades, quests, descent } = all.content;
  const levels = [...all.levels.values()].map(({ level }) => [level.objects, level.shrine]);
  const named = JSON.stringify([quests.list, descent.board, levels]);
  const given = new Set([
    FIRST_SWORD,
    ...looted(all.content),
    ...[trades.shop.stock, trades.cooking, trades.forging].flatMap((wares) => [...wares.keys()]),
    ...[...items.list.keys()].filter((id) => named.includes(`"${id}"`)),
  ]);
  for (const id of given) given.add(items.list.get(id)?.next ?? id);
  return [...items.list.values()]
    .filter(({ id }) => !given.has(id))
    .map((item) => `${fileOf(item)}: ${item.id}: Nothing yields this item`);
}
