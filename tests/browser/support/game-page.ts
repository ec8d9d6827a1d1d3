import { expect } from '@playwright/test';

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 844, height: 390 } };
export const BY_HAND = 'level=arena&seed=7&quality=low&manual&debug=console';

export const address = (query = BY_HAND) => `${process.env.SITE_ADDRESS}?${query}`;

/** Counts the page's draws in `window.draws` and leaves them out: without a GPU they are most of a test's time. */
export function skipDrawing(page) {
  return page.addInitScript(() => {
    window.draws = 0;
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      WebGL2RenderingContext.prototype[name] = () => {
        if (window.failDrawing) throw new Error('The brush broke');
        window.draws += 1;
      };
    }
  });
}

/** A page with the game on it, stepped by hand through the console. */
export class GamePage {
  /** Uncaught errors, and requests that left the game's own folder. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(process.env.SITE_ADDRESS)) this.faults.push(`Fetched ${url}`);
    });
  }

  /** `prepare` is given the page before anything loads. */
  static async open(browser, device, { query = BY_HAND, prepare = () => {}, draws = false } = {}) {
    const game = new GamePage(await browser.newPage(device));
    if (!draws) await skipDrawing(game.page);
    await prepare(game.page);
    await game.page.goto(address(query));
    await game.ready();
    return game;
  }

  async ready() {
    const failure = () => document.querySelector('#cover pre').textContent;
    await this.page.waitForFunction(`window.game || (${failure})()`, null, { timeout: 0, polling: 100 });
    expect(await this.page.evaluate(failure)).toBe('');
  }

  call(name, ...args) {
    return this.page.evaluate(([name, args]) => window.game[name](...args), [name, args]);
  }

  /** Returns the state after stepping. */
  step(ticks = 1) {
    return this.page.evaluate(async (ticks) => {
      await window.game.step(ticks);
      return window.game.state();
    }, ticks);
  }

  /** Steps until the page shows something: the clock stands still while a level is built. */
  stepUntil(selector, ticks = 2) {
    const count = () => this.step(ticks).then(() => this.page.locator(selector).count());
    return expect.poll(count, { timeout: 120_000, intervals: [20] }).toBeGreaterThan(0);
  }

  /** Puts the hero back in the middle of the arena, at rest, with her cooldowns over. */
  async settle() {
    await this.step(400);
    await this.call('teleport', 0, 0);
    await this.step(2);
    await this.call('events');
  }

  /** How far the hero goes in some ticks, and which way: in degrees clockwise from up the screen. */
  async travelled(ticks) {
    const before = await this.call('state');
    const after = await this.step(ticks);
    const [x, , z] = after.hero.position.map((value, axis) => value - before.hero.position[axis]);
    return { metres: Math.hypot(x, z), degrees: turnDegrees(Math.atan2(x, z), before.camera.yaw) };
  }

  /** Lets her come to a halt, and checks that she stays there. */
  async expectStill() {
    await this.step(30);
    expect((await this.travelled(10)).metres).toBeLessThan(0.01);
  }

  control(name) {
    return this.page.locator(`[data-control=${name}]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Taps keys, one after another. */
  async press(...codes) {
    for (const code of codes) await this.page.keyboard.press(code);
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.control(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Headless pages are never hidden, so this says that it is, as the browser would. */
  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  blur() {
    return this.page.evaluate(() => window.dispatchEvent(new Event('blur')));
  }

  async close() {
    await this.page.context().close();
    expect(this.faults).toEqual([]);
  }
}

/** The short way from one yaw to another. */
export function turnDegrees(from, to) {
  return (Math.atan2(Math.sin(to - from), Math.cos(to - from)) * 180) / Math.PI;
}

/** Where an actor is from the hero: how far, and in degrees clockwise from up the screen. */
export function whereIs({ hero, camera }, actor) {
  const [x, , z] = actor.position.map((value, axis) => value - hero.position[axis]);
  return { metres: Math.hypot(x, z), degrees: turnDegrees(Math.atan2(x, z), camera.yaw) };
}
