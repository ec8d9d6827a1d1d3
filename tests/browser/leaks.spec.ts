import { expect, test } from '@playwright/test';
import { BY_HAND, DESKTOP, GamePage } from './support/game-page.ts';

const ROUND = ['water-shrine', 'descent', 'grass-shrine', 'arena'];
const CHANGES = 20;
/** The browser goes on compiling hot code for a while. One level's views, kept by mistake at each visit, would be many times this. */
const HEAP_SLACK_BYTES = 4e6;

/** Counts the WebGL objects that are alive, by kind, in `window.alive`. */
function countGpuObjects(page) {
  return page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    window.alive = {};
    for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
      const [create, remove, living] = [gl[`create${kind}`], gl[`delete${kind}`], new WeakSet()];
      window.alive[kind] = 0;
      gl[`create${kind}`] = function () {
        const made = create.call(this);
        living.add(made);
        window.alive[kind] += 1;
        return made;
      };
      gl[`delete${kind}`] = function (made) {
        if (living.delete(made)) window.alive[kind] -= 1;
        remove.call(this, made);
      };
    }
  });
}

test('twenty changes of scene leave memory, GPU resources and listeners where they began', async ({ browser }) => {
  const game = await GamePage.open(browser, DESKTOP, { query: BY_HAND, prepare: countGpuObjects });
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
    for (let i = 0; i < 2; i++) await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize, backingStorageSize = 0 } = await devtools.send('Runtime.getHeapUsage');
    return { gpu: await page.evaluate(() => window.alive), jsEventListeners, bytes: usedSize + backingStorageSize };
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
  expect(after.bytes - before.bytes).toBeLessThan(HEAP_SLACK_BYTES);
  await game.close();
});
