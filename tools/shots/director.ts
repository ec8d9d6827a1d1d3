import type { Page } from '@playwright/test';

const MOST_TICKS = 1800;
const MOST_STEERING_TICKS = 120;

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
  async tilt(degrees: number): Promise<void> {
    const offset = async (): Promise<number> =>
      degrees - ((await this.page.evaluate(() => window.game.state().camera.pitch)) * 180) / Math.PI;
    await this.steer(offset, 'ArrowDown', 'ArrowUp');
  }

  /** Turns the view with the look keys until it faces a yaw. */
  async face(degrees: number): Promise<void> {
    const offset = async (): Promise<number> => {
      const yaw = await this.page.evaluate(() => window.game.state().camera.yaw);
      return ((((degrees - (yaw * 180) / Math.PI) % 360) + 540) % 360) - 180;
    };
    await this.steer(offset, 'ArrowLeft', 'ArrowRight');
  }

  /** Holds one key or the other until an angle's offset, in degrees, is gone. */
  private async steer(offset: () => Promise<number>, more: string, less: string): Promise<void> {
    const sign = Math.sign(await offset());
    const code = sign > 0 ? more : less;
    await this.page.keyboard.down(code);
    for (let tick = 0; tick < MOST_STEERING_TICKS && (await offset()) * sign > 1; tick++) await this.step(1);
    await this.page.keyboard.up(code);
  }
}
