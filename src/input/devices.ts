import type { Controls } from './controls.ts';
import { attachKeyboard } from './keyboard.ts';
import { attachMouse } from './mouse.ts';
import { attachStick } from './stick.ts';
import { attachTouchpad } from './touchpad.ts';

const NUDGE_PIXELS = 3;

/** Feeds the controls from the keyboard, the mouse and the fingers, for the life of the page. `stickZone` is a child of `surface`. */
export function attachDevices(controls: Controls, surface: HTMLElement, stickZone: HTMLElement): void {
  attachKeyboard(controls);
  attachMouse(controls, surface);
  attachStick(controls, stickZone);
  attachTouchpad(controls, surface, stickZone);

  followPointers(controls);
  window.addEventListener('blur', () => controls.releaseAll());
  document.addEventListener('visibilitychange', () => controls.releaseAll());
  refuseBrowserGestures(controls);
}

/** A change of device lays a screen out anew, so there it waits until the click has found what was under the finger. */
function followPointers(controls: Controls): void {
  let device = controls.device;
  const onDown = ({ pointerType }: PointerEvent): void => {
    device = pointerType === 'mouse' ? 'keyboard' : 'touch';
    if (!controls.suspended) controls.use(device);
  };
  window.addEventListener('pointerdown', onDown, { capture: true });
  // A pad hides the pointer, so moving the mouse must bring it back.
  window.addEventListener('pointermove', ({ pointerType, movementX, movementY }) => {
    const isDeliberate = pointerType === 'mouse' && Math.hypot(movementX, movementY) > NUDGE_PIXELS;
    if (isDeliberate && controls.device === 'pad' && !document.pointerLockElement) controls.use('keyboard');
  });
  window.addEventListener('pointercancel', () => controls.use(device), { capture: true });
  // A click that a key made has a count of none.
  window.addEventListener('click', ({ detail }) => detail > 0 && controls.use(device), { capture: true });
}

function refuseBrowserGestures(controls: Controls): void {
  document.addEventListener('contextmenu', (event) => {
    if (!controls.suspended) event.preventDefault();
  });
  // Safari on iOS zooms on a pinch whatever `touch-action` says.
  document.addEventListener('gesturestart', (event) => event.preventDefault());
}
