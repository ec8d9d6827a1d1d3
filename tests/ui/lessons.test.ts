import { expect, test } from 'vitest';
import { Lessons } from '../../src/ui/hud/lessons.ts';
import { run, startArena } from '../support/game.ts';

test('a way of travelling is explained for its first 6 s, over however many visits', async () => {
  const { game } = await startArena();
  const lessons = new Lessons();
  const visit = (x, z, seconds) => {
    game.run({ type: 'teleport', x, z });
    for (let i = 0; i < seconds * 60; i++) {
      run(game, 1);
      lessons.update(game.state);
    }
    return lessons.way.value;
  };
  expect([visit(-27, 66, 4), visit(0, 0, 5), visit(-27, 66, 1), visit(-27, 66, 2)]).toEqual([
    'swim',
    'foot',
    'swim',
    'foot',
  ]);
});
