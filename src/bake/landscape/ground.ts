import type { Heightfield } from '../../content/heightfield.ts';
import type { Area, Course, Landscape } from '../../content/landscape.ts';
import { GROUND, GROUND_REACH_METRES, PLAIN_COVER } from '../../content/scenery.ts';
import { clamp, lerp, smoothstep } from '../../core/maths.ts';
import { forSamplesNear, piecesOf, type Spot } from './areas.ts';
import { createNoise } from './noise.ts';

const CHANNELS = 4;
const PATH_STEP_METRES = 1.5;
/** Bytes are rounded to a multiple of this, which halves the download and cannot be seen. */
const SOFT_STEP = 17;
const EDGE_STEP = 5;
const COVER_STEPS = 8;

/** The paint on the terrain: paths, sand, flowers, embers, and the shade at the foot of things. */
export class GroundMap {
  readonly bytes: Uint8Array;

  constructor(
    private readonly field: Heightfield,
    landscape: Landscape,
  ) {
    this.bytes = new Uint8Array(field.heights.length * CHANNELS).fill(255);
    for (let index = GROUND.cover; index < this.bytes.length; index += CHANNELS) this.bytes[index] = PLAIN_COVER;
    for (const path of landscape.paths) for (const piece of pathPieces(path)) this.bare('path', piece);
    const noise = createNoise(landscape.seed, 'sand', 2);
    for (const sand of landscape.sands) {
      this.bare('sand', sand, (x, z) => Math.min(sand.radiusMetres * 0.12, 1.5) * noise(x / 11, z / 11));
    }
    for (const bed of landscape.flowerbeds) this.cover(bed, 255);
    for (const bed of landscape.embers) this.cover(bed, 0);
  }

  /** Clears an area of grass. */
  bare(kind: 'path' | 'sand', area: Area, wobbleMetres?: (x: number, z: number) => number): void {
    forSamplesNear(this.field, area, GROUND_REACH_METRES * (wobbleMetres ? 2 : 1), (index, outside, x, z) => {
      const reach = clamp((outside + (wobbleMetres?.(x, z) ?? 0)) / GROUND_REACH_METRES, -1, 1);
      this.lower(index * CHANNELS + GROUND[kind], reach / 2 + 0.5, EDGE_STEP);
    });
  }

  /** Darkens the ground under and round something that keeps the sky from it, up to the height of that thing's `top`. */
  shade(area: Area, fadeMetres: number, strength: number, top = Infinity): void {
    forSamplesNear(this.field, area, fadeMetres, (index, outside) => {
      if (this.field.heights[index] > top) return;
      const openness = lerp(1 - strength, 1, smoothstep(0, fadeMetres, outside));
      this.lower(index * CHANNELS + GROUND.openness, openness, SOFT_STEP);
    });
  }

  /** How far a spot is from the nearest path or sand, up to `GROUND_REACH_METRES`. */
  metresFrom(kind: 'path' | 'sand', [x, z]: Spot): number {
    const { cells, cellMetres } = this.field;
    const grid = (metres: number): number => clamp(Math.round(metres / cellMetres + cells / 2), 0, cells);
    const byte = this.bytes[(grid(z) * (cells + 1) + grid(x)) * CHANNELS + GROUND[kind]];
    return ((byte / 255) * 2 - 1) * GROUND_REACH_METRES;
  }

  /** Draws the cover channel towards one of its ends. */
  private cover(bed: Area, byte: number): void {
    forSamplesNear(this.field, bed, 0, (index, outside) => {
      const offset = index * CHANNELS + GROUND.cover;
      const amount = Math.round(smoothstep(0, -bed.radiusMetres * 0.6, outside) * COVER_STEPS) / COVER_STEPS;
      const covered = Math.round(lerp(PLAIN_COVER, byte, amount));
      if (Math.abs(covered - PLAIN_COVER) > Math.abs(this.bytes[offset] - PLAIN_COVER)) this.bytes[offset] = covered;
    });
  }

  private lower(offset: number, share: number, step: number): void {
    this.bytes[offset] = Math.min(this.bytes[offset], toByte(share, step));
  }
}

function toByte(share: number, step: number): number {
  return Math.round((share * 255) / step) * step;
}

/** A path as short straight pieces. */
export function pathPieces(path: Course): Area[] {
  return piecesOf(path, PATH_STEP_METRES);
}
