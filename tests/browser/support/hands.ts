import { Fingers } from './fingers.ts';

const KEYS = { attack: 'KeyJ', skill: 'KeyK', element: 'KeyQ', interact: 'KeyF', quick1: 'KeyZ' };
const MOST_TABS = 30;

/** The same few deeds by keys alone. `choose` goes to a control with Tab and presses Enter. */
export function byKeys({ page }) {
  const { keyboard } = page;
  const hold = async (wanted) => {
    for (const [code, down] of Object.entries(wanted)) await (down ? keyboard.down(code) : keyboard.up(code));
  };
  return {
    walk(degrees) {
      const [right, ahead] = [Math.sin, Math.cos].map((of) => Math.round(1.3 * of((degrees * Math.PI) / 180)));
      return hold({ KeyW: ahead > 0, KeyS: ahead < 0, KeyD: right > 0, KeyA: right < 0 });
    },
    stop: () => hold({ KeyW: false, KeyS: false, KeyD: false, KeyA: false }),
    press: (control) => keyboard.press(KEYS[control]),
    async choose(control) {
      const hasFocus = () => control.evaluate((element) => element === document.activeElement);
      for (let tabs = 0; !(await hasFocus()); tabs++) {
        if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${control}`);
        await keyboard.press('Tab');
      }
      await keyboard.press('Enter');
    },
    back: () => keyboard.press('Escape'),
    readOn: () => keyboard.press('KeyF'),
  };
}

/** And by touch alone. */
export async function byTouch(game) {
  const { page } = game;
  const fingers = await Fingers.on(game);
  return {
    walk: (degrees) => fingers.tilt(degrees),
    stop: () => fingers.lift('stick'),
    press: (control) => fingers.tap(control),
    choose: (control) => control.tap(),
    back: () => page.locator('.frame-close').tap(),
    readOn: () => page.touchscreen.tap(page.viewportSize().width / 2, 100),
  };
}
