import { expect, type Page, test } from '@playwright/test';
import { address, DESKTOP, GamePage } from './support/game-page.ts';

test.use(DESKTOP);

async function expectMessage(page, ...parts) {
  const cover = page.locator('#cover');
  for (const part of parts) await expect(cover).toContainText(part);
  await expect(cover.getByRole('button', { name: 'Reload' })).toBeVisible();
}

/** Serves a baked file changed, at the same length. */
function edit(page, pattern, from, to) {
  return page.route(pattern, async (route) => {
    const original = await (await route.fetch()).text();
    await route.fulfill({ body: original.replace(from, to) });
  });
}

test('a mistake in the address lists the valid values, as text', async ({ page }) => {
  await page.goto(address('level=<b>moon</b>&quality=ultra'));
  const cover = page.locator('#cover');
  for (const part of ['"<b>moon</b>"', 'arena, descent, eyrie', 'low, medium, high'])
    await expect(cover).toContainText(part);
  await cover.getByRole('button', { name: 'Play without options' }).click({ noWaitAfter: true });
  await page.waitForURL(process.env.SITE_ADDRESS, { waitUntil: 'commit' });
});

test('a browser without WebGL 2 is told so', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(address());
  await expectMessage(page, 'WebGL 2');
});

test('a script that does not load is named', async ({ page }) => {
  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto(address());
  await expectMessage(page, /index-.*\.js did not load/);
});

test('a title that stalls offers a reload, and one that fails is named', async ({ page }) => {
  await page.clock.install();
  const asked = new Promise((resolve) => page.route('**/assets/title-*.js', resolve));
  await page.goto(address(''), { waitUntil: 'commit' });
  const route = await asked;
  await page.clock.fastForward(11_000);
  await expectMessage(page, 'taking a while');
  await route.abort();
  await expectMessage(page, 'could not start', /title-.*\.js/);
});

test('a missing resource is named, with who needs it', async ({ page }) => {
  await page.route(/heights.arena/, (route) => route.fulfill({ status: 404 }));
  await page.goto(address());
  await expectMessage(page, 'levels/arena.json', 'heights/arena', '404');
});

test('a missing model is named', async ({ page }) => {
  await page.route(/models.hero/, (route) => route.fulfill({ status: 404 }));
  await page.goto(address());
  await expectMessage(page, 'models/hero', '404');
});

test('missing physics is named', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(address());
  await expectMessage(page, /physics/i);
});

// A mistake in a source file is the bake's to name, with its line: see live.spec.ts.
test('a damaged level and damaged data are both named', async ({ page }) => {
  await edit(page, /levels.arena/, '"start"', '"stark"');
  await edit(page, /baked.data\./, '"maps"', '"mops"');
  await page.goto(address());
  await expectMessage(
    page,
    '"levels/arena", which is damaged',
    'its field start is',
    '"data/content", which is damaged',
  );
});

test.describe('during play, with storage blocked', () => {
  let game: GamePage;
  let page: Page;

  test.beforeAll(async ({ browser }) => {
    const prepare = async (blank) => {
      await blank.route('**/assets/audio-*.js', (route) => route.abort());
      await blank.addInitScript(() => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      });
    };
    game = await GamePage.open(browser, DESKTOP, { prepare, query: 'level=arena&quality=low&debug=console' });
    page = game.page;
  });
  test.afterAll(() => page.context().close());

  const drawsInTenFrames = () =>
    page.evaluate(async () => {
      const before = window.draws;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.draws - before;
    });

  test('a late script that fails stops nothing, and a reload is offered', async () => {
    await expect(page.locator('#advice')).toContainText('did not download');
    await expect(page.locator('#advice').getByRole('button', { name: 'Reload' })).toBeVisible();
    await page.getByRole('button', { name: 'Later' }).click();
    await expect(page.locator('#cover')).toBeHidden();
  });

  test('the clock runs by itself, and a hidden page draws nothing', async () => {
    await expect.poll(async () => (await game.call('state')).tick).toBeGreaterThan(10);
    await game.setHidden(true);
    expect(await drawsInTenFrames()).toBe(0);
    await game.setHidden(false);
    expect(await drawsInTenFrames()).toBeGreaterThan(0);
  });

  test('a setting still changes, with a warning that it will not last', async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByLabel('Less motion').check();
    await expect(page.getByText('will not store settings')).toBeVisible();
    await game.call('open', null);
  });

  test('a level that will not load leaves the game where it was', async () => {
    await page.route(/heights.island/, (route) => route.fulfill({ status: 503 }));
    await expect(game.call('travel', 'island')).rejects.toThrow(/heights\/island.*503/);
    await expect(game.call('travel', 'moon')).rejects.toThrow(/moon.*arena.*island/);
    await expect(page.locator('#cover')).toBeHidden();
    expect(await game.call('state')).toMatchObject({ level: 'arena', paused: false });
  });

  test('nothing moves until a slow level has come, and then the hero stands on its ground', async () => {
    const asked = new Promise((resolve) => page.route(/heights.eyrie/, resolve));
    const travelling = game.call('travel', 'eyrie');
    const route = await asked;
    const { tick, level } = await game.call('state');
    expect(await game.step(60)).toMatchObject({ tick, level });
    await route.continue();
    await travelling;
    expect(await game.step(60)).toMatchObject({ level: 'eyrie', hero: { grounded: true, state: 'idle' } });
  });

  test('a console call that is refused, and not awaited, does not stop the game', async () => {
    await page.evaluate(() => void window.game.spawn('dragon', 0, 0));
    await expect.poll(() => game.faults.length).toBe(1);
    expect(game.faults.pop()).toContain('dragon');
    await expect(page.locator('#cover')).toBeHidden();
    await expect(page.locator('#advice')).toBeHidden();
  });

  test('any other rejection offers a reload, and play goes on', async () => {
    await page.evaluate(() => void Promise.resolve().then(() => null.missing));
    await expect(page.locator('#advice')).toContainText('Something went wrong');
    expect(game.faults.pop()).toContain('missing');
    expect((await game.call('state')).paused).toBe(false);
  });

  test('a lost context pauses and says so, and the game draws again when it is back', async () => {
    await page.evaluate(() => {
      window.losing = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
      window.losing.loseContext();
    });
    await expectMessage(page, 'WebGL context');
    expect((await game.call('state')).paused).toBe(true);
    await page.evaluate(() => window.losing.restoreContext());
    await expect(page.locator('#cover')).toBeHidden();
    expect((await game.call('state')).paused).toBe(false);
    expect(await drawsInTenFrames()).toBeGreaterThan(0);
    expect(game.faults).toEqual([]);
  });

  test('an error in a frame stops the game and names the cause', async () => {
    await page.evaluate('window.failDrawing = true');
    await expectMessage(page, 'Fivefold has stopped', 'The brush broke');
    expect(game.faults).toEqual(['The brush broke']);
  });
});
