import { expect, test } from '@playwright/test';
import { megabytesHeldBy } from '../../tools/soak/memory.ts';
import { BY_HAND, DESKTOP, GamePage, PHONE } from './support/game-page.ts';
import { levelFile } from './support/places.ts';

const ROUND = ['water-shrine', 'descent', 'grass-shrine', 'arena'];
const CHANGES = 20;
/** The browser goes on compiling hot code for a while. One level's views, kept by mistake at each visit, would be many times this. */
const HEAP_SLACK_MEGABYTES = 4;
const TEXTURE_BUDGET_BYTES = 192e6;

/** Keeps the size of each texture and render buffer that is alive in `window.sizes`. */
function weighTextures(page) {
  return page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    const bytes = { [gl.R8]: 1, [gl.RG8]: 2, [gl.R16F]: 2, [gl.RGBA16F]: 8, [gl.RG32F]: 8, [gl.RGBA32F]: 16 };
    const bound = new Map();
    window.sizes = new Map();
    const watch = (name, note) => {
      const original = gl[name];
      gl[name] = function (...args) {
        note(this, ...args);
        return original.apply(this, args);
      };
    };
    const keep = (made, format, pixels) => window.sizes.set(made, pixels * (bytes[format] ?? 4));
    const texture = (context, target) =>
      context.getParameter(
        { [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D, [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY }[target] ??
          gl.TEXTURE_BINDING_2D,
      );
    const store = (context, target, levels, format, width, height, depth = 1) =>
      keep(texture(context, target), format, width * height * depth * (levels > 1 ? 4 / 3 : 1));
    watch('texStorage2D', store);
    watch('texStorage3D', store);
    watch('texImage2D', (context, target, level, format, width, height, ...rest) => {
      if (level === 0 && rest.length > 1) store(context, target, 1, format, width, height);
    });
    watch('bindRenderbuffer', (_, target, buffer) => bound.set(target, buffer));
    watch('renderbufferStorage', (_, target, format, width, height) => keep(bound.get(target), format, width * height));
    watch('renderbufferStorageMultisample', (_, target, samples, format, width, height) =>
      keep(bound.get(target), format, samples * width * height),
    );
    for (const name of ['deleteTexture', 'deleteRenderbuffer']) watch(name, (_, made) => window.sizes.delete(made));
  });
}

/** Counts the WebGL objects that are alive, by kind, in `window.alive`. */
function countGpuObjects(page) {
  return page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    window.alive = {};
    window.made = {};
    for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
      const [create, remove, living] = [gl[`create${kind}`], gl[`delete${kind}`], new WeakSet()];
      window.alive[kind] = window.made[kind] = 0;
      gl[`create${kind}`] = function () {
        const made = create.call(this);
        living.add(made);
        window.alive[kind] += 1;
        window.made[kind] += 1;
        return made;
      };
      gl[`delete${kind}`] = function (made) {
        if (living.delete(made)) window.alive[kind] -= 1;
        remove.call(this, made);
      };
    }
  });
}

test('the island keeps every program that is compiled ahead of it', async ({ browser }) => {
  const query = BY_HAND.replace('arena', 'island');
  const game = await GamePage.open(browser, DESKTOP, { query, prepare: countGpuObjects });
  const [made, alive] = await game.page.evaluate(() => [window.made.Program, window.alive.Program]);
  expect(made).toBe(alive);
  expect(made).toBeLessThanOrEqual(24);
  await game.close();
});

test('twenty changes of scene leave memory, GPU resources and listeners where they began', async ({ browser }) => {
  // Offline play adds its listeners once, at the first calm moment, which could come between the two readings.
  const withoutOfflinePlay = (page) => page.addInitScript('delete Navigator.prototype.serviceWorker');
  const prepare = (page) => Promise.all([countGpuObjects(page), withoutOfflinePlay(page)]);
  const game = await GamePage.open(browser, DESKTOP, { query: BY_HAND, prepare });
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  const goRound = async () => {
    for (const level of ROUND) {
      await game.call('travel', level);
      await game.step(2);
      await game.call('draw');
    }
  };
  const measure = async () => {
    await game.call('events');
    // The map's painter ends by itself.
    await expect.poll(() => page.workers().length).toBe(0);
    const megabytes = await megabytesHeldBy(devtools);
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');

    return { gpu: await page.evaluate(() => window.alive), jsEventListeners, megabytes };
  };

  // The first round fetches code and models, which are kept.
  await goRound();
  const before = await measure();
  for (let round = 0; round < CHANGES / ROUND.length; round++) await goRound();
  const after = await measure();
  test.info().annotations.push({ type: 'measured', description: JSON.stringify({ before, after }) });

  expect(before.gpu.Buffer).toBeGreaterThan(0);
  expect.soft(after.gpu).toEqual(before.gpu);
  expect.soft(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  expect(after.megabytes - before.megabytes).toBeLessThan(HEAP_SLACK_MEGABYTES);
  await game.close();
});

test('on a dense phone the picture is capped, textures are within budget, and ten crossings of the island add nothing', async ({
  browser,
}) => {
  const prepare = (page) => Promise.all([countGpuObjects(page), weighTextures(page)]);
  const query = 'level=island&seed=7&manual&debug=console';
  const game = await GamePage.open(browser, { ...PHONE, deviceScaleFactor: 3 }, { query, prepare });
  const { page } = game;
  const { objects } = levelFile('island');
  const stones = objects.filter(({ kind }) => kind === 'waystone').sort((a, b) => a.at[0] - b.at[0]);
  const cross = async (times) => {
    for (let trip = 0; trip < times; trip++) {
      const [x, z] = stones.at(-(trip % 2)).at;
      await game.call('teleport', x + 2, z);
      await game.step(2);
      await game.call('draw');
    }
    return page.evaluate(() => ({ ...window.alive, bytes: [...window.sizes.values()].reduce((sum, n) => sum + n) }));
  };

  // The first crossings fetch models, and the sun's first move makes the second of each pair of shadow maps.
  await cross(2);
  await game.call('time', 15);
  const before = await cross(2);
  expect(await cross(10)).toEqual(before);
  test.info().annotations.push({ type: 'measured', description: JSON.stringify(before) });
  expect(before.bytes).toBeLessThan(TEXTURE_BUDGET_BYTES);
  expect(await page.evaluate(() => document.querySelector('#scene').width / innerWidth)).toBeLessThanOrEqual(1.75);
  await game.close();
});
