import type { Browser } from '@playwright/test';
import { growthRows, type Heap } from './heap.ts';
import { address, Phone } from './phone.ts';
import { percentile, type Row } from './table.ts';

const CHANGES = 20;

/** From asking to travel until the first frame there has been drawn. */
function secondsToTravel({ page }: Phone, level: string): Promise<number> {
  return page.evaluate(async (level) => {
    const start = performance.now();
    await window.game.travel(level);
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  }, level);
}

/** From the island to each other level and back, twice over: the heap is compared from the end of the first round. */
export async function* sceneRows(browser: Browser, site: string, levels: string[]): AsyncGenerator<Row> {
  const phone = await Phone.open(browser, address(site, 'island'));
  const others = levels.filter((level) => level !== 'island');
  const seconds = { out: [] as number[], back: [] as number[] };
  const round = async (trips: number): Promise<Heap> => {
    for (let trip = 0; trip < trips; trip++) {
      for (const [way, level] of [
        ['out', others[trip % others.length]],
        ['back', 'island'],
      ] as const) {
        await phone.hold([], 1.5);
        seconds[way].push(await secondsToTravel(phone, level));
      }
    }
    await phone.hold([], 4);
    return phone.heap();
  };
  const before = await round(others.length);
  const after = await round(CHANGES / 2);
  for (const [way, words] of [
    ['out', 'From the island into another level'],
    ['back', 'Back to the island'],
  ] as const) {
    yield { measure: `${words}, median`, value: percentile(seconds[way], 0.5), target: 1, unit: 's' };
    yield { measure: `${words}, slowest`, value: Math.max(...seconds[way]), target: 1, unit: 's' };
  }
  yield* growthRows('twenty changes of level', before, after);
  await phone.page.close();
}
