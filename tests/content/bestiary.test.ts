import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBestiary } from '../../src/content/check/bestiary.ts';
import { DataFiles } from '../../src/content/check/data-files.ts';
import { Findings } from '../../src/content/check/findings.ts';
import { ContentError } from '../../src/content/problems.ts';
import { openGround } from '../sim/monsters/ground.ts';

const FOLDER = 'assets/data/species';
const SHIPPED = readdirSync(FOLDER).map((file) => [file.replace('.json', ''), readFileSync(`${FOLDER}/${file}`)]);

/** The shipped species, and more files beside them. */
async function withFiles(files) {
  const added = Object.entries(files).map(([name, data]) => [name, Buffer.from(JSON.stringify(data, null, 1))]);
  const sources = new Map([...SHIPPED, ...added].map(([name, bytes]) => [`species/${name}`, bytes]));
  const findings = new Findings();
  const read = (file) => sources.get(file.slice('assets/data/'.length, -'.json'.length));
  const bestiary = readBestiary(new DataFiles(findings, [...sources.keys()], read));
  if (findings.problems().length > 0) throw new ContentError(findings.problems());
  return bestiary;
}

const frames = { clip: 'spit', windUpTicks: 30, activeTicks: 4, recoveryTicks: 30 };
const attackWith = (move) => ({ rangeMetres: [0, 12], cooldownTicks: 60, moves: [{ ...frames, ...move }] });
const meteor = {
  look: 'meteor',
  at: 'target',
  radiusMetres: 2,
  lifeTicks: 9,
  blow: { damageScale: 1, element: 'own' },
};

test('a new species, added by data alone, fights', async () => {
  const bestiary = await withFiles({
    'ember-imp': {
      extends: 'slime',
      element: 'fire',
      stats: { damage: 33 },
      traits: { aloof: { metres: 9 }, weakness: { to: ['water'], stunTicks: 60 } },
      attacks: [attackWith({ zone: { ...meteor, delayTicks: 30 } })],
    },
  });
  const { game, hero, spawn, hit, until, events } = await openGround();
  game.content.species.set('ember-imp', bestiary.get('ember-imp'));
  const imp = spawn('ember-imp', 0, 6);
  until(() => events('damaged', hero.id).length === 2);
  expect(events('damaged', hero.id)[0]).toMatchObject({ source: imp.id, element: 'fire', amount: expect.closeTo(30) });
  expect(imp.position.z).toBeGreaterThan(8);
  hit(imp, { element: 'water', damage: 1 });
  expect(imp.state).toBe('stunned');
});

test('a variant merges objects, replaces lists, removes with null and puts more attacks first', async () => {
  const bestiary = await withFiles({
    tame: {
      extends: 'fire-slime',
      stats: { maxHp: 5 },
      traits: { volatile: null },
      elite: null,
      moreAttacks: [attackWith({})],
    },
  });
  const { stats, traits, attacks, elite } = bestiary.get('tame');
  expect(stats).toEqual({ maxHp: 5, damage: 48 });
  expect(Object.keys(traits)).toEqual(['elemental', 'weakness']);
  expect([attacks, elite.attacks].map((list) => list.map(({ moves }) => moves[0].clip))).toEqual([
    ['spit', 'leap'],
    ['spit', 'leap'],
  ]);
});

test('each shipped elite has a twist', async () => {
  const plain = [...(await withFiles({}))].filter(([, { elite, traits, attacks }]) => {
    return elite && elite.attacks.length === attacks.length && JSON.stringify(elite.traits) === JSON.stringify(traits);
  });
  expect(plain.map(([kind]) => kind)).toEqual(['slime']);
});

test.each([
  [{ a: { extends: 'slim' } }, 'a.json:2:13: extends: There is no species "slim"'],
  [{ a: { extends: 'b' }, b: { extends: 'a' } }, 'extend one another in a circle: a, b, a'],
  [{ a: { extends: 'slime', poise: 0 } }, 'a.json:3:11: poise: Too small'],
  [{ a: { extends: 'slime', elite: { pose: 1 } } }, 'a.json:4:3: elite.pose: There is no field "pose".'],
  [{ a: { extends: 'slime', traits: { elemental: {} } } }, 'needs the species to have an "element"'],
  [
    { a: { extends: 'slime', traits: { splits: { into: 'a', count: 2 } } } },
    'split into one another in a circle: a, a',
  ],
  [{ a: { extends: 'slime', elite: { traits: { splits: { into: 'b', count: 2 } } } } }, 'There is no species "b"'],
  [{ a: { extends: 'slime', attacks: [attackWith({ zone: meteor })] } }, 'needs "delayTicks"'],
  [{ a: { extends: 'slime', attacks: [attackWith({ releases: [{ atTicks: 5 }] })] } }, 'within "activeTicks"'],
  [{ a: [] }, 'a.json:1:1: Expected fields in { }, but this is a list'],
])('%j is refused in words', async (files, words) => {
  await expect(withFiles(files)).rejects.toThrow(words);
});
