import { Color } from 'three';
import { fractional } from '../../core/unboxed.ts';
import { ink } from './inks.ts';
import { createBox, type Ink, type Painter } from './quads.ts';

/** The last of a gauge stays visible. */
const MIN_FILL_POINTS = 2;
const SEGMENT_GAP_POINTS = 1.6;
/** More than this would be too fine to count, and are drawn as one bar. */
const MOST_SEGMENTS = 8;

export const TRACK = ink('#3a2f45', { outline: 1.2, edge: new Color('#171222'), gloss: 0 });

/** A bar that fills from the left. Set its middle and size, and paint it coat by coat. */
export class Gauge {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  private readonly box = createBox();

  constructor(private readonly quads: Pick<Painter, 'bar'>) {
    fractional(this);
  }

  fill(colour: Ink, share: number): void {
    if (share <= 0) return;
    const { box } = this;
    box.width = Math.max(this.width * share, MIN_FILL_POINTS);
    box.x = this.x - (this.width - box.width) / 2;
    this.paint(colour);
  }

  segments(colour: Ink, filled: number, count: number): void {
    if (count > MOST_SEGMENTS) {
      this.fill(colour, filled / count);
      return;
    }
    const step = (this.width + SEGMENT_GAP_POINTS) / count;
    const { box } = this;
    box.width = step - SEGMENT_GAP_POINTS;
    for (let i = 0; i < filled; i++) {
      box.x = this.x - this.width / 2 + step * i + box.width / 2;
      this.paint(colour);
    }
  }

  private paint(colour: Ink): void {
    this.box.y = this.y;
    this.box.height = this.height;
    this.quads.bar(colour, this.box);
  }
}
