import { expect, test } from 'vitest';
import { bake } from '../../tools/bake/bake.ts';
import { Bakery } from '../../tools/bake/bakery.ts';
import { readResult } from '../../tools/bake/store.ts';
import { chest, wall, yard } from '../support/drafts.ts';

const good = readResult();
const spoilt = (...problems) => ({ ...good, edition: { ...good.edition, files: {} }, problems });

test('edits during a bake share the next, and a bad one leaves the last good edition', async () => {
  const results = [good, spoilt('assets/data/stats.json:1:1: Oops'), good];
  const bakery = new Bakery(async () => results.shift());
  const first = bakery.news();
  for (let edit = 0; edit < 3; edit++) bakery.outdate();
  const { edition } = await first;
  expect(edition.digests).toEqual(good.edition.digests);
  expect(await bakery.news()).toEqual({ edition, problems: ['assets/data/stats.json:1:1: Oops'] });
  bakery.outdate();
  expect((await bakery.news()).problems).toEqual([]);
});

test('a level to be saved gets the checks of the bake', async () => {
  const bakery = new Bakery(async (draft) => (draft ? bake({ draft, models: false }) : good));
  const buried = yard({ structures: [wall(0, 9)], objects: [chest(1, 9)] });
  expect(await bakery.problemsOfDraft('draft-test', buried)).toEqual([expect.stringContaining('is buried')]);
});

test("another level's old problem does not hold a save up, but a new one, or data that cannot be read, does", async () => {
  const old = 'levels/eyrie.json:3:1: Old';
  const verdict = (before, after) => new Bakery(async (draft) => (draft ? after : before)).problemsOfDraft('arena', '');
  const withOld = { ...good, problems: [old] };
  expect(await verdict(withOld, withOld)).toEqual([]);
  expect(await verdict(withOld, { ...good, problems: [old, 'A quest needs it'] })).toEqual(['A quest needs it']);
  expect(await verdict(spoilt('Bad data'), spoilt('Bad data'))).toEqual(['Bad data']);
});
