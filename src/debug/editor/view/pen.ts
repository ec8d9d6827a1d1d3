import { TAU } from '../../../core/maths.ts';
import type { Vec3 } from '../../../core/vector.ts';
import type { Handle } from './handles.ts';
import type { Lens, Pixel } from './lens.ts';

export const INK = '#0d1320';
const FONT = '600 11px system-ui, sans-serif';
const LABEL = { height: 17, padding: 5, lift: 11, mostWidth: 300 };
/** Words that would go under the workbench's toolbar go below their point. */
const TOOLBAR_PIXELS = 48;
const MOST_PIXEL_RATIO = 2;

/** How a line is drawn. */
export interface Stroke {
  colour: string;
  width?: number;
  opacity?: number;
  /** The opacity of its inside. */
  fill?: number;
  isDashed?: boolean;
}

interface Box extends Pixel {
  width: number;
  height: number;
}

/** Draws in the world on a flat canvas over it, which gives even lines and sharp words. */
export class Pen {
  private readonly context: CanvasRenderingContext2D;
  private labels: Box[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly lens: Lens,
  ) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  clear(): void {
    const { canvas, context, lens } = this;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [Math.round(lens.width * ratio), Math.round(lens.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, lens.width, lens.height);
    Object.assign(context, { font: FONT, lineJoin: 'round', lineCap: 'round', textBaseline: 'middle' });
    this.labels = [];
  }

  line(points: readonly Vec3[], stroke: Stroke, farMetres?: number): void {
    this.trace(this.lens.projectLine(points, farMetres), stroke);
  }

  /** A dark edge under each line keeps it clear on any ground. */
  trace(runs: readonly Pixel[][], { colour, width = 1.5, opacity = 1, fill = 0, isDashed }: Stroke): void {
    const { context } = this;
    context.beginPath();
    for (const run of runs) run.forEach(({ x, y }, index) => void context[index ? 'lineTo' : 'moveTo'](x, y));
    context.setLineDash(isDashed ? [6, 6] : []);
    if (fill > 0) Object.assign(context, { fillStyle: colour, globalAlpha: fill }).fill();
    Object.assign(context, { strokeStyle: INK, lineWidth: width + 1.5, globalAlpha: opacity * 0.45 }).stroke();
    Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: opacity }).stroke();
  }

  /** A regular shape: with 0 sides a disc. */
  dot({ x, y }: Pixel, radius: number, colour: string, sides = 0, turn = 0): void {
    const { context } = this;
    context.beginPath();
    if (sides === 0) context.arc(x, y, radius, 0, TAU);
    for (let side = 0; side < sides; side++) {
      const angle = turn + (side * TAU) / sides;
      context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
    context.closePath();
    context.setLineDash([]);
    Object.assign(context, { fillStyle: colour, globalAlpha: 1 }).fill();
    Object.assign(context, { strokeStyle: INK, lineWidth: 1.5 }).stroke();
  }

  handle(pixel: Pixel, shape: Handle['shape'], radius: number, colour: string): void {
    if (shape === 'size') this.dot(pixel, radius * 1.15, colour, 4, TAU / 8);
    else if (shape === 'height') this.dot(pixel, radius * 1.35, colour, 3, -TAU / 4);
    else this.dot(pixel, radius, colour);
    const sign = { insert: '+', turn: '↻' }[shape as string];
    if (!sign) return;
    Object.assign(this.context, { fillStyle: INK, textAlign: 'center' }).fillText(sign, pixel.x, pixel.y + 0.5);
  }

  /** Words over a point, in as many lines as they need. Those that would cover earlier ones are left out. */
  label({ x, y }: Pixel, text: string, colour: string, back = `${INK}d0`): boolean {
    const { context, lens } = this;
    const lines = this.wrap(text);
    const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 2 * LABEL.padding;
    const height = LABEL.height + (lines.length - 1) * (LABEL.height - 3);
    if (x < 0 || x > lens.width || y < 0 || y > lens.height + LABEL.height) return false;
    const box = {
      x: Math.max(Math.min(x - width / 2, lens.width - width), 0),
      y: y - LABEL.lift - height < TOOLBAR_PIXELS ? y + LABEL.lift : y - LABEL.lift - height,
      width,
      height,
    };
    if (this.labels.some((other) => overlap(box, other))) return false;
    this.labels.push(box);
    context.beginPath();
    context.roundRect(box.x, box.y, width, height, 4);
    Object.assign(context, { fillStyle: back, globalAlpha: 1 }).fill();
    Object.assign(context, { fillStyle: colour, textAlign: 'left' });
    lines.forEach((line, row) => {
      context.fillText(line, box.x + LABEL.padding, box.y + LABEL.height / 2 + row * (LABEL.height - 3) + 0.5);
    });
    return true;
  }

  /** Keeps labels off a point. */
  reserve({ x, y }: Pixel, radius: number): void {
    this.labels.push({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
  }

  private wrap(text: string): string[] {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.context.measureText(longer).width <= LABEL.mostWidth)
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
