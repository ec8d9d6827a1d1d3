import { expect, type Page, test } from '@playwright/test';
import { SCREEN_NAMES } from '../../src/ui/screen-names.ts';
import { address, BY_HAND, DESKTOP, GamePage, PHONE } from './support/game-page.ts';
import { setScreen } from './support/geometry.ts';
import { reachTheBoard, standBy } from './support/places.ts';
import { tourTabs } from './support/tabs.ts';

const SIZES = [
  { width: 667, height: 375, leastPixels: 44 },
  { width: 844, height: 390, leastPixels: 44, insets: { left: 47, bottom: 21 } },
  { width: 844, height: 390, leastPixels: 44, insets: { right: 47, bottom: 21 } },
  { width: 390, height: 844, leastPixels: 44, insets: { top: 47, bottom: 34 } },
  { width: 1920, height: 1080 },
];
const GEAR = ['fivefold-blade', 'tide-sabre', 'dancer-hood', 'dancer-cloak', 'sage-robe', 'prism-pendant'];
const STACKS = ['potion', 'harvest-feast', 'chipped-arrowhead', 'slime-gel', 'rough-whetstone', 'copper'];

let game: GamePage;
let page: Page;

test.beforeAll(async ({ browser }) => {
  game = await GamePage.open(browser, PHONE);
  page = game.page;
  for (const kind of ['ranger', 'mage']) await game.call('recruit', kind);
  const items = Object.fromEntries([...GEAR.map((id) => [id, 1]), ...STACKS.map((id) => [id, 128])]);
  await game.call('grant', { coins: 123_456, experience: 2000, items });
});
test.afterAll(() => game.close());
test.afterEach(() => game.call('open', null));

const chosen = () => page.getByRole('option', { selected: true });

async function resize({ leastPixels, ...screen }, page = game.page) {
  await setScreen(page, screen);
  await page.evaluate((isTouch) => {
    window.dispatchEvent(new PointerEvent('pointerdown', { pointerType: isTouch ? 'touch' : 'mouse' }));
    window.dispatchEvent(new MouseEvent('click', { detail: 1 }));
  }, leastPixels > 0);
}

async function expectSound(name, size, page = game.page) {
  await page.waitForSelector('.title-screen, .screen, .veil, .activity > :not(.remark)', { state: 'attached' });
  expect.soft(await page.getByText('did not load').count(), name).toBe(0);
  const folder = process.env.PICTURES;
  if (folder) await page.screenshot({ path: `${folder}/${size.width}-${name}.png`, animations: 'disabled' });
  expect.soft(await tourTabs(page, size), `${name} at ${size.width} ${JSON.stringify(size.insets)}`).toEqual([]);
}

async function expectSoundAtEachSize(name, page = game.page) {
  for (const size of SIZES) {
    await resize(size, page);
    await expectSound(name, size, page);
  }
  await resize(SIZES[0], page);
}

test('nothing on any screen is clipped, overlapping or out of reach', async () => {
  const BEHIND = { menu: '[data-door=party]', character: '[data-slot=body]' };
  for (const size of SIZES) {
    await resize(size);
    for (const name of SCREEN_NAMES) {
      await game.call('open', name);
      await expectSound(name, size);
      if (name in BEHIND) {
        await page.locator(BEHIND[name]).dispatchEvent('click');
        await expectSound(`${name}-page`, size);
      }
      await game.call('open', null);
    }
  }
  await resize(SIZES[0]);
});

test('nor in a dialogue or at the anvil', async () => {
  await standBy(game, 'smith');
  await game.step(10);
  await game.press('KeyF');
  await game.step(2);
  await game.step(200);
  await expectSoundAtEachSize('dialogue');
  await game.button('Goodbye').tap();
  await game.step(2);
  await game.call('ask', { type: 'enhance', gear: 1, hammer: true });
  await game.step(90);
  await expectSoundAtEachSize('hammer');
  await game.call('ask', { type: 'leaveAnvil' });
  await game.step(2);
});

test("nor on the Descent's board", async ({ browser }) => {
  const run = await GamePage.open(browser, PHONE, { query: BY_HAND.replace('arena&seed=7', 'descent&seed=1') });
  await reachTheBoard(run);
  await run.call('ask', { type: 'roll' });
  await run.stepUntil('.board-way', 200);
  await expectSoundAtEachSize('fork', run.page);
  await run.page.locator('.board-way', { hasText: 'Boon' }).first().tap();
  await run.stepUntil('.board-card', 200);
  await expectSoundAtEachSize('boons', run.page);
  await run.close();
});

test('nor at the title', async ({ browser }) => {
  const title = await browser.newPage(PHONE);
  await title.goto(address(''));
  await title.locator('[data-choice]').first().waitFor();
  await expectSoundAtEachSize('title', title);
  await title.locator('[data-choice=settings]').tap();
  await expectSoundAtEachSize('title-settings', title);
  await title.context().close();
});

test('by touch, gear is compared and put on, and food goes in a quick slot', async () => {
  await game.control('bag').tap();
  await page.getByRole('tab', { name: 'Weapons' }).tap();
  await page.getByRole('option', { name: /Tide sabre/ }).tap();
  await expect(page.getByRole('region', { name: 'Tide sabre' })).toContainText('In place of');
  await game.button('Equip').tap();
  await expect(chosen()).toHaveAccessibleName(/Tide sabre, Equipped/);
  await page.getByRole('tab', { name: 'Food' }).tap();
  await page.getByRole('option', { name: /Harvest feast/ }).tap();
  await game.button('Quick slot 1').tap();
  await game.control('menu').tap();
  await game.control('quick1').tap();
  expect((await game.step(2)).bag['harvest-feast']).toBe(127);
  await expect(game.control('quick1')).toContainText('127');
});

test('the first tap after a key lands on what was under the finger, though the screen is then laid out anew', async () => {
  await game.call('open', 'menu');
  await expect(game.button('Resume')).toBeVisible();
  await game.press('ArrowRight');
  await expect(page.locator('html')).toHaveAttribute('data-device', 'keyboard');
  await game.button('Reactions').tap();
  await expect(page.getByRole('heading', { name: 'Reactions' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-device', 'touch');
});

test('by keys, 2,000 items are a few dozen tiles, and Escape goes back one step at a time', async () => {
  await game.call('give', 'leather-cap', 2000);
  await game.press('Escape');
  await expect(game.button('Resume')).toBeFocused();
  await game.press('ArrowRight', 'ArrowRight', 'Enter');
  // By way of an empty tab, which must not lose the keyboard's place.
  for (const name of ['Quest items', 'Armour']) await page.getByRole('tab', { name }).dispatchEvent('click');
  await game.press('End');
  await expect(chosen()).toHaveAttribute('aria-posinset', '2003');
  await expect(chosen()).toBeInViewport({ ratio: 0.9 });
  expect(await page.getByRole('option').count()).toBeLessThan(70);
  await game.press('Home', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'Enter');
  await expect(game.button('Equip')).toBeFocused();
  await game.press('Enter');
  await expect(chosen()).toHaveAccessibleName(/Equipped/);
  await expect(chosen()).toHaveAttribute('aria-posinset', '2');
  await game.press('KeyE');
  await expect(chosen()).toHaveAccessibleName(/Prism pendant/);
  await game.press('Escape');
  await expect(game.button('Bag')).toBeFocused();
  await game.press('Escape');
  expect((await game.step()).paused).toBe(false);
});

test('screens that fail to arrive say so, and can be fetched again', async ({ browser }) => {
  const prepare = (page) => page.route(/registry.*\.js/, (route) => route.abort());
  const offline = await GamePage.open(browser, DESKTOP, { prepare });
  await offline.page.keyboard.press('KeyB');
  await expect(offline.page.getByRole('alertdialog')).toContainText('did not load');
  await offline.page.unrouteAll();
  await offline.page.keyboard.press('Enter');
  await expect(offline.page.getByRole('dialog', { name: 'Bag' })).toBeVisible({ timeout: 5000 });
  await offline.close();
});

test('something new in the HUD or on a screen does not restyle all the rest', async ({ browser }) => {
  for (const [screen, parent] of [
    [null, '.feed'],
    ['bag', '.tiles > div'],
  ]) {
    await game.call('open', screen);
    await page.waitForSelector(screen ? '[role=option]' : parent, { state: 'attached' });
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    const all = await page.evaluate((parent) => {
      const added = document.createElement('li');
      void document.body.offsetWidth;
      console.timeStamp('adding');
      document.querySelector(parent).append(added);
      void added.offsetWidth;
      added.remove();
      return document.querySelectorAll('#app *').length;
    }, parent);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const { ts } = traceEvents.find(({ args }) => args?.data?.message === 'adding');
    const restyle = traceEvents.find((event) => event.name === 'UpdateLayoutTree' && event.ts > ts);
    expect(restyle.args.elementCount, parent).toBeLessThan(all / 2);
  }
});
