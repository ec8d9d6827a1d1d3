import { expect, test } from 'vitest';
import { heroOf } from '../../src/sim/state.ts';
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

test('a ready burst is pointed out in a fight, and no more once it has been used', async () => {
  const { game } = await startArena();
  const hero = heroOf(game.state);
  const lessons = new Lessons();
  const teaches = (changes) => {
    Object.assign(hero, changes);
    lessons.update(game.state);
    return lessons.teachesBurst;
  };
  game.state.progress.quests.gatesOpen = false;
  game.run({ type: 'energy', amount: 100 });
  const turns = [{}, { battleTicksLeft: 60 }, { state: 'burst' }, { state: 'idle' }];
  expect(turns.map(teaches)).toEqual([false, true, false, false]);
});
