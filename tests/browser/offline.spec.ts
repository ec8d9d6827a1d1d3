import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SITE_FOLDER } from '../../tools/site.ts';
import { DESKTOP, GamePage, skipDrawing } from './support/game-page.ts';
import { Host, storedFiles } from './support/hosts.ts';
import { choice } from './support/saved-games.ts';

test.use({ ...DESKTOP, serviceWorkers: 'allow' });

const read = (file) => readFileSync(join(SITE_FOLDER, file), 'utf8');

test('after one visit to the title the whole game plays with the host gone, and asks no other', async ({ page }) => {
  const host = await Host.serving(SITE_FOLDER);
  const elsewhere = [];
  page.context().on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(host.address)) elsewhere.push(request.url());
  });
  await skipDrawing(page);
  await page.goto(`${host.address}?quality=low`);
  await choice({ page }, 'settings').click();
  await page.getByRole('tab', { name: 'Game' }).click();

  await test.step('it is stored, once the first level has come', async () => {
    await expect(page.locator('[data-row=offline]')).toContainText('plays without a connection', { timeout: 200_000 });
    const beforeWorker = host.asked.slice(0, host.asked.indexOf('sw.js')).join();
    for (const needed of ['rapier', 'scenery.island']) expect(beforeWorker).toContain(needed);
    const files = await storedFiles(page);
    const baked = readdirSync(join(SITE_FOLDER, 'baked')).map((file) => `baked/${file}`);
    expect(files).toEqual(expect.arrayContaining(baked));
    expect(files.filter((file) => /language-|console|workbench|editor|recast/i.test(file))).toEqual([]);
  });

  await test.step('it can be installed', async () => {
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's window is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { manifest } = await devtools.send('Page.getAppManifest');
    expect([manifest.startUrl, manifest.scope]).toEqual([host.address, host.address]);
    await page.evaluate(() => {
      const prompt = async () => Object.assign(window, { prompted: true });
      window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await page.locator('[data-row=install]').click();
    expect(await page.evaluate('window.prompted')).toBe(true);
    await expect(page.locator('[data-row=install]')).toBeHidden();
  });

  await test.step('a place never visited plays offline, though the console cannot come', async () => {
    host.close();
    const failed = [];
    page.on('requestfailed', (request) => failed.push(request.url().slice(host.address.length)));
    await page.goto(`${host.address}?level=fire-shrine&quality=low&debug=console`);
    await expect(page.locator('#cover')).toBeHidden({ timeout: 200_000 });
    await page.keyboard.press('KeyB');
    await expect(page.locator('.frame .item-icon svg:visible').first()).toBeVisible();
    expect(failed.filter((file) => file.startsWith('baked/') || /audio|registry|pictures/.test(file))).toEqual([]);
    expect(await page.evaluate('window.game')).toBeUndefined();
  });
  expect(elsewhere).toEqual([]);
});

test('a page whose files the host no longer has is told why, and plays on', async ({ browser }) => {
  const game = await GamePage.open(browser, { ...DESKTOP, serviceWorkers: 'block' });
  const { page } = game;
  await page.route(/eyrie/, (route) => route.fulfill({ status: 404 }));
  await page.route(/sw\.js/, (route) =>
    route.fulfill({ body: read('sw.js').replaceAll('assets/index-', 'assets/next-') }),
  );
  await expect(game.call('travel', 'eyrie')).rejects.toThrow('404');
  await expect(page.locator('#advice')).toContainText('has been updated');
  await page.locator('#advice').getByRole('button', { name: 'Later' }).click();
  await expect(page.locator('#advice')).toBeHidden();
  expect(await game.call('state')).toMatchObject({ level: 'arena', paused: false });
  await game.close();
});

test('the page and its styles name no other host, and the build has the licences of what it holds', () => {
  const styles = readdirSync(join(SITE_FOLDER, 'assets')).filter((file) => file.endsWith('.css'));
  for (const file of ['index.html', 'manifest.webmanifest', ...styles.map((name) => `assets/${name}`)])
    expect(read(file), file).not.toMatch(/(src|href)"?[=:]"(https?:)?\/|url\(["']?(https?:)?\//);
  const licences = read('licences.txt');
  for (const name of ['three', 'rapier3d-compat', 'yuka', 'nipplejs', 'preact', 'nunito', 'game-icons', 'recast'])
    expect(licences).toMatch(new RegExp(`${name}\\S* [\\d.]+ \\(`));
  for (const terms of ['SIL OPEN FONT LICENSE', 'Apache License', 'Permission is hereby granted'])
    expect(licences).toContain(terms);
});
