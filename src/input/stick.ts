import nipplejs from 'nipplejs';
import { length2 } from '../core/maths.ts';
import type { Controls } from './controls.ts';
import { tiltScale, type Zones } from './tilt.ts';

const DIAMETER_REMS = 7;
const ZONES: Zones = { dead: 0.14, full: 0.9 };

/** A stick that appears under the thumb anywhere in `zone`, and trails after a thumb that overshoots. */
export function attachStick(controls: Controls, zone: HTMLElement): void {
  const { stick } = controls;

  function tilt(right: number, forward: number): void {
    const scale = tiltScale(length2(right, forward), ZONES);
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
