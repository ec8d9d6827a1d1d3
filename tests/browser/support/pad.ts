import { PAD_BUTTONS } from '../../../src/input/pad/layout.ts';

const XBOX = 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)';
const STICKS = { left: 0, right: 2 };
const MOST_STEPS = 20;

/** A gamepad behind `navigator.getGamepads`. What it is asked to rumble goes in `window.rumbles`. */
export class Pad {
  constructor(page) {
    this.page = page;
  }

  static install(page) {
    return page.addInitScript(() => {
      Object.assign(window, { pad: null, rumbles: [] });
      navigator.getGamepads = () => [null, window.pad, null, null];
    });
  }

  plugIn(id = XBOX) {
    return this.page.evaluate((id) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const vibrationActuator = { playEffect: async (_type, effect) => window.rumbles.push(effect) };
      window.pad = {
        id,
        index: 1,
        connected: true,
        mapping: 'standard',
        buttons,
        axes: [0, 0, 0, 0],
        vibrationActuator,
      };
      window.dispatchEvent(new Event('gamepadconnected'));
    }, id);
  }

  unplug() {
    return this.page.evaluate(() => {
      window.pad = null;
      window.dispatchEvent(new Event('gamepaddisconnected'));
    });
  }

  down = (button) => this.#set([[button, 1]]);
  up = (button) => this.#set([[button, 0]]);
  press = (...buttons) => this.#set(buttons.flatMap((button) => [1, 0].map((value) => [button, value])));

  tilt(stick, right, down) {
    return this.page.evaluate(
      async ([first, right, down]) => {
        window.pad.axes.splice(first, 2, right, down);
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      },
      [STICKS[stick], right, down],
    );
  }

  /** Goes to a control with the d-pad, as a player would: towards it, the longer way first. */
  async goTo(control) {
    let last = null;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const way = await control.evaluate((target) => {
        if (target === document.activeElement) return null;
        const [to, from] = [target, document.activeElement].map((element) => element.getBoundingClientRect());
        const gaps = {
          right: to.left - from.right,
          left: from.left - to.right,
          down: to.top - from.bottom,
          up: from.top - to.bottom,
        };
        const [best, next] = Object.keys(gaps).sort((a, b) => gaps[b] - gaps[a]);
        return { best, next, place: `${from.x} ${from.y} ${to.y}` };
      });
      if (!way) return;
      const isStuck = last?.place === way.place && last.taken === way.best;
      last = { ...way, taken: isStuck ? way.next : way.best };
      await this.press(last.taken);
    }
    throw new Error(`The d-pad does not reach ${control}`);
  }

  async choose(control) {
    await this.goTo(control);
    await this.press('A');
  }

  /** The game's own frame reads each change before the next is made. */
  #set(changes) {
    return this.page.evaluate(
      async (changes) => {
        for (const [index, value] of changes) {
          window.pad.buttons[index] = { pressed: value > 0, value };
          const reads = navigator.getGamepads;
          await new Promise((resolve) => {
            navigator.getGamepads = () => {
              navigator.getGamepads = reads;
              setTimeout(resolve);
              return reads();
            };
          });
        }
      },
      changes.map(([button, value]) => [PAD_BUTTONS.indexOf(button), value]),
    );
  }
}
