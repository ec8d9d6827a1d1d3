import { expect, test } from '@playwright/test';
import { Fingers } from './support/fingers.ts';
import { DESKTOP, GamePage, PHONE } from './support/game-page.ts';

const KEYS = { interact: 'KeyF', burst: 'KeyI', auto: 'KeyV', tactics: 'KeyG', skill: 'KeyE', element: 'KeyQ' };

/** Each device, and how a control is worked on it. */
const HANDS = {
  keys: {
    device: DESKTOP,
    use: async (game) => (control) => game.page.keyboard.press(KEYS[control] ?? 'KeyC'),
  },
  touch: {
    device: PHONE,
    async use(game) {
      const fingers = await Fingers.on(game);
      return (control) => fingers.tap(control);
    },
  },
};

for (const [name, { device, use }] of Object.entries(HANDS)) {
  test(`by ${name}: recruit, swap, burst, change strategy and auto-battle`, async ({ browser }) => {
    const game = await GamePage.open(browser, device);
    const { page } = game;
    const work = await use(game);
    const press = async (control, ticks = 2) => {
      await work(control);
      return game.step(ticks);
    };

    for (const [kind, called] of [
      ['ranger', 'Neris'],
      ['mage', 'Tamsin'],
    ]) {
      const [x, , z] = (await game.call('state')).actors.find((actor) => actor.kind === kind).position;
      await game.call('teleport', x, z - 2);
      await game.step(5);
      await expect(game.control('interact')).toContainText(`Invite ${called}`);
      await press('interact');
      await expect(page.locator('.speech')).toContainText(called);
      const speech = await page.locator('.speech').boundingBox();
      expect(speech.y + speech.height).toBeLessThan(device.viewport.height / 5);
      await expect(game.control(`swap-${kind}`)).toBeVisible();
    }

    await game.settle();
    await game.call('spawn', 'dummy', 0, 6);
    expect((await press('swap-ranger')).hero.kind).toBe('ranger');
    await expect(page.locator('.elements li')).toHaveCount(3);
    await press('element');
    await press('skill', 60);
    expect((await game.call('events')).map(({ move }) => move)).toContain('skill2');

    await expect(game.control('burst')).toBeVisible({ visible: name === 'keys' });
    await game.call('energy', 100);
    await game.step();
    await expect(game.control('burst')).toHaveAttribute('data-ready', 'true');
    expect((await press('burst')).hero.state).toBe('burst');
    await expect(game.control('burst')).toHaveAttribute('data-ready', 'false');
    await game.step(200);
    await expect(game.control('burst')).toHaveAttribute('data-down', 'false');

    await press('tactics');
    await expect(game.control('swap-hero')).toHaveAttribute('data-strategy', 'defensive');
    expect((await press('auto')).hero.strategy).toBe('offensive');
    await expect(game.control('auto')).toHaveAttribute('aria-pressed', 'true');
    expect((await press('swap-mage')).hero).toMatchObject({ kind: 'mage', strategy: 'playable' });
    await game.close();
  });
}

test("the menu's party page swaps and sets a strategy by the keyboard alone", async ({ browser }) => {
  const game = await GamePage.open(browser, DESKTOP);
  const type = async (...keys) => {
    for (const key of keys) {
      await game.page.keyboard.press(key);
      await game.step();
    }
  };
  await game.call('recruit', 'ranger');
  await type('Escape');
  await expect(game.page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await type('ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await expect(game.control('swap-ranger')).toHaveAttribute('data-strategy', 'defensive');
  await type('ArrowUp', 'Enter', 'Escape', 'Escape');
  expect(await game.step()).toMatchObject({ paused: false, hero: { kind: 'ranger' } });
  await game.close();
});
