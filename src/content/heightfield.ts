import { clamp } from '../core/maths.ts';

/** A square of terrain centred on the origin. */
export interface Heightfield {
  /** Cells along a side; there is one more sample than that. */
  cells: number;
  cellMetres: number;
  /** Row by row: `heights[iz * (cells + 1) + ix]`. */
  heights: Float32Array;
}

const STEPS_PER_METRE = 64;
const HEADER_BYTES = 8;

/** The terrain's height, on the same two triangles a cell as the collider: the diagonal joins (x+1, z) and (x, z+1). */
export function heightAt({ cells, cellMetres, heights }: Heightfield, x: number, z: number): number {
  const gridX = clamp(x / cellMetres + cells / 2, 0, cells);
  const gridZ = clamp(z / cellMetres + cells / 2, 0, cells);
  const ix = Math.min(Math.floor(gridX), cells - 1);
  const iz = Math.min(Math.floor(gridZ), cells - 1);
  const u = gridX - ix;
  const v = gridZ - iz;
  const near = iz * (cells + 1) + ix;
  const far = near + cells + 1;
  return u + v <= 1
    ? heights[near] * (1 - u - v) + heights[near + 1] * u + heights[far] * v
    : heights[far + 1] * (u + v - 1) + heights[near + 1] * (1 - v) + heights[far] * (1 - u);
}

/** The plane through the left, upper and upper-left samples guesses the next one well. */
function predict(steps: Int16Array, index: number, side: number): number {
  const left = index % side > 0 ? steps[index - 1] : 0;
  if (index < side) return left;
  return left + steps[index - side] - (index % side > 0 ? steps[index - side - 1] : 0);
}

/** Heights in 1/64 m within ±512 m, as zigzagged errors of a prediction, low bytes then high: a fifth of the size once gzipped. */
export function encodeHeightfield({ cells, cellMetres, heights }: Heightfield): Uint8Array {
  const steps = Int16Array.from(heights, (height) => Math.round(height * STEPS_PER_METRE));
  const bytes = new Uint8Array(HEADER_BYTES + steps.length * 2);
  new Float32Array(bytes.buffer, 0, 2).set([cells, cellMetres]);
  for (let i = 0; i < steps.length; i++) {
    const error = ((steps[i] - predict(steps, i, cells + 1)) << 16) >> 16;
    const zigzag = (error << 1) ^ (error >> 15);
    bytes[HEADER_BYTES + i] = zigzag;
    bytes[HEADER_BYTES + steps.length + i] = zigzag >> 8;
  }
  return bytes;
}

export function decodeHeightfield(bytes: Uint8Array): Heightfield {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const cells = header.getFloat32(0, true);
  const steps = new Int16Array((cells + 1) * (cells + 1));
  const heights = new Float32Array(steps.length);
  for (let i = 0; i < steps.length; i++) {
    const zigzag = bytes[HEADER_BYTES + i] | (bytes[HEADER_BYTES + steps.length + i] << 8);
    steps[i] = predict(steps, i, cells + 1) + ((zigzag >> 1) ^ -(zigzag & 1));
    heights[i] = steps[i] / STEPS_PER_METRE;
  }
  return { cells, cellMetres: header.getFloat32(4, true), heights };
}
