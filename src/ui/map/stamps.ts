import type { Marker } from './markers.ts';
import { MAP_SHAPES } from './shapes.ts';

export type StampLook = Marker['look'] | 'ping' | 'hero' | 'monster';

interface Design {
  /** With none, it is a plain dot. */
  shape?: keyof typeof MAP_SHAPES;
  colour: string;
  /** The colour of a disc behind it. Without one, the shape is outlined. */
  disc?: string;
  /** Its width, in units of a stamp. */
  size: number;
}

export const TRAIL_COLOUR = '#ffd95e';
export const OUTLINE_COLOUR = '#16203a';

const DESIGNS: Record<StampLook, Design> = {
  waystone: { shape: 'waystone', colour: '#ffffff', disc: '#1b9fd8', size: 1.25 },
  dormantWaystone: { shape: 'waystone', colour: '#c4cad8', disc: '#4a536c', size: 1.15 },
  viewpoint: { shape: 'viewpoint', colour: '#fff3cf', disc: '#38435f', size: 0.9 },
  visitedViewpoint: { shape: 'viewpoint', colour: '#d8dce6', size: 0.7 },
  chest: { shape: 'treasure', colour: '#ffd75e', size: 0.68 },
  camp: { shape: 'camp', colour: '#ffb4a4', size: 0.72 },
  quarry: { shape: 'camp', colour: '#ffffff', disc: '#d8402f', size: 1 },
  patch: { shape: 'patch', colour: '#ffffff', disc: '#d8782f', size: 0.75 },
  gate: { shape: 'portal', colour: '#ffffff', disc: '#7a52d0', size: 1.05 },
  companion: { shape: 'companion', colour: '#ffffff', disc: '#2f9c68', size: 1 },
  boss: { shape: 'boss', colour: '#ffe2a0', disc: '#8c1f38', size: 1.3 },
  offer: { shape: 'offer', colour: '#ffffff', disc: '#c98a12', size: 0.7 },
  goal: { shape: 'goal', colour: TRAIL_COLOUR, size: 1.15 },
  ping: { shape: 'ping', colour: TRAIL_COLOUR, size: 1.3 },
  hero: { shape: 'hero', colour: '#ffffff', size: 1.15 },
  monster: { colour: '#ff5a4d', size: 0.36 },
};
/** Shapes are 64 wide; a stamp has room round that for its outline and shadow. */
const BOX = { shape: 64, whole: 88 };

/** The map's emblems, each drawn once at the screen's own density and then copied. */
export class Stamps {
  private readonly made = new Map<StampLook, HTMLCanvasElement>();

  /** `unitPixels` is in CSS pixels, and `density` is the canvas's pixels to each of those. */
  constructor(
    readonly unitPixels: number,
    private readonly density: number,
  ) {}

  /** Centred on a point, but for the ping, which stands on it. */
  press(context: CanvasRenderingContext2D, look: StampLook, left: number, top: number): void {
    const stamp = this.made.get(look) ?? this.make(look);
    const pixels = stamp.width / this.density;
    const lift = look === 'ping' ? (this.unitPixels * DESIGNS.ping.size) / 2 : 0;
    context.drawImage(stamp, left - pixels / 2, top - pixels / 2 - lift, pixels, pixels);
  }

  private make(look: StampLook): HTMLCanvasElement {
    const { shape, colour, disc, size } = DESIGNS[look];
    const canvas = document.createElement('canvas');
    const side = Math.ceil((size * this.unitPixels * this.density * BOX.whole) / BOX.shape);
    canvas.width = canvas.height = side;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const circle = new Path2D('M32 2a30 30 0 1 0 0 60 30 30 0 0 0 0-60z');
    const emblem = shape ? new Path2D(MAP_SHAPES[shape]) : circle;
    const fit = (share: number): void => {
      const scale = (side / BOX.whole) * share;
      const margin = (side - BOX.shape * scale) / 2;
      context.setTransform(scale, 0, 0, scale, margin, margin);
    };
    fit(1);
    Object.assign(context, { lineJoin: 'round', lineWidth: 14, strokeStyle: OUTLINE_COLOUR });
    context.stroke(disc ? circle : emblem);
    if (disc) {
      Object.assign(context, { fillStyle: disc, lineWidth: 4.5, strokeStyle: colour });
      context.fill(circle);
      context.stroke(circle);
      fit(0.66);
    }
    context.fillStyle = colour;
    context.fill(emblem, 'evenodd');
    this.made.set(look, canvas);
    return canvas;
  }
}
