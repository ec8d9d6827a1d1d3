import type { CDPSession, Page } from '@playwright/test';
import { problemsOf } from '../../src/content/problems.ts';
import { toTicks } from '../../src/core/time.ts';
import { SCREEN_NAMES } from '../../src/ui/screen-names.ts';
import { bakedResources, readResult } from '../bake/store.ts';
import { installMeter } from '../bench/meter.ts';
import { launchChromium } from '../chromium.ts';
import { serveBuild } from '../site.ts';
import { Dice } from './dice.ts';
import { pathToNaN } from './faults.ts';
import { checkGrowth, megabytesHeldBy } from './memory.ts';
import type { SoakOptions } from './soak.ts';

const MOVE_KEYS = ['KeyW', 'KeyW', 'KeyA', 'KeyS', 'KeyD', 'ShiftLeft', 'ArrowLeft', 'KeyJ', 'KeyR'];
const TAP_KEYS = ['KeyJ', 'KeyJ', 'KeyE', 'KeyI', 'KeyQ', 'Space', 'KeyF', 'KeyF', 'KeyC', 'ShiftLeft'];
const MENU_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'KeyE', 'KeyQ'];
const PRESSABLE = '#interface :is(button, input, label, canvas, [role=tab])';
/** What would end the page, wait for a file, or change what the soak's own keys do. */
const LEFT_ALONE = /leave$|import|export|recording|inspector|language|full screen|^keys$|title/i;
const SPELLS_A_LEVEL = 6;
const PRESSES_A_SCREEN = 8;
const ESCAPES = 8;

/** How things stand after a round of all the levels. */
export interface PageRound {
  ticks: number;
  megabytes: number;
  presses: number;
  screens: Set<string>;
  reloads: number;
}

/** Plays a saved journey in the built page, by real keys and clicks, with its draws muted and its clock stepped by hand. */
export async function* soakPage({ seed, minutes }: SoakOptions): AsyncGenerator<PageRound> {
  const site = await serveBuild();
  const browser = await launchChromium();
  const levels = bakedResources(readResult().manifest.files).names('levels');
  try {
    const page = await browser.newPage({ viewport: { width: 844, height: 390 }, serviceWorkers: 'block' });
    const monkey = new Monkey(page, await page.context().newCDPSession(page), new Dice(seed));
    await monkey.begin(`${site.address}?seed=${seed}&quality=low&manual&debug=console`);
    // Memory is compared within one page, so the reloads come at the ends.
    await monkey.reload();
    const readings: number[] = [];
    while (monkey.round.ticks < toTicks(minutes * 60)) {
      for (const level of monkey.dice.shuffled(levels)) await monkey.visit(level);
      readings.push(await monkey.measure());
      checkGrowth(readings);
      yield monkey.round;
    }
    await monkey.reload();
  } finally {
    await browser.close();
    await site.close();
  }
}

class Monkey {
  readonly round: PageRound = { ticks: 0, megabytes: 0, presses: 0, screens: new Set(), reloads: 0 };
  private readonly errors: string[] = [];
  private doing = 'starting';

  constructor(
    private readonly page: Page,
    private readonly devtools: CDPSession,
    readonly dice: Dice,
  ) {
    page.setDefaultTimeout(180_000);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
  }

  async begin(address: string): Promise<void> {
    // tsx wraps named functions in a helper, which the page needs too.
    await this.page.addInitScript(`globalThis.__name = (f) => f; (${installMeter})()`);
    await this.page.goto(address);
    await this.choose('new');
    await this.page.evaluate(async () => {
      await window.game.grant({ coins: 50_000, experience: 2000, items: { potion: 50 } });
    });
  }

  /** The coins and the bag must come through. */
  async reload(): Promise<void> {
    const coins = (): Promise<number> => this.page.evaluate(() => window.game.state().coins);
    const before = await coins();
    await this.page.reload();
    await this.choose('continue');
    this.round.reloads += 1;
    if ((await coins()) < before) throw new Error('A reload has lost coins');
  }

  async visit(level: string): Promise<void> {
    try {
      await this.page.evaluate((level) => window.game.travel(level), level);
      for (let spell = 0; spell < SPELLS_A_LEVEL; spell++) {
        await this.play();
        await this.browse();
      }
    } catch (cause) {
      throw new Error(`In ${level}, after ${this.doing}: ${problemsOf(cause)}`, { cause });
    }
  }

  async measure(): Promise<number> {
    await this.page.evaluate(async () => {
      await window.game.travel('arena');
      await window.game.draw();
      window.game.events();
    });
    this.round.megabytes = await megabytesHeldBy(this.devtools);
    return this.round.megabytes;
  }

  private async choose(name: string): Promise<void> {
    await this.page.locator(`[data-choice=${name}]`).click();
    await this.page.waitForFunction(() => window.game, null, { polling: 200 });
  }

  /** Goes to someone, friend or foe, and holds and taps keys there. */
  private async play(): Promise<void> {
    const { page, dice } = this;
    const { actors } = await page.evaluate(() => window.game.state());
    const [x, , z] = dice.maybe(actors)?.position ?? [0, 0, 0];
    await page.evaluate(([x, z]) => window.game.teleport(x + 1, z).catch(() => {}), [x, z]);
    for (let turn = 0; turn < 6; turn++) {
      const [held, tapped] = [dice.pick(MOVE_KEYS), dice.pick(TAP_KEYS)];
      this.doing = `holding ${held} and tapping ${tapped}`;
      await page.keyboard.press(tapped);
      await page.keyboard.down(held);
      await this.step(dice.whole(20, 300));
      await page.keyboard.up(held);
    }
  }

  /** Opens a screen, presses things on it, and must then be able to leave by Escape. */
  private async browse(): Promise<void> {
    const { page, dice, round } = this;
    const screen = dice.pick(SCREEN_NAMES);
    await page.evaluate((screen) => window.game.open(screen), screen);
    round.screens.add(screen);
    for (let press = 0; press < PRESSES_A_SCREEN; press++) {
      await this.step(1);
      const target = dice.maybe(await this.targets());
      const key = dice.chance(0.3) || !target ? dice.pick(MENU_KEYS) : null;
      this.doing = `pressing ${key ?? `"${target?.words}"`} from the screen ${screen}`;
      if (key) await page.keyboard.press(key);
      else if (target) await page.mouse.click(target.x, target.y);
      round.presses += 1;
    }
    for (let escapes = 0; await this.step(1); escapes++) {
      if (escapes === ESCAPES) throw new Error('Escape does not lead back to the game');
      await page.keyboard.press('Escape');
    }
  }

  private async targets(): Promise<{ words: string; x: number; y: number }[]> {
    const all = await this.page.evaluate(
      (selector) =>
        [...document.querySelectorAll<HTMLElement>(selector)].flatMap((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          const [x, y] = [left + width / 2, top + height / 2];
          const words = element.ariaLabel ?? (element.closest<HTMLElement>('.row') ?? element).textContent;
          return element.contains(document.elementFromPoint(x, y)) ? { words, x, y } : [];
        }),
      PRESSABLE,
    );
    return all.filter(({ words }) => !LEFT_ALONE.test(words));
  }

  /** Steps, draws and checks. Returns whether the game is paused. */
  private async step(ticks: number): Promise<boolean> {
    const { page } = this;
    const { played, state, failure, words } = await page.evaluate(async (ticks) => {
      const cover = document.querySelector('#cover') as HTMLElement;
      // A gate or a menu may have begun a passage.
      while (!cover.hidden && cover.dataset.mode === 'loading') await new Promise((go) => setTimeout(go, 50));
      const before = window.game.state().tick;
      await window.game.step(ticks);
      await window.game.draw();
      const state = window.game.state();
      const words = (document.querySelector('#interface') as HTMLElement).textContent ?? '';
      const failure = !cover.hidden && cover.dataset.mode === 'notice' && cover.textContent;
      return { played: Math.max(state.tick - before, 0), state, failure, words };
    }, ticks);
    this.round.ticks += played;
    const spoilt = pathToNaN(state);
    const garbled = /.{0,30}(NaN|undefined|\[object|\{\w+\}).{0,30}/.exec(words)?.[0];
    const fault =
      this.errors[0] || failure || (spoilt && `state${spoilt} is not a number`) || (garbled && `it says "${garbled}"`);
    if (fault) throw new Error(fault);
    return state.paused;
  }
}
