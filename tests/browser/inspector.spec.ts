import { expect, test } from '@playwright/test';
import { Fingers } from './support/fingers.ts';
import { BY_HAND, GamePage, PHONE } from './support/game-page.ts';

const query = BY_HAND.replace('debug=console', 'debug');

/** Opens the arena with the inspector, and sets a mushroom on the hero from 9 m away. */
async function openChase(browser, device) {
  const game = await GamePage.open(browser, device, { query });
  const id = await game.call('spawn', 'mushroom', -5.4, 7.2);
  await game.step(15);
  const { page } = game;
  const row = (name) => page.locator(`.bench [data-row="${name}"] > div`);
  return { game, page, id, row };
}

/** Where a place on the arena's level ground shows in the top view, which begins 55 m over the hero with north up. */
async function fromAbove({ page }, x, z) {
  const { width, height } = await page.locator('#surface').boundingBox();
  const pixelsAMetre = height / (2 * 55 * Math.tan((20 * Math.PI) / 180));
  return { x: width / 2 + x * pixelsAMetre, y: height / 2 + z * pixelsAMetre };
}

/** A point on an agent's body in the game's view, from the label under its feet. */
async function pointOn(game, id) {
  await game.call('draw');
  const { x, y, width } = await game.page.locator('.inspector-labels span', { hasText: `#${id} ` }).boundingBox();
  return { x: x + width / 2, y: y - 26 };
}

test('by mouse and keys: a chasing monster is picked and read, the clock stepped, and a route asked for', async ({
  browser,
}) => {
  const { game, page, id, row } = await openChase(browser, { viewport: { width: 1280, height: 720 } });
  const hash = await game.call('hash');
  const body = await pointOn(game, id);
  await page.mouse.click(body.x, body.y);
  await expect(page.locator('.bench h2')).toHaveText(`mushroom #${id}`);
  await expect(row('State')).toContainText('chase');
  await expect(row('Target')).toContainText('hero');
  await expect(row('Path')).toHaveText(/^[\d.]+\sm, straight$/);
  await expect(page.getByRole('region', { name: 'Transitions' })).toContainText(/idle → chase.*Saw hero\s#1 at 9\sm/);
  expect(await game.call('hash')).toBe(hash);

  await page.keyboard.press('Period');
  const { tick, hero } = await game.call('state');
  expect([tick, hero.state]).toEqual([16, 'idle']);
  await page.getByRole('button', { name: 'water' }).click();
  await expect(row('water')).toContainText(' U');

  await page.keyboard.press('Digit0');
  await page.getByRole('tab', { name: 'Route' }).click();
  const clickAt = async (x, z) => page.mouse.click(...Object.values(await fromAbove(game, x, z)));
  await clickAt(-6, -4);
  await clickAt(6, 5);
  await expect(row('Length')).toContainText(/^(15|14\.9|15\.1)\sm/);
  await expect(row(`#${id}, chase`)).toContainText(/^4\.[12]\ss/);

  await page.getByRole('tab', { name: 'Spawn' }).click();
  await page.getByLabel('Species').selectOption('cactus');
  await clickAt(-10, 0);
  const cactus = (await game.call('state')).actors.findLast(({ kind }) => kind === 'cactus');
  expect(cactus.position[0]).toBeCloseTo(-10, 0);
  expect(await game.call('recording')).toContain('cactus');

  await page.getByRole('button', { name: 'Close the inspector' }).click();
  await expect(page.locator('.bench, .inspector-labels')).toHaveCount(0);
  expect((await page.locator('#surface').boundingBox()).width).toBe(1280);
  await game.close();
});

test('by touch: a tap picks, the stick still walks, and the top view pans and asks for a route', async ({
  browser,
}) => {
  const { game, page, id, row } = await openChase(browser, PHONE);
  const fingers = await Fingers.on(game);
  await fingers.tap(await pointOn(game, id));
  await expect(row('State')).toContainText('chase');

  await page.getByRole('button', { name: 'Top' }).tap();
  await page.getByRole('tab', { name: 'Route' }).tap();
  const [middle, east] = [await fromAbove(game, 0, 0), await fromAbove(game, 10, 0)];
  await fingers.tap(middle);
  await expect(row('A')).toContainText(/^-?0\.0, /);
  await fingers.press('pan', east);
  await fingers.drag('pan', middle.x - east.x, 0);
  await fingers.lift('pan');
  await fingers.tap(middle);
  await expect(row('Length')).toContainText(/^(10|9\.9|10\.1)\sm/);

  await page.getByRole('button', { name: 'Game', exact: true }).tap();
  await fingers.tilt(180);
  expect((await game.travelled(20)).metres).toBeGreaterThan(0.5);
  await game.close();
});
