import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { GamePage, PHONE } from './support/game-page.ts';
import { faultsOfScreen } from './support/geometry.ts';
import { standBy } from './support/places.ts';

const { keepers, hammer } = JSON.parse(readFileSync('assets/data/trades.json', 'utf8'));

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
  await game.call('open', null);
  await standBy(game, keepers[station], 2);
  await game.call('open', station);
  await expect(page.locator(`.counter.${station}`)).toBeVisible();
}

const option = (name) => page.getByRole('option', { name });
/** Waiting for a control to come to rest takes frames, which are slow without a GPU. */
const tap = (control) => control.tap({ force: true });
const bag = async () => (await game.call('state')).bag;

/** Goes along the first row of tiles. */
async function walkTo(name) {
  const title = page.locator('.detail h3');
  await page.getByRole('listbox').focus();
  for (let steps = 0; steps < 3 && (await title.textContent()) !== name; steps++) await game.press('ArrowRight');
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

/** In the hammer game the whole screen is the strike button, with all else over it. */
async function expectWhole(what) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const faults = (await page.evaluate(faultsOfScreen)).filter(
      (fault) => !/overlaps "Strike"|"Strike" overlaps/.test(fault),
    );
    expect.soft(faults, `${what} at ${size.width}`).toEqual([]);
  }
}

test('by touch: buys several, sells a rare thing after a question, and buys it back', async () => {
  await visit('shop');
  await tap(option('Apple'));
  await tap(game.button('More'));
  await tap(game.button('Buy'));
  expect(await bag()).toMatchObject({ apple: 2 });
  await tap(page.getByRole('tab', { name: 'Sell' }));
  await tap(option('Tide sabre'));
  await tap(game.button('Sell'));
  expect(await bag()).toHaveProperty('tide-sabre');
  await tap(page.getByRole('alertdialog').getByRole('button', { name: 'Sell' }));
  expect(await bag()).not.toHaveProperty('tide-sabre');
  await tap(page.getByRole('tab', { name: 'Buy back' }));
  await tap(game.button('Buy back'));
  expect(await game.call('state')).toMatchObject({ coins: 976, bag: { 'tide-sabre': 1 } });
});

test('by keys: synthesises two at once, and follows a missing ingredient to the map and back', async () => {
  await visit('bench');
  await walkTo('Clear gel');
  await game.press('Enter', 'ArrowLeft', 'ArrowLeft');
  await expect(game.button('More')).toBeFocused();
  await game.press('Enter', 'KeyR');
  expect(await bag()).toMatchObject({ 'slime-gel': 5, 'clear-gel': 2 });
  await game.press('KeyE');
  await walkTo('Mushroom skewer');
  await game.press('Tab', 'Enter');
  await expect(page.locator('.counter')).toBeHidden();
  expect((await game.call('state')).ping).not.toBeNull();
  await game.press('Escape');
  await expect(page.locator('.detail h3')).toHaveText('Mushroom skewer');
});

test('the hammer game is played by touch, and by keys', async () => {
  await visit('smithy');
  await tap(game.button('Enhance'));
  await hammerOut(() => page.touchscreen.tap(500, 120));
  await tap(game.button('Done'));
  await expect(page.locator('.detail h3')).toContainText('+1');
  await game.press('KeyR');
  await hammerOut(() => game.press('Space'));
  await game.press('Enter');
  await expect(page.locator('.detail h3')).toContainText('+2');
  await expect(page.locator('.detail > header')).toContainText('+8%');
});

test('nothing is cut off or overlaps', async () => {
  await game.call('grant', { items: { 'rough-whetstone': 1, 'chipped-arrowhead': 1 } });
  for (const station of ['shop', 'bench', 'smithy']) {
    await visit(station);
    for (let tab = await page.getByRole('tab').count(); tab > 0; tab--) {
      await page
        .getByRole('listbox')
        .or(page.getByRole('tab', { selected: true }))
        .last()
        .press('End');
      await expectWhole(`${station} ${tab}`);
      await game.press('KeyE');
    }
  }
  await game.press('KeyR');
  await expect(page.locator('.hammer-hint')).toBeVisible();
  await expectWhole('the hammer');
});
