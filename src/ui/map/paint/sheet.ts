import { clamp, lerp } from '../../../core/maths.ts';
import type { Place } from '../view.ts';
import type { Rgb } from './brush.ts';

/** A square of a level, by its middle. */
export interface Extent extends Place {
  spanMetres: number;
}

/** A square picture of a level or a part of one from above, north (-z) at the top, and the height of what each pixel shows. */
export class Sheet {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  readonly tops: Float32Array;
  readonly pixelMetres: number;

  constructor(
    readonly side: number,
    readonly sizeMetres: number,
    readonly extent: Extent = { x: 0, z: 0, spanMetres: sizeMetres },
  ) {
    this.pixels = new Uint8ClampedArray(side * side * 4).fill(255);
    this.tops = new Float32Array(side * side);
    this.pixelMetres = extent.spanMetres / side;
  }

  xAt(column: number): number {
    return this.extent.x + (column + 0.5 - this.side / 2) * this.pixelMetres;
  }

  zAt(row: number): number {
    return this.extent.z + (row + 0.5 - this.side / 2) * this.pixelMetres;
  }

  columnAt(x: number): number {
    return (x - this.extent.x) / this.pixelMetres + this.side / 2 - 0.5;
  }

  rowAt(z: number): number {
    return (z - this.extent.z) / this.pixelMetres + this.side / 2 - 0.5;
  }

  read(index: number, out: Rgb): void {
    out[0] = this.pixels[index * 4];
    out[1] = this.pixels[index * 4 + 1];
    out[2] = this.pixels[index * 4 + 2];
  }

  write(index: number, colour: Readonly<Rgb>): void {
    this.pixels[index * 4] = colour[0];
    this.pixels[index * 4 + 1] = colour[1];
    this.pixels[index * 4 + 2] = colour[2];
  }
}

/** Square samples from one edge of a level to the other, read smoothly anywhere between. */
export class Field {
  private readonly side: number;
  private readonly samplesPerMetre: number;

  constructor(
    private readonly values: Float32Array,
    sizeMetres: number,
  ) {
    this.side = Math.sqrt(values.length);
    this.samplesPerMetre = (this.side - 1) / sizeMetres;
  }

  static of(side: number, sizeMetres: number, valueAt: (x: number, z: number) => number): Field {
    const metres = (sample: number): number => (sample / (side - 1) - 0.5) * sizeMetres;
    const values = new Float32Array(side * side);
    for (let i = 0; i < values.length; i++) values[i] = valueAt(metres(i % side), metres(Math.floor(i / side)));
    return new Field(values, sizeMetres);
  }

  /** One of the four channels of a square of bytes, from 0 to 1. */
  static ofChannel(bytes: Uint8Array, channel: number, sizeMetres: number): Field {
    const values = new Float32Array(bytes.length / 4);
    for (let i = 0; i < values.length; i++) values[i] = bytes[i * 4 + channel] / 255;
    return new Field(values, sizeMetres);
  }

  at(x: number, z: number): number {
    const { values, side } = this;
    const gridX = clamp(x * this.samplesPerMetre + (side - 1) / 2, 0, side - 1.001);
    const gridZ = clamp(z * this.samplesPerMetre + (side - 1) / 2, 0, side - 1.001);
    const column = gridX | 0;
    const row = gridZ | 0;
    const near = row * side + column;
    const u = gridX - column;
    return lerp(
      lerp(values[near], values[near + 1], u),
      lerp(values[near + side], values[near + side + 1], u),
      gridZ - row,
    );
  }
}
