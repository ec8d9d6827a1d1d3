import type { Browser } from '@playwright/test';
import type { Level } from '../../src/content/level.ts';
import { readSave, writeSave } from '../../src/save/file.ts';
import { runSchema } from '../../src/sim/descent/progress.ts';
import { address, Phone } from './phone.ts';
import { heavier, type Spot, survey, visit } from './survey.ts';
import { percentile, type Row } from './table.ts';

/** Somewhere off the island's roads, or a fight, that the whole party is taken through. */
interface Place {
  name: string;
  level: string;
  /** Sets the scene, and gives the spots to look round from. The party fights at the last. */
  prepare(phone: Phone, level: Level): Promise<Spot[]>;
}

const SHRINES = ['water', 'fire', 'grass', 'lightning', 'wind'];
/** A deep floor has the largest packs. */
const DEPTHS = [1, 20];
/** Spots nearer together than this see much the same. */
const APART_METRES = 12;
/** A boss wakes for a hero this near. */
const BOSS_METRES = 8;
const NIGHT_HOURS = 22;
const FIGHT_ROUNDS = 3;
/** Ten seconds in which a fight goes on unaided. */
const WATCH = { frames: 40, ticks: 15 };

function spreadOut(spots: Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const [x, z] of spots)
    if (kept.every(([keptX, keptZ]) => Math.hypot(keptX - x, keptZ - z) >= APART_METRES)) kept.push([x, z]);
  return kept;
}

const shrine = (element: string): Place => ({
  name: `The ${element} shrine`,
  level: `${element}-shrine`,
  prepare: async (_, { start, props, objects }) => spreadOut([start, ...props, ...objects].map(({ at }) => at)),
});

const floor = (depth: number): Place => ({
  name: `Floor ${depth} of the Descent`,
  level: 'descent',
  async prepare({ page }) {
    const saved = readSave(await page.evaluate(() => window.game.exportSave()));
    saved.progress.descent.run = runSchema.parse({ seed: 1, depth });
    const monsters = await page.evaluate(async (text) => {
      await window.game.importSave(text);
      return window.game.state().actors.map(({ position: [x, , z] }): Spot => [x, z]);
    }, writeSave(saved));
    return spreadOut(monsters);
  },
});

const boss = (name: string, level: string, camp: string): Place => ({
  name,
  level,
  async prepare(_, { camps }) {
    const [x, z] = camps.find(({ id }) => id === camp)?.at ?? [];
    if (x === undefined || z === undefined) throw new Error(`${level} has no camp "${camp}"`);
    return [-1, 1].map((side): Spot => [x + side * BOSS_METRES, z]);
  },
});

const VILLAGE: Place = {
  name: 'The village at night in rain',
  level: 'island',
  async prepare({ page }, { village }) {
    await page.evaluate((hours) => window.game.time(hours).then(() => window.game.weather('rain')), NIGHT_HOURS);
    return spreadOut(village.people.flatMap(({ at }) => (at ? [at] : [])));
  },
};

const PLACES = [
  VILLAGE,
  boss('The golem', 'island', 'golem'),
  boss('The wyrm', 'eyrie', 'wyrm'),
  ...SHRINES.map(shrine),
  ...DEPTHS.map(floor),
];

async function* rowsOf(phone: Phone, { name, level, prepare }: Place, rules: Level): AsyncGenerator<Row> {
  const { page } = phone;
  await page.evaluate((level) => window.game.travel(level), level);
  const spots = await prepare(phone, rules);
  const programsBefore = await page.evaluate(() => window.meter.programs);
  const looking = await survey(phone, spots);
  for (const spot of spots.toReversed()) if (await visit(phone, spot)) break;
  await page.evaluate(() => window.game.manual(false));
  await phone.fight(1);
  const { frameMs } = await phone.trace(() => phone.fight(FIGHT_ROUNDS));
  const { calls, triangles } = heavier(looking, await phone.heaviestFrame(WATCH.frames, WATCH.ticks));
  const programs = (await page.evaluate(() => window.meter.programs)) - programsBefore;
  yield { measure: `${name}: draw calls`, value: calls, target: 85, unit: '' };
  yield { measure: `${name}: triangles`, value: triangles / 1000, target: 300, unit: 'k' };
  yield { measure: `${name}: CPU a frame, 95th percentile`, value: percentile(frameMs, 0.95), target: 6.2, unit: 'ms' };
  yield { measure: `${name}: programs compiled in play`, value: programs, target: 0, unit: '' };
}

export async function* placeRows(
  browser: Browser,
  site: string,
  load: (level: string) => Promise<Level>,
): AsyncGenerator<Row> {
  const phone = await Phone.open(browser, address(site, 'island'));
  for (const kind of ['ranger', 'mage']) await phone.page.evaluate((kind) => window.game.recruit(kind), kind);
  for (const place of PLACES) yield* rowsOf(phone, place, await load(place.level));
  await phone.page.close();
}
