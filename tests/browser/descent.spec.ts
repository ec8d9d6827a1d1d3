import { expect, test } from '@playwright/test';
import { BY_HAND, DESKTOP, GamePage, PHONE } from './support/game-page.ts';

const STAIR = [17.5, 17.5];

const WAYS = {
  touch: { device: PHONE, use: (control) => control.tap() },
  keyboard: {
    device: DESKTOP,
    async use(control) {
      const { keyboard } = control.page();
      await control.waitFor();
      const isFocused = () => control.evaluate((element) => element === document.activeElement);
      for (let stops = 0; stops < 20 && !(await isFocused()); stops++) await keyboard.press('Tab');
      await keyboard.press('Enter');
    },
  },
};

for (const [way, { device, use }] of Object.entries(WAYS)) {
  test(`a shared seed leads to the board, a boon, the summary and the next run, by ${way}`, async ({ browser }) => {
    const game = await GamePage.open(browser, device, {
      query: BY_HAND.replace('arena', 'descent').replace('seed=7', 'seed=1'),
    });
    const { page } = game;
    const button = (name) => page.getByRole('button', { name }).last();
    /** The clock stands still until the next stage has been built. */
    const stepUntil = (selector, ticks = 2) =>
      expect
        .poll(() => game.step(ticks).then(() => page.locator(selector).count()), { timeout: 0, intervals: [20] })
        .toBeGreaterThan(0);

    await stepUntil('.run-tracker');
    await expect(page.locator('.run-tracker')).toContainText('Packs left: 1');
    for (const { id } of (await game.step()).actors) await game.call('hit', id, { damage: 1e6 });
    await game.step(2);
    await game.call('teleport', ...STAIR);
    await stepUntil('.board[data-phase=ready]');

    await use(button('Roll'));
    await stepUntil('.board-way', 40);
    await use(page.locator('.board-way', { hasText: 'Boon' }).first());
    await stepUntil('.board-card', 40);
    const boon = await page.locator('.board-card strong').nth(1).innerText();
    await use(page.locator('.board-card').nth(1));

    await use(button('Boons, or leave'));
    await use(button('End run'));
    await use(page.getByRole('alertdialog').getByRole('button', { name: 'End run' }));
    await stepUntil('.descent [role=tab]');
    await expect(page.locator('.descent-held')).toContainText(boon);
    await expect(page.locator('.descent-link input')).toHaveValue(`${process.env.SITE_ADDRESS}?level=descent&seed=1`);
    await use(button('Next run'));
    await use(button('Descend'));
    await stepUntil('.run-tracker');
    await game.close();
  });
}
