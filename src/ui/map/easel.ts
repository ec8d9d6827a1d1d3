import type { Interior } from '../../content/interior.ts';
import type { Guide } from '../../sim/guide/state.ts';
import { DEEP_SEA } from './colours.ts';
import type { Marker } from './markers.ts';
import type { Delivery } from './mount.ts';
import { ROCK } from './paint/plan.ts';
import { OUTLINE_COLOUR, type StampLook, Stamps, TRAIL_COLOUR } from './stamps.ts';
import type { MapView, Place } from './view.ts';

/** A large screen's map is drawn at less than its full density, to keep it quick. */
const MOST_CANVAS_PIXELS = 4e6;
const ROCK_COLOURS = Object.fromEntries(Object.entries(ROCK).map(([theme, rgb]) => [theme, `rgb(${rgb})`]));
const SOLID: number[] = [];
const CLEARED_OPACITY = 0.4;
/** In units of a stamp. */
const TRAIL = { width: 0.15, outline: 0.27, dash: [0.02, 0.36] };

/** A canvas that shows a view of the map. The world map and the minimap both draw with it. */
export class Easel {
  readonly context: CanvasRenderingContext2D;
  stamps = new Stamps(1, 1);
  /** The canvas's pixels to each CSS pixel. */
  density = 1;
  private dashes = SOLID;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly view: MapView,
  ) {
    this.context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  }

  /** Takes the size that the page gives the canvas. Its font size is the size of a stamp. */
  fit(): void {
    const { canvas, view } = this;
    view.width = Math.max(canvas.clientWidth, 1);
    view.height = Math.max(canvas.clientHeight, 1);
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_CANVAS_PIXELS / (view.width * view.height)));
    canvas.width = Math.ceil(view.width * density);
    canvas.height = Math.ceil(view.height * density);
    this.density = density;
    this.context.scale(density, density);
    Object.assign(this.context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
    this.stamps = new Stamps(Number.parseFloat(getComputedStyle(canvas).fontSize), density);
    this.dashes = TRAIL.dash.map((units) => units * this.stamps.unitPixels);
  }

  drawGround(whole: Delivery | null, interior: Interior | undefined): void {
    this.wash(interior ? ROCK_COLOURS[interior.theme] : DEEP_SEA, 1);
    this.drawPicture(whole);
  }

  drawPicture(delivery: Delivery | null): void {
    if (!delivery) return;
    const { context, view } = this;
    const { x, z, spanMetres } = delivery.extent;
    const pixels = spanMetres * view.pixelsPerMetre;
    // Only the better filters shrink a picture without shimmer, and they are wasted on an enlargement.
    context.imageSmoothingQuality = pixels * 1.5 < delivery.side ? 'medium' : 'low';
    context.drawImage(delivery.picture, view.left(x - spanMetres / 2), view.top(z - spanMetres / 2), pixels, pixels);
  }

  /** Lays a colour over all that has been drawn. */
  wash(colour: string, opacity: number): void {
    const { context, view } = this;
    context.globalAlpha = opacity;
    context.fillStyle = colour;
    context.fillRect(0, 0, view.width + 1, view.height + 1);
    context.globalAlpha = 1;
  }

  /** The first `mostPoints` of the trail, and dots across whatever gap is left between its end and the ping. */
  drawTrail({ points, goal, reach }: Guide, mostPoints = Infinity): void {
    const { context, view } = this;
    context.beginPath();
    // A fraction passed to the canvas is boxed, and a whole number is not.
    for (let i = 0; i < Math.min(points.length, mostPoints); i++)
      context.lineTo(Math.round(view.left(points[i].x)), Math.round(view.top(points[i].z)));
    this.strokeTrail();
    if (reach === 'walk') return;
    const end = points[points.length - 1];
    context.beginPath();
    context.moveTo(view.left(goal.x), view.top(goal.z));
    context.lineTo(view.left(end.x), view.top(end.z));
    context.setLineDash(this.dashes);
    this.strokeTrail();
    context.setLineDash(SOLID);
  }

  drawMarker(marker: Marker): void {
    this.context.globalAlpha = marker.camp?.phase === 'cleared' ? CLEARED_OPACITY : 1;
    this.stamp(marker.look, marker);
    this.context.globalAlpha = 1;
  }

  stamp(look: StampLook, { x, z }: Place): void {
    const { view, stamps } = this;
    const left = view.left(x);
    const top = view.top(z);
    const margin = stamps.unitPixels * 2;
    if (left > -margin && top > -margin && left < view.width + margin && top < view.height + margin)
      stamps.press(this.context, look, left, top);
  }

  private strokeTrail(): void {
    const { context, stamps } = this;
    context.strokeStyle = OUTLINE_COLOUR;
    context.lineWidth = TRAIL.outline * stamps.unitPixels;
    context.stroke();
    context.strokeStyle = TRAIL_COLOUR;
    context.lineWidth = TRAIL.width * stamps.unitPixels;
    context.stroke();
  }
}

/** How far to turn, clockwise, something that points up the map so that it faces a yaw. */
export function bearingOf(yaw: number): number {
  return Math.PI - yaw;
}
