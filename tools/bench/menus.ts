import type { Browser } from '@playwright/test';
import type { Content } from '../../src/content/content.ts';
import { SCREEN_NAMES, type ScreenName } from '../../src/ui/screen-names.ts';
import { Phone } from './phone.ts';
import type { Row } from './table.ts';

const GEAR_PIECES = 2000;
const SAVES = 20;

/** Until the frame that shows all of it has been laid out and painted. */
function millisecondsToOpen(phone: Phone, screen: ScreenName): Promise<number> {
  return phone.cpuMilliseconds(() =>
    phone.page.evaluate(async (screen) => {
      await window.game.open(screen);
      do await new Promise((resolve) => setTimeout(resolve));
      while (document.querySelector('.screen [aria-busy=true]'));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (!document.querySelector('.screen')) throw new Error(`The screen "${screen}" did not open`);
    }, screen),
  );
}

/** A journey that saves itself, with some of every item and 2,000 pieces of gear, which do not stack. */
async function openHoard(browser: Browser, site: string, { items }: Content): Promise<Phone> {
  const phone = await Phone.open(browser, `${site}?quality=medium&seed=1&debug=console`, (page) =>
    page.locator('[data-choice=new]').tap(),
  );
  const gearKinds = [...items.list.values()].filter(({ gear }) => gear).length;
  await phone.page.evaluate(
    async ({ ids, count }) => {
      for (const id of ids) await window.game.give(id, count);
    },
    { ids: [...items.list.keys()], count: Math.ceil(GEAR_PIECES / gearKinds) },
  );
  await phone.hold([], 12);
  return phone;
}

async function close(phone: Phone): Promise<void> {
  await phone.hold([], 0.5);
  await phone.page.evaluate(() => window.game.open(null));
  await phone.hold([], 0.5);
}

/** Tracing adds to a time, so the screens are timed in one visit and traced in another. */
export async function* menuRows(browser: Browser, site: string, content: Content): AsyncGenerator<Row> {
  const timed = await openHoard(browser, site, content);
  for (const screen of SCREEN_NAMES) {
    const measure = `Opening \`${screen}\` for the first time, with 2,000 items`;
    yield { measure, value: await millisecondsToOpen(timed, screen), target: 50, unit: 'ms' };
    await close(timed);
  }
  await timed.page.close();
  const phone = await openHoard(browser, site, content);
  for (const screen of SCREEN_NAMES) {
    const opening = await phone.trace(async () => {
      await phone.page.evaluate((screen) => window.game.open(screen), screen);
      await close(phone);
    });
    const measure = `Longest main-thread task while \`${screen}\` opens and closes`;
    yield { measure, value: opening.longestTaskMs, target: 16, unit: 'ms' };
  }
  const { longestTaskMs } = await phone.trace(async () => {
    for (let i = 0; i < SAVES; i++) {
      await phone.page.evaluate(() => window.game.give('potion', 1));
      await phone.hold([], 0.3);
    }
  });
  yield { measure: 'Longest main-thread task while saving 2,000 items', value: longestTaskMs, target: 16, unit: 'ms' };
  await phone.page.close();
}
