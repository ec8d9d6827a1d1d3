import { wheelPixels } from '../../input/mouse.ts';
import type { Bench } from './bench.ts';
import type { Drag, ScenePointer } from './tool.ts';

/** A press that strays less than this is a click. */
const CLICK_PIXELS = { mouse: 5, finger: 10 };
const RADIANS_PER_PIXEL = 0.005;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
/** Keeps the zoom finite when two fingers meet. */
const MIN_PINCH_PIXELS = 20;
const LEFT = 0;

interface Press {
  x: number;
  y: number;
  button: number;
  strayedPixels: number;
  /** A finger in the game's view still works the stick and the camera. Only its tap is the workbench's. */
  isGames: boolean;
}

/** Takes the mouse and the fingers over the scene before the game does, for the showing tool and the camera. */
export class Pointers {
  private readonly presses = new Map<number, Press>();
  private drag: Drag | null = null;
  private hovering: PointerEvent | null = null;

  constructor(
    private readonly bench: Bench,
    signal: AbortSignal,
  ) {
    const options = { capture: true, signal };
    window.addEventListener('pointerdown', (event) => this.down(event), options);
    window.addEventListener('pointermove', (event) => this.move(event), options);
    window.addEventListener('pointerup', (event) => this.up(event), options);
    window.addEventListener('pointercancel', (event) => this.up(event), options);
    window.addEventListener('wheel', (event) => this.wheel(event), { ...options, passive: false });
  }

  /** Tells the tool where the mouse has come to since the last frame. */
  update(): void {
    if (this.hovering) this.bench.tool.peek()?.hover?.(this.pointerOf(this.hovering));
    this.hovering = null;
  }

  /** Returns whether there was a drag. */
  cancelDrag(): boolean {
    const { drag } = this;
    this.drag = null;
    drag?.end('cancelled');
    if (drag) this.presses.clear();
    return drag !== null;
  }

  private isOverScene({ target }: Event): boolean {
    return target instanceof Node && this.bench.host.page.surface.contains(target);
  }

  private pointerOf(event: PointerEvent): ScenePointer {
    const { clientX, clientY, pointerType, shiftKey } = event;
    return { ...this.bench.pointerAt(clientX, clientY), isFinger: pointerType !== 'mouse', shiftKey };
  }

  private down(event: PointerEvent): void {
    const { bench, presses } = this;
    const isMouse = event.pointerType === 'mouse';
    if (!this.isOverScene(event) || (isMouse && bench.gameHasMouse.peek())) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    for (const other of presses.values()) other.strayedPixels = Infinity;
    const isFirst = presses.size === 0 && event.button === LEFT;
    this.drag?.end('cancelled');
    this.drag = isFirst ? (bench.tool.peek()?.press?.(this.pointerOf(event)) ?? null) : null;
    const isGames = !isMouse && !this.drag && !bench.eye.isDetached;
    const { clientX: x, clientY: y, button } = event;
    presses.set(event.pointerId, { x, y, button, isGames, strayedPixels: isFirst || isGames ? 0 : Infinity });
    if (isGames) return;
    // This also keeps the browser from sending the mouse events that the game listens to.
    event.preventDefault();
    event.stopPropagation();
  }

  private move(event: PointerEvent): void {
    const press = this.presses.get(event.pointerId);
    if (!press) {
      if (event.pointerType === 'mouse' && this.isOverScene(event)) this.hovering = event;
      return;
    }
    const right = event.clientX - press.x;
    const down = event.clientY - press.y;
    const partner = [...this.presses.values()].find((other) => other !== press);
    const spreadBefore = partner ? spread(press, partner) : 0;
    press.x = event.clientX;
    press.y = event.clientY;
    press.strayedPixels += Math.hypot(right, down);
    if (press.isGames) return;
    if (this.drag) this.drag.move(this.pointerOf(event));
    else if (partner) {
      this.pan(right / 2, down / 2);
      this.bench.eye.zoom(Math.log(spreadBefore / spread(press, partner)));
    } else this.steer(right, down, press.button !== LEFT || event.shiftKey);
  }

  private up(event: PointerEvent): void {
    const press = this.presses.get(event.pointerId);
    if (!press) return;
    this.presses.delete(event.pointerId);
    const { drag } = this;
    this.drag = null;
    const isReleased = event.type === 'pointerup';
    const isClick = press.strayedPixels < CLICK_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'finger'];
    if (drag) drag.end(isReleased ? 'released' : 'cancelled');
    else if (isReleased && isClick) this.bench.tool.peek()?.click?.(this.pointerOf(event));
  }

  private steer(right: number, down: number, pans: boolean): void {
    const { eye, host } = this.bench;
    if (!eye.isDetached) host.controls.drag(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    else if (pans || eye.mode.peek() === 'top') this.pan(right, down);
    else eye.orbit(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
  }

  /** The ground keeps under the pointer. */
  private pan(rightPixels: number, downPixels: number): void {
    const { clientHeight } = this.bench.host.page.surface;
    this.bench.eye.pan(-rightPixels / clientHeight, downPixels / clientHeight);
  }

  private wheel(event: WheelEvent): void {
    const { eye } = this.bench;
    if (!eye.isDetached || !this.isOverScene(event)) return;
    event.preventDefault();
    event.stopPropagation();
    eye.zoom(wheelPixels(event) * ZOOM_PER_WHEEL_PIXEL);
  }
}

function spread(a: Press, b: Press): number {
  return Math.max(Math.hypot(a.x - b.x, a.y - b.y), MIN_PINCH_PIXELS);
}
