import { expect, test } from '@playwright/test';
import { Fingers } from './support/fingers.ts';
import { DESKTOP, GamePage, PHONE } from './support/game-page.ts';
import { levelFile } from './support/places.ts';

const WAYSTONE = levelFile('arena').objects.find(({ kind }) => kind === 'waystone');
const MIDDLE = { x: 422, y: 195 };

let game: GamePage;

const map = () => game.page.getByRole('dialog', { name: 'Map' });
const button = (name) => map().getByRole('button', { name });
const ping = async () => (await game.call('state')).ping?.position;
const metresFromWaystone = ({ position: [x, , z] }) => Math.hypot(x - WAYSTONE.at[0], z - WAYSTONE.at[1]);

/** Opens a page for a group of tests, each of which starts in the arena's middle with no ping. */
function useDevice(device) {
  test.beforeAll(async ({ browser }) => {
    game = await GamePage.open(browser, device);
  });
  test.afterAll(() => game.close());
  test.beforeEach(async () => {
    if (await map().isVisible()) await game.control('menu').click();
    await game.call('clearPing');
    await game.settle();
  });
}

async function awaken(interact) {
  await game.call('teleport', WAYSTONE.at[0], WAYSTONE.at[1] + 2.5);
  await game.step(2);
  await interact();
  await game.step(2);
  await expect(game.page.getByRole('status')).toContainText('Waystone awakened');
  await expect(game.control('interact')).toContainText('Rest');
  await game.settle();
}

test.describe('with keys and a mouse', () => {
  useDevice(DESKTOP);

  test('M opens the map and pauses, and M or Escape closes it; the menu opens it too', async () => {
    await game.press('KeyM');
    const { tick } = await game.call('state');
    expect(await game.step(10)).toMatchObject({ tick, paused: true });
    await game.press('KeyM');
    expect((await game.step(1)).paused).toBe(false);
    await game.press('Escape');
    await expect(game.page.getByRole('button', { name: 'Resume' })).toBeFocused();
    await game.press('ArrowDown', 'Enter');
    await expect(game.page.getByRole('dialog')).toHaveAccessibleName('Map');
    await game.press('Escape');
    await expect(game.page.getByRole('dialog')).toHaveAccessibleName('Paused');
    await game.press('Escape');
    await expect(game.page.getByRole('dialog')).toHaveCount(0);
    expect(await game.step(1)).toMatchObject({ tick: tick + 2, paused: false });
  });

  test('the picture shows grass in the middle and sea at the edge', async () => {
    await expect(game.control('map')).toHaveAttribute('data-picture', 'fine');
    await game.press('KeyM');
    const colourAt = (x, y) =>
      map()
        .locator('canvas')
        .evaluate((canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data], [x, y]);
    const strongest = async (x, y) => {
      const colour = (await colourAt(x, y)).slice(0, 3);
      return ['red', 'green', 'blue'][colour.indexOf(Math.max(...colour))];
    };
    await expect.poll(() => strongest(MIDDLE.x - 35, MIDDLE.y - 35)).toBe('green');
    expect(await strongest(MIDDLE.x + 230, MIDDLE.y)).toBe('blue');
  });

  test('the keys aim, ping and clear, and the HUD counts the metres', async () => {
    await game.press('KeyM');
    for (let i = 0; i < 12; i++) await game.press('KeyD');
    await game.press('Enter');
    const [x, , z] = await ping();
    expect([x > 5, Math.abs(z) < 0.01]).toEqual([true, true]);
    await expect(map()).toContainText('m on foot');
    await game.press('KeyM');
    expect((await game.step(1)).route.length).toBeGreaterThan(1);
    await expect(game.control('map')).toContainText(/\d+ m/);
    await game.press('KeyM', 'KeyX');
    expect((await game.call('state')).route).toBeNull();
  });

  test('a click pings, a drag pans and the wheel zooms about the pointer', async () => {
    const { mouse } = game.page;
    const pingAt = async (x, y) => {
      await game.call('clearPing');
      await mouse.click(x, y);
      return ping();
    };
    await game.press('KeyM');
    const [east] = await pingAt(MIDDLE.x + 50, MIDDLE.y);
    await mouse.wheel(0, -300);
    await expect.poll(async () => (await pingAt(MIDDLE.x, MIDDLE.y))[0]).toBeGreaterThan(east / 3);
    expect((await pingAt(MIDDLE.x + 50, MIDDLE.y))[0]).toBeCloseTo(east, 1);
    await mouse.down();
    await mouse.move(MIDDLE.x + 150, MIDDLE.y + 20, { steps: 2 });
    await mouse.up();
    expect((await ping())[0]).toBeCloseTo(east, 1);
    expect((await pingAt(MIDDLE.x + 50, MIDDLE.y))[0]).toBeLessThan(east - 10);
  });

  test('a ping in the sea says that the trail falls short', async () => {
    await game.press('KeyM');
    await game.page.mouse.click(MIDDLE.x + 260, MIDDLE.y);
    await expect(map()).toContainText('No walk leads there');
    await button('Set off').click();
    await game.step(1);
    await expect(game.page.getByRole('status')).toContainText('guiding to the nearest point');
  });

  test('the keys find a monster', async () => {
    await game.press('KeyM');
    await expect(map()).toBeVisible();
    await game.press('KeyF', 'ArrowRight', 'ArrowDown');
    await expect(button('Angry mushroom')).toBeFocused();
    await game.press('Enter');
    expect((await game.call('state')).ping.reach).toBe('walk');
    await expect(map().getByRole('heading', { name: 'Angry mushroom' })).toBeVisible();
  });

  test('the keys travel to a waystone once it is awake, but not in battle', async () => {
    await game.press('KeyM', 'KeyE');
    await expect(button('Guide me')).toBeFocused();
    await game.press('KeyM');
    await awaken(() => game.press('KeyF'));
    await game.press('KeyJ');
    await game.step(5);
    await game.press('KeyM', 'KeyE');
    await expect(map()).toContainText('You cannot travel in battle');
    await expect(button('Travel')).toHaveCount(0);
    await game.press('KeyM');
    await game.settle();
    await game.press('KeyM', 'KeyE');
    await expect(button('Travel')).toBeFocused();
    await game.press('Enter');
    const { hero, paused } = await game.step(1);
    expect([metresFromWaystone(hero) < 5, paused]).toEqual([true, false]);
  });
});

test.describe('with touch', () => {
  useDevice(PHONE);

  test('the minimap opens the map while the stick is held, a pinch zooms, and a tap pings', async () => {
    const fingers = await Fingers.on(game);
    await fingers.tilt(0);
    await fingers.tap('map');
    await expect(map()).toBeVisible();
    await fingers.lift('stick');
    expect(await ping()).toBeUndefined();
    const east = { x: MIDDLE.x + 60, y: MIDDLE.y };
    await fingers.tap(east);
    const [before] = await ping();
    await button('Clear').tap();
    await fingers.press('left', { x: MIDDLE.x - 40, y: MIDDLE.y });
    await fingers.press('right', { x: MIDDLE.x + 40, y: MIDDLE.y });
    await fingers.drag('left', -40, 0);
    await fingers.drag('right', 40, 0);
    await fingers.cancel();
    expect(await ping()).toBeUndefined();
    await fingers.tap(east);
    expect((await ping())[0]).toBeCloseTo(before / 2, 0);
    await fingers.tap(east);
    expect(await ping()).toBeUndefined();
  });

  test('a tap on a waystone offers the journey', async () => {
    const fingers = await Fingers.on(game);
    await awaken(() => fingers.tap('interact'));
    await fingers.tap('map');
    await fingers.tap({ x: MIDDLE.x + 60, y: MIDDLE.y });
    const pixelsPerMetre = 60 / (await ping())[0];
    await fingers.tap({ x: MIDDLE.x + WAYSTONE.at[0] * pixelsPerMetre, y: MIDDLE.y + WAYSTONE.at[1] * pixelsPerMetre });
    await button('Travel').tap();
    expect(metresFromWaystone((await game.step(1)).hero)).toBeLessThan(5);
  });

  test('its buttons are large enough, on screen and apart, lying or upright', async () => {
    await game.control('map').tap();
    await game.page.touchscreen.tap(MIDDLE.x + 260, MIDDLE.y);
    for (const [width, height] of [
      [667, 375],
      [375, 667],
    ]) {
      await game.page.setViewportSize({ width, height });
      await game.page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
      const boxes = await game.page
        .locator('.map button, .menu-button')
        .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().toJSON()));
      expect(boxes.length).toBe(7);
      for (const a of boxes) {
        expect(Math.min(a.width, a.height)).toBeGreaterThanOrEqual(48);
        expect(Math.min(a.left, a.top, width - a.right, height - a.bottom)).toBeGreaterThanOrEqual(0);
        expect(
          boxes.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
        ).toEqual([a]);
      }
    }
  });
});
