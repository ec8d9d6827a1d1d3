import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DESKTOP, GamePage } from './support/game-page.ts';
import { choice, openTitle, touchStore } from './support/saved-games.ts';

test.describe.configure({ mode: 'serial' });

/** A save in the arena, which loads much faster than the island. */
let arenaSave = '';
test.beforeAll(async ({ browser }) => {
  const game = await GamePage.open(browser, DESKTOP);
  await game.call('give', 'potion', 40);
  arenaSave = await game.call('exportSave');
  expect(await game.page.evaluate(() => indexedDB.databases()), 'a throwaway game leaves saves alone').toEqual([]);
  await game.close();
});

const entry = (text) => ({ text, savedAt: 1e12 });
const potions = async (game) => (await game.call('state')).bag.potion;

async function titleWith(context, values) {
  const game = await openTitle(context);
  await touchStore(game, values);
  await game.page.reload();
  return game;
}

async function carryOn(game) {
  await choice(game, 'continue').click();
  await game.ready();
  return game;
}

async function importFile(game, text) {
  const choosing = game.page.waitForEvent('filechooser');
  await game.button('Import').click();
  await (await choosing).setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('closing the tab at once loses nothing, and a second tab stops the first', async ({ browser }) => {
  const context = await browser.newContext(DESKTOP);
  const first = await carryOn(await titleWith(context, { current: entry(arenaSave) }));
  const start = await potions(first);
  await first.page.evaluate(async () => {
    await window.game.teleport(9, -4);
    await window.game.give('potion', 2);
    location.replace('about:blank');
  });
  await first.page.waitForURL('about:blank');
  await first.page.close();

  const second = await carryOn(await openTitle(context));
  const { bag, hero } = await second.call('state');
  expect([bag.potion, hero.position[0], hero.position[2]]).toEqual([start + 2, 9, -4]);

  const third = await openTitle(context);
  await second.call('give', 'potion', 1);
  await expect.poll(async () => JSON.stringify(await touchStore(third))).toContain(`${start + 3}`);
  await carryOn(third);
  expect(await potions(third)).toBe(start + 3);
  await expect(second.page.locator('#cover')).toContainText('opened in another tab');
  const { current } = Object.fromEntries(await touchStore(third));
  await second.call('give', 'potion', 100);
  await second.setHidden(true);
  expect(Object.fromEntries(await touchStore(second)).current.text).toBe(current.text);
  await second.page.close();
  await third.close();
});

test('a lost context, an error and a place that will not load each keep the journey, and offer a way on', async ({
  browser,
}) => {
  const game = await titleWith(await browser.newContext(DESKTOP), { current: entry(arenaSave) });
  const { page } = game;
  const cover = page.locator('#cover');
  const stored = async () => JSON.parse(Object.fromEntries(await touchStore(game)).current.text);
  const storedPlace = async () => (await stored()).progress.whereabouts.place?.at;
  const context = (verb) =>
    page.evaluate((verb) => {
      window.losing ??= document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
      window.losing[verb]();
    }, verb);
  await page.evaluate(() => Object.assign(navigator.storage, { persist: async () => (window.persisted = true) }));

  await test.step('a context lost at the title', async () => {
    await context('loseContext');
    await choice(game, 'continue').click();
    await expect(cover).toContainText('WebGL context');
    await context('restoreContext');
    await game.ready();
    await expect(cover).toBeHidden();
    await expect.poll(() => page.evaluate('window.persisted'), 'it asks for lasting storage').toBe(true);
  });

  await test.step('a context lost in play', async () => {
    // A change of place is no gain, and the clock that would save it is stopped.
    await game.call('teleport', 7, 3);
    await context('loseContext');
    await expect.poll(storedPlace).toEqual([7, expect.anything(), 3]);
    await context('restoreContext');
    await expect(cover).toBeHidden();
  });

  await test.step('an uncaught error', async () => {
    await game.call('teleport', -5, 2);
    await page.evaluate(() => void setTimeout(() => null.missing));
    await expect(cover).toContainText('Your journey is saved');
    expect(await storedPlace()).toEqual([-5, expect.anything(), 2]);
    const downloading = page.waitForEvent('download');
    await game.button('Export my journey').click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(await game.call('exportSave'));
    expect(game.faults.pop()).toContain('missing');
  });

  await test.step('a place that will not load', async () => {
    await page.route(/scenery.arena/, (route) => route.fulfill({ status: 404 }));
    await game.button('Reload').click();
    await choice(game, 'continue').click();
    await expect(cover).toContainText('scenery/arena');
    await game.button('Reload at a safe place').click();
    await expect(choice(game, 'continue')).toContainText('The island');
    expect((await stored()).progress.bag).toEqual(JSON.parse(arenaSave).progress.bag);
  });
  await game.close();
});

test('a full store is said, never called saved, and written once there is room', async ({ browser }) => {
  const game = await carryOn(await titleWith(await browser.newContext(DESKTOP), { current: entry(arenaSave) }));
  const mark = game.page.locator('.save-mark');
  await expect(mark).toHaveText('Saved');
  const before = await touchStore(game);
  await game.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (value, key) {
      if (window.isFull && key === 'current') throw new DOMException('No room', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await game.call('give', 'potion', 1);
  await expect(mark).toHaveText('Not saved');
  await game.step();
  await expect(game.page.getByText("The browser's storage is full")).toBeVisible();
  expect(await touchStore(game)).toEqual(before);

  await game.page.evaluate(() => Object.assign(window, { isFull: false }));
  await game.setHidden(true);
  await expect(mark).toHaveText('Saved');
  expect(Object.fromEntries(await touchStore(game)).current.text).toBe(await game.call('exportSave'));
  await game.close();
});

test('with storage blocked the game says so, plays, and exports', async ({ browser }) => {
  const block = () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const game = await openTitle(await browser.newContext(DESKTOP), (page) => page.addInitScript(block));
  await expect(game.page.getByText('nothing will be saved')).toBeVisible();
  await choice(game, 'saves').click();
  await importFile(game, `\uFEFF${arenaSave}\r\n`);
  await game.ready();
  await expect(game.page.locator('.save-mark')).toHaveText('Not saved');

  await game.page.keyboard.press('Escape');
  await game.button('Saves').click();
  const downloading = game.page.waitForEvent('download');
  await game.button('Export').click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(arenaSave);
  await game.close();
});

test('a bad save is kept untouched and explained, and the one before is offered', async ({ browser }) => {
  const cut = entry(arenaSave.slice(0, 90));
  const game = await titleWith(await browser.newContext(DESKTOP), { current: cut, previous: entry(arenaSave) });
  const { page } = game;
  await choice(game, 'new').click();
  await expect(page.getByRole('alertdialog')).toContainText('Begin a new journey?');
  await page.keyboard.press('Enter');

  await choice(game, 'saves').click();
  for (const [bad, words] of [
    [arenaSave.replace('"version":1', '"version":99'), 'newer Fivefold'],
    [arenaSave.replace('"seed":7', '"seed":8'), 'has been changed'],
    [arenaSave.padEnd(2_100_000), 'limit of 2 MB'],
  ]) {
    await importFile(game, bad);
    await expect(page.getByRole('alertdialog')).toContainText(words);
    await page.keyboard.press('Escape');
  }
  await page.keyboard.press('Escape');

  await choice(game, 'continue').click();
  await expect(page.getByRole('alertdialog')).toContainText('cut short');
  await game.button('Use the one before').click();
  await game.ready();
  await expect(page.locator('.save-mark')).toHaveText('Saved');
  expect((await touchStore(game)).map(([, value]) => value)).toContainEqual(cut);
  await expect(game.call('importSave', cut.text)).rejects.toThrow('cut short');
  expect(await game.call('exportSave')).toBe(arenaSave);
  await game.close();
});
