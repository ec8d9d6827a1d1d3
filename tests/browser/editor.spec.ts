import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DESKTOP, GamePage } from './support/game-page.ts';

async function openEditor({ page }) {
  await page.keyboard.press('Backquote');
  await page.getByRole('tab', { name: 'Edit' }).click();
  await page.locator('.editor').waitFor();
  await page.getByRole('button', { name: 'Top', exact: true }).click();
}

test('a wall placed in the editor changes the navmesh, a monster goes round it, and the file downloads', async ({
  browser,
}) => {
  const game = await GamePage.open(browser, DESKTOP);
  const { page } = game;
  const button = (name) => page.locator('.editor').getByRole('button', { name, exact: true });
  const bake = page.getByLabel('Bake', { exact: true });
  const route = () => game.call('path', [0, 0, -8], [0, 0, 0]);
  expect(await route()).toHaveLength(2);

  // The top view is centred on the hero, with north up.
  await openEditor(game);
  await button('Place').click();
  await button('wall').click();
  const { width, height } = await page.locator('.editor-overlay').boundingBox();
  for (const side of [-1, 1]) await page.mouse.click(width / 2 + side * 50, height / 2 - 35);
  await expect(bake).toHaveText(/\d navmesh tiles? rebaked/, { timeout: 0 });

  const [download] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  const before = readFileSync('levels/arena.json', 'utf8');
  const wall = JSON.parse(text).landscape.structures.at(-1);
  expect(download.suggestedFilename()).toBe('arena.json');
  expect(wall).toMatchObject({ kind: 'block', id: 'wall-1', yawDegrees: 90 });
  expect(text.replace(/,\s+\{\s+"kind": "block",\s+"id": "wall-1",[^}]+\}/, '')).toBe(before);
  const halfLength = wall.lengthMetres / 2;
  expect(Math.max(...(await route()).map(([x]) => Math.abs(x)))).toBeGreaterThan(halfLength);

  await button('Play').click();
  await expect(page.locator('.editor')).toHaveCount(0);
  await game.call('invulnerable', true);
  const id = await game.call('spawn', 'mushroom', 0, -8);
  await game.call('hit', id, { damage: 1 });
  const trail = await page.evaluate(async (id) => {
    const positions = [];
    while (positions.length < 150) {
      await window.game.step(4);
      positions.push(window.game.state().actors.find((actor) => actor.id === id).position);
    }
    return positions;
  }, id);
  const [crossingX] = trail.find(([, , z]) => z > wall.at[1]);
  expect(Math.abs(crossingX)).toBeGreaterThan(halfLength);
  expect(Math.min(...trail.map(([x, , z]) => Math.hypot(x, z)))).toBeLessThan(2.5);

  // Nothing was written, so the edit must outlast the page.
  await page.reload();
  await game.ready();
  await openEditor(game);
  await expect(page.getByText('Your unsaved edits are back')).toBeVisible();
  await expect(page.getByRole('button', { name: /^wall-1/ })).toBeVisible();
  await game.close();
});
