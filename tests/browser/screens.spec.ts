import { expect, type Page, test } from '@playwright/test';
import { SCREEN_NAMES } from '../../src/ui/screen-names.ts';
import { DESKTOP, GamePage, PHONE } from './support/game-page.ts';
import { faultsOfScreen } from './support/geometry.ts';

const NO_INSETS = { top: 0, left: 0, bottom: 0, right: 0 };
const SIZES = [
  { width: 667, height: 375, leastPixels: 44 },
  { width: 390, height: 844, leastPixels: 44, insets: { top: 47, bottom: 34 } },
  { width: 1920, height: 1080 },
];
const GEAR = ['fivefold-blade', 'tide-sabre', 'dancer-hood', 'dancer-cloak', 'sage-robe', 'prism-pendant'];
const STACKS = ['potion', 'harvest-feast', 'chipped-arrowhead', 'slime-gel', 'rough-whetstone', 'copper'];

let game: GamePage;
let page: Page;

test.beforeAll(async ({ browser }) => {
  game = await GamePage.open(browser, PHONE);
  page = game.page;
  for (const kind of ['ranger', 'mage']) await game.call('recruit', kind);
  const items = Object.fromEntries([...GEAR.map((id) => [id, 1]), ...STACKS.map((id) => [id, 128])]);
  await game.call('grant', { coins: 123_456, experience: 2000, items });
});
test.afterAll(() => game.close());
test.afterEach(() => game.call('open', null));

const button = (name) => page.getByRole('button', { name, exact: true });
const chosen = () => page.getByRole('option', { selected: true });

async function press(...codes) {
  for (const code of codes) await page.keyboard.press(code);
}

/** The faults of the open screen, and of each of its tabs and pages. It runs in the page. */
async function faultsOfEachTab(size) {
  const faults = window.faultsOfScreen(size);
  for (const tab of document.querySelectorAll('.frame-head [role=tab], .book nav button')) {
    tab.click();
    // One render for the tab, and one for a grid that has measured itself.
    for (let i = 0; i < 2; i++) await new Promise((resolve) => setTimeout(resolve));
    faults.push(...window.faultsOfScreen(size).map((fault) => `${tab.textContent}: ${fault}`));
  }
  return faults;
}

async function resize({ width, height, insets, leastPixels }) {
  const session = await page.context().newCDPSession(page);
  await page.setViewportSize({ width, height });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { ...NO_INSETS, ...insets } });
  await page.evaluate(`window.faultsOfScreen = ${faultsOfScreen}`);
  await page.evaluate((isTouch) => {
    window.dispatchEvent(new PointerEvent('pointerdown', { pointerType: isTouch ? 'touch' : 'mouse' }));
  }, leastPixels > 0);
}

async function expectSound(name, size) {
  await page.waitForSelector('.screen, .veil, .activity > :not(.remark)', { state: 'attached' });
  expect.soft(await page.getByText('did not load').count(), name).toBe(0);
  expect.soft(await page.evaluate(faultsOfEachTab, size), `${name} at ${size.width}`).toEqual([]);
}

test('nothing on any screen is clipped, overlapping or out of reach', async () => {
  const BEHIND = { menu: '[data-door=party]', character: '[data-slot=body]' };
  for (const size of SIZES) {
    await resize(size);
    for (const name of SCREEN_NAMES) {
      await game.call('open', name);
      await expectSound(name, size);
      if (name in BEHIND) {
        await page.locator(BEHIND[name]).dispatchEvent('click');
        await expectSound(`behind ${name}`, size);
      }
      await game.call('open', null);
    }
  }
  await resize(SIZES[0]);
});

test('by touch, gear is compared and put on, and food goes in a quick slot', async () => {
  await game.control('bag').tap();
  await page.getByRole('tab', { name: 'Weapons' }).tap();
  await page.getByRole('option', { name: /Tide sabre/ }).tap();
  await expect(page.getByRole('region', { name: 'Tide sabre' })).toContainText('In place of');
  await button('Equip').tap();
  await expect(chosen()).toHaveAccessibleName(/Tide sabre, Equipped/);
  await page.getByRole('tab', { name: 'Food' }).tap();
  await page.getByRole('option', { name: /Harvest feast/ }).tap();
  await button('Quick slot 2').tap();
  await game.control('menu').tap();
  await game.control('quick2').tap();
  expect((await game.step(2)).bag['harvest-feast']).toBe(127);
  await expect(game.control('quick2')).toContainText('127');
});

test('by keys, 2,000 items are a few dozen tiles, and Escape goes back one step at a time', async () => {
  await game.call('give', 'leather-cap', 2000);
  await press('Escape', 'ArrowRight', 'ArrowRight', 'Enter');
  await page.getByRole('tab', { name: 'Armour' }).dispatchEvent('click');
  await press('End');
  await expect(chosen()).toHaveAttribute('aria-posinset', '2003');
  await expect(chosen()).toBeInViewport({ ratio: 0.9 });
  expect(await page.getByRole('option').count()).toBeLessThan(70);
  await press('Home', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'Enter');
  await expect(button('Equip')).toBeFocused();
  await press('Enter');
  await expect(chosen()).toHaveAccessibleName(/Equipped/);
  await expect(chosen()).toHaveAttribute('aria-posinset', '2');
  await press('KeyE');
  await expect(chosen()).toHaveAccessibleName(/Prism pendant/);
  await press('Escape');
  await expect(button('Bag')).toBeFocused();
  await press('Escape');
  expect((await game.step()).paused).toBe(false);
});

test('screens that fail to arrive say so, and can be fetched again', async ({ browser }) => {
  const prepare = (page) => page.route(/registry.*\.js/, (route) => route.abort());
  const offline = await GamePage.open(browser, DESKTOP, { prepare });
  await offline.page.keyboard.press('KeyB');
  await expect(offline.page.getByRole('alertdialog')).toContainText('did not load');
  await offline.page.unrouteAll();
  await offline.page.keyboard.press('Enter');
  await expect(offline.page.getByRole('dialog', { name: 'Bag' })).toBeVisible({ timeout: 5000 });
  await offline.close();
});
