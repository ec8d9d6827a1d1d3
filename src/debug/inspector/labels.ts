import type { Vec3 } from '../../core/vector.ts';
import type { ScreenPoint, Viewport } from '../../render/camera/viewport.ts';
import { PLAIN_TONE } from './colours.ts';

const FAMILY = 'system-ui, sans-serif';
const BOX_PIXELS = { height: 16, padding: 5, corner: 4 };
const MOST_PIXEL_RATIO = 2;

interface Look {
  font: string;
  back: string;
  ink: string;
  /** From the point down to the top of the box. */
  dropPixels: number;
}

const STATE: Look = { font: `600 11px ${FAMILY}`, back: '#12161fd9', ink: PLAIN_TONE, dropPixels: 14 };
const LOOKS = {
  state: STATE,
  picked: { ...STATE, back: '#ffffff', ink: '#12161f' },
  end: { ...STATE, back: '#ffe14a', ink: '#12161f', dropPixels: -BOX_PIXELS.height },
  place: { ...STATE, font: `italic 11px ${FAMILY}`, back: '#12161f99', ink: '#fff3d6' },
} satisfies Record<string, Look>;

/**
 * Words pinned to points of the scene. Of two that would overlap, the one added first shows.
 * They are on a canvas: moving elements has the page's layers worked out again, at a fifth of a frame's cost.
 */
export class Labels {
  private readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly point: ScreenPoint = { x: 0, y: 0 };
  private readonly boxes: { left: number; right: number; top: number }[] = [];
  private font = '';
  private width = 0;
  private height = 0;

  constructor(
    private readonly viewport: Viewport,
    under: HTMLElement,
  ) {
    this.canvas.className = 'inspector-labels';
    under.after(this.canvas);
  }

  /** Wipes the last frame's. The size is the scene's, in CSS pixels. */
  begin(width: number, height: number): void {
    if (width !== this.width || height !== this.height) this.resize(width, height);
    else if (this.boxes.length > 0) this.context.clearRect(0, 0, width, height);
    this.boxes.length = 0;
  }

  add(position: Vec3, text: string, look: keyof typeof LOOKS, ink = LOOKS[look].ink): void {
    const { point, boxes, context } = this;
    if (!this.viewport.project(position, 0, point)) return;
    if (point.x < 0 || point.x > this.width || point.y < 0 || point.y > this.height) return;
    const { font, back, dropPixels } = LOOKS[look];
    const { height, padding, corner } = BOX_PIXELS;
    if (font !== this.font) context.font = this.font = font;
    const [x, top] = [Math.round(point.x), Math.round(point.y) + dropPixels];
    const half = Math.ceil(context.measureText(text).width / 2) + padding;
    if (boxes.some((box) => Math.abs(box.top - top) <= height && box.left < x + half && x - half < box.right)) return;

    boxes.push({ left: x - half, right: x + half, top });
    context.beginPath();
    context.roundRect(x - half, top, 2 * half, height, corner);
    context.fillStyle = back;
    context.fill();
    context.fillStyle = ink;
    context.fillText(text, x, top + height / 2 + 0.5);
  }

  dispose(): void {
    this.canvas.remove();
  }

  /** This wipes the canvas, and all that was set on its context. */
  private resize(width: number, height: number): void {
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    this.width = width;
    this.height = height;
    this.font = '';
    Object.assign(this.canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
    Object.assign(this.context, { textAlign: 'center', textBaseline: 'middle' }).scale(ratio, ratio);
  }
}
