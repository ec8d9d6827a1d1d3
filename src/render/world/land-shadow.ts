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
    const { tops, heights } = this;
    const alongX = Math.abs(light.x) > Math.abs(light.z);
    const along = alongX ? light.x : light.z;
    const [rowStride, stride] = alongX ? [1, SIDE] : [SIDE, 1];
    const slant = (alongX ? light.z : light.x) / Math.abs(along);
    const drop = (this.stepMetres * light.y) / Math.abs(along);
    const [towards, aside, share] = [Math.sign(along), Math.sign(slant), Math.abs(slant)];
    const firstRow = towards > 0 ? SIDE - 1 : 0;
    for (let column = 0; column < SIDE; column++)
      tops[(firstRow * rowStride + column * stride) * 2 + channel] = UNSHADED_METRES;
    for (let row = firstRow - towards; row >= 0 && row < SIDE; row -= towards) {
      for (let column = 0; column < SIDE; column++) {
        const index = row * rowStride + column * stride;
        const straight = index + towards * rowStride;
        const beside = column + aside >= 0 && column + aside < SIDE ? straight + aside * stride : straight;
        const first = Math.max(heights[straight], tops[straight * 2 + channel]);
        const second = Math.max(heights[beside], tops[beside * 2 + channel]);
        tops[index * 2 + channel] = first + (second - first) * share - drop;
      }
    }
    this.texture.needsUpdate = true;
  }

  dispose(): void {
    this.texture.dispose();
  }
}
