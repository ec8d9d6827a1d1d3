import { expect, type Page, test } from '@playwright/test';
import { Fingers } from './support/fingers.ts';
import { address, BY_HAND, GamePage, PHONE, skipDrawing, turnDegrees } from './support/game-page.ts';

let game: GamePage;
let page: Page;
let fingers: Fingers;

test.beforeAll(async ({ browser }) => {
  page = await browser.newPage(PHONE);
  game = new GamePage(page);
  await skipDrawing(page);
  // By way of the title, since a stick that is made while it is hidden may be off centre.
  await page.goto(address(BY_HAND.replace('level=arena&', '')));
  await page.locator('[data-choice=arena]').tap();
  await game.ready();
  fingers = await Fingers.on(game);
});
test.afterAll(() => game.close());
test.beforeEach(() => game.settle());
test.afterEach(() => fingers.cancel());

async function expectTheStickToWork() {
  await fingers.tilt(0);
  expect((await game.travelled(20)).metres).toBeGreaterThan(1);
  await fingers.lift('stick');
  await game.expectStill();
}

const INTERRUPTIONS = {
  'a cancelled touch': () => fingers.cancel(),
  'a lost focus': () => game.blur(),
  'a hidden tab': () => game.setHidden(true).then(() => game.setHidden(false)),
  'the menu': () => fingers.tap('menu').then(() => fingers.tap('menu')),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} lets go of the stick and the buttons, and a new touch works`, async () => {
    await fingers.tilt(0);
    await fingers.press('blink');
    expect((await game.step(40)).hero.state).toBe('sprint');
    await interrupt();
    await game.expectStill();
    await expect(game.control('blink')).toHaveAttribute('data-down', 'false');
    await fingers.cancel();
    await expectTheStickToWork();
  });
}

test('twenty quick taps leave no stick behind', async () => {
  const point = await game.centreOf('stick');
  for (let tap = 0; tap < 20; tap++) await fingers.tap(point);
  expect(await page.locator('.joystick').count()).toBeLessThanOrEqual(1);
  await game.expectStill();
  await expectTheStickToWork();
});

test('the stick has a dead zone, and a light tilt walks', async () => {
  await fingers.press('stick');
  await fingers.drag('stick', 0, -6);
  await game.expectStill();
  await fingers.drag('stick', 0, -20);
  expect((await game.step(30)).hero.state).toBe('walk');
});

test('after the title, a menu, full screen and a turn of the phone, eight directions each read within 5 degrees', async () => {
  await fingers.tap('menu');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('tab', { name: 'Picture' }).tap();
  await page.evaluate(() => {
    screen.orientation.lock = async (way) => Object.assign(window, { lockedTo: way });
  });
  for (const on of [true, false]) {
    await page.getByLabel('Full screen').tap();
    await page.waitForFunction((on) => (document.fullscreenElement !== null) === on, on);
  }
  expect(await page.evaluate('window.lockedTo')).toBe('landscape');
  for (let step = 0; step < 2; step++) await game.control('menu').tap();
  for (let degrees = -135; degrees <= 180; degrees += 45) {
    await fingers.tilt(degrees);
    await game.step(12);
    const went = (await game.travelled(6)).degrees;
    expect(Math.abs(((went - degrees + 540) % 360) - 180)).toBeLessThan(5);
    await fingers.lift('stick');
    await game.step(20);
  }
});

test('stick, look and attack work at once, in every order of press and release', async () => {
  const names = ['stick', 'look', 'attack'];
  const orders = names.flatMap((a) =>
    names.filter((b) => b !== a).map((b) => [a, b, names.find((c) => c !== a && c !== b)]),
  );
  for (const [index, order] of orders.entries()) {
    await game.settle();
    const before = await game.call('state');
    for (const name of order) await fingers.press(name);
    await fingers.tilt(0);
    await fingers.drag('look', 40, 0);
    const during = await game.step(2);
    expect(during.hero.state, `${order}`).toBe('attack');
    expect(turnDegrees(before.camera.yaw, during.camera.yaw), `${order}`).toBeLessThan(-10);
    const releases = orders[(index + 3) % orders.length];
    for (const [lifted, name] of releases.entries()) {
      await fingers.lift(name);
      await game.step(120);
      const stickHeld = releases.indexOf('stick') > lifted;
      const attackHeld = releases.indexOf('attack') > lifted;
      if (!attackHeld) expect((await game.travelled(10)).metres > 0.3, `${releases}`).toBe(stickHeld);
    }
  }
});

test('a sprint lasts while the stick is held', async () => {
  await fingers.tilt(0);
  await fingers.press('blink');
  await game.step(40);
  await fingers.lift('blink');
  expect((await game.step(30)).hero.state).toBe('sprint');
  await fingers.lift('stick');
  await game.step(2);
  await fingers.tilt(0);
  expect((await game.step(30)).hero.state).toBe('run');
});

test('a drag pitches the view and stops dead; a pinch zooms it and not the page', async () => {
  const reach = ({ camera, hero }) => Math.hypot(...camera.position.map((value, axis) => value - hero.position[axis]));
  const before = await game.call('state');
  await fingers.press('look');
  await fingers.drag('look', 0, 40);
  const pitched = await game.step(1);
  expect(pitched.camera.pitch).toBeGreaterThan(before.camera.pitch + 0.1);
  expect((await game.step(20)).camera.pitch).toBeCloseTo(pitched.camera.pitch, 9);

  const centre = await game.centreOf('look');
  await fingers.press('other', { x: centre.x + 60, y: centre.y + 40 });
  await fingers.drag('other', 60, 0);
  const pinched = await game.step(1);
  expect(reach(pinched)).toBeLessThan(reach(pitched) * 0.8);
  expect(pinched.camera.yaw).toBeCloseTo(pitched.camera.yaw, 9);
  await fingers.drag('other', 0, 0);
  await fingers.drag('look', 0, 0);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('the element button cycles on every tap, and picks from a wheel on a drag', async () => {
  for (const element of ['fire', 'grass', 'lightning']) {
    await fingers.tap('element');
    expect((await game.step(2)).hero.element).toBe(element);
  }
  await game.step(120);
  await fingers.press('element');
  await fingers.drag('element', 0, -50);
  await expect(page.locator('.wheel > span')).toHaveCount(5);
  await fingers.lift('element');
  expect((await game.step(2)).hero.element).toBe('water');
});

test('a tap in the row of elements picks that one', async () => {
  for (const name of ['Wind', 'Water']) {
    await game.step(120);
    await page.getByRole('button', { name, exact: true }).tap();
    expect((await game.step(2)).hero.element).toBe(name.toLowerCase());
  }
});

test('mashing, pinching and swiping down on the HUD neither zooms nor scrolls the page', async () => {
  const attack = await game.centreOf('attack');
  const gap = { x: attack.x + 45, y: attack.y - 20 };
  for (const point of [attack, attack, gap, gap]) await fingers.tap(point);
  await fingers.press('jump');
  await fingers.press('guard');
  await fingers.drag('guard', -120, -60);
  await fingers.cancel();
  for (const point of [{ x: 420, y: 10 }, { x: 110, y: 32 }, attack]) {
    await fingers.press('swipe', point);
    await fingers.drag('swipe', 0, 30);
    await fingers.drag('swipe', 0, 60);
    await fingers.lift('swipe');
  }
  const view = await page.evaluate(() => [visualViewport.scale, visualViewport.pageTop, scrollY, 'game' in window]);
  expect(view).toEqual([1, 0, 0, true]);
});

test('swiping down on a menu, even past the top of its list, does not scroll the page', async () => {
  await fingers.tap('menu');
  await page.getByRole('button', { name: 'Controls' }).tap();
  for (const point of [
    { x: 420, y: 20 },
    { x: 500, y: 120 },
  ]) {
    await fingers.press('swipe', point);
    for (const down of [40, 160]) await fingers.drag('swipe', 0, down);
    await fingers.lift('swipe');
  }
  // Emulation has no pull to refresh, so what forbids it is checked too.
  const overscroll = (box) => getComputedStyle(box).overscrollBehaviorY;
  expect(await page.locator('html').evaluate(overscroll)).toBe('none');
  expect(await page.locator('.leaf > .scroll').evaluate(overscroll)).toBe('contain');
  expect(await page.evaluate(() => [visualViewport.pageTop, scrollY, 'game' in window])).toEqual([0, 0, true]);
  await page.getByRole('button', { name: 'Resume' }).tap();
});

test('action buttons do nothing during a pause', async () => {
  const jump = await game.centreOf('jump');
  await fingers.tap('menu');
  const { tick } = await game.call('state');
  await fingers.press('jump', jump);
  expect(await game.step(5)).toMatchObject({ tick, paused: true });
  await fingers.cancel();
  await page.getByRole('button', { name: 'Resume' }).tap();
  expect((await game.step(5)).hero.state).toBe('idle');
});

test('prompts follow the device last used', async () => {
  const keyHint = game.control('jump').locator('kbd');
  await page.keyboard.press('KeyR');
  await expect(keyHint).toBeVisible();
  await fingers.tap('look');
  await expect(keyHint).toBeHidden();
});

test('tapping an enemy locks on to it', async () => {
  await page.keyboard.press('KeyT');
  await game.step(40);
  const { camera, hero } = await game.call('state');
  const id = await game.call('spawn', 'dummy', 8 * Math.sin(camera.yaw), 8 * Math.cos(camera.yaw));
  await fingers.tap({ x: 600, y: 80 });
  expect((await game.step(2)).hero.target).toBeNull();
  const belowHorizon = Math.atan2(
    camera.position[1] - 0.9,
    8 + Math.hypot(camera.position[0] - hero.position[0], camera.position[2] - hero.position[2]),
  );
  await fingers.tap({ x: 422, y: 195 * (1 + Math.tan(belowHorizon - camera.pitch) / Math.tan((24 * Math.PI) / 180)) });
  expect((await game.step(2)).hero.target).toBe(id);
});
