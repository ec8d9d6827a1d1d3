import type { Browser } from '@playwright/test';
import type { Level } from '../../src/content/level.ts';
import { address, Phone } from './phone.ts';
import { percentile, type Row } from './table.ts';

type Place = readonly [x: number, z: number];

/** How many camps are visited, spread evenly through the level's list. */
const CAMPS_VISITED = 3;
/** The two ways of playing take turns, so that a busy moment of the machine falls on both. */
const ROUNDS = 7;
const FRAMES = { settling: 120, measured: 90 };
const MOST_RATIO = 1.5;

/** Waits for frames to be drawn. */
function frames({ page }: Phone, count: number): Promise<void> {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** All that the main thread does, the panel's layout and paint included, while the hero runs from a place. */
async function millisecondsAFrame(phone: Phone, [x, z]: Place, keys: string[]): Promise<number> {
  await phone.page.evaluate(([x, z]) => window.game.teleport(x, z), [x, z]);
  await frames(phone, FRAMES.settling);
  for (const code of keys) await phone.page.keyboard.down(code);
  const milliseconds = await phone.cpuMilliseconds(() => frames(phone, FRAMES.measured));
  for (const code of keys) await phone.page.keyboard.up(code);
  return milliseconds / FRAMES.measured;
}

async function toggle({ page }: Phone, state: 'attached' | 'detached'): Promise<void> {
  await page.keyboard.press('Backquote');
  await page.locator('.bench').waitFor({ state });
}

/** The cost of a frame with the inspector open, over the cost with it closed. `arrange` is called on each opening. */
async function ratioAt(phone: Phone, at: Place, arrange: () => Promise<void>): Promise<number> {
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const closed = await millisecondsAFrame(phone, at, ['KeyW']);
    await toggle(phone, 'attached');
    await arrange();
    ratios.push((await millisecondsAFrame(phone, at, ['KeyW'])) / closed);
    await toggle(phone, 'detached');
  }
  return percentile(ratios, 0.5);
}

/** The inspector as it opens, with the navmesh and the other usual layers on; and then with the navmesh alone. */
export async function* inspectorRows(browser: Browser, site: string, level: Level): AsyncGenerator<Row> {
  const phone = await Phone.open(browser, address(site, 'island'));
  const { page } = phone;
  await page.evaluate(() => window.game.invulnerable(true));
  await phone.hold(['KeyW'], 6);
  const fetched = await page.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => /workbench/.test(name)).length,
  );
  yield { measure: "The inspector's files fetched before it is opened", value: fetched, target: 0, unit: '' };

  const stride = Math.ceil(level.camps.length / CAMPS_VISITED);
  const places = [
    level.start.at,
    level.village.nodes[0].at,
    ...level.camps.filter((_, i) => i % stride === 0).map(({ at }) => at),
  ];
  const ratios: number[] = [];
  // With the panel folded, the picture is as wide as it is without the inspector.
  for (const at of places) ratios.push(await ratioAt(phone, at, () => page.keyboard.press('KeyH')));
  const worst = Math.max(...ratios);
  const row = (words: string, value: number): Row => ({
    measure: `CPU a frame with the inspector open, over closed: ${words}`,
    value,
    target: MOST_RATIO,
    unit: '×',
  });
  yield row(`median of ${places.length} places`, percentile(ratios, 0.5));
  yield row('the worst of them', worst);
  const worstPlace = places[ratios.indexOf(worst)];
  yield row('there, with the list of agents showing', await ratioAt(phone, worstPlace, async () => {}));
  const showIsland = async (): Promise<void> => {
    await page.getByRole('tab', { name: 'Layers' }).tap();
    await page.getByRole('button', { name: /^Area 1 / }).tap();
    await page.keyboard.press('KeyH');
  };
  yield row('the whole island from above', await ratioAt(phone, level.start.at, showIsland));
  const showNavmeshAlone = async (): Promise<void> => {
    await page.getByRole('tab', { name: 'Layers' }).tap();
    await page.getByRole('button', { name: 'None', exact: true }).tap();
    for (const name of ['Navmesh', 'Borders']) await page.getByRole('checkbox', { name, exact: true }).check();
    await page.keyboard.press('KeyH');
  };
  const alone: number[] = [];
  for (const at of places) alone.push(await ratioAt(phone, at, showNavmeshAlone));
  yield row('the navmesh and its borders alone, at the worst place', Math.max(...alone));
  await page.close();
}
