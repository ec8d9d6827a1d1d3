import { wheelPixels } from '../../input/mouse.ts';

/** What pointers do to the map. Points are in CSS pixels from its top left. */
export interface Gestures {
  /** A pointer came down, which stops any drift. */
  grab(): void;
  drag(right: number, down: number): void;
  /** A drag was let go while moving, in pixels a second. */
  fling(right: number, down: number): void;
  zoom(factor: number, left: number, top: number): void;
  tap(left: number, top: number): void;
}

/** A press that strays less than this is a tap. */
const TAP_PIXELS = 8;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
/** A trackpad's pinch comes as a wheel with Control held, in much smaller steps. */
const PINCH_WHEEL_FACTOR = 5;
/** A drag's speed is averaged over about this long, and one that rests for as long is not flung. */
const FLING_MILLISECONDS = 80;

interface Point {
  left: number;
  top: number;
}

/** Reads drags, pinches, taps and the wheel until `signal` aborts. */
export function readGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  const stroke = { strayedPixels: 0, right: 0, down: 0, movedAt: 0 };
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = element.getBoundingClientRect();
    return { left: clientX - box.left, top: clientY - box.top };
  };

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    Object.assign(stroke, {
      strayedPixels: pointers.size > 1 ? Infinity : 0,
      right: 0,
      down: 0,
      movedAt: event.timeStamp,
    });
    gestures.grab();
  }

  function move(event: PointerEvent): void {
    const was = pointers.get(event.pointerId);
    if (!was) return;
    const now = pointOf(event);
    const other = [...pointers.values()].find((point) => point !== was);
    const [right, down] = [now.left - was.left, now.top - was.top];
    pointers.set(event.pointerId, now);
    stroke.strayedPixels += Math.hypot(right, down);
    if (other) {
      gestures.drag(right / 2, down / 2);
      gestures.zoom(gap(now, other) / gap(was, other), (now.left + other.left) / 2, (now.top + other.top) / 2);
    } else if (stroke.strayedPixels >= TAP_PIXELS) {
      gestures.drag(right, down);
      const kept = Math.exp((stroke.movedAt - event.timeStamp) / FLING_MILLISECONDS);
      stroke.right = stroke.right * kept + (right * 1000) / FLING_MILLISECONDS;
      stroke.down = stroke.down * kept + (down * 1000) / FLING_MILLISECONDS;
      stroke.movedAt = event.timeStamp;
    }
  }

  function lift(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0 || event.type === 'pointercancel') return;
    const { left, top } = pointOf(event);
    if (stroke.strayedPixels < TAP_PIXELS) gestures.tap(left, top);
    else if (event.timeStamp - stroke.movedAt < FLING_MILLISECONDS) gestures.fling(stroke.right, stroke.down);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const { left, top } = pointOf(event);
    const pixels = wheelPixels(event) * (event.ctrlKey && Math.abs(event.deltaY) < 50 ? PINCH_WHEEL_FACTOR : 1);
    gestures.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), left, top);
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', lift, { signal });
  element.addEventListener('pointercancel', lift, { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  // Or the click that follows a tap would press whatever button the tap has just put under the finger.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
}

const gap = (a: Point, b: Point): number => Math.max(Math.hypot(a.left - b.left, a.top - b.top), 1);
