import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
import { cornersOf } from '../../../src/content/solids.ts';
import { outlineContains } from '../../../src/core/polygon.ts';
import { flatDistance, lerpVec, vec3 } from '../../../src/core/vector.ts';
import { slide } from '../../../src/sim/navigation/walk.ts';
import { startGame, structure } from '../../support/game.ts';

const lengthOf = (path) => path.slice(1).reduce((sum, point, i) => sum + flatDistance(path[i], point), 0);
const offset = (metres) =>
  fc.integer({ min: -metres * 100, max: metres * 100 }).map((centimetres) => centimetres / 100);

describe.each(['arena', 'island'])('the navmesh of %s', (level) => {
  let game = null;
  let open = [];
  const locate = (point, within) => game.surface.locate(game.surface.createSpot(), point, within);
  const spotIn = (pick) => locate({ ...open[pick % open.length].centroid, y: Infinity }, 0);
  beforeAll(async () => {
    game = await startGame({ level });
    open = game.surface.regions.filter(({ barriers }) => barriers === 0);
  });

  test('joins the start to every waystone, or in the arena to every camp', () => {
    const { camps, objects } = game.level;
    for (const { at, id } of level === 'arena' ? camps : objects.filter(({ kind }) => kind === 'waystone')) {
      expect(
        game.path(game.state.characters[0].position, locate(vec3(at[0], Infinity, at[1]), 2).position),
        id,
      ).not.toBeNull();
    }
  });

  test("answers Yuka's own questions", () => {
    const region = game.surface.regions[7];
    expect(region.getContour([])).toEqual(region.corners);
    expect(game.surface.getRegionForPoint(region.centroid).contains(region.centroid)).toBe(true);
  });

  test('gives routes that stay on it, and are as short one way as the other', () => {
    const property = fc.property(fc.nat(), fc.boolean(), offset(30), offset(30), (pick, onSide, x, z) => {
      const { region, position } = spotIn(pick);
      const from = onSide
        ? locate({ ...lerpVec(vec3(), region.corners[0], region.corners[1], 0.5), y: position.y }, 0).position
        : position;
      const to = locate(vec3(Math.round(from.x + x), Infinity, from.z + z), 2)?.position;
      const path = to && game.path(from, to);
      fc.pre(path);
      expect(flatDistance(path[0], from) + flatDistance(path.at(-1), to)).toBeLessThan(0.01);
      for (let i = 1; i < path.length; i++) {
        for (const share of [0.2, 0.5, 0.8])
          expect(locate(lerpVec(vec3(), path[i - 1], path[i], share), 0.01)).not.toBeNull();
      }
      expect(lengthOf(path)).toBeLessThan(lengthOf(game.path(to, from)) * 1.15 + 6);
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });

  test('covers open ground up to 40°', () => {
    const { heightfield, solids, landscape } = game.level;
    const around = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((z) => [x, z]));
    const gradient = (x, z) =>
      Math.hypot(
        heightAt(heightfield, x + 0.1, z) - heightAt(heightfield, x, z),
        heightAt(heightfield, x, z + 0.1) - heightAt(heightfield, x, z),
      ) * 10;
    const barred = game.surface.regions.filter(({ barriers }) => barriers > 0);
    const corners = [...[...solids].flatMap(cornersOf), ...barred.map(({ centroid }) => centroid.toArray([]))];
    let steepest = 0;
    const property = fc.property(fc.nat(), offset(4), offset(4), (pick, offsetX, offsetZ) => {
      const { position } = spotIn(pick);
      const [x, z] = [position.x + offsetX, position.z + offsetZ];
      fc.pre(
        around.every(
          ([a, b]) => gradient(x + a, z + b) < 0.84 && heightAt(heightfield, x + a, z + b) > landscape.waterLevelMetres,
        ),
      );
      fc.pre(corners.every((corner) => Math.hypot(corner[0] - x, corner[2] - z) > 7));
      fc.pre(game.terrain.groundBelow(x, 500, z) < heightAt(heightfield, x, z) + 0.01);
      steepest = Math.max(steepest, gradient(x, z));
      expect(locate(vec3(x, Infinity, z), 0)).not.toBeNull();
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    if (level === 'island') expect(steepest).toBeGreaterThan(0.6);
  });

  test('holds a walker however it is pushed', () => {
    const property = fc.property(
      fc.nat(),
      fc.array(fc.tuple(offset(1), offset(1)), { minLength: 30, maxLength: 30 }),
      (pick, steps) => {
        const spot = spotIn(pick);
        const { component } = spot.region;
        for (const [x, z] of steps) {
          const before = { ...spot.position };
          slide(spot, before.x + x, before.z + z);
          expect(outlineContains(spot.region.corners, spot.position.x, spot.position.z)).toBe(true);
          expect(flatDistance(before, spot.position)).toBeLessThanOrEqual(2 * Math.hypot(x, z) + 0.01);
        }
        expect(spot.region.component).toBe(component);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('a route in the arena is straight in the open, short up the stairs, and null where there is none', async () => {
  const game = await startGame();
  expect(game.path(vec3(-20, 0, -10), vec3(15, 0, 20))).toEqual([vec3(-20, 0, -10), vec3(15, 0, 20)]);
  const stairs = structure(game, 'stairs');
  const up = game.path(vec3(32, 0, stairs.z), vec3(45, 3, stairs.z - 4));
  expect(lengthOf(up)).toBeLessThan(15);
  expect(up.at(-1).y).toBeCloseTo(3);
  const refuge = structure(game, 'refuge');
  expect(game.path(vec3(), vec3(refuge.x, refuge.heightMetres, refuge.z))).toBeNull();
  expect(game.path(vec3(), vec3(5000, 0, 0))).toBeNull();
});
