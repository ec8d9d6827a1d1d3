import { expect, test } from 'vitest';
import { flatDistance, yawTowards } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { offsetOfPress } from '../../../src/ui/screens/hammer/timing.ts';
import { listen, run, runUntil, startGame } from '../../support/game.ts';
import { expectRefused, piecesOf, startAt, visit } from './support.ts';

const COINS = 1000;
const STRIKE = { type: 'strike', offsetTicks: 0 };

const smithingOf = (game) => game.state.trades.smithing;
const swordOf = (game) => piecesOf(game, 'wayfarer-sword')[0];

async function atAnvil() {
  const game = await startAt('smithy', COINS, { 'rough-whetstone': 1 });
  game.run({ type: 'enhance', gear: 1, hammer: true });
  return game;
}

/** Strikes so many ticks late, in turn. */
function strike(game, ...lates) {
  if (smithingOf(game).stage === 'ready') game.run(STRIKE);
  for (const late of lates) {
    runUntil(game, () => smithingOf(game).stage === 'cue');
    run(game, game.content.trades.hammer.cueTicks[smithingOf(game).grades.length] + late);
    game.run(STRIKE);
  }
}

const finish = (game) => runUntil(game, () => smithingOf(game).stage === 'done');

test('five strikes on the beat make a masterwork', async () => {
  const game = await atAnvil();
  const paid = COINS - game.state.progress.coins;
  const hero = heroOf(game.state);
  expect([game.state.activity, hero.strategy, swordOf(game).enhancement]).toEqual(['hammer', 'hammer', 1]);
  run(game, 300, { moveZ: 1, pressed: Button.jump | Button.attack });
  expect([smithingOf(game).stage, hero.state, hero.animation.clip]).toEqual(['ready', 'idle', 'hammer']);
  strike(game, 0, -4, 4, 0, 0);
  finish(game);
  expect(smithingOf(game).bonus).toEqual({ finish: 'masterwork', temper: 4, coins: Math.floor(paid * 0.3) });
  game.run({ type: 'leaveAnvil' });
  expect([swordOf(game).temper, game.state.progress.coins]).toEqual([4, COINS - paid + Math.floor(paid * 0.3)]);
  expect([game.state.activity, hero.strategy, hero.animation.clip]).toEqual([null, 'playable', 'locomotion']);
  expectRefused(game, STRIKE, 'Nothing is on the anvil');
});

test('strikes are graded by how far off they are, and one that never comes is missed', async () => {
  const game = await atAnvil();
  strike(game, -12, -11, 5, 12);
  finish(game);
  expect(smithingOf(game)).toMatchObject({ grades: ['miss', 'good', 'good', 'miss', 'miss'], bonus: { finish: null } });
  expect(swordOf(game)).toMatchObject({ enhancement: 1, temper: 0 });
});

test('a double tap costs nothing, mashing earns nothing, and a pause holds the hammer', async () => {
  const game = await atAnvil();
  strike(game, 0);
  game.run(STRIKE);
  run(game, 70);
  game.run({ type: 'pause', on: true });
  game.run(STRIKE);
  game.run({ type: 'pause', on: false });
  expect(smithingOf(game).grades).toEqual(['perfect']);
  while (smithingOf(game).stage !== 'done') {
    game.run(STRIKE);
    run(game, 6);
  }
  expect(smithingOf(game).grades.slice(1)).toEqual(['miss', 'miss', 'miss', 'miss']);
});

test('a press is judged alike at 60, 30 and 15 frames a second', () => {
  for (const ticksAFrame of [1, 2, 4])
    for (let tick = 60; tick < 80; tick += 0.3) {
      const shownTick = tick - (tick % ticksAFrame);
      const judged = shownTick + offsetOfPress((tick * 1000) / 60, (shownTick * 1000) / 60);
      expect(judged).toBeCloseTo(tick + offsetOfPress(0, 0));
    }
});

test('skipping keeps the level, and what has been scored', async () => {
  const game = await atAnvil();
  expectRefused(game, { type: 'enhance', gear: 1, hammer: true }, 'Finish the work');
  strike(game, 0, 0);
  game.run({ type: 'leaveAnvil' });
  expect(swordOf(game)).toMatchObject({ enhancement: 1, temper: 1 });
  expect(game.state.progress.trades.hammering).toBeNull();
});

test('a reload at any stage takes up the same game, and pays its bonus once', async () => {
  const game = await atAnvil();
  const lates = [0, 14, 0, 8, 0];
  const saves = [structuredClone(game.state.progress)];
  for (const late of lates) {
    strike(game, late);
    saves.push(structuredClone(game.state.progress));
  }
  finish(game);
  saves.push(structuredClone(game.state.progress));
  expect(smithingOf(game).bonus.finish).toBe('fine');
  for (const [struck, progress] of saves.entries()) {
    const again = await startGame({ progress });
    visit(again, 'smithy');
    run(again, 1);
    expect(again.state.activity).toBe(struck < lates.length ? 'hammer' : null);
    if (struck < lates.length) {
      strike(again, ...lates.slice(struck));
      finish(again);
    }
    expect([swordOf(again), again.state.progress.coins]).toEqual([swordOf(game), game.state.progress.coins]);
    again.dispose();
  }
});

test.each([
  ['carried off', { type: 'teleport', x: 0, z: 0 }],
  ['struck down', { type: 'hit', id: 1, damage: 1e6 }],
  ['taken to another level', { type: 'travel', level: 'arena' }],
])('the game is settled as it stands when she is %s', async (_, command) => {
  const game = await atAnvil();
  const heard = listen(game, 'tempered');
  strike(game, 0, 0);
  game.run(command);
  run(game, 3);
  expect(heard).toMatchObject([{ finish: 'sound' }]);
  expect([game.state.activity, heroOf(game.state).strategy]).toEqual([null, 'playable']);
});

test('the hammer is the hero’s, whoever was played', async () => {
  const game = await startAt('smithy', COINS, { 'rough-whetstone': 1 });
  game.run({ type: 'recruit', kind: 'ranger' });
  game.run({ type: 'swap', id: game.state.characters.find(({ kind }) => kind === 'ranger').id });
  visit(game, 'smithy');
  game.run({ type: 'enhance', gear: 1, hammer: true });
  run(game, 30);
  expect(heroOf(game.state).kind).toBe('hero');
  expect(flatDistance(heroOf(game.state).position, smithingOf(game).stand)).toBeLessThan(0.1);
});

test('on the island she works at the smithy’s own anvil, with the party about her', async () => {
  const game = await startGame({ level: 'island', progress: { coins: COINS, bag: { 'rough-whetstone': 1 } } });
  for (const kind of ['ranger', 'mage']) game.run({ type: 'recruit', kind });
  visit(game, 'smithy');
  game.run({ type: 'enhance', gear: 1, hammer: true });
  run(game, 120);
  const { position, yaw } = heroOf(game.state);
  const { top, stand } = smithingOf(game);
  expect(flatDistance(position, stand)).toBeLessThan(0.08);
  expect(yaw).toBeCloseTo(yawTowards(stand, top));
  expect(game.terrain.groundBelow(top.x, top.y + 0.5, top.z)).toBeCloseTo(top.y, 0.7);
});
