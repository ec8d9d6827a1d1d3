import { wheelPixels } from '../../input/mouse.ts';
import { isTap, Strokes } from '../../input/strokes.ts';
import type { Bench } from './bench.ts';
import type { Drag, ScenePointer } from './tool.ts';

const RADIANS_PER_PIXEL = 0.005;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const LEFT = 0;

/** Takes the mouse and the fingers over the scene before the game does, for the showing tool and the camera. */
export class Pointers {
  private readonly presses = new Strokes();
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
    const isFirst = presses.count === 0 && event.button === LEFT;
    this.drag?.end('cancelled');
    this.drag = isFirst ? (bench.tool.peek()?.press?.(this.pointerOf(event)) ?? null) : null;
    // A finger in the game's view still works the stick and the camera. Only its tap is the workbench's.
    const isGames = !isMouse && !this.drag && !bench.eye.isDetached;
    presses.begin(event, isGames ? 'solo' : 'pinches');
    if (isGames) return;
    // This also keeps the browser from sending the mouse events that the game listens to.
    event.preventDefault();
    event.stopPropagation();
  }

  private move(event: PointerEvent): void {
    const press = this.presses.move(event);
    if (!press) {
      if (event.pointerType === 'mouse' && this.isOverScene(event)) this.hovering = event;
      return;
    }
    const { right, down, partner } = press;
    if (press.role === 'solo') return;
    if (this.drag) this.drag.move(this.pointerOf(event));
    else if (partner) {
      this.pan(right / 2, down / 2);
      this.bench.eye.zoom(-Math.log(press.spread));
    } else this.steer(right, down, press.button !== LEFT || event.shiftKey);
  }

  private up(event: PointerEvent): void {
    const press = this.presses.end(event);
    if (!press) return;
    const { drag } = this;
    this.drag = null;
    if (drag) drag.end(event.type === 'pointerup' ? 'released' : 'cancelled');
    else if (isTap(press) && press.button === LEFT) this.bench.tool.peek()?.click?.(this.pointerOf(event));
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
