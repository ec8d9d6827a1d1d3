import { expect, test } from '@playwright/test';
import { BY_HAND, DESKTOP, GamePage, PHONE } from './support/game-page.ts';
import { byKeys, byTouch } from './support/hands.ts';
import { reachTheBoard } from './support/places.ts';

const WAYS = { touch: { device: PHONE, hands: byTouch }, keyboard: { device: DESKTOP, hands: byKeys } };

for (const [way, { device, hands }] of Object.entries(WAYS)) {
  test(`a shared seed leads to the board, a boon, the summary and the next run, by ${way}`, async ({ browser }) => {
    const game = await GamePage.open(browser, device, {
      query: BY_HAND.replace('arena', 'descent').replace('seed=7', 'seed=1'),
    });
    const { page } = game;
    const { choose } = await hands(game);
    const button = (name) => page.getByRole('button', { name }).last();
    await reachTheBoard(game);

    await choose(button('Roll'));
    await game.stepUntil('.board-way', 40);
    await choose(page.locator('.board-way', { hasText: 'Boon' }).first());
    await game.stepUntil('.board-card', 40);
    const boon = await page.locator('.board-card strong').nth(1).innerText();
    await choose(page.locator('.board-card').nth(1));

    await choose(button('Boons, or leave'));
    await choose(button('End run'));
    await choose(page.getByRole('alertdialog').getByRole('button', { name: 'End run' }));
    await game.stepUntil('.descent [role=tab]');
    await expect(page.locator('.descent-held')).toContainText(boon);
    await expect(page.locator('.descent-link input')).toHaveValue(`${process.env.SITE_ADDRESS}?level=descent&seed=1`);
    await choose(button('Next run'));
    await choose(button('Descend'));
    await game.stepUntil('.run-tracker');
    await game.close();
  });
}
