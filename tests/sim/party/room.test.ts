import { expect, test } from 'vitest';
import { run, startGame } from '../../support/game.ts';

test.each([
  ['stands on the navmesh', -5.6],
  ['floats', 5.6],
])('a companion is never put inside a tower that %s', async (_, x) => {
  const game = await startGame({ level: 'water-shrine', progress: { party: { recruited: ['ranger', 'mage'] } } });
  for (const z of [20.5, 21.5, 22.5]) {
    for (const yaw of [0, 1.6, 3.1, -1.6]) {
      run(game, 5);
      game.run({ type: 'teleport', x, z, yaw });
      for (const { kind, position } of game.state.characters) {
        const waist = { ...position, y: position.y + 0.9 };
        expect(game.terrain.sweep(waist, { ...waist, y: waist.y + 0.01 }, 0), `${kind} by ${z}`).toBe(1);
      }
    }
  }
});
