import { expect, type Page, test } from '@playwright/test';
import { GamePage, PHONE } from './support/game-page.ts';
import { NO_INSETS, setScreen } from './support/geometry.ts';
import { Pad } from './support/pad.ts';
import { levelFile } from './support/places.ts';

const THUMB_BUTTONS = ['attack', 'skill', 'burst', 'blink', 'jump', 'guard', 'element'];
const BUTTONS = [
  ...THUMB_BUTTONS,
  'interact',
  'menu',
  'map',
  'bag',
  'quick1',
  'quick2',
  'auto',
  'tactics',
  'swap-ranger',
  'swap-mage',
];

const PHONES = [
  { width: 667, height: 375 },
  { width: 844, height: 390, insets: { left: 47, bottom: 21 } },
  { width: 844, height: 390, insets: { right: 47, bottom: 21 } },
  { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  { width: 375, height: 667 },
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 1180, height: 820 },
];
const DESKTOPS = [
  { width: 667, height: 375 },
  { width: 500, height: 800 },
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
  { width: 3840, height: 2160 },
];

let game: GamePage;
let page: Page;

test.beforeAll(async ({ browser }) => {
  game = await GamePage.open(browser, PHONE, { prepare: Pad.install });
  page = game.page;

  const { objects } = levelFile('arena');
  await game.call('teleport', objects[0].at[0] + 1, objects[0].at[1]);
  for (const kind of ['ranger', 'mage']) await game.call('recruit', kind);
  await game.call('grant', { coins: 12_345, items: { potion: 12, apple: 3, 'mushroom-skewer': 1 } });
  await game.call('ask', { type: 'setQuickSlot', slot: 1, item: 'apple' });
  await game.call('energy', 100);
  await game.step(5);
  // The arena has no goal, so this takes the room that one is promised.
  await page.locator('.tracker').evaluate((tracker) => {
    tracker.insertAdjacentHTML('beforeend', '<div style="width: 13rem; height: 3.4rem"></div>');
  });
  await finishAnimations();
});
test.afterAll(() => game.close());

function finishAnimations() {
  return page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  });
}

async function choose(...labels) {
  await game.control('menu').tap();
  await page.getByRole('button', { name: 'Settings' }).tap();
  await page.getByRole('tab', { name: 'Input' }).tap();
  for (const name of labels) await page.getByRole('radio', { name, exact: true }).tap();
  await page.getByRole('button', { name: 'Resume' }).tap();
}

/** The boxes of all that the HUD shows, by name, on a screen of that size. */
async function measure(screen) {
  await setScreen(page, screen);
  return page.evaluate(() => {
    const shown = document.querySelectorAll(
      '[data-control], [data-panel]:not(.vitals), .health, .banner, .key-hint, .touch-hint span',
    );
    const nameOf = (element) => element.dataset.control ?? element.dataset.panel ?? element.textContent;
    const visible = [...shown].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && element.offsetHeight > 0,
    );
    return Object.fromEntries(visible.map((element) => [nameOf(element), element.getBoundingClientRect().toJSON()]));
  });
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function faultsOf({ stick: _stick, look: _look, ...boxes }, { width, height, insets }) {
  const safe = { ...NO_INSETS, ...insets };
  const faults = [];
  const entries = Object.entries(boxes);
  for (const [index, [name, box]] of entries.entries()) {
    const margins = [
      box.left - safe.left,
      box.top - safe.top,
      width - safe.right - box.right,
      height - safe.bottom - box.bottom,
    ];
    if (Math.min(...margins) < -0.1) faults.push(`${name} leaves the safe area`);
    for (const [other, otherBox] of entries.slice(index + 1))
      if (overlap(box, otherBox)) faults.push(`${name} overlaps ${other}`);
  }
  return faults;
}

for (const [size, side] of [
  ['Normal', 'Right'],
  ['Largest', 'Right'],
  ['Largest', 'Left'],
]) {
  test(`${size} buttons on the ${side} fit every phone, and leave room to look`, async () => {
    await measure(PHONES[0]);
    await choose(size, side);
    for (const screen of PHONES) {
      const boxes = await measure(screen);
      const where = JSON.stringify(screen);
      expect.soft(faultsOf(boxes, screen), where).toEqual([]);
      for (const name of BUTTONS)
        expect.soft(Math.min(boxes[name].width, boxes[name].height), name).toBeGreaterThanOrEqual(48);
      expect.soft(boxes.look.width, where).toBeGreaterThanOrEqual(200);
      expect.soft(boxes.look.height, where).toBeGreaterThanOrEqual(150);
      expect
        .soft(
          [...BUTTONS, 'stick'].filter((name) => overlap(boxes[name], boxes.look)),
          where,
        )
        .toEqual([]);
      expect.soft(boxes.jump.left > screen.width / 2, where).toBe(side === 'Right');
    }
  });
}

test('with a keyboard, nothing overlaps from a small window to 4K', async () => {
  await page.keyboard.press('KeyR');
  for (const screen of DESKTOPS)
    expect.soft(faultsOf(await measure(screen), screen), JSON.stringify(screen)).toEqual([]);
});

test('with a pad on a phone, nothing overlaps or lies under the notch', async () => {
  const pad = new Pad(page);
  await pad.plugIn();
  await pad.press('LT');
  for (const screen of PHONES) expect.soft(faultsOf(await measure(screen), screen), JSON.stringify(screen)).toEqual([]);
  await page.keyboard.press('KeyR');
  await pad.unplug();
});

test("a boss's bar overlaps nothing either", async () => {
  await game.call('teleport', 0, 0);
  await game.call('invulnerable', true);
  await game.call('hit', await game.call('spawn', 'golem', 0, 12), { damage: 1 });
  await game.step(800);
  await game.call('energy', 100);
  await game.step();
  await expect(page.locator('[data-panel=boss]')).toBeVisible();
  await finishAnimations();
  for (const screen of DESKTOPS)
    expect.soft(faultsOf(await measure(screen), screen), JSON.stringify(screen)).toEqual([]);
  await game.control('jump').tap();
  for (const screen of PHONES) expect.soft(faultsOf(await measure(screen), screen), JSON.stringify(screen)).toEqual([]);
});

test('the size and side of the buttons are remembered', async () => {
  await measure(PHONES[0]);
  await game.control('menu').tap();
  await game.control('menu').tap();
  await choose('Large', 'Left');
  const before = await game.control('attack').boundingBox();
  await page.reload();
  await game.ready();
  expect(await game.control('attack').boundingBox()).toEqual(before);
  expect(before.x).toBeLessThan(200);
});
