import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { GamePage, PHONE } from './support/game-page.ts';

const { keepers, hammer } = JSON.parse(readFileSync('assets/data/trades.json', 'utf8'));
const { people } = JSON.parse(readFileSync('levels/arena.json', 'utf8')).village;
const SIZES = [
  { width: 667, height: 375 },
  { width: 390, height: 844 },
  { width: 1920, height: 1080 },
];

let game: GamePage;
let page: Page;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  game = await GamePage.open(browser, PHONE);
  page = game.page;
  const items = { 'slime-gel': 11, 'rough-whetstone': 1, copper: 1, 'tide-sabre': 1, 'leather-cap': 2000 };
  await game.call('grant', { coins: 1000, items });
});
test.afterAll(() => game.close());

async function visit(station) {
  const [x, z] = people.find(({ kind }) => kind === keepers[station]).at;
  await game.call('open', null);
  await game.call('teleport', x + 2, z);
  await game.call('open', station);
  await expect(page.locator(`.counter.${station}`)).toBeVisible();
}

const button = (name) => page.getByRole('button', { name, exact: true });
const option = (name) => page.getByRole('option', { name });
const bag = async () => (await game.call('state')).bag;

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Goes along the first row of tiles. */
async function walkTo(name) {
  const title = page.locator('.detail h3');
  await page.getByRole('listbox').focus();
  for (let steps = 0; steps < 3 && (await title.textContent()) !== name; steps++) await press('ArrowRight');
  await expect(title).toHaveText(name);
}

/** The clock is stopped, so a press counts as up to four ticks late, and is made two early. */
async function hammerOut(strike) {
  await expect(page.locator('.hammer-rings')).toBeAttached();
  await strike();
  await game.step(2);
  for (const cueTicks of hammer.cueTicks) {
    await game.step(cueTicks - 4);
    await strike();
    await game.step(hammer.restTicks + 2);
  }
  await expect(page.getByRole('dialog', { name: 'Masterwork' })).toBeVisible();
}

/** What lies off the screen, what is cut off sideways, and which boxes overlap. */
function faultsIn(selector) {
  return page.evaluate((selector) => {
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return shown.flatMap((element, index) => {
      const box = element.getBoundingClientRect();
      const isOff = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const isCut = element.scrollWidth > element.clientWidth + 1;
      const others = shown.slice(index + 1).filter((other) => overlap(box, other.getBoundingClientRect()));
      return isOff || isCut || others.length > 0 ? [element.className] : [];
    });
  }, selector);
}

test('by touch: buys several, sells a rare thing after a question, and buys it back', async () => {
  await visit('shop');
  await option('Apple').tap();
  await button('More').tap();
  await button('Buy').tap();
  expect(await bag()).toMatchObject({ apple: 2 });
  await page.getByRole('tab', { name: 'Sell' }).tap();
  await option('Tide sabre').tap();
  await button('Sell').tap();
  expect(await bag()).toHaveProperty('tide-sabre');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Sell' }).tap();
  expect(await bag()).not.toHaveProperty('tide-sabre');
  await page.getByRole('tab', { name: 'Buy back' }).tap();
  await button('Buy back').tap();
  expect(await game.call('state')).toMatchObject({ coins: 976, bag: { 'tide-sabre': 1 } });
});

test('by keys: synthesises two at once, and follows a missing ingredient to the map and back', async () => {
  await visit('bench');
  await walkTo('Clear gel');
  await press('Enter', 'ArrowLeft', 'ArrowLeft');
  await expect(button('More')).toBeFocused();
  await press('Enter', 'KeyR');
  expect(await bag()).toMatchObject({ 'slime-gel': 5, 'clear-gel': 2 });
  await press('KeyE');
  await walkTo('Mushroom skewer');
  await press('Tab', 'Enter');
  await expect(page.locator('.counter')).toBeHidden();
  expect((await game.call('state')).ping).not.toBeNull();
  await press('Escape');
  await expect(page.locator('.detail h3')).toHaveText('Mushroom skewer');
});

test('the hammer game is played by touch, and by keys', async () => {
  await visit('smithy');
  await button('Enhance').tap();
  await hammerOut(() => page.touchscreen.tap(500, 120));
  await button('Done').tap();
  await expect(page.locator('.detail h3')).toContainText('+1');
  await press('KeyR');
  await hammerOut(() => press('Space'));
  await press('Enter');
  await expect(page.locator('.detail h3')).toContainText('+2');
  await expect(page.locator('.detail .lines').first()).toContainText('+8%');
});

test('nothing is cut off or overlaps', async () => {
  const parts =
    '.frame-head > *, .counter-keeper, .tiles, .detail > header, .detail-body, .detail > .buttons > :not(:has(.shortcut))';
  for (const station of Object.keys(keepers)) {
    await visit(station);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      expect(await faultsIn(parts), `${station} at ${size.width}`).toEqual([]);
    }
  }
  await game.call('give', 'rough-whetstone', 1);
  await visit('smithy');
  await press('ArrowRight', 'KeyR');
  await expect(page.locator('.hammer-hint')).toBeVisible();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    expect(await faultsIn('.hammer-hint, .hammer-score, .hammer-skip, [data-control=menu]')).toEqual([]);
  }
});
