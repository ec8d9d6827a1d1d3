import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vec3 } from '../../../src/core/vector.ts';
import { faceOf, landingsFrom, planBoard } from '../../../src/sim/descent/board-plan.ts';
import { EXIT_CELL, middleOf, planFloor, START_CELL } from '../../../src/sim/descent/floor-plan.ts';
import { MAX_DEPTH } from '../../../src/sim/descent/progress.ts';
import { enter, game, hero } from './support.ts';

const rules = game.content.descent;
const keyOf = ({ column, row }) => column * 8 + row;

/** The cells that can be walked to without breaking a wall, even if each wall filled its cell. */
function reachable(walls) {
  const seen = new Set([keyOf(START_CELL)]);
  const closed = new Set(walls.map(keyOf));
  for (const key of seen) {
    for (const next of [key - 8, key + 8, key % 8 > 0 ? key - 1 : -1, key % 8 < 7 ? key + 1 : -1])
      if (next >= 0 && next < 64 && !closed.has(next)) seen.add(next);
  }
  return seen;
}

test('10,000 floors obey the counts, put one thing on a cell, keep the lane clear and reach the exit', () => {
  const faults = [];
  const counts = { walls: new Set(), foods: new Set() };
  for (let i = 0; i < 10_000; i++) {
    const [seed, depth] = [Math.imul(i, 0x9e3779b1) >>> 0, i % 50 === 0 ? 1 + (i % MAX_DEPTH) : 1 + (i % 41)];
    const { walls, foods, packs, guardian } = planFloor(rules, seed, depth);
    const things = [...walls, ...foods, ...packs, ...(guardian ? [guardian] : [])];
    const must = (what, holds) => holds || faults.push(`${what}: seed ${seed}, depth ${depth}`);
    counts.walls.add(walls.length);
    counts.foods.add(foods.length);
    must('plain packs', packs.filter(({ elite }) => !elite).length === 1);
    must('elite packs', packs.filter(({ elite }) => elite).length === Math.floor(Math.log2(depth)));
    must('guardian', (guardian !== null) === (depth % 5 === 0));
    must('cells', new Set(things.map(keyOf)).size === things.length);
    must(
      'lane',
      things.every(({ column, row }) => Math.min(column, row) >= 1 && Math.max(column, row) <= 6),
    );
    must('exit', reachable(walls).has(keyOf(EXIT_CELL)));
  }
  expect(faults).toEqual([]);
  expect([...counts.walls].sort()).toEqual([5, 6, 7, 8, 9]);
  expect([...counts.foods].sort()).toEqual([1, 2, 3, 4, 5]);
});

test('a seed and a depth give one floor, and another seed or depth another', () => {
  expect(planFloor(rules, 7, 3)).toEqual(planFloor(rules, 7, 3));
  expect(planFloor(rules, 7, 3).walls).not.toEqual(planFloor(rules, 8, 3).walls);
  expect(planFloor(rules, 7, 3).walls).not.toEqual(planFloor(rules, 7, 2).walls);
});

test('on a floor’s own navmesh, a walk leads to the exit, the food and every monster', () => {
  for (let seed = 0; seed < 12; seed++) {
    enter({ seed, depth: 1 + seed * 3 });
    const { descent, monsters } = game.state;
    const [x, z] = middleOf(EXIT_CELL);
    expect(monsters).toHaveLength(descent.monsterIds.length);
    for (const { position } of [{ position: vec3(x, 0, z) }, ...descent.foods, ...monsters])
      expect(game.path(hero().position, position)).not.toBeNull();
  }
});

test('every board forks, ends at one stair, outlasts a throw, and forces no curse', () => {
  fc.assert(
    fc.property(fc.nat(0xffff_ffff), fc.integer({ min: 1, max: MAX_DEPTH }), (seed, depth) => {
      const tiles = planBoard(rules, seed, depth);
      const stair = tiles.length - 1;
      expect(landingsFrom(tiles, 0, 9)).toEqual([stair]);
      expect(new Set(tiles.flatMap(({ next }) => next)).size).toBe(stair);
      expect(Math.max(...tiles.map(({ next }) => next.length))).toBe(2);
      for (let face = 1; face <= 6; face++) {
        const kinds = landingsFrom(tiles, 0, face).map((tile) => tiles[tile].kind);
        expect(kinds).not.toContain('stair');
        expect(kinds.some((kind) => kind !== 'curse')).toBe(true);
      }
    }),
    { seed: 6, numRuns: 150 },
  );
});

test('the die is fair', () => {
  const counts = Array(7).fill(0);
  for (let i = 0; i < 6000; i++) counts[faceOf(i % 100, 1 + Math.floor(i / 300), Math.floor(i / 100) % 3)]++;
  for (const count of counts.slice(1)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
