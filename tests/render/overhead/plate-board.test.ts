import { expect, test } from 'vitest';
import { MAX_PLATES, PlateBoard } from '../../../src/render/overhead/plate-board.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { spawn, startGame } from '../../support/game.ts';
import { screenBehind } from './support.ts';

async function setUp(heightfield) {
  const game = await startGame();
  const board = new PlateBoard(screenBehind(heroOf(game.state).position), heightfield ?? game.level.heightfield);
  let drawnSeconds = 0;
  const platesAt = (seconds) => {
    board.update(game.state, { alpha: 1, seconds, deltaSeconds: seconds - drawnSeconds });
    drawnSeconds = seconds;
    return board.plates.filter(({ opacity }) => opacity > 0);
  };
  return { game, platesAt };
}

test('a plate appears with the first blow, and its trail follows the health down', async () => {
  const { game, platesAt } = await setUp();
  const cactus = spawn(game, 'cactus', 0, 5);
  expect(platesAt(0)).toEqual([]);
  game.run({ type: 'hit', id: cactus.id, damage: 150 });
  const [plate] = platesAt(0.3);
  expect(plate.health).toBeCloseTo(cactus.health.hp / cactus.stats.values.maxHp);
  expect(plate.trail).toBeGreaterThan(0.95);
  expect(platesAt(1.3)[0].trail).toBe(plate.health);
});

test("a crowd gets a few plates, and the hero's target is always among them", async () => {
  const { game, platesAt } = await setUp();
  const crowd = Array.from({ length: 150 }, (_, i) => spawn(game, 'mushroom', (i % 15) - 7, 3 + i / 10));
  for (const monster of crowd) monster.engaged = true;
  heroOf(game.state).targetId = crowd[142].id;
  const ids = platesAt(1).map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(2);
  expect(ids.length).toBeLessThanOrEqual(MAX_PLATES);
  expect(ids).toContain(crowd[142].id);
});

test('a ridge hides the plate of a monster behind it, and not of one before it', async () => {
  const heights = Float32Array.from({ length: 33 * 33 }, (_, i) => (Math.floor(i / 33) === 19 ? 100 : -100));
  const { game, platesAt } = await setUp({ cells: 32, cellMetres: 3, heights });
  const [near, far] = [spawn(game, 'cactus', 3, 4), spawn(game, 'cactus', -3, 14)];
  near.engaged = far.engaged = true;
  expect(platesAt(1).map(({ id }) => id)).toEqual([near.id]);
});

test('a boss has no plate, nor a slime at peace, but an elite always has', async () => {
  const { game, platesAt } = await setUp();
  spawn(game, 'golem', 0, 14).engaged = true;
  spawn(game, 'fire-slime', -3, 5).elements.auras.fire = 2;
  const elite = game.run({ type: 'spawn', kind: 'cactus', x: 3, z: 5, elite: true });
  expect(platesAt(1).map(({ id }) => id)).toEqual([elite]);
});
