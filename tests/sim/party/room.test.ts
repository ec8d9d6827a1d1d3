import { expect, test } from 'vitest';
import { heightAt } from '../../../src/content/heightfield.ts';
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

test('no route for a companion leads over a bench', async () => {
  const game = await startGame({ level: 'island' });
  const benches = game.level.landscape.structures.filter(({ kind }) => kind === 'bench');
  expect(benches.length).toBeGreaterThan(1);
  for (const { at, id } of benches) {
    const ground = heightAt(game.level.heightfield, ...at);
    const onSeat = { x: at[0], y: ground + 0.5, z: at[1] };
    const route = game.path({ x: 0, y: ground, z: 256 }, onSeat);
    expect(route.at(-1).y - ground, id).toBeLessThan(0.25);
  }
});
