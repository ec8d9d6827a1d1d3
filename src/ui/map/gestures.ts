import { wheelPixels } from '../../input/mouse.ts';
import { isTap, Strokes } from '../../input/strokes.ts';

/** What pointers do to the map. Points are in CSS pixels from the top left of the screen, which it fills. */
export interface Gestures {
  /** A pointer came down, which stops any drift. */
  grab(): void;
  drag(right: number, down: number): void;
  /** A drag was let go while moving, in pixels a second. */
  fling(right: number, down: number): void;
  zoom(factor: number, left: number, top: number): void;
  tap(left: number, top: number): void;
}

const ZOOM_PER_WHEEL_PIXEL = 0.002;
/** A trackpad's pinch comes as a wheel with Control held, in much smaller steps. */
const PINCH_WHEEL = { factor: 5, underPixels: 50 };
/** A drag's speed is averaged over about this long, and one that rests for as long is not flung. */
const FLING_MILLISECONDS = 80;

/** Reads drags, pinches, taps and the wheel until `signal` aborts. */
export function readGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const strokes = new Strokes();
  const speed = { right: 0, down: 0, movedAt: 0 };

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    strokes.begin(event);
    Object.assign(speed, { right: 0, down: 0, movedAt: event.timeStamp });
    gestures.grab();
  }

  function move(event: PointerEvent): void {
    const stroke = strokes.move(event);
    if (!stroke || isTap(stroke)) return;
    const { x, y, right, down, partner } = stroke;
    if (partner) {
      gestures.drag(right / 2, down / 2);
      gestures.zoom(stroke.spread, (x + partner.x) / 2, (y + partner.y) / 2);
      return;
    }
    gestures.drag(right, down);
    const kept = Math.exp((speed.movedAt - event.timeStamp) / FLING_MILLISECONDS);
    speed.right = speed.right * kept + (right * 1000) / FLING_MILLISECONDS;
    speed.down = speed.down * kept + (down * 1000) / FLING_MILLISECONDS;
    speed.movedAt = event.timeStamp;
  }

  function lift(event: PointerEvent): void {
    const stroke = strokes.end(event);
    if (!stroke || strokes.count > 0 || event.type === 'pointercancel') return;
    if (isTap(stroke)) gestures.tap(stroke.x, stroke.y);
    else if (event.timeStamp - speed.movedAt < FLING_MILLISECONDS) gestures.fling(speed.right, speed.down);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const isPinch = event.ctrlKey && Math.abs(event.deltaY) < PINCH_WHEEL.underPixels;
    const pixels = wheelPixels(event) * (isPinch ? PINCH_WHEEL.factor : 1);
    gestures.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), event.clientX, event.clientY);
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', lift, { signal });
  element.addEventListener('pointercancel', lift, { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  // Or the click that follows a tap would press whatever button the tap has just put under the finger.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
}
