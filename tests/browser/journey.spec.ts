import { expect, test } from '@playwright/test';
import { DESKTOP, PHONE, whereIs } from './support/game-page.ts';
import { byKeys, byTouch } from './support/hands.ts';
import { choice, openTitle } from './support/saved-games.ts';

// The console only saves walking, and hands over a wound, two potions and three gels. All else is done as a player does it.

const REACH_METRES = 2.2;
const FIRST_CAMP = [14, 124];

async function approach(game, hands, findActor) {
  for (let state = await game.step(1), strides = 0; ; state = await game.step(8)) {
    // A foe can fall on the way there.
    const { metres, degrees } = whereIs(state, findActor(state) ?? state.hero);
    if (metres < REACH_METRES) return hands.stop();
    expect(strides++).toBeLessThan(60);
    await hands.walk(degrees);
  }
}

async function clearTheCamp(game, hands) {
  await game.call('teleport', ...FIRST_CAMP);
  const foeIn = (state) =>
    state.actors.find((actor) => actor.kind.includes('mushroom') && actor.hp > 0 && whereIs(state, actor).metres < 20);
  for (let state = await game.step(30); foeIn(state); state = await game.step(20)) {
    expect(state.tick).toBeLessThan(5000);
    await approach(game, hands, foeIn);
    await hands.press('attack');
  }
}

/** Speaks to a villager, and gives each answer in turn as it is offered. */
async function speak(game, hands, kind, ...answers) {
  const { page } = game;
  const find = ({ actors }) => actors.find((actor) => actor.kind === kind);
  const { position, yaw } = find(await game.call('state'));
  await game.call('teleport', position[0] + 3 * Math.sin(yaw), position[2] + 3 * Math.cos(yaw));
  await approach(game, hands, find);
  await game.step(30);
  await hands.press('interact');
  await game.step(2);
  const dialogue = page.locator('.dialogue');
  await expect(dialogue).toBeVisible();
  for (let lines = 0; await dialogue.isVisible(); lines++) {
    expect(lines).toBeLessThan(40);
    const offered = page.locator('[data-choice]');
    if (await offered.first().isVisible())
      await hands.choose(answers.length > 0 ? page.locator(`[data-choice=${answers.shift()}]`) : offered.last());
    else await hands.readOn();
    await game.step(20);
  }
  expect(answers).toEqual([]);
}

async function playAndReload(browser, device, handsFor) {
  const game = await openTitle(await browser.newContext(device));
  const { page } = game;
  const hands = await handsFor(game);

  const happened = async () => (await game.call('events')).map(({ type }) => type);
  await hands.choose(choice(game, 'new'));
  await game.ready();

  await clearTheCamp(game, hands);
  await game.step(240);
  expect(await happened()).toEqual(expect.arrayContaining(['died', 'pickedUp']));

  await game.call('give', 'potion', 2);
  const { hero, bag } = await game.call('state');
  await game.call('hit', hero.id, { damage: 200 });
  await game.step(700);
  await hands.press('quick1');
  expect((await game.step(30)).bag.potion).toBe(bag.potion - 1);

  await speak(game, hands, 'smith', 'decent-edge', 'once');
  await speak(game, hands, 'smith', 'smithy');
  await hands.choose(game.button('Skip hammer'));
  await expect(page.locator('.detail h3')).toContainText('+1');
  await hands.back();
  await speak(game, hands, 'smith', 'decent-edge');

  await game.call('give', 'slime-gel', 3);
  await speak(game, hands, 'alchemist', 'bench');
  await hands.choose(game.button('Synthesise'));
  await hands.back();
  expect(await happened()).toEqual(expect.arrayContaining(['enhanced', 'questFinished', 'synthesised']));

  const before = await game.step(1);
  const save = await game.call('exportSave');
  await page.reload();
  await hands.choose(choice(game, 'continue'));
  await game.ready();
  expect(await game.call('exportSave')).toBe(save);
  const after = await game.step(1);
  expect(after).toMatchObject({ bag: before.bag, coins: before.coins, hero: { maxHp: before.hero.maxHp } });
  expect(after.bag).toMatchObject({ 'clear-gel': 1, 'leather-cap': 1 });
  expect(whereIs(after, before.hero).metres).toBeLessThan(3);
  const { quests, items } = JSON.parse(save).progress;
  expect(quests.finished).toContain('decent-edge');
  expect(items.gear[0].enhancement).toBe(1);
  await game.close();
}

test('by keys, a new journey has a kill, a pick-up, a potion, an enhancement, a synthesis and a quest, all there after a reload', ({
  browser,
}) => playAndReload(browser, DESKTOP, byKeys));

test('and by touch', ({ browser }) => playAndReload(browser, PHONE, byTouch));
