import { launchChromium } from '../chromium.ts';
import { address, Phone } from './phone.ts';
import { type Row, RUNS } from './table.ts';

/** A first visit to the island. Each has a browser of its own, so that nothing compiled for the last one is kept. */
export async function* loadRows(site: string): AsyncGenerator<Row> {
  const megabytes: number[] = [];
  const seconds: number[] = [];
  const longestTaskMs: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const browser = await launchChromium();
    try {
      const phone = await Phone.open(browser, address(site, 'island'));
      longestTaskMs.push((await phone.trace(() => phone.hold([], 8))).longestTaskMs);
      seconds.push(phone.loadSeconds);
      megabytes.push(await phone.downloadedMegabytes());
    } finally {
      await browser.close();
    }
  }
  yield { measure: 'Download until playable, gzip', value: Math.max(...megabytes), target: 3, unit: 'MB' };
  yield { measure: 'Page start to playable', value: seconds, target: 3, unit: 's' };
  yield { measure: 'Longest main-thread task, in the first 8 s', value: longestTaskMs, target: 16, unit: 'ms' };
}
