import type { Controls } from './controls.ts';
import { attachKeyboard } from './keyboard.ts';
import { attachMouse } from './mouse.ts';
import { attachStick } from './stick.ts';
import { attachTouchpad } from './touchpad.ts';

/** Feeds the controls from every device, for the life of the page. `stickZone` is a child of `surface`. */
export function attachDevices(controls: Controls, surface: HTMLElement, stickZone: HTMLElement): void {
  attachKeyboard(controls);
  attachMouse(controls, surface);
  attachStick(controls, stickZone);
  attachTouchpad(controls, surface, stickZone);

  window.addEventListener(
    'pointerdown',
    (event) => controls.use(event.pointerType === 'mouse' ? 'keyboard' : 'touch'),
    {
      capture: true,
    },
  );
  window.addEventListener('blur', () => controls.releaseAll());
  document.addEventListener('visibilitychange', () => controls.releaseAll());
  refuseBrowserGestures(controls);
}

function refuseBrowserGestures(controls: Controls): void {
  document.addEventListener('contextmenu', (event) => {
    if (!controls.suspended) event.preventDefault();
  });
  // Safari on iOS zooms on a pinch whatever `touch-action` says.
  document.addEventListener('gesturestart', (event) => event.preventDefault());
}
