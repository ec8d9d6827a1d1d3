import { DataTexture, FloatType, LinearFilter, RGFormat, type Vector3 } from 'three';
import { type Heightfield, heightAt } from '../../content/heightfield.ts';

/** Samples along a side. The edge of a mountain's shadow is soft, so few will do. */
const SIDE = 160;
const UNSHADED_METRES = -1000;

/**
 * The shadow that the land casts on itself, as the height below which each place is hidden from the light.
 * It takes one sweep of the heights and no triangles. Two channels hold two moments, to fade between.
 */
export class LandShadow {
  readonly tops = new Float32Array(SIDE * SIDE * 2).fill(UNSHADED_METRES);
  readonly texture = new DataTexture(this.tops, SIDE, SIDE, RGFormat, FloatType);
  private readonly heights = new Float32Array(SIDE * SIDE);
  private readonly stepMetres: number;
  private readonly sweep = { rowStride: 1, stride: 1, towards: 1, slant: 0, drop: 0 };

  constructor(field: Heightfield) {
    this.stepMetres = (field.cells * field.cellMetres) / SIDE;
    const metres = (sample: number): number => (sample + 0.5 - SIDE / 2) * this.stepMetres;
    for (let i = 0; i < this.heights.length; i++)
      this.heights[i] = heightAt(field, metres(i % SIDE), metres(Math.floor(i / SIDE)));
    // Whole floats cannot be filtered on every phone.
    this.texture.internalFormat = 'RG16F';
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
  }

  /** Sweeps away from the light, row by row; each sample takes the shadow of the row before it, a little lower. */
  cast(light: Vector3, channel: number): void {
    const alongX = Math.abs(light.x) > Math.abs(light.z);
    const along = alongX ? light.x : light.z;
    const { sweep } = this;
    sweep.rowStride = alongX ? 1 : SIDE;
    sweep.stride = alongX ? SIDE : 1;
    sweep.towards = along > 0 ? 1 : -1;
    sweep.slant = (alongX ? light.z : light.x) / Math.abs(along);
    sweep.drop = (this.stepMetres * light.y) / Math.abs(along);
    const firstRow = along > 0 ? SIDE - 1 : 0;
    for (let column = 0; column < SIDE; column++)
      this.tops[(firstRow * sweep.rowStride + column * sweep.stride) * 2 + channel] = UNSHADED_METRES;
    for (let row = firstRow - sweep.towards; row >= 0 && row < SIDE; row -= sweep.towards) this.castRow(row, channel);
    this.texture.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
  }

  /** A function of its own, since one that runs only once a second is never optimised and boxes every number. */
  private castRow(row: number, channel: number): void {
    const { tops, heights } = this;
    const { rowStride, stride, towards, slant, drop } = this.sweep;
    const aside = slant > 0 ? 1 : -1;
    const share = Math.abs(slant);
    for (let column = 0; column < SIDE; column++) {
      const index = row * rowStride + column * stride;
      const straight = index + towards * rowStride;
      const beside = column + aside >= 0 && column + aside < SIDE ? straight + aside * stride : straight;
      const first = Math.max(heights[straight], tops[straight * 2 + channel]);
      const second = Math.max(heights[beside], tops[beside * 2 + channel]);
      tops[index * 2 + channel] = first + (second - first) * share - drop;
    }
  }
}
