import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkCompanions } from '../../src/content/companions.ts';
import { fighterSchema } from '../../src/content/fighter.ts';
import { parseFile } from '../../src/content/parse.ts';

function read(kind, change) {
  const data = JSON.parse(readFileSync(`assets/data/fighters/${kind}.json`, 'utf8'));
  change(data);
  return parseFile(Buffer.from(JSON.stringify(data)), 'mine.json', fighterSchema);
}

test('a fighter needs neither bursts nor tactics', () => {
  const fighter = read('hero', (data) => Object.assign(data, { burst: undefined, unaided: undefined }));
  expect([fighter.burst.moves, fighter.unaided.strategy]).toEqual([{}, 'offensive']);
});

test.each([
  ['hero', (data) => delete data.skills.moves.fire, 'skills: Give either "moves" for all five elements'],
  ['mage', (data) => data.skills.own.push(data.skills.own[0]), 'skills.own: Too big'],
  [
    'mage',
    (data) => Object.assign(data.unaided.defensive.skills[0], { skill: 'cure' }),
    'unaided.defensive.skills[0].skill: There is no skill "cure". There are: seedlings, bramble, mend',
  ],
])("a mistake in the %s's skills is named", (kind, change, message) => {
  expect(() => read(kind, change)).toThrow(message);
});

test("a level's companions must exist, wait once and be inside it", () => {
  const places = [
    ['bard', 0],
    ['mage', 60],
    ['mage', 0],
  ];
  const companions = places.map(([kind, x]) => ({ kind, at: [x, 0], yawDegrees: 0 }));
  expect(
    checkCompanions({ companions, landscape: { sizeMetres: 100 } }, ['mage']).map(({ message }) => message),
  ).toEqual([
    'There is no companion "bard". There are: mage',
    'This is outside the level, which runs from -50 to 50 m',
    '"mage" waits twice',
  ]);
});
