import type { Controls } from './controls.ts';

const YAW_PER_PIXEL = 0.0075;
const PITCH_PER_PIXEL = 0.005;
const TAP_PIXELS = 10;
const TAP_MILLISECONDS = 350;
/** Keeps the zoom finite when two fingers meet. */
const MIN_PINCH_PIXELS = 20;

interface Finger {
  x: number;
  y: number;
  strayedPixels: number;
  downAt: number;
  /** A finger on the stick neither looks nor pinches, but can still tap an enemy there. */
  looks: boolean;
}

/** On `surface`, outside `stickZone`: one finger looks and two pinch. A tap anywhere is reported. */
export function attachTouchpad(controls: Controls, surface: HTMLElement, stickZone: HTMLElement): void {
  const fingers = new Map<number, Finger>();

  surface.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse') return;
    // Or the browser would follow the touch with mouse events.
    event.preventDefault();
    const looks = !stickZone.contains(event.target as Node);
    fingers.set(event.pointerId, {
      x: event.clientX,
      y: event.clientY,
      strayedPixels: 0,
      downAt: event.timeStamp,
      looks,
    });
  });

  surface.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    const right = clientX - finger.x;
    const down = clientY - finger.y;
    const partner = finger.looks ? partnerOf(finger, fingers) : undefined;
    const spreadBefore = partner ? spread(finger, partner) : 0;
    finger.x = clientX;
    finger.y = clientY;
    finger.strayedPixels += Math.hypot(right, down);
    if (partner) {
      partner.strayedPixels = Number.POSITIVE_INFINITY;
      controls.drag(0, 0, Math.log(spreadBefore / spread(finger, partner)));
    } else if (finger.looks) controls.drag(right * YAW_PER_PIXEL, down * PITCH_PER_PIXEL);
  });

  window.addEventListener('pointerup', ({ pointerId, timeStamp }) => {
    const finger = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (finger && finger.strayedPixels < TAP_PIXELS && timeStamp - finger.downAt < TAP_MILLISECONDS) {
      controls.events.emit({ type: 'tap', x: finger.x, y: finger.y });
    }
  });

  window.addEventListener('pointercancel', ({ pointerId }) => fingers.delete(pointerId));
  controls.events.on('released', () => fingers.clear());
}

function partnerOf(finger: Finger, fingers: Map<number, Finger>): Finger | undefined {
  for (const other of fingers.values()) if (other !== finger && other.looks) return other;
  return undefined;
}

function spread(a: Finger, b: Finger): number {
  return Math.max(Math.hypot(a.x - b.x, a.y - b.y), MIN_PINCH_PIXELS);
}
