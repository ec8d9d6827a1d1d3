import type { Controls } from './controls.ts';
import { isTap, Strokes } from './strokes.ts';

const YAW_PER_PIXEL = 0.0075;
const PITCH_PER_PIXEL = 0.005;
const TAP_MILLISECONDS = 350;

/** On `surface`, outside `stickZone`: one finger looks and two pinch. A tap anywhere is reported. */
export function attachTouchpad(controls: Controls, surface: HTMLElement, stickZone: HTMLElement): void {
  const fingers = new Strokes();

  surface.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse') return;
    // Or the browser would follow the touch with mouse events.
    event.preventDefault();
    fingers.begin(event, stickZone.contains(event.target as Node) ? 'solo' : 'pinches');
  });

  surface.addEventListener('pointermove', (event) => {
    const finger = fingers.move(event);
    if (finger?.role !== 'pinches') return;
    if (finger.partner) controls.drag(0, 0, -Math.log(finger.spread));
    else controls.drag(finger.right * YAW_PER_PIXEL, finger.down * PITCH_PER_PIXEL);
  });

  function lift(event: PointerEvent): void {
    const finger = fingers.end(event);
    if (finger && isTap(finger) && event.timeStamp - finger.downMilliseconds < TAP_MILLISECONDS)
      controls.events.emit({ type: 'tap', x: finger.x, y: finger.y });
  }

  window.addEventListener('pointerup', lift);
  window.addEventListener('pointercancel', lift);
  controls.events.on('released', () => fingers.clear());
}
