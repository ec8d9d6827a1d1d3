import { clamp } from '../core/maths.ts';
import { MENU_KEY, MOUSE_ACTIONS } from './bindings.ts';
import type { Controls } from './controls.ts';

const LOCKED_RADIANS_PER_PIXEL = 0.0024;
const DRAG_RADIANS_PER_PIXEL = 0.005;
/** A press that strays less than this is a click. */
const CLICK_PIXELS = 6;
/** Some browsers report one wild movement as the lock begins. */
const MAX_JUMP_PIXELS = 400;
const ZOOM_PER_WHEEL_PIXEL = 0.001;
const WHEEL_LINE_PIXELS = 33;
const MAX_WHEEL_PIXELS = 300;
const LEFT = 0;

/** The mouse looks about under pointer lock. Without the lock, dragging looks and a click still attacks. */
export function attachMouse(controls: Controls, surface: HTMLElement): void {
  const isLocked = (): boolean => document.pointerLockElement === surface;
  let drag: { x: number; y: number; strayedPixels: number } | null = null;

  surface.addEventListener('mousedown', (event) => {
    event.preventDefault();
    window.focus();
    if (controls.suspended) return;
    const action = MOUSE_ACTIONS[event.button];
    if (event.button === LEFT && !isLocked()) {
      drag = { x: event.clientX, y: event.clientY, strayedPixels: 0 };
      requestLock(surface);
    } else if (action) controls.press(action, `mouse${event.button}`);
  });

  window.addEventListener('mouseup', ({ button }) => {
    controls.release(`mouse${button}`);
    if (button !== LEFT) return;
    if (drag && drag.strayedPixels < CLICK_PIXELS) controls.tap('attack');
    drag = null;
  });

  window.addEventListener('mousemove', ({ movementX, movementY, clientX, clientY }) => {
    if (isLocked()) {
      const pixels = Math.hypot(movementX, movementY);
      if (pixels > MAX_JUMP_PIXELS) return;
      controls.drag(movementX * LOCKED_RADIANS_PER_PIXEL, movementY * LOCKED_RADIANS_PER_PIXEL);
      if (drag) drag.strayedPixels += pixels;
    } else if (drag) {
      controls.drag((clientX - drag.x) * DRAG_RADIANS_PER_PIXEL, (clientY - drag.y) * DRAG_RADIANS_PER_PIXEL);
      drag.strayedPixels += Math.hypot(clientX - drag.x, clientY - drag.y);
      drag.x = clientX;
      drag.y = clientY;
    }
  });

  surface.addEventListener('wheel', (event) => zoomByWheel(controls, event), { passive: false });

  controls.events.on('released', () => {
    drag = null;
  });
  freePointerInPauses(controls, surface, isLocked);
}

/** A pause frees the pointer for the menu, and the first click or key after it takes the lock back. */
function freePointerInPauses(controls: Controls, surface: HTMLElement, isLocked: () => boolean): void {
  let lock: 'free' | 'held' | 'letGo' | 'lent' = 'free';

  function letGo(): void {
    if (!isLocked()) return;
    lock = 'letGo';
    document.exitPointerLock();
  }

  function takeBack(): void {
    if (lock !== 'lent' || controls.suspended || controls.isPointerLent || controls.device !== 'keyboard') return;
    lock = 'free';
    requestLock(surface);
  }

  document.addEventListener('pointerlockchange', () => {
    const freedByPlayer = !isLocked() && lock === 'held';
    lock = isLocked() ? 'held' : 'lent';
    if (controls.suspended) letGo();
    else if (freedByPlayer) controls.events.emit({ type: 'pointerFreed' });
  });
  controls.events.on('suspended', letGo);
  controls.events.on('pointerLent', letGo);
  window.addEventListener('click', takeBack);
  // A lock taken on Escape would be lost again as the key comes up.
  window.addEventListener('keydown', ({ code }) => code !== MENU_KEY && takeBack());
}

/** Browsers refuse for a moment after Escape, and some have no lock at all. Dragging works meanwhile. */
function requestLock(surface: HTMLElement): void {
  new Promise((resolve) => resolve(surface.requestPointerLock())).catch(() => {});
}

function zoomByWheel(controls: Controls, event: WheelEvent): void {
  event.preventDefault();
  controls.drag(0, 0, wheelPixels(event) * ZOOM_PER_WHEEL_PIXEL);
}

/** How far a wheel turned towards the player, whatever unit the browser counts in. */
export function wheelPixels({ deltaY, deltaMode }: WheelEvent): number {
  const pixels = deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
  return clamp(pixels, -MAX_WHEEL_PIXELS, MAX_WHEEL_PIXELS);
}
