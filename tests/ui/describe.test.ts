import { expect, test } from 'vitest';
import { itemSchema } from '../../src/content/items/item.ts';
import { modifierSchema } from '../../src/content/stats.ts';
import { effectLines, modifierText } from '../../src/ui/items/describe.ts';

test.each([
  ['Damage_Add_4.25', 'Damage +4.3'],
  ['AttackSpeed_Multiply_0.92', 'Attack speed −8%'],
  ['CriticalRate_Add_0.15', 'Critical rate +15%'],
  ['HpRegeneration_Add_8', 'Regeneration +8/s'],
])('%s reads as %s', (spelling, words) => {
  expect(modifierText(modifierSchema.parse(spelling))).toBe(words);
});

test('a dish says what it does at once, and for how long it lasts', () => {
  const meal = { modifiers: ['Defence_Add_15'], ticks: 10_800 };
  const dish = itemSchema.parse({
    tags: ['food'],
    icon: 'meal',
    colours: ['#ffffff', '#000000'],
    use: { healShare: 0.3 },
    meal,
  });
  expect(effectLines(dish)).toEqual(['Restores 30% of your health', 'Defence +15 for 3 min']);
});
