import { expect, test } from '@playwright/test';
import { Fingers } from './support/fingers.ts';
import { BY_HAND, GamePage, PHONE } from './support/game-page.ts';
import { levelFile } from './support/places.ts';

function gateOf(level, leadingTo) {
  const { objects } = levelFile(level);
  return objects.find(({ kind, to }) => kind === 'gate' && to === leadingTo);
}

test('the gates lead from the eyrie to the island and back, by key and by touch', async ({ browser }) => {
  const game = await GamePage.open(browser, PHONE, { query: BY_HAND.replace('arena', 'eyrie') });
  const fingers = await Fingers.on(game);
  const goThrough = async (from, to, press) => {
    const { at, yawDegrees = 0 } = gateOf(from, to);
    const yaw = (yawDegrees * Math.PI) / 180;
    await game.call('teleport', at[0] + 1.4 * Math.sin(yaw), at[1] + 1.4 * Math.cos(yaw));
    await game.step(10);
    await expect(game.control('interact')).toContainText(to === 'island' ? 'To the island' : 'To the pale tower');
    await press();
    // The clock stands at 0 until the level has been built.
    await expect
      .poll(async () => game.step(2).then(({ level, tick }) => level === to && tick > 0), { timeout: 0 })
      .toBe(true);
  };

  await goThrough('eyrie', 'island', () => fingers.tap('interact'));
  const [x, , z] = (await game.step()).hero.position;
  const { at } = gateOf('island', 'eyrie');
  expect(Math.hypot(x - at[0], z - at[1])).toBeLessThan(6);
  await goThrough('island', 'eyrie', () => game.page.keyboard.press('KeyF'));
  expect((await game.step(5)).actors.map(({ kind }) => kind)).toContain('wyrm');
  await game.close();
});
