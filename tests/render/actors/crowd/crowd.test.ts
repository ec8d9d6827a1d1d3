import { expect, test } from 'vitest';
import { triangleBudget } from '../../../../src/render/actors/crowd/detail.ts';
import { run, runUntil, spawn, startGame } from '../../../support/game.ts';
import { unpainted, watch } from './support.ts';

const FADE_IN_TICKS = 30;

test('200 monsters of three species take a few calls, within the triangle budget', async () => {
  const game = await startGame();
  const draw = await watch(game);
  for (let i = 0; i < 200; i++) spawn(game, ['mushroom', 'violet-mushroom', 'cactus'][i % 3], (i % 14) - 7, 5 + i / 12);
  const [mushrooms, cacti, all] = [draw('mushroom'), draw('cactus'), draw()];
  expect(mushrooms.figures.length + cacti.figures.length).toBe(200);
  expect(mushrooms.figures.filter(({ tinted }) => tinted)).toHaveLength(67);
  expect(all.calls).toBeLessThanOrEqual(20);
  expect(all.triangles).toBeLessThanOrEqual(triangleBudget('medium', all.figures.length));
});

test('room is made for 2,000, and each keeps its own place', async () => {
  const game = await startGame();
  const draw = await watch(game);
  for (let i = 0; i < 2000; i++) spawn(game, 'cactus', (i % 40) / 2 - 10, 8 + i / 120);
  const places = game.state.monsters
    .filter(({ kind }) => kind === 'cactus')
    .map(({ position }) => Math.fround(position.x));
  expect(
    draw('cactus')
      .figures.map(({ x }) => x)
      .sort(),
  ).toEqual(places.sort());
});

test('a monster behind the camera is not drawn, and one before the hero is see-through', async () => {
  const game = await startGame();
  const draw = await watch(game);
  spawn(game, 'cactus', 0, -25);
  expect(draw('cactus').calls).toBe(0);
  spawn(game, 'cactus', 0, -2);
  const [{ opacity }] = draw('cactus').figures;
  expect(opacity).toBeGreaterThan(0);
  expect(opacity).toBeLessThan(0.5);
});

test('a monster fades in, flashes when struck, and has dissolved before it is removed', async () => {
  const game = await startGame();
  const draw = await watch(game);
  run(game, 5);
  const cactus = spawn(game, 'cactus', 0, 6);
  const figure = () => draw('cactus').figures[0];
  run(game, 3);
  expect(figure().opacity).toBeLessThan(0.2);
  run(game, FADE_IN_TICKS);
  expect(figure()).toMatchObject({ opacity: 1 });
  game.run({ type: 'hit', id: cactus.id, damage: 1e6 });
  run(game, 1);
  expect(figure().flash).toBeGreaterThan(0.3);
  runUntil(game, () => cactus.stateTicks >= cactus.rules.corpseTicks / 2);
  expect(figure().opacity).toBe(1);
  runUntil(game, () => cactus.stateTicks >= cactus.rules.corpseTicks - 2);
  expect(figure()).toBeUndefined();
});

test('a wind-up glows, and a hit-stop holds the pose', async () => {
  const game = await startGame();
  const draw = await watch(game);
  const mushroom = spawn(game, 'mushroom', 0, 3);
  runUntil(game, () => mushroom.action.stage === 'windUp' && mushroom.animation.phase > 0.3);
  expect(draw('mushroom').figures[0].flash).toBeLessThan(-0.9);

  runUntil(game, () => mushroom.animation.clip === 'locomotion');
  mushroom.hitStopTicksLeft = 20;
  const { row } = draw('mushroom').figures[0];
  run(game, 10);
  expect(draw('mushroom').figures[0].row).toBe(row);
  run(game, 25);
  expect(draw('mushroom').figures[0].row).not.toBe(row);
});

test('a chest plays its clip from the tick that it was opened, and stays open', async () => {
  const game = await startGame();
  const draw = await watch(game);
  const rowAfter = (ticks) => {
    run(game, ticks);
    return draw('chest').figures[0].row;
  };
  const shut = rowAfter(1);
  game.state.fixtures.find(({ rules }) => rules.kind === 'chest').openedTick = game.state.tick;
  const [opening, open] = [rowAfter(20), rowAfter(120)];
  expect(opening).toBeGreaterThan(shut);
  expect(open).toBeGreaterThan(opening);
  expect(rowAfter(60)).toBe(open);
});

test('every missing clip is named, with who needs it', async () => {
  const without = (clip) => (recipe) => ({
    ...recipe,
    clips: Object.fromEntries(Object.entries(recipe.clips).filter(([name]) => name !== clip)),
  });
  const models = { cactus: unpainted('cactus', without('needles')), chest: unpainted('chest', without('open')) };
  const { problems } = await watch(await startGame(), models).catch((error) => error);
  expect(problems.toSorted().reverse()).toEqual([
    expect.stringContaining('The species "cactus" needs the clip "needles", which the model "cactus" lacks'),
    expect.stringContaining('A chest needs the clip "open"'),
  ]);
});
