import { describe, expect, test } from 'vitest';
import { heightAt } from '../../src/content/heightfield.ts';
import { pathPieces } from '../../tools/bake/landscape/ground.ts';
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
    const things = [...game.level.camps, ...game.level.objects];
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

/** The highest surface on a grid, and the cells that lead, step by step, to or from some first cells. */
function survey(game, stepMetres) {
  const { sizeMetres } = game.level.landscape;
  const side = sizeMetres / stepMetres;
  const spotOf = (cell) =>
    [cell % side, Math.floor(cell / side)].map((index) => (index + 0.5) * stepMetres - sizeMetres / 2);
  const cellOf = ([x, z]) =>
    Math.floor((z + sizeMetres / 2) / stepMetres) * side + Math.floor((x + sizeMetres / 2) / stepMetres);
  const tops = new Float32Array(side * side).map((_, cell) =>
    game.terrain.groundBelow(spotOf(cell)[0], SKY, spotOf(cell)[1]),
  );
  const flood = (first, canStep) => {
    const found = new Set(first);
    for (const cell of found)
      for (const next of [cell - 1, cell + 1, cell - side, cell + side]) if (canStep(cell, next)) found.add(next);
    return found;
  };
  return { tops, spotOf, cellOf, flood, side };
}

describe.each(['arena', 'island'])('%s', (level) => {
  test('has no pit that the hero can get into but not out of', async () => {
    const game = await startGame({ level });
    const { tops, spotOf, cellOf, flood, side } = survey(game, 1);
    const deep = (cell) => tops[cell] < game.level.landscape.waterLevelMetres - 1;
    const canGo = (from, to) => !deep(from) && tops[to] - tops[from] < 1.3;
    const start = cellOf(game.level.start.at);
    const reached = flood([start], canGo);
    const free = flood([start, ...[...reached].filter(deep)], (cell, next) => canGo(next, cell));
    const trapped = (cell) => reached.has(cell) && !free.has(cell);
    // A chink of one cell is narrower than she is.
    const pits = [...reached].filter((cell) => trapped(cell) && (trapped(cell + 1) || trapped(cell + side)));
    expect(pits.map(spotOf)).toEqual([]);
    expect(game.level.camps.filter(({ at }) => !reached.has(cellOf(at)))).toEqual([]);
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
