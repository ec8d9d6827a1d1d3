import type { Page } from '@playwright/test';
import { radians, wrapAngle } from '../../src/core/maths.ts';

const MOST_TICKS = 1800;
const POLL_MILLISECONDS = 50;
const MOST_STEERING_TICKS = 120;
const TURNING_TICKS = 7;

/** Plays the real page by keys, one tick at a time, to set a picture up. */
export class Director {
  constructor(readonly page: Page) {}

  step(ticks: number): Promise<void> {
    return this.page.evaluate((ticks) => window.game.step(ticks), ticks);
  }

  teleport(x: number, z: number): Promise<void> {
    return this.page.evaluate(([x, z]) => window.game.teleport(x, z), [x, z]);
  }

  async hold(code: string, ticks: number): Promise<void> {
    await this.page.keyboard.down(code);
    await this.step(ticks);
    await this.page.keyboard.up(code);
  }

  /** Taps a key, then lets some ticks pass. */
  async tap(code: string, ticks: number): Promise<void> {
    await this.page.keyboard.press(code);
    await this.step(ticks);
  }

  /** Turns to a yaw in degrees and sets off that way. */
  async stride(degrees: number, ticks: number): Promise<void> {
    await this.face(degrees);
    await this.hold('KeyW', ticks);
  }

  /** Turns her to a point of the ground, without going far. */
  async turnTo(x: number, z: number): Promise<void> {
    const [fromX, , fromZ] = await this.page.evaluate(() => window.game.state().hero.position);
    await this.stride((Math.atan2(x - fromX, z - fromZ) * 180) / Math.PI, TURNING_TICKS);
  }

  /** Draws, so that the HUD sees the moment, and waits for what it sends for. */
  async show(selector: string): Promise<void> {
    await this.page.evaluate(() => window.game.draw());
    await this.page.waitForSelector(selector);
    await this.page.waitForLoadState('networkidle');
  }

  /** Steps until the page has something. The clock stands still while a level is built, so that takes real time too. */
  async stepUntil(selector: string): Promise<void> {
    const shown = this.page.locator(`body:has(#cover[hidden]) ${selector}`);
    for (let tries = 0; (await shown.count()) === 0; tries++) {
      if (tries === MOST_TICKS) throw new Error(`No ${selector} came`);
      await this.step(2);
      await this.page.waitForTimeout(POLL_MILLISECONDS);
    }
  }

  /** Steps until an event of that type. */
  async until(type: string): Promise<void> {
    const happened = await this.page.evaluate(
      async ({ type, most }) => {
        window.game.events();
        for (let tick = 0; tick < most; tick++) {
          await window.game.step(1);
          if (window.game.events().some((event) => 'type' in event && event.type === type)) return true;
        }
        return false;
      },
      { type, most: MOST_TICKS },
    );
    if (!happened) throw new Error(`No "${type}" event came within ${MOST_TICKS} ticks`);
  }

  /** Tilts the view with the look keys until it looks down by some degrees. */
  tilt(degrees: number): Promise<void> {
    return this.steer('pitch', degrees, 'ArrowDown', 'ArrowUp');
  }

  /** Turns the view with the look keys until it faces a yaw. */
  face(degrees: number): Promise<void> {
    return this.steer('yaw', degrees, 'ArrowLeft', 'ArrowRight');
  }

  /** Holds one key or the other until an angle is reached. The page does the stepping, since each call to it is slow. */
  private async steer(angle: 'yaw' | 'pitch', degrees: number, more: string, less: string): Promise<void> {
    const goal = radians(degrees);
    const sign = Math.sign(wrapAngle(goal - (await this.page.evaluate(() => window.game.state().camera))[angle]));
    const code = sign > 0 ? more : less;
    await this.page.keyboard.down(code);
    await this.page.evaluate(
      async ({ angle, goal, sign, most, near }) => {
        for (let tick = 0; tick < most; tick++) {
          const offset = goal - window.game.state().camera[angle];
          if (Math.atan2(Math.sin(offset), Math.cos(offset)) * sign <= near) return;
          await window.game.step(1);
        }
      },
      { angle, goal, sign, most: MOST_STEERING_TICKS, near: radians(1) },
    );
    await this.page.keyboard.up(code);
  }
}
