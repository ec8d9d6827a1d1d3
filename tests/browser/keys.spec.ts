import { expect, type Page, test } from '@playwright/test';
import { DESKTOP, GamePage, turnDegrees } from './support/game-page.ts';
import { levelFile } from './support/places.ts';

let game: GamePage;
let page: Page;

test.beforeAll(async ({ browser }) => {
  game = await GamePage.open(browser, DESKTOP);
  page = game.page;
  await page.evaluate(() => {
    const request = Element.prototype.requestPointerLock;
    window.refuseLock = true;
    Element.prototype.requestPointerLock = function () {
      return window.refuseLock ? Promise.reject(new DOMException('Too soon', 'SecurityError')) : request.call(this);
    };
  });
});
test.afterAll(() => game.close());
test.beforeEach(() => game.settle());

const menu = () => page.getByRole('dialog', { name: 'Paused' });

test('keys go by their place, so Z on a French keyboard walks forward', async () => {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  const { metres, degrees } = await game.travelled(30);
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyW', key: 'z' });
  expect(metres).toBeGreaterThan(1.5);
  expect(Math.abs(degrees)).toBeLessThan(5);
  await expect(page.locator('.key-hint kbd').first()).toHaveText('Z');
});

test('the arrows look about, and the view stops when they do', async () => {
  const before = await game.call('state');
  await page.keyboard.down('ArrowRight');
  const turned = await game.step(20);
  await page.keyboard.up('ArrowRight');
  expect(turnDegrees(before.camera.yaw, turned.camera.yaw)).toBeLessThan(-20);
  expect((await game.step(30)).camera.yaw).toBeCloseTo(turned.camera.yaw, 9);
});

test('a key let go in another window does not stay held', async () => {
  await page.keyboard.down('KeyW');
  expect((await game.travelled(20)).metres).toBeGreaterThan(1);
  await game.blur();
  await game.expectStill();
  await page.keyboard.up('KeyW');
});

test('a key pressed and released between two ticks counts, but not with Ctrl', async () => {
  await game.press('Control+Space');
  expect((await game.step(2)).hero.grounded).toBe(true);
  await game.press('Space');
  expect((await game.step(2)).hero.state).toBe('jump');
});

test('the number keys pick an element, and the HUD marks it', async () => {
  await game.press('Digit4');
  expect((await game.step(1)).hero.element).toBe('lightning');
  await expect(page.locator('.elements [data-current=true]')).toHaveText(/Lightning/);
  await game.press('KeyE');
  await game.step(30);
  await expect(game.control('skill')).toHaveText(/\d\.\d/);
});

test('a quiet HUD changes nothing in the page', async () => {
  await game.step(800);
  const changes = await page.evaluate(async () => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    let count = 0;
    for (let frame = 0; frame < 60; frame++) {
      await window.game.step(1);
      count += observer.takeRecords().length;
    }
    observer.disconnect();
    return count;
  });
  expect(changes).toBe(0);
});

test('the wheel zooms', async () => {
  const reach = ({ camera, hero }) => Math.hypot(...camera.position.map((value, axis) => value - hero.position[axis]));
  const before = reach(await game.call('state'));
  await page.mouse.move(420, 150);
  await page.mouse.wheel(0, 240);
  await expect.poll(async () => reach(await game.step(1))).toBeGreaterThan(before * 1.15);
});

test('with pointer lock refused, dragging looks and a click attacks; a later click locks', async () => {
  const before = await game.call('state');
  await page.mouse.move(400, 150);
  await page.mouse.down();
  await page.mouse.move(500, 150);
  await page.mouse.up();
  const dragged = await game.step(2);
  expect(turnDegrees(before.camera.yaw, dragged.camera.yaw)).toBeLessThan(-15);
  expect(dragged.hero.state).toBe('idle');
  await page.mouse.click(100, 300);
  expect((await game.step(2)).hero.state).toBe('attack');

  await page.evaluate('window.refuseLock = false');
  // The lock is held a moment before the page is told so.
  await page.evaluate(() =>
    document.addEventListener('pointerlockchange', () => Object.assign(window, { wasToldOfLock: true })),
  );
  await page.mouse.click(500, 150);
  await page.waitForFunction(() => window.wasToldOfLock && document.pointerLockElement !== null);
  // What the browser does on Escape.
  await page.evaluate(() => document.exitPointerLock());
  await menu().getByRole('button', { name: 'Resume' }).click();
  await page.waitForFunction(() => document.pointerLockElement !== null);
  expect((await game.step(1)).paused).toBe(false);
});

test('a hidden tab pauses the game until it shows again', async () => {
  const { tick } = await game.call('state');
  await game.setHidden(true);
  expect(await game.step(10)).toMatchObject({ tick, paused: true });
  await game.setHidden(false);
  expect(await game.step(10)).toMatchObject({ tick: tick + 10, paused: false });
});

test('the menu pauses, is worked by keys alone, and changes the controls', async () => {
  const before = await game.call('state');
  await game.press('Escape');
  await expect(menu()).toBeVisible();
  await game.press('KeyJ', 'Digit2');
  expect(await game.step(10)).toMatchObject({ tick: before.tick, paused: true });

  const sensitivity = menu().getByRole('slider', { name: 'Look sensitivity' });
  await game.press('ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowRight', 'ArrowDown');
  await game.press('KeyE', 'KeyE', 'KeyE');
  await expect(sensitivity).toBeFocused();
  await game.press('ArrowRight', 'ArrowDown', 'Space');
  await expect(sensitivity).toHaveValue('1.1');
  await expect(menu().getByLabel('Invert left and right')).toBeChecked();
  await game.press('ArrowLeft');
  await expect(menu().getByRole('button', { name: 'Settings' })).toBeFocused();
  await game.press('Escape');
  await expect(menu().locator('[data-door=settings]')).toBeFocused();
  await game.press('Escape');
  await expect(menu()).toBeHidden();

  await page.keyboard.down('ArrowRight');
  const after = await game.step(10);
  await page.keyboard.up('ArrowRight');
  expect(after.hero).toMatchObject({ state: 'idle', element: before.hero.element });
  expect(turnDegrees(before.camera.yaw, after.camera.yaw)).toBeGreaterThan(10);
});

test('keys are rebound, the hints follow, the menus still work, and a reset undoes it all', async () => {
  const slot = (control) => page.locator(`[data-binding=${control}] button`).first();
  const openKeys = async () => {
    await game.press('Escape');
    await menu().getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('tab', { name: 'Keys' }).click();
  };
  await openKeys();
  await slot('jump').press('Enter');
  await game.press('Backquote');
  await expect(page.getByRole('alertdialog')).toContainText('need that key');
  await game.press('KeyJ');
  await expect(page.getByText('Attack had J, and now has Space')).toBeVisible();
  await expect(slot('jump')).toBeFocused();
  for (const [control, code] of Object.entries({ map: 'Enter', bag: 'KeyE' })) {
    await slot(control).press('Enter');
    await game.press(code);
  }
  await game.press('Escape', 'Escape', 'KeyJ');
  expect((await game.step(2)).hero.state).toBe('jump');
  await expect(game.control('attack').locator('kbd')).toHaveText('Space');
  expect(await page.evaluate(() => JSON.parse(localStorage['fivefold.settings']).keys.jump)).toEqual(['KeyJ']);

  await game.press('KeyE');
  await expect(page.getByRole('tab', { name: 'All', selected: true })).toBeVisible();
  await game.press('KeyE');
  await expect(page.getByRole('tab', { name: 'Weapons', selected: true })).toBeVisible();
  await game.press('Escape');
  await openKeys();
  await page.locator('[data-row=resetKeys]').press('Enter');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Reset' }).press('Enter');
  await game.press('Escape', 'Escape');
  await expect(game.control('attack').locator('kbd')).toHaveText('J');
});

test('Backquote opens and closes the inspector', async () => {
  await game.press('Backquote');
  await expect(page.locator('#inspector > *')).not.toHaveCount(0);
  await game.press('Backquote');
  await expect(page.locator('#inspector > *')).toHaveCount(0);
});

test('the menu travels to the island, where a sign can be read and a chest opened', async () => {
  await game.press('Escape');
  await menu().getByRole('button', { name: 'Travel' }).click();
  await menu()
    .getByRole('button', { name: /The island/ })
    .click();
  await page.waitForFunction(async () => (await window.game.state()).level === 'island');
  await expect(page.locator('#cover')).toBeHidden({ timeout: 120_000 });
  const { objects } = levelFile('island');
  const use = async ({ at }, words) => {
    await game.call('teleport', at[0] + 1, at[1]);
    await game.step(5);
    await expect(game.control('interact')).toHaveAccessibleName(words);
    await game.press('KeyF');
    return game.step(5);
  };

  const sign = objects.find(({ kind }) => kind === 'sign');
  expect((await use(sign, 'Read')).paused).toBe(true);
  await expect(page.getByRole('dialog', { name: sign.title })).toContainText(sign.text);
  await game.press('KeyF');
  expect((await game.step(5)).paused).toBe(false);

  const chest = objects.find(({ kind, elevationMetres }) => kind === 'chest' && !elevationMetres);
  expect((await use(chest, 'Open')).coins).toBe(chest.coins);
  await expect(page.getByText(`+${chest.coins} coins`)).toBeVisible();
});
