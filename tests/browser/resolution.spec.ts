import { expect, test } from '@playwright/test';
import { GamePage, PHONE } from './support/game-page.ts';

const FULL = [844, 390];
const LEAST = [506, 234];

/** Makes every frame very late, and notes the size of the last anti-aliased target and of the last viewport. */
function crawl(page) {
  return page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => setTimeout(() => request(callback), window.game ? 400 : 0);
    window.sizes = {};
    const gl = WebGL2RenderingContext.prototype;
    for (const name of ['renderbufferStorageMultisample', 'viewport']) {
      const original = gl[name];
      gl[name] = function (...args) {
        window.sizes[name] = args.slice(-2);
        original.apply(this, args);
      };
    }
  });
}

const sizesOf = ({ page }) =>
  page.evaluate(() => {
    const { width, height } = document.querySelector('canvas');
    return { canvas: [width, height], ...window.sizes };
  });

test('late frames shrink the picture, and the post pass stretches it over a canvas of the same size', async ({
  browser,
}) => {
  const game = await GamePage.open(browser, PHONE, {
    query: 'level=arena&quality=medium&debug=console',
    prepare: crawl,
  });
  await expect
    .poll(() => sizesOf(game))
    .toEqual({ canvas: FULL, renderbufferStorageMultisample: LEAST, viewport: FULL });
  await game.close();
});

test('on low, which has no post pass, they shrink the canvas', async ({ browser }) => {
  const game = await GamePage.open(browser, PHONE, { query: 'level=arena&quality=low&debug=console', prepare: crawl });
  await expect.poll(() => sizesOf(game)).toMatchObject({ canvas: LEAST, viewport: LEAST });
  await game.close();
});
