import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { GamePage } from './support/game-page.ts';

test('a recording is saved from the menu, loaded, and scrubbed both ways; one from another build is refused', async ({
  browser,
}) => {
  const game = await GamePage.open(browser, { viewport: { width: 1100, height: 600 } });
  const { page } = game;
  await game.call('spawn', 'mushroom', 0, 3);
  const hashes = {};
  for (let i = 0; i < 6; i++) {
    await page.keyboard.press('KeyJ');
    hashes[(await game.step(30)).tick] = await game.call('hash');
  }
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  const [saved] = await Promise.all([page.waitForEvent('download'), page.locator('[data-row=recording]').click()]);
  const text = readFileSync(await saved.path(), 'utf8');
  await game.call('give', 'potion', 5);

  await page.locator('[data-row=replay]').click();
  const choose = async (name, contents) => {
    const asked = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open a file' }).click();
    await (await asked).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(contents) });
  };
  await choose('old.json', JSON.stringify({ ...JSON.parse(text), buildId: '0123' }));
  await expect(page.getByRole('tabpanel')).toContainText(/old\.json.*recorded on build 0123/);
  expect((await game.call('state')).tick).toBe(180);

  await choose('fight.json', `\ufeff${text}`);
  const slider = page.getByRole('slider', { name: 'Tick' });
  for (const tick of [150, 60, 180]) {
    await slider.fill(String(tick));
    await expect(page.locator('[data-row=Tick]')).toContainText(`${tick} of 180`);
    await expect.poll(() => game.call('hash')).toBe(hashes[tick]);
  }
  expect((await game.call('state')).bag.potion).toBeUndefined();
  await expect(game.call('spawn', 'mushroom', 0, 3)).rejects.toThrow('A recording is playing');

  await page.route(/scenery/, (route) => route.fulfill({ status: 404 }));
  await page.getByRole('button', { name: 'Close the inspector' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/Your own game did not load.*404/);
  await page.unroute(/scenery/);
  await page.getByRole('button', { name: 'Back to my game' }).click();
  await expect.poll(async () => (await game.call('state')).bag.potion).toBe(5);
  await expect(slider).toHaveCount(0);
  await game.close();
});
