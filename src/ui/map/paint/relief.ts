import type { Heightfield } from '../../../content/heightfield.ts';
import { length2, smoothstep } from '../../../core/maths.ts';
import { Field } from './sheet.ts';

const SLOPE_SPAN_METRES = 1.5;
const CONTOUR_METRES = 6;

/** The shape of the ground at the place last visited. */
export class Relief {
  x = 0;
  z = 0;
  /** Above the water; negative under it. */
  altitude = 0;
  /** Metres of rise for each metre along x, along z, and up the steepest way. */
  riseX = 0;
  riseZ = 0;
  steepness = 0;
  private readonly heights: Field;

  constructor(
    { heights, cells, cellMetres }: Heightfield,
    readonly waterLevelMetres: number,
    private readonly pixelMetres: number,
  ) {
    this.heights = new Field(heights, cells * cellMetres);
  }

  visit(x: number, z: number): void {
    const { heights } = this;
    const span = SLOPE_SPAN_METRES;
    const height = heights.at(x, z);
    this.x = x;
    this.z = z;
    this.altitude = height - this.waterLevelMetres;
    this.riseX = (heights.at(x + span, z) - heights.at(x - span, z)) / (2 * span);
    this.riseZ = (heights.at(x, z + span) - heights.at(x, z - span)) / (2 * span);
    this.steepness = length2(this.riseX, this.riseZ);
  }

  /** How much of the pixel a line covers that is `pixels` wide and lies `offMetres` above or below. */
  lineCover(offMetres: number, pixels: number): number {
    return 1 - smoothstep(0, pixels, Math.abs(offMetres) / (this.steepness * this.pixelMetres + 1e-4));
  }

  /** Contours fade where they would crowd together, and on level ground, which may lie exactly on one. */
  contourCover(): number {
    const off = this.altitude - Math.round(this.altitude / CONTOUR_METRES) * CONTOUR_METRES;
    return this.lineCover(off, 1.3) * smoothstep(1.6, 0.8, this.steepness) * smoothstep(0.01, 0.05, this.steepness);
  }
}
