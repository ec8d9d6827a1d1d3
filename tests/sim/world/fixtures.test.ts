import { expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { press, run, startArena } from '../../support/game.ts';

function approach(game, kind) {
  const index = game.state.fixtures.findIndex(({ rules }) => rules.kind === kind);
  const { position, rules } = game.state.fixtures[index];
  game.run({ type: 'teleport', x: position.x, z: position.z - 1.5 });
  run(game, 2);
  return { index, rules };
}

test('a chest pays once, also after leaving the level', async () => {
  const { game } = await startArena();
  const { index, rules } = approach(game, 'chest');
  expect(game.state.promptIndex).toBe(index);
  for (let visit = 0; visit < 2; visit++) {
    press(game, Button.interact);
    press(game, Button.interact);
    expect([game.state.progress.coins, game.state.promptIndex]).toEqual([rules.coins, -1]);
    game.run({ type: 'travel', level: 'arena' });
    approach(game, 'chest');
  }
});

test('the game stands still while a sign is read', async () => {
  const { game } = await startArena();
  const { index } = approach(game, 'sign');
  press(game, Button.interact);
  game.run({ type: 'pause', on: false });
  run(game, 10);
  expect([game.state.readingIndex, game.state.tick]).toEqual([index, 3]);
  game.run({ type: 'stopReading' });
  run(game, 10);
  expect([game.state.readingIndex, game.state.tick]).toEqual([-1, 13]);
});
