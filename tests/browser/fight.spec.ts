import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { DESKTOP, GamePage, PHONE, whereIs } from './support/game-page.ts';
import { byKeys, byTouch } from './support/hands.ts';

const REACH_METRES = 2.4;

/** Closes in on a mushroom, wets it, burns it and finishes it with the sword. The console only places and watches it. */
async function fightToTheKill(game, { walk, stop, press }) {
  const id = await game.call('spawn', 'mushroom', 3, 9);
  const plan = ['skill', 'element', 'skill'];
  let state = await game.step(1);
  const foe = () => state.actors.find((actor) => actor.id === id);
  while (foe().hp > 0 && state.tick < 3600) {
    const { metres, degrees } = whereIs(state, foe());
    if (metres > REACH_METRES) {
      await walk(degrees);
      state = await game.step(10);
      continue;
    }
    await stop();
    const free = ['idle', 'walk', 'run'].includes(state.hero.state);
    if (plan.length === 0 || free) await press(plan.shift() ?? 'attack');
    state = await game.step(14);
  }
  const events = await game.call('events');
  expect(events).toContainEqual(expect.objectContaining({ type: 'reaction', name: 'vaporize', target: id }));
  expect(events).toContainEqual(expect.objectContaining({ type: 'died', target: id }));
  expect(state.hero.hp).toBeGreaterThan(0);
}

async function expectAPicture(game) {
  await game.call('draw');
  const hideInterface = '#interface, #surface { display: none }';
  const { entropy } = await sharp(await game.page.screenshot({ style: hideInterface })).stats();
  expect(entropy).toBeGreaterThan(4);
}

async function expectTheSameInNode(game, file) {
  writeFileSync(file, await game.call('recording'));
  const printed = execFileSync('npm', ['run', '--silent', 'replay', '--', file], { encoding: 'utf8' });
  expect(printed).toContain(String(await game.call('hash')));
}

test('a fight is won by keys alone, with no look keys, and replays in Node to the same hash', async ({
  browser,
}, info) => {
  const game = await GamePage.open(browser, DESKTOP, { draws: true });
  const { keyboard } = game.page;
  await fightToTheKill(game, byKeys(game));
  await expectAPicture(game);
  await keyboard.press('Escape');
  await game.step(5);
  await keyboard.press('Escape');
  await game.step(5);
  await expectTheSameInNode(game, info.outputPath('keys.json'));
  await game.close();
});

test('a fight is won by touch alone, and replays in Node to the same hash', async ({ browser }, info) => {
  const game = await GamePage.open(browser, PHONE, { draws: true, query: 'level=arena&seed=11&manual&debug=console' });
  await fightToTheKill(game, await byTouch(game));
  await expectAPicture(game);
  await expectTheSameInNode(game, info.outputPath('touch.json'));
  await game.close();
});
