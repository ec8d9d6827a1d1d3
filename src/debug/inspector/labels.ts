import type { Vec3 } from '../../core/vector.ts';
import type { ScreenPoint, Viewport } from '../../render/camera/viewport.ts';
import { PLAIN_TONE } from './colours.ts';

/** Near enough to what the styles make of a label to tell whether two overlap. */
const SIZE_PIXELS = { letter: 5.8, padding: 10, height: 17 };

type Look = 'state' | 'picked' | 'end' | 'place';

interface Label {
  pin: HTMLElement;
  x: number;
  y: number;
  halfWidth: number;
}

/**
 * Words pinned to points of the scene. Of two that would overlap, the one added first shows.
 * Each keeps its element for as long as it shows, so that most frames only move layers and paint nothing.
 * A canvas over the whole scene would halve the frame rate where there is no GPU.
 */
export class Labels {
  private readonly layer = document.createElement('div');
  private readonly byText = new Map<string, Label>();
  private readonly shown: Label[] = [];
  private readonly point: ScreenPoint = { x: 0, y: 0 };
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
    this.shown.length = 0;
    this.width = width;
    this.height = height;
  }

  add(position: Vec3, text: string, look: Look, tone = PLAIN_TONE): void {
    const { point, shown } = this;
    if (!this.viewport.project(position, 0, point)) return;
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    if (x < 0 || x > this.width || y < 0 || y > this.height) return;
    const halfWidth = (text.length * SIZE_PIXELS.letter + SIZE_PIXELS.padding) / 2;
    const isInTheWay = (other: Label): boolean =>
      Math.abs(other.y - y) < SIZE_PIXELS.height && Math.abs(other.x - x) < other.halfWidth + halfWidth;
    if (shown.some(isInTheWay)) return;

    const label = this.byText.get(text) ?? this.create(text, look, tone);
    if (x !== label.x || y !== label.y) label.pin.style.transform = `translate(${x}px, ${y}px)`;
    shown.push(Object.assign(label, { x, y, halfWidth }));
  }

  /** Takes away those that were not added since `begin`. */
  end(): void {
    for (const [text, label] of this.byText) {
      if (this.shown.includes(label)) continue;
      label.pin.remove();
      this.byText.delete(text);
    }
  }

  dispose(): void {
    this.layer.remove();
  }

  private create(text: string, look: Look, tone: string): Label {
    const pin = this.layer.appendChild(document.createElement('div'));
    const words = pin.appendChild(document.createElement('span'));
    words.textContent = text;
    words.dataset.look = look;
    words.style.setProperty('--tone', tone);
    const label = { pin, x: -1, y: -1, halfWidth: 0 };
    this.byText.set(text, label);
    return label;
  }
}
