import nipplejs from 'nipplejs';
import { clamp, length2 } from '../core/maths.ts';
import type { Controls } from './controls.ts';

const DIAMETER_REMS = 7;
/** Shares of the stick's reach: nothing happens within the first, and the second is already full speed. */
const DEAD_ZONE = 0.14;
const FULL_TILT = 0.9;

/** A stick that appears under the thumb anywhere in `zone`, and trails after a thumb that overshoots. */
export function attachStick(controls: Controls, zone: HTMLElement): void {
  const { stick } = controls;

  function tilt(right: number, forward: number): void {
    const reach = length2(right, forward);
    const scale = reach > DEAD_ZONE ? clamp((reach - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0, 1) / reach : 0;
    stick.right = right * scale;
    stick.forward = forward * scale;
  }

  function create(): ReturnType<typeof nipplejs.create> {
    const size = DIAMETER_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const created = nipplejs.create({ zone, mode: 'dynamic', follow: true, size, fadeTime: 0, color: '' });
    created.on('move', ({ data }) => {
      stick.touched = true;
      tilt(data.vector.x, data.vector.y);
    });
    created.on('end', ({ data }) => {
      stick.touched = false;
      tilt(0, 0);
      // nipplejs removes it on a timer, and a quick second touch would catch it where it was.
      queueMicrotask(() => data.destroy());
    });
    return created;
  }

  let manager = create();
  // nipplejs hears of no blur or pause, and has no way to let go but to be made anew.
  controls.events.on('released', () => {
    manager.destroy();
    manager = create();
  });
  zone.parentElement?.addEventListener(
    'pointerdown',
    (event) => {
      if (event.pointerType === 'mouse' || controls.suspended) event.stopPropagation();
    },
    { capture: true },
  );
}
