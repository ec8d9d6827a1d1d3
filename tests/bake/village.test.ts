import { expect, test } from 'vitest';
import { checkVillagePlacement } from '../../src/bake/placement/village.ts';
import { Complaints } from '../../src/content/check/complaints.ts';
import { checkVillage } from '../../src/content/check/village.ts';
import { pathText } from '../../src/content/problems.ts';
import { villageSchema } from '../../src/content/village/places.ts';
import { startGame } from '../support/game.ts';

const nodes = [
  { id: 'a', at: [0, 0] },
  { id: 'b', at: [8, 0] },
  { id: 'c', at: [8, 8] },
];
const planOf = (changes) => villageSchema.parse({ nodes, curves: [{ from: 'a', to: 'b' }], ...changes });

test.each([
  [{ people: [{ kind: 'king', at: [0, 0] }] }, 'people[0].kind: There is no villager "king". There are: smith'],
  [{ people: [{ kind: 'smith' }] }, 'people[0]: Give it either a post, "at", or "haunts"'],
  [
    { people: [{ kind: 'smith', haunts: ['a', 'z'] }] },
    'people[0].haunts[1]: There is no node "z". There are: a, b, c',
  ],
  [
    { people: [{ kind: 'smith', haunts: ['a', 'b', 'c'] }] },
    'people[0].haunts: No curves among its haunts lead from "a" to "c"',
  ],
  [{ curves: [{ from: 'a', to: 'a' }] }, 'curves[0].to: A curve joins two different nodes'],
  [{ nodes: [...nodes, nodes[0]] }, 'nodes[3].id: "a" is used twice'],
])('a faulty plan is refused by place and cause: %#', (changes, problem) => {
  const complaints = new Complaints();
  checkVillage(planOf(changes), new Set(['smith']), complaints);
  expect(complaints.list.map(({ path, message }) => `${pathText(path.slice(1))}: ${message}`)).toEqual([problem]);
});

test('the bake refuses a curve that leaves walkable ground, and a post in a wall', async () => {
  const { level } = await startGame();
  const wall = { shape: 'box', base: [4, -1, 4], size: [1, 5, 1], yaw: 0 };
  const check = (changes) => () =>
    checkVillagePlacement('level.json', { village: planOf(changes) }, { ...level, solids: [wall] });
  expect(check({})).not.toThrow();
  expect(check({ curves: [{ from: 'a', to: 'b', through: [[0, 600]] }] })).toThrow(
    'level.json: village.curves[0]: The curve from "a" to "b" leaves walkable ground at',
  );
  expect(check({ people: [{ kind: 'smith', at: [4, 4] }] })).toThrow('The post of "smith" is inside a solid');
});
