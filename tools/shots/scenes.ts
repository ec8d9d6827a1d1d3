import type { Director } from './director.ts';
import { DUNGEON_SCENES } from './dungeons.ts';
import { advance, arrive, type Scene, type Setting, scene } from './scene.ts';
import { SCREEN_SCENES, TITLE_SCREEN } from './screens.ts';

/** Soaks the enemies ahead, then shocks them. */
async function react(director: Director): Promise<void> {
  await director.tap('KeyE', 60);
  await director.tap('Digit4', 1);
  await director.tap('KeyE', 1);
  await director.until('reaction');
  await director.step(12);
}

const OVERLOOK: Setting = { at: [66, 126], degrees: -146 };

/** The documentation's pictures, by file name. One visit takes them in this order, so the party joins last. */
export const SCENES: Record<string, Scene> = {
  meadow: scene({ at: [0, 154], degrees: 180 }),
  title: {
    ...scene({ at: [-1, 155], degrees: 182, hours: 8.2, pitchDegrees: 2 }, (director) => director.step(90)),
    device: 'wide',
    isTitleArt: true,
  },
  village: scene({ at: [0, 292], degrees: 180, pitchDegrees: 5 }),
  lake: scene({ at: [218.5, 289], degrees: 72, hours: 11.5 }),
  forest: scene({ at: [-286, 47], degrees: -122, hours: 15, pitchDegrees: 2 }),
  desert: scene({ at: [264, 111], degrees: 120, hours: 16.8, pitchDegrees: 5 }),
  peaks: scene({ at: [61.5, -350.5], degrees: 3, hours: 9, pitchDegrees: 13 }),
  night: scene({ at: [0, 153], degrees: 182, hours: 23.2, pitchDegrees: 2 }),
  rain: scene({ at: [0, 292], degrees: 180, hours: 17.8, weather: 'rain' }),
  fight: scene(OVERLOOK, async (director) => {
    await advance(director, 'noticed');
    await director.hold('KeyW', 50);
    await director.tap('KeyT', 40);
    await director.tap('KeyR', 50);
    await director.tap('KeyJ', 15);
  }),
  fire: scene({ at: [-52, 139], degrees: 176, hours: 18 }, async (director) => {
    await director.tap('Digit2', 10);
    await director.tap('KeyE', 260);
  }),
  burst: scene({ at: [32, 143], degrees: -155, hours: 17 }, async (director) => {
    await advance(director, 'noticed');
    await director.hold('KeyW', 50);
    await director.page.evaluate(() => window.game.energy(100));
    await director.tap('Digit2', 30);
    await director.tap('KeyI', 56);
  }),
  party: scene({ at: [130, 228], degrees: -158, hours: 10.5, withParty: true }, async (director) => {
    await advance(director, 'noticed');
    await director.hold('KeyW', 30);
    await director.until('damaged');
    await director.step(10);
  }),
  golem: scene({ at: [166, 250], degrees: 90, hours: 15, withParty: true }, async (director) => {
    await advance(director, 'bossEntered');
    await director.until('bossRoared');
    await director.hold('KeyW', 50);
    await director.step(132);
  }),
  ...DUNGEON_SCENES,
  ...SCREEN_SCENES,
  wyrm: scene({ level: 'eyrie', at: [0, 38], degrees: 180, hours: 18.1 }, async (director) => {
    await advance(director, 'bossEntered');
    await director.until('bossRoared');
    await director.hold('KeyW', 50);
    await director.until('moveActive');
    await director.step(10);
  }),
  'title-screen': TITLE_SCREEN,
  phone: {
    options: 'level=island&quality=medium&debug=console',
    device: 'phone',
    async play(director) {
      await arrive(director, OVERLOOK);
      await advance(director, 'noticed');
      await director.hold('KeyW', 50);
      await react(director);
      await director.page.touchscreen.tap(420, 60);
      await director.step(1);
    },
  },
  inspector: {
    options: 'level=island&quality=medium&debug',
    device: 'desktop',
    async play(director) {
      await arrive(director, OVERLOOK);
      await advance(director, 'noticed');
      await director.step(40);
      const { page } = director;
      await page.getByRole('button', { name: /chase/ }).first().click();
      await page.getByRole('button', { name: 'Follow' }).click();
      await page.getByRole('button', { name: 'water' }).click();
      await director.step(12);
      await page.mouse.move(40, 400);
      await page.mouse.wheel(0, 240);
      await page.getByRole('button', { name: 'Pause' }).click();
    },
  },
  replay: {
    options: 'level=arena&quality=medium&debug=console',
    device: 'desktop',
    async play(director) {
      const { page } = director;
      await director.hold('KeyW', 70);
      await page.evaluate(async () => {
        await window.game.spawn('mushroom', -2, 13);
        await window.game.spawn('cactus', 4, 16);
      });
      await director.step(60);
      for (let blow = 0; blow < 12; blow++) await director.tap(blow % 4 === 3 ? 'KeyE' : 'KeyJ', 24);
      await director.hold('KeyS', 90);
      await page.keyboard.press('Backquote');
      await page.getByRole('tab', { name: 'Replay' }).click();
      await page.getByRole('button', { name: 'Watch this visit' }).click();
      await page.getByRole('slider', { name: 'Tick' }).fill('150');
      await page.getByText('150 of').waitFor();
      await director.step(14);
    },
  },
  editor: {
    options: 'level=arena&quality=medium&debug',
    device: 'desktop',
    async play(director) {
      const { page } = director;
      const press = (name: string): Promise<void> =>
        page.locator('.editor').getByRole('button', { name, exact: true }).click();
      await director.teleport(0, 33);
      await director.step(30);
      await page.getByRole('tab', { name: 'Edit' }).click();
      await press('Place');
      await press('wall');
      await page.mouse.move(470, 360);
      await page.mouse.wheel(0, 250);
      await page.evaluate('window.game.draw()');
      await page.mouse.click(230, 500);
      await page.mouse.click(600, 540);
      await page.getByText(/tiles? rebaked/).waitFor();
      await press('Select');
    },
  },
};
