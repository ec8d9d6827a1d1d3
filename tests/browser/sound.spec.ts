import { expect, test } from '@playwright/test';
import { readResult } from '../../tools/bake/store.ts';
import { measure } from '../../tools/listen/measure.ts';
import { renderOffline } from '../../tools/listen/offline.ts';
import { recordScene } from '../../tools/listen/scenes.ts';
import { DESKTOP, GamePage, PHONE } from './support/game-page.ts';

/** Keeps the page's contexts in `contexts`, and gives `level()`: the decibels of its last quarter of a second. */
function tapTheOutput() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      this.meter = new AnalyserNode(this, { fftSize: 8192 });
      window.contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    connect.call(this, this.context.meter);
    return connect.call(this, to);
  };
  window.level = () => {
    const samples = new Float32Array(8192);
    window.contexts.at(-1)?.meter.getFloatTimeDomainData(samples);
    return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 1e-12) / samples.length);
  };
  // Playwright's own calls count as gestures, so the page is told only of real ones.
  const userActivation = { hasBeenActive: false };
  Object.defineProperty(navigator, 'userActivation', { value: userActivation });
  for (const type of ['keydown', 'pointerup'])
    addEventListener(type, () => (userActivation.hasBeenActive = true), true);
}

async function openTapped(browser, device, script = () => {}) {
  const complaints = [];
  const prepare = async (page) => {
    page.on('console', (message) => /audio/i.test(message.text()) && complaints.push(message.text()));
    await page.addInitScript(tapTheOutput);
    await page.addInitScript(script);
  };
  const game = await GamePage.open(browser, device, { prepare });
  await game.call('draw');
  await game.call('manual', false);
  const { page } = game;
  const level = () => page.evaluate(() => window.level());
  const states = () => page.evaluate(() => window.contexts.map(({ state }) => state));
  return { game, page, complaints, level, states };
}

test('sound starts with the first key, returns with any later one, and obeys the tab and the settings', async ({
  browser,
}) => {
  const { game, page, complaints, level, states } = await openTapped(browser, DESKTOP);
  expect(await states()).toEqual([]);
  await page.keyboard.press('KeyW');
  await expect.poll(level).toBeGreaterThan(-45);

  await page.evaluate(() => window.contexts[0].suspend());
  await page.keyboard.press('KeyW');
  await expect.poll(states).toEqual(['running']);
  await page.evaluate(() => window.contexts[0].close());
  await page.keyboard.press('KeyW');
  await expect.poll(states).toEqual(['closed', 'running']);
  await expect.poll(level).toBeGreaterThan(-45);

  await game.setHidden(true);
  await expect.poll(states).toEqual(['closed', 'suspended']);
  await game.setHidden(false);
  await expect.poll(states).toEqual(['closed', 'running']);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('tab', { name: 'Sound' }).click();
  await page.locator('[name=masterVolume]').press('Home');
  await expect.poll(level).toBeLessThan(-90);
  await page.locator('[name=masterVolume]').press('End');
  await expect.poll(level).toBeGreaterThan(-45);
  expect(complaints).toEqual([]);
  await game.close();
});

test('a touch starts it on a phone whose page is not secure, and so has no worklet', async ({ browser }) => {
  const { game, page, complaints, level } = await openTapped(browser, PHONE, () => {
    delete BaseAudioContext.prototype.audioWorklet;
  });
  await page.touchscreen.tap(500, 120);
  await expect.poll(level).toBeGreaterThan(-45);
  expect(complaints).toEqual([]);
  await game.close();
});

for (const [scene, loudest] of [
  ['crowd', -13],
  ['loudest', -8],
]) {
  test(`200 monsters and their reactions over boss music do not clip: ${scene}`, async ({ browser }) => {
    const tape = await recordScene(readResult().manifest, scene);
    expect(tape.reactions).toBeGreaterThan(1000);
    expect(tape.themes).toContain('wyrm1');
    const { peak, loudness, treble, offset } = measure(await renderOffline(browser, tape));
    expect(peak).toBeLessThan(-1.9);
    expect(loudness).toBeGreaterThan(-20);
    expect(loudness).toBeLessThan(loudest);
    expect(treble).toBeLessThan(-18);
    expect(offset).toBeLessThan(-70);
  });
}
