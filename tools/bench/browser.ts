import type { Browser } from '@playwright/test';
import type { Level } from '../../src/content/level.ts';
import { crowdOf, DRY_FIELD } from './crowd.ts';
import { growthRows } from './heap.ts';
import { address, Phone } from './phone.ts';
import { type Load, type Spot, survey, visit } from './survey.ts';
import { percentile, type Row } from './table.ts';

/** The survey's grid has this many places along a side. */
const SURVEY_PLACES = 12;
const LAPS = 10;
/** Code that has not been optimised yet makes more garbage, so one fight says little of steady play. */
const BOUTS = 7;
/** The survey takes these hours by turns. A low sun puts the most into each tile of the shadow maps. */
const HOURS = [9, 17.8];
const LONGEST_SPRINT_SECONDS = 240;
const LEAST_SPRINTED_SHARE = 0.95;
const CAMPS_VISITED = 16;
const CROWD_WIDTH_RADIANS = 1.8;

/** Spawns monsters about a place, and sets them on a hero who cannot be hurt. */
function besiege({ page }: Phone, [x, z]: Spot, crowd: ReturnType<typeof crowdOf>): Promise<void> {
  return page.evaluate(
    async ({ x, z, crowd }) => {
      const { game } = window;
      await game.invulnerable(true);
      for (const each of crowd) await game.spawn(each.kind, x + each.x, z + each.z).then(game.hit, () => {});
    },
    { x, z, crowd },
  );
}

/** Every waystone and viewpoint, and some of the camps. */
function stopsOf({ objects, camps }: Level): Spot[] {
  const sights = objects.filter(({ kind }) => kind === 'waystone' || kind === 'viewpoint');
  return [...sights, ...camps.filter((_, index) => index % Math.ceil(camps.length / CAMPS_VISITED) === 0)].map(
    ({ at }) => at,
  );
}

/** Looks all round from the start, every stop, and a grid over the land. */
function worstFrame(phone: Phone, level: Level): Promise<Load> {
  const line = Array.from(
    { length: SURVEY_PLACES },
    (_, i) => ((i + 0.5) / SURVEY_PLACES - 0.5) * level.landscape.sizeMetres,
  );
  const grid = line.flatMap((x) => line.map((z): Spot => [x, z]));
  return survey(phone, [level.start.at, ...stopsOf(level), ...grid], HOURS);
}

/** Pings the waystone farthest from another at dusk, and sprints there by the guide, turning with the look keys. */
async function sprintAcross(phone: Phone, { objects }: Level): Promise<{ frameMs: number[]; longestTaskMs: number }> {
  const stones = objects.filter(({ kind }) => kind === 'waystone').map(({ at }) => at);
  const apart = ([[x, z], [toX, toZ]]: Spot[]): number => Math.hypot(toX - x, toZ - z);
  const [from, to] = stones.flatMap((a) => stones.map((b) => [a, b])).reduce((a, b) => (apart(a) < apart(b) ? b : a));
  await visit(phone, [from[0] + 2, from[1]]);
  await phone.page.evaluate((hours) => window.game.time(hours), HOURS[1] - 1);
  await phone.hold([], 2);
  return phone.trace(async () => {
    await phone.page.evaluate(([x, z]) => window.game.ping(x, z), to);
    const share = await phone.followGuide(LONGEST_SPRINT_SECONDS);
    if (share < LEAST_SPRINTED_SHARE) throw new Error(`The sprint stalled ${(share * 100).toFixed(0)}% of the way`);
  });
}

async function lap(phone: Phone, level: Level): Promise<void> {
  for (const at of stopsOf(level)) if (await visit(phone, at)) await phone.heaviestFrame(4, 30);
}

export async function* islandRows(browser: Browser, site: string, level: Level): AsyncGenerator<Row> {
  const phone = await Phone.open(browser, address(site, 'island'));
  const programs = (): Promise<number> => phone.page.evaluate(() => window.meter.programs);
  const programsAtStart = await programs();
  await phone.hold([], 8);
  const idle = await phone.trace(() => phone.hold([], 6));
  yield { measure: 'CPU a frame, standing, median', value: percentile(idle.frameMs, 0.5), target: 2.9, unit: 'ms' };
  await phone.page.evaluate(() => window.game.invulnerable(true));
  const sprint = await sprintAcross(phone, level);
  yield {
    measure: 'CPU a frame, sprinting across the island, 95th percentile',
    value: percentile(sprint.frameMs, 0.95),
    target: 6.2,
    unit: 'ms',
  };
  await visit(phone, level.start.at);
  await besiege(phone, level.start.at, crowdOf(8));
  await phone.hold([], 1);
  const fight = await phone.trace(() => phone.fight(6));
  yield {
    measure: 'CPU a frame, fighting, 95th percentile',
    value: percentile(fight.frameMs, 0.95),
    target: 6.2,
    unit: 'ms',
  };
  const longest = Math.max(idle.longestTaskMs, sprint.longestTaskMs);
  yield { measure: 'Longest main-thread task, standing or sprinting', value: longest, target: 16, unit: 'ms' };
  yield { measure: 'Longest main-thread task, fighting', value: fight.longestTaskMs, target: 16, unit: 'ms' };
  const fightGarbage: number[] = [];
  for (let bout = 0; bout < BOUTS; bout++) {
    await besiege(phone, level.start.at, crowdOf(8));
    fightGarbage.push(await phone.garbageKilobytes(() => phone.fight(5)));
  }
  yield { measure: 'Garbage a frame, in the first fight of a visit', value: fightGarbage[0], target: 20, unit: 'kB' };
  yield {
    measure: `The same, median of ${BOUTS} fights`,
    value: percentile(fightGarbage, 0.5),
    target: 20,
    unit: 'kB',
  };
  await visit(phone, level.start.at);
  const running = await phone.garbageKilobytes(() => phone.hold(['KeyW'], 8));
  yield { measure: 'Garbage a frame, running', value: running, target: 20, unit: 'kB' };

  const programsInPlay = (await programs()) - programsAtStart;
  await phone.page.evaluate(() => window.game.travel('island'));
  const programsAfterTravel = await programs();
  const { calls, triangles } = await worstFrame(phone, level);
  yield { measure: 'Draw calls a frame, worst place', value: calls, target: 85, unit: '' };
  yield { measure: 'Triangles a frame, worst place', value: triangles / 1000, target: 300, unit: 'k' };
  const heapBefore = await phone.heap();
  for (let i = 0; i < LAPS; i++) await lap(phone, level);
  const heap = await phone.heap();
  yield { measure: 'JS heap and buffers', value: heap.megabytes, target: 84, unit: 'MB' };
  yield* growthRows('ten laps of the island', heapBefore, heap);
  yield { measure: 'Shader programs', value: programsAtStart, target: 24, unit: '' };
  yield {
    measure: 'Programs compiled during play',
    value: programsInPlay + (await programs()) - programsAfterTravel,
    target: 0,
    unit: '',
  };
  await phone.page.close();

  const low = await Phone.open(browser, address(site, 'island', 'low'));
  yield {
    measure: 'Triangles a frame on low, worst place',
    value: (await worstFrame(low, level)).triangles / 1000,
    target: 100,
    unit: 'k',
  };
  await low.page.close();
}

export async function* crowdRows(browser: Browser, site: string): AsyncGenerator<Row> {
  const phone = await Phone.open(browser, address(site, 'arena'));
  const fill = async (): Promise<void> => {
    const living = await phone.page.evaluate(
      () =>
        window.game.state().actors.filter(({ state }) => ['chase', 'attack', 'hit', 'stunned'].includes(state)).length,
    );
    await besiege(phone, DRY_FIELD, crowdOf(200 - living, CROWD_WIDTH_RADIANS));
  };
  const enter = async (): Promise<void> => {
    await phone.page.evaluate(() => window.game.travel('arena'));
    await visit(phone, DRY_FIELD);
    await fill();
    await phone.page.evaluate(() => window.game.draw());
  };
  // The first fight warms the compiler and burns the field, so the second is on a fresh one.
  await enter();
  await phone.fight(6);
  await enter();
  await phone.fight(2);
  const { calls, triangles } = await phone.heaviestFrame(10, 5);
  await phone.page.evaluate(() => window.game.manual(false));
  await fill();
  const { frameMs } = await phone.trace(() => phone.fight(3));
  if ((await phone.page.evaluate(() => window.game.state().flames)) === 0) throw new Error('The field did not burn');
  const later = await phone.heaviestFrame(30, 10);
  yield {
    measure: '200 mixed monsters in a burning field: CPU a frame, median',
    value: percentile(frameMs, 0.5),
    target: 5.8,
    unit: 'ms',
  };
  yield {
    measure: '200 mixed monsters in a burning field: draw calls',
    value: Math.max(calls, later.calls),
    target: 110,
    unit: '',
  };
  yield {
    measure: '200 mixed monsters in a burning field: triangles',
    value: Math.max(triangles, later.triangles) / 1000,
    target: 600,
    unit: 'k',
  };
  await phone.page.close();
}
