import { expect, test } from 'vitest';
import { itemSchema } from '../../src/content/items/item.ts';
import { checkItems, unyielded } from '../../tools/check/items.ts';
import { startGame } from '../support/game.ts';

const { content, level } = await startGame();

/** The problems that a change brings. */
function problemsWith({ item, species, objects = [] }) {
  const check = (changed, more) =>
    checkItems({
      content: changed,
      levels: new Map([['mine', { file: 'mine.json', level: { ...level, objects: more } }]]),
      modelNames: [],
    });
  const list = new Map(content.items.list);
  if (item) list.set(item.id, { ...list.get('copper'), next: undefined, ...item });
  const known = check(content, []);
  const changed = {
    ...content,
    items: { ...content.items, list },
    species: new Map([...content.species, ...(species ?? [])]),
  };
  return check(changed, objects).filter((problem) => !known.includes(problem));
}

test('an unknown item is named with its place and the nearest match', () => {
  const loot = { drops: { 'slime-jel': { chance: 1, fromLevel: 1 } }, oneOf: [] };
  const objects = [
    { kind: 'herb', item: 'windbel' },
    { kind: 'chest', reward: { items: { potions: 1 } } },
  ];
  expect(problemsWith({ species: [['imp', { loot }]], objects })).toEqual([
    'assets/data/species/imp.json: loot: There is no item "slime-jel". Did you mean "slime-gel"?',
    'mine.json: objects[0].item: There is no item "windbel". Did you mean "windbell"?',
    'mine.json: objects[1].reward: There is no item "potions". Did you mean "potion"?',
  ]);
});

test('an item needs its strings and an icon of its own', () => {
  expect(problemsWith({ item: { id: 'tin', icon: 'no-such-icon', next: 'apple' } }).join('\n')).toMatch(
    /materials.json: tin: There is no string "item.tin".*\n.*"item.tin.flavour".*\n.*no icon "no-such-icon".*\n.*apple, must cost more/,
  );
  expect(problemsWith({ item: { id: 'tin' } }).join()).toMatch(/same icon and colours as copper/);
});

test('tags, gear and uses must agree', () => {
  const fault = (fields) =>
    itemSchema.safeParse({ icon: 'ore', colours: ['#ffffff', '#000000'], ...fields }).error.issues[0].message;
  expect(fault({ tags: ['weapon'] })).toMatch(/needs this field/);
  expect(fault({ tags: ['potion'] })).toMatch(/Food and potions need/);
  expect(fault({ tags: ['charm'], gear: { slot: 'head' } })).toMatch(/must be "armour"/);
  expect(fault({ tags: ['charm'], gear: { slot: 'charm', modifiers: ['Damage_Override_1'] } })).toMatch(
    /only add or multiply/,
  );
});

test('an item that nothing gives is reported, and one that is only made from another is not', () => {
  const list = new Map(content.items.list);
  list.set('tin', { ...list.get('copper'), id: 'tin', next: undefined });
  const isReported = () =>
    unyielded({ content: { ...content, items: { ...content.items, list } }, levels: new Map() }).includes(
      'assets/data/items/list/materials.json: tin: Nothing yields this item',
    );
  expect(isReported()).toBe(true);
  list.set('slime-gel', { ...list.get('slime-gel'), next: 'tin' });
  expect(isReported()).toBe(false);
});
