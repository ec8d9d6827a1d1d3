import { describe, expect, test } from 'vitest';
import { heightAt } from '../../src/content/heightfield.ts';
import { positionOf } from '../../src/content/level.ts';
import { regionAt } from '../../src/content/regions.ts';
import { vec3 } from '../../src/core/vector.ts';
import { startGame } from '../support/game.ts';

const game = await startGame({ level: 'island' });
const { landscape, heightfield, camps, objects } = game.level;
const WILDS = ['meadow', 'lake', 'forest', 'desert', 'peaks'];
const height = (x, z) => heightAt(heightfield, x, z);
const ofKind = (kind) => objects.filter((object) => object.kind === kind);
const within = (region, things) => things.filter(({ at }) => regionAt(landscape, ...at).id === region);
const [home] = within('village', ofKind('waystone'));
const routeTo = (object) => game.path(positionOf(home, heightfield), positionOf(object, heightfield));
const ring = ([x, z], metres) =>
  Array.from({ length: 16 }, (_, step) => [
    x + metres * Math.sin((step * Math.PI) / 8),
    z + metres * Math.cos((step * Math.PI) / 8),
  ]);

function landEvery(metres) {
  const line = Array.from(
    { length: landscape.sizeMetres / metres },
    (_, step) => step * metres - landscape.sizeMetres / 2,
  );
  return line.flatMap((x) => line.map((z) => [x, z])).filter((at) => height(...at) > landscape.waterLevelMetres);
}

test('on land, a camp, a chest or a viewpoint is never more than 60 m away', () => {
  const detours = [...camps.filter(({ id }) => id !== 'practice'), ...ofKind('chest'), ...ofKind('viewpoint')];
  const land = landEvery(4);
  expect(land.length).toBeGreaterThan(30_000);
  expect(land.filter(([x, z]) => !detours.some(({ at }) => (at[0] - x) ** 2 + (at[1] - z) ** 2 <= 60 ** 2))).toEqual(
    [],
  );
});

test('a third of the chests cannot be walked to', () => {
  const chests = ofKind('chest');
  const share = chests.filter((chest) => !routeTo(chest)).length / chests.length;
  expect(share).toBeGreaterThan(1 / 3);
  expect(share).toBeLessThan(0.55);
});

test('every waystone can be walked to from the village over ground under 45 degrees', () => {
  const side = heightfield.cells + 1;
  const { heights } = heightfield;
  const cellOf = ([x, z]) => Math.round(z + heightfield.cells / 2) * side + Math.round(x + heightfield.cells / 2);
  const isGentle = (cell) =>
    heights[cell] > landscape.waterLevelMetres &&
    Math.hypot(heights[cell + 1] - heights[cell - 1], heights[cell + side] - heights[cell - side]) < 2;
  const reached = new Uint8Array(heights.length);
  const queue = [cellOf(home.at)];
  for (const cell of queue) {
    for (const next of [cell - 1, cell + 1, cell - side, cell + side]) {
      if (!reached[next] && isGentle(next)) queue.push(next);
      reached[next] ||= isGentle(next) ? 1 : 2;
    }
  }
  const stranded = ofKind('waystone').filter((stone) => reached[cellOf(stone.at)] !== 1 || !routeTo(stone));
  expect(stranded).toEqual([]);
});

test('every bridge carries a route straight across, high over what it spans', () => {
  const bridges = landscape.structures.filter(({ kind }) => kind === 'bridge');
  expect(bridges.length).toBeGreaterThanOrEqual(3);
  for (const { id, at, to } of bridges) {
    const route = game.path(...[at, to].map(([x, z]) => vec3(x, height(x, z), z)));
    const metres = route
      .slice(1)
      .reduce((sum, { x, z }, step) => sum + Math.hypot(x - route[step].x, z - route[step].z), 0);
    expect(metres, id).toBeLessThan(1.1 * Math.hypot(to[0] - at[0], to[1] - at[1]));
    expect(height((at[0] + to[0]) / 2, (at[1] + to[1]) / 2), id).toBeLessThan(height(...at) - 5);
  }
});

test('the gorge can be walked under its bridge', () => {
  const route = game.path(vec3(-50, height(-50, -250), -250), vec3(-54, height(-54, -315), -315));
  expect(Math.max(...route.map(({ y }) => y))).toBeLessThan(20);
});

describe.each(WILDS)('the %s', (region) => {
  test('has waystones, camps, herbs and ore', () => {
    expect([1, 2]).toContain(within(region, ofKind('waystone')).length);
    for (const things of [camps, ofKind('herb'), ofKind('ore')])
      expect(within(region, things).length).toBeGreaterThan(3);
  });

  test('has a viewpoint that must be climbed to, with a 40 m drop to glide from', () => {
    const dropFrom = (at) => height(...at) - Math.min(...ring(at, 45).map((near) => Math.max(height(...near), 0)));
    const climbs = within(region, ofKind('viewpoint')).filter((viewpoint) => !routeTo(viewpoint));
    expect(Math.max(...climbs.map(({ at }) => dropFrom(at)))).toBeGreaterThanOrEqual(40);
  });
});

test('monsters grow stronger away from the start', () => {
  const meanLevel = (region) => within(region, camps).reduce((sum, { level }, _, all) => sum + level / all.length, 0);
  expect(meanLevel('meadow')).toBeLessThan(meanLevel('forest'));
  expect(meanLevel('lake')).toBeLessThan(meanLevel('desert'));
  expect(meanLevel('desert')).toBeLessThan(meanLevel('peaks'));
});
