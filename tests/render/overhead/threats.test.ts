import { expect, test } from 'vitest';
import { Threats } from '../../../src/render/overhead/threats.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { spawn, startGame } from '../../support/game.ts';
import { recordingPainter, screenBehind } from './support.ts';

async function arrowsFor(x, z, state) {
  const game = await startGame();
  Object.assign(spawn(game, 'cactus', x, z), { state, targetId: game.state.heroId });
  const painter = recordingPainter();
  new Threats(painter, screenBehind(heroOf(game.state).position)).paint(game.state, 0);
  return painter.painted;
}

test('an attacker in view has no arrow', async () => {
  expect(await arrowsFor(1, 6, 'attack')).toEqual([]);
});

test('an arrow stands on the side of its attacker and points at it', async () => {
  // Looking along +z, +x is on the left.
  const [[left], [behind]] = [await arrowsFor(11, 0, 'chase'), await arrowsFor(0, -10, 'chase')];
  expect(left.x).toBeLessThan(844 / 4);
  expect(left.turn).toBeCloseTo(-Math.PI / 2, 1);
  expect(behind.y).toBeGreaterThan(390 * 0.75);
});

test('a wind-up makes the arrow larger, in another colour', async () => {
  const [[chasing], [attacking]] = [await arrowsFor(0, -10, 'chase'), await arrowsFor(0, -10, 'attack')];
  expect(attacking.size).toBeGreaterThan(chasing.size);
  expect(attacking.ink).not.toBe(chasing.ink);
});
