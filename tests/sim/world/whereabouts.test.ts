import { expect, test } from 'vitest';
import { flatDistance } from '../../../src/core/vector.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { run, startGame, structure } from '../../support/game.ts';
import { reload } from '../../support/saving.ts';

const game = await startGame();

test('a reloaded party stands where it stood, as hurt as it was', () => {
  const deck = structure(game, 'deck');
  game.run({ type: 'teleport', x: deck.x, z: deck.z, yaw: 1 });
  heroOf(game.state).health.hp = 321;
  run(game, 1);
  const { position, yaw, health } = heroOf(game.state);
  reload(game);
  expect(heroOf(game.state)).toMatchObject({ position: { x: deck.x, z: deck.z }, yaw, health: { hp: health.hp } });
  expect(heroOf(game.state).position.y).toBeCloseTo(position.y, 1);
});

test('a place that is now inside a wall, or nowhere, gives way to ground that can be walked', () => {
  const wall = structure(game, 'thick-wall');
  game.state.progress.whereabouts.place.at = [wall.x, game.terrain.groundBelow(wall.x + 3, 50, wall.z), wall.z];
  reload(game);
  expect(game.path(heroOf(game.state).position, { x: 0, y: 2, z: 0 })).not.toBeNull();

  game.state.progress.whereabouts.place.at = [3000, 0, 3000];
  reload(game);
  expect(flatDistance(heroOf(game.state).position, { x: 0, z: 0 })).toBeLessThan(0.1);
});

test('a party that had fallen wakes unhurt where it would have', () => {
  game.run({ type: 'teleport', x: 12, z: 12 });
  game.run({ type: 'hit', id: game.state.heroId, damage: 1e6 });
  run(game, 2);
  reload(game);
  const hero = heroOf(game.state);
  expect([hero.health.hp, Math.round(hero.position.x)]).toEqual([hero.stats.values.maxHp, 0]);
});
