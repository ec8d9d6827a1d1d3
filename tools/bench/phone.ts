import { gzipSync } from 'node:zlib';
import type { Browser, CDPSession, Page, Response } from '@playwright/test';
import { type Heap, readHeap } from './heap.ts';
import { installMeter } from './meter.ts';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds of the thread's CPU time. */
  tdur?: number;
}

interface Allocations {
  selfSize: number;
  children: Allocations[];
}

const SCREEN = { width: 844, height: 390 };
const ARRIVED_METRES = 5;
/** How many looks at the trail without getting on call for a jump. */
const PATIENCE = 10;

export const address = (site: string, level: string, quality = 'medium'): string =>
  `${site}?level=${level}&quality=${quality}&seed=1&debug=console`;

/** The built game on an emulated phone, with its draws muted. */
export class Phone {
  private constructor(
    private readonly browser: Browser,
    readonly page: Page,
    private readonly devtools: CDPSession,
    readonly loadSeconds: number,
    private readonly downloads: Response[],
  ) {}

  static async open(browser: Browser, address: string, begin?: (page: Page) => Promise<void>): Promise<Phone> {
    const page = await browser.newPage({ viewport: SCREEN, hasTouch: true, isMobile: true, serviceWorkers: 'block' });
    page.setDefaultTimeout(180_000);
    const responses: Response[] = [];
    page.on('response', (response) => response.url().startsWith('http') && responses.push(response));
    // tsx wraps named functions in a helper, which the page needs too.
    await page.addInitScript(`globalThis.__name = (f) => f; (${installMeter})()`);
    await page.goto(address);
    await begin?.(page);
    const playable = await page.waitForFunction(() => window.game && window.meter.calls > 0 && performance.now());
    const seconds = Number(await playable.jsonValue()) / 1000;
    const origin = await page.evaluate(() => performance.timeOrigin);
    const early = responses.filter((response) => response.request().timing().startTime - origin < seconds * 1000);
    return new Phone(browser, page, await page.context().newCDPSession(page), seconds, early);
  }

  async downloadedMegabytes(): Promise<number> {
    const bodies = await Promise.all(this.downloads.map((response) => response.body()));
    return bodies.reduce((sum, body) => sum + Math.min(body.length, gzipSync(body).length), 0) / 1e6;
  }

  async heap(): Promise<Heap> {
    // The console keeps events until they are read, and a player has no console.
    await this.page.evaluate(() => void window.game.events());
    return readHeap(this.devtools);
  }

  /** The main thread's CPU time for each frame, and for its longest task, while something is played. */
  async trace(play: () => Promise<void>): Promise<{ frameMs: number[]; longestTaskMs: number }> {
    await this.browser.startTracing(this.page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await play();
    const events: TraceEvent[] = JSON.parse((await this.browser.stopTracing()).toString()).traceEvents;
    const frames = events.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur);
    const tasks = events.filter(
      ({ name, pid, tid }) => name === 'RunTask' && pid === frames[0]?.pid && tid === frames[0]?.tid,
    );
    const milliseconds = ({ tdur = 0 }: TraceEvent): number => tdur / 1000;
    return { frameMs: frames.map(milliseconds), longestTaskMs: Math.max(...tasks.map(milliseconds)) };
  }

  /** The main thread's CPU time for all that it does while something is played. */
  async cpuMilliseconds(play: () => Promise<unknown>): Promise<number> {
    await this.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const seconds = async (): Promise<number> =>
      (await this.devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ??
      Number.NaN;
    const before = await seconds();
    await play();
    const after = await seconds();
    await this.devtools.send('Performance.disable');
    return (after - before) * 1000;
  }

  /** Everything allocated while something is played, for each sixtieth of a second of game time. */
  async garbageKilobytes(play: () => Promise<void>): Promise<number> {
    const tick = (): Promise<number> => this.page.evaluate(() => window.game.state().tick);
    const first = await tick();
    await this.devtools.send('HeapProfiler.startSampling', {
      samplingInterval: 4096,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await play();
    const ticks = (await tick()) - first;
    const { profile } = await this.devtools.send('HeapProfiler.stopSampling');
    const total = ({ selfSize, children }: Allocations): number =>
      children.reduce((sum, child) => sum + total(child), selfSize);
    return total(profile.head) / ticks / 1000;
  }

  /** Holds keys down for a while. */
  async hold(codes: string[], seconds: number): Promise<void> {
    for (const code of codes) await this.page.keyboard.down(code);
    await this.page.waitForTimeout(seconds * 1000);
    for (const code of codes) await this.page.keyboard.up(code);
  }

  /** Sprints along the guide's trail, jumping when held up. Returns the share of the way that it covered. */
  async followGuide(longestSeconds: number): Promise<number> {
    const { keyboard } = this.page;
    const whole = (await this.bearings()).metres;
    let least = whole;
    let stalls = 0;
    for (const code of ['KeyW', 'ShiftLeft']) await keyboard.down(code);
    for (const end = Date.now() + longestSeconds * 1000; least > ARRIVED_METRES && Date.now() < end; ) {
      const { metres, turn } = await this.bearings();
      stalls = metres < least - 1 ? 0 : stalls + 1;
      if (stalls === 0) least = metres;
      else if (stalls % PATIENCE === 0) await keyboard.press('Space');
      const keys = Math.abs(turn) > 0.15 ? [turn > 0 ? 'ArrowLeft' : 'ArrowRight'] : [];
      await this.hold(keys, keys.length > 0 ? Math.min(Math.abs(turn) / 3, 0.3) : 0.1);
    }
    for (const code of ['KeyW', 'ShiftLeft']) await keyboard.up(code);
    return 1 - least / whole;
  }

  /** How much of the trail is left, and how far the view must turn to look along it. */
  private bearings(): Promise<{ metres: number; turn: number }> {
    return this.page.evaluate(() => {
      const { hero, camera, route, ping } = window.game.state();
      const [x, , z] = hero.position;
      const ahead = route?.slice(1).find(([toX, , toZ]) => Math.hypot(toX - x, toZ - z) > 2.5);
      if (!ahead || !ping) return { metres: 0, turn: 0 };
      const turn = Math.atan2(ahead[0] - x, ahead[2] - z) - camera.yaw;
      return { metres: ping.metres, turn: Math.atan2(Math.sin(turn), Math.cos(turn)) };
    });
  }

  /** Strikes, and casts each skill in turn, for some rounds of two seconds. */
  async fight(rounds: number): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      for (const code of [`Digit${(round % 5) + 1}`, 'KeyE', ...Array(6).fill('KeyJ')]) {
        await this.page.keyboard.press(code);
        await this.page.waitForTimeout(250);
      }
    }
  }

  /** Stops the clock, and counts the heaviest of some frames drawn `ticks` apart. */
  heaviestFrame(frames: number, ticks: number): Promise<{ calls: number; triangles: number }> {
    return this.page.evaluate(
      async ([frames, ticks]) => {
        const { game, meter } = window;
        const most = { calls: 0, triangles: 0 };
        await game.manual(true);
        for (let frame = 0; frame < frames; frame++) {
          await game.step(ticks);
          Object.assign(meter, { calls: 0, triangles: 0 });
          const drawn = game.draw();
          most.calls = Math.max(most.calls, meter.calls);
          most.triangles = Math.max(most.triangles, meter.triangles);
          // So that the next frame has the models that this one sent for.
          await drawn;
        }
        return most;
      },
      [frames, ticks],
    );
  }
}
