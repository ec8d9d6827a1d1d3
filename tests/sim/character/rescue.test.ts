import { expect, test } from 'vitest';
import { listen, run, startArena } from '../../support/game.ts';

test.each([
  ['under the ground', { y: -30 }],
  ['beyond the edge', { x: 5000 }],
])('one who finds herself %s is put back on her last safe ground', async (_, place) => {
  const { game, hero } = await startArena();
  game.run({ type: 'teleport', x: 6, z: -3 });
  run(game, 60);
  const moves = listen(game, 'teleported');
  Object.assign(hero.position, place);
  run(game, 60);
  expect(moves.map(({ cause }) => cause)).toEqual(['rescue']);
  expect([hero.position.x, hero.position.z, hero.state, hero.grounded]).toEqual([6, -3, 'idle', true]);
});
