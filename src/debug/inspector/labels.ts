import type { Vec3 } from '../../core/vector.ts';
import type { ScreenPoint, Viewport } from '../../render/camera/viewport.ts';

/** Near enough to what the styles make of a label to tell whether two overlap. */
const SIZE_PIXELS = { letter: 5.8, padding: 10, height: 17 };

interface Label {
  pin: HTMLElement;
  element: HTMLElement;
  /** Kept, since replacing a node has the page's `:has` rules matched again. */
  words: Text;
  text: string;
  tone: string;
  x: number;
  y: number;
  halfWidth: number;
}

/** Words pinned to points of the scene. Of two that would overlap, the one added first shows. */
export class Labels {
  private readonly layer = document.createElement('div');
  private readonly pool: Label[] = [];
  private readonly point: ScreenPoint = { x: 0, y: 0 };
  private count = 0;
  private shownCount = 0;
  private width = 0;
  private height = 0;

  constructor(
    private readonly viewport: Viewport,
    under: HTMLElement,
  ) {
    this.layer.className = 'inspector-labels';
    under.after(this.layer);
  }

  /** The size of the scene, in CSS pixels. */
  begin(width: number, height: number): void {
    this.count = 0;
    this.width = width;
    this.height = height;
  }

  /** It hangs below the point. `tone` chooses its colour. */
  add(position: Vec3, text: string, tone: string): void {
    const { point, pool } = this;
    if (!this.viewport.project(position, 0, point)) return;
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    const halfWidth = (text.length * SIZE_PIXELS.letter + SIZE_PIXELS.padding) / 2;
    if (x < 0 || x > this.width || y < 0 || y > this.height) return;
    for (let i = 0; i < this.count; i++)
      if (Math.abs(pool[i].y - y) < SIZE_PIXELS.height && Math.abs(pool[i].x - x) < pool[i].halfWidth + halfWidth)
        return;
    pool[this.count] ??= this.createLabel();
    const label = pool[this.count++];
    // The page is touched only for what has changed.
    if (text !== label.text) label.words.data = text;
    if (tone !== label.tone) label.element.dataset.tone = tone;
    if (x !== label.x || y !== label.y) label.pin.style.transform = `translate(${x}px, ${y}px)`;
    Object.assign(label, { text, tone, x, y, halfWidth });
  }

  end(): void {
    const { pool, count, shownCount } = this;
    for (let i = Math.min(count, shownCount); i < Math.max(count, shownCount); i++) pool[i].pin.hidden = i >= count;
    this.shownCount = count;
  }

  dispose(): void {
    this.layer.remove();
  }

  private createLabel(): Label {
    const pin = this.layer.appendChild(document.createElement('div'));
    const element = pin.appendChild(document.createElement('span'));
    return { pin, element, words: element.appendChild(new Text()), text: '', tone: '', x: -1, y: -1, halfWidth: 0 };
  }
}
