import { expect, test } from 'vitest';
import { itemSchema } from '../../src/content/items/item.ts';
import { unyielded } from '../../tools/check/items.ts';
import { shippedContent } from '../support/content.ts';

const content = await shippedContent();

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
