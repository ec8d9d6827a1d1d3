import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
