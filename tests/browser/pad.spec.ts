import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { address, BY_HAND, DESKTOP, GamePage, skipDrawing, turnDegrees } from './support/game-page.ts';
import { Pad } from './support/pad.ts';
import { reachTheBoard, standBy } from './support/places.ts';

const { hammer } = JSON.parse(readFileSync('assets/data/trades.json', 'utf8'));

let game: GamePage;
let page: Page;
let pad: Pad;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  page = await browser.newPage(DESKTOP);
  game = new GamePage(page);
  pad = new Pad(page);
  await skipDrawing(page);
  await Pad.install(page);
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.wakeLock = { released: false, release: async () => Object.assign(window.wakeLock, { released: true }) };
      return window.wakeLock;
    };
  });
});
test.afterAll(() => game.close());

const door = (name) => page.locator(`[data-door=${name}]`);
const isAwake = () => page.evaluate('window.wakeLock?.released === false');

test("a pad works a failure's cover, and then the title and its settings", async () => {
  await page.goto(address('seed=none'));
  await expect(page.locator('#cover')).toHaveAttribute('data-mode', 'notice');
  await pad.plugIn();
  await pad.press('A');
  await expect(page.locator('#cover button:focus')).toBeVisible();
  await Promise.all([page.waitForURL(process.env.SITE_ADDRESS), pad.down('A').catch(() => {})]);

  await page.goto(address(BY_HAND.replace('level=arena&seed=7', 'seed=1')));
  await page.locator('[data-choice=settings]').waitFor();
  await pad.plugIn();
  await pad.choose(page.locator('[data-choice=settings]'));
  await pad.press('RB', 'down', 'down', 'right');
  await expect(page.getByRole('radio', { name: '30' })).toBeChecked();
  await pad.press('RB', 'left', 'left');
  await expect(page.locator('[name=masterVolume]')).toHaveValue('70');
  await pad.press('B');
  await pad.choose(page.locator('[data-choice=arena]'));
  await game.ready();
  await expect(game.control('attack').locator('kbd')).toHaveText('X');
  expect((await game.step(2)).hero.state).toBe('idle');
});

test('a step reads the pad, with no frame between', async () => {
  const state = await page.evaluate(async () => {
    window.pad.buttons[0] = { pressed: true, value: 1 };
    await window.game.step(2);
    return window.game.state();
  });
  expect(state.hero.state).toBe('jump');
  await pad.up('A');
});

test('the sticks move and look, and the view stops when the stick does', async () => {
  await game.settle();
  await pad.tilt('left', 0.12, -0.12);
  await game.expectStill();
  await pad.tilt('left', 0.7, -0.7);
  await game.step(12);
  expect(Math.abs((await game.travelled(6)).degrees - 45)).toBeLessThan(5);
  await pad.tilt('left', 0, 0);
  const before = await game.step(30);
  await pad.tilt('right', 1, 0);
  const turned = await game.step(10);
  await pad.tilt('right', 0, 0);
  expect(turnDegrees(before.camera.yaw, turned.camera.yaw)).toBeLessThan(-25);
  expect((await game.step(30)).camera.yaw).toBeCloseTo(turned.camera.yaw, 9);
});

test('a bumper cycles the elements, or held opens the wheel; a blow rumbles', async () => {
  await game.settle();
  await pad.press('RB');
  expect((await game.step(120)).hero.element).toBe('fire');
  await pad.down('RB');
  await game.step(20);
  await pad.tilt('right', -1, -0.3);
  await pad.tilt('right', 0, 0);
  await pad.up('RB');
  expect((await game.step(2)).hero.element).toBe('wind');
  await game.call('spawn', 'dummy', 0, 2);
  await pad.press('X');
  await game.step(60);
  expect(await page.evaluate('window.rumbles.length')).toBeGreaterThan(0);
});

test('unplugging lets go and pauses, and any device takes over with no reload', async () => {
  await game.settle();
  await pad.tilt('left', 0, 1);
  await pad.down('B');
  expect((await game.step(40)).hero.state).toBe('sprint');
  expect(await isAwake()).toBe(true);
  await pad.unplug();
  await expect(page.getByText('The gamepad was disconnected')).toBeVisible();
  await expect(game.button('Resume')).toBeFocused();
  expect([(await game.step()).paused, await isAwake()]).toEqual([true, false]);
  await page.keyboard.press('Enter');
  await game.expectStill();
  await expect(game.control('attack').locator('kbd')).toHaveText('J');
  await pad.plugIn('DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)');
  await pad.press('LT');
  await expect(game.control('guard').locator('kbd')).toHaveText('L2');
});

test('the menu leads to every screen and back, and the bag is worked', async () => {
  await game.call('grant', { coins: 1000, items: { 'tide-sabre': 1, 'rough-whetstone': 1, copper: 1 } });
  await pad.tilt('left', 1, 0);
  await pad.press('menu');
  await pad.tilt('left', 0, 0);
  await expect(game.button('Resume'), 'a stick held from play stays out of the menu').toBeFocused();
  for (const name of ['character', 'journal', 'reactions', 'party']) {
    await pad.choose(door(name));
    await expect(page.locator('.frame')).toBeVisible();
    await pad.press('B');
    await expect(door(name)).toBeFocused();
  }
  await pad.choose(door('bag'));
  await pad.press('RB', 'right');
  const weapon = await page.locator('.detail h3').textContent();
  await pad.press('X');
  await expect(page.getByRole('option', { selected: true })).toHaveAccessibleName(new RegExp(`${weapon}.*Equipped`));
  await pad.press('menu');
  expect((await game.step()).paused).toBe(false);
});

test('the map is aimed and pinged', async () => {
  await pad.press('view');
  await expect(page.locator('.crosshair')).toBeVisible();
  await pad.press('RB');
  await expect(game.button('Guide me')).toBeVisible();
  await pad.press('Y');
  expect((await game.call('state')).ping).not.toBeNull();
  await pad.press('RT', 'down');
  expect((await game.call('state')).ping).toBeNull();
  await pad.press('view');
  expect((await game.step()).paused).toBe(false);
});

test('a talk leads to the smithy, and the hammer is swung', async () => {
  await game.settle();
  await standBy(game, 'smith');
  await game.step(10);
  await pad.press('RT');
  await game.step(2);
  await pad.choose(page.locator('[data-look=smithy]'));
  await game.step(2);
  await expect(page.locator('.counter.smithy')).toBeVisible();
  await pad.press('Y');
  await game.step(2);
  await expect(page.locator('.hammer-hint kbd')).toBeVisible();
  await pad.press('A');
  await game.step(hammer.cueTicks[0] - 2);
  await pad.press('A');
  await game.step(2);
  await expect(page.locator('.hammer-score [data-grade]')).toHaveCount(1);
  await pad.press('RT');
  await expect(page.locator('.detail h3')).toContainText('+1');
  await pad.press('B');
});

test("the Descent's board is thrown and chosen on", async () => {
  await game.call('travel', 'descent');
  await game.call('ask', { type: 'beginRun', seed: 1, pure: false });
  await reachTheBoard(game);
  await pad.press('A');
  await game.stepUntil('.board-way', 200);
  await pad.choose(page.locator('.board-way', { hasText: 'Boon' }).first());
  await game.stepUntil('.board-card', 200);
  await pad.choose(page.locator('.board-card').last());
  await expect(page.locator('.board-card')).toHaveCount(0);
});

test('the bar of advice is answered from the menu', async () => {
  await page.evaluate(() => window.dispatchEvent(new Event('vite:preloadError')));
  await pad.press('menu', 'right');
  await expect(page.locator('#advice').getByRole('button', { name: 'Reload' })).toBeFocused();
  await pad.press('right', 'A');
  await expect(page.locator('#advice')).toBeHidden();
  await pad.press('down');
  await expect(page.locator('.hub :focus')).toBeVisible();
});
