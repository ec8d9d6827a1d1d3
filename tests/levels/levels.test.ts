import { describe, expect, test } from 'vitest';
import { pathPieces } from '../../src/bake/landscape/ground.ts';
import { heightAt } from '../../src/content/heightfield.ts';
import { startGame } from '../support/game.ts';

const SKY = 200;

describe('the arena', async () => {
  const game = await startGame({ level: 'arena' });
  const surface = (x, z) => game.terrain.groundBelow(x, SKY, z);
  const structure = (id) => game.level.landscape.structures.find((candidate) => candidate.id === id);

  test('is flat and empty within 30 m of the start', () => {
    for (let x = -30; x <= 30; x += 0.5) {
      for (let z = -30; z <= 30; z += 0.5) {
        if (Math.hypot(x, z) <= 30 && Math.abs(surface(x, z)) > 0.001) expect.fail(`Not flat at ${x}, ${z}`);
      }
    }
    const things = [...game.level.camps, ...game.level.objects, ...game.level.props];
    expect(things.filter(({ at, radiusMetres = 0 }) => Math.hypot(...at) - radiusMetres <= 30)).toEqual([]);
  });

  test.each([30, 45, 55])('has a ramp of %i degrees that meets the deck', (degrees) => {
    const [x, z] = structure(`ramp-${degrees}`).at;
    expect((Math.atan(surface(x + 0.5, z) - surface(x - 0.5, z)) * 180) / Math.PI).toBeCloseTo(degrees, 0);
    expect(surface(41.98, z)).toBeCloseTo(surface(42.02, z), 1);
  });

  test.each([
    ['low-step', 0.3],
    ['high-step', 0.6],
    ['refuge', 2.5],
    ['deck', 3],
    ['far-deck', 3],
  ])('%s is %f m high', (id, metres) => {
    expect(surface(...structure(id).at)).toBeCloseTo(metres, 2);
  });
});

describe.each(['arena', 'island'])('%s', (level) => {
  test('has dry grass, but none on a road or in water', async () => {
    const { heightfield, landscape, tinder } = (await startGame({ level })).level;
    const { cells, heights } = heightfield;
    const cellOf = ([x, z]) => Math.round(z + cells / 2) * (cells + 1) + Math.round(x + cells / 2);
    const dry = heights.filter((_, cell) => tinder[cell] > 0);
    expect(dry.length).toBeGreaterThan(800);
    expect(Math.min(...dry)).toBeGreaterThan(landscape.waterLevelMetres);
    expect(landscape.paths.flatMap(pathPieces).filter(({ at }) => tinder[cellOf(at)] > 0)).toEqual([]);
  });

  test('has paths that stay dry and gentle', async () => {
    const { heightfield, landscape } = (await startGame({ level })).level;
    for (const [x, z] of landscape.paths.flatMap(pathPieces).map((piece) => piece.at)) {
      const height = (dx, dz) => heightAt(heightfield, x + dx, z + dz);
      expect(height(0, 0), `${x}, ${z}`).toBeGreaterThan(landscape.waterLevelMetres);
      expect(Math.hypot(height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1)) / 2, `${x}, ${z}`).toBeLessThan(
        0.7,
      );
    }
  });
});
