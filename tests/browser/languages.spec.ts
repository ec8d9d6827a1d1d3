import { expect, test } from '@playwright/test';
import { SCREEN_NAMES } from '../../src/ui/screen-names.ts';
import { address, GamePage, PHONE, skipDrawing } from './support/game-page.ts';
import { standBy } from './support/places.ts';
import { tourTabs } from './support/tabs.ts';

const SMALL_KOREAN_PHONE = { ...PHONE, viewport: { width: 667, height: 375 }, locale: 'ko-KR' };
const ITEMS = { 'fivefold-blade': 1, 'dancer-hood': 1, 'wyrm-eye': 1, 'harvest-feast': 9, 'slime-gel': 128 };
const LARGEST_FONT_BYTES = 120_000;

/** Runs in the page. The Latin words that can be read or heard, but for keys, names and the makers in the credits. */
function latinWords() {
  const lines = [...document.querySelectorAll('#interface :not(kbd)')]
    .flatMap((element) => [element.ariaLabel, element.title, ...[...element.childNodes].map((node) => node.data)])
    .filter((line) => !/CC BY|Font License|three\.js/.test(line));
  return (lines.join(' ').match(/[a-z]{2,}/gi) ?? []).filter((word) => !/^(Lv|Fivefold|English)$/.test(word));
}

test('a Korean browser gets Korean that fits on every screen, and can change to English in play', async ({
  browser,
}) => {
  const game = await GamePage.open(browser, SMALL_KOREAN_PHONE);
  const { page } = game;
  const expectSound = async (name) => {
    await page.waitForSelector('.screen, .activity > :not(.remark)', { state: 'attached' });
    expect.soft(await tourTabs(page, { leastPixels: 44 }, latinWords), name).toEqual([]);
  };
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await page.evaluate(() => document.fonts.ready);
  for (const kind of ['ranger', 'mage']) await game.call('recruit', kind);
  await game.call('grant', { coins: 123_456, experience: 2000, items: ITEMS });
  await game.step(2);
  expect(await page.evaluate(latinWords)).toEqual([]);

  await standBy(game, 'smith');
  await game.step(10);
  await game.control('interact').tap();
  await game.step(2);
  await game.step(200);
  await expectSound('dialogue');
  await page.getByRole('button', { name: '작별하기' }).tap();
  await game.step(2);
  for (const name of SCREEN_NAMES) {
    await game.call('open', name);
    await expectSound(name);
    await game.call('open', null);
  }
  await game.call('open', 'menu');
  await page.locator('[data-door=party]').dispatchEvent('click');
  await expectSound('the pages of the menu');

  const hash = await game.call('hash');
  await page.getByRole('button', { name: '설정' }).dispatchEvent('click');
  await page.getByRole('radio', { name: 'English' }).dispatchEvent('click');
  await expect(page.getByRole('radiogroup', { name: 'Language' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect((await page.locator('#interface').textContent()).match(/[가-힣]+/g)).toBeNull();
  expect(await game.call('hash')).toBe(hash);
  await game.close();
});

test('an English browser fetches no Korean until it is chosen, and the choice is remembered', async ({ page }) => {
  const fetched = [];
  page.on('response', (response) => response.url().includes('language-ko') && fetched.push(response));
  await skipDrawing(page);
  await page.goto(address('manual'));
  await page.getByRole('button', { name: 'Settings' }).click();
  expect(fetched).toEqual([]);
  await page.getByRole('radio', { name: 'Korean' }).dispatchEvent('click');
  await expect(page.getByRole('heading', { name: '설정' })).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const fonts = fetched.filter((response) => response.url().endsWith('.woff2'));
  expect(new Set(fonts.map((font) => font.url())).size).toBe(2);
  for (const font of fonts) expect((await font.body()).length).toBeLessThan(LARGEST_FONT_BYTES);
  await page.reload();
  await expect(page.getByRole('button', { name: '새 게임' })).toBeVisible();
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the game goes on in English if Korean does not load', async ({ page }) => {
    await page.route(/language-ko.*\.js/, (route) => route.abort());
    await page.goto(address('manual'));
    await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await page.getByRole('button', { name: 'Settings' }).click();
    await expect(page.getByText('That language did not load')).toBeVisible();
  });

  test('the cover speaks Korean though no script loads', async ({ page }) => {
    await page.route(/\.js$/, (route) => route.abort());
    await page.goto(address('manual'));
    await expect(page.locator('#cover h1')).toHaveText('게임을 시작하지 못했습니다');
  });
});
