import { clamp, length2 } from '../core/maths.ts';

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

/** How steep the terrain is over the square metre round a place, in metres of rise a metre. */
export function gradientAt(field: Heightfield, x: number, z: number): number {
  const riseX = heightAt(field, x + 0.5, z) - heightAt(field, x - 0.5, z);
  return length2(riseX, heightAt(field, x, z + 0.5) - heightAt(field, x, z - 0.5));
}

/**
 * Visits every sample once, coarse to fine, with a guess at it from those already visited: a curve through the four
 * nearest in its row or column. `settle` returns the sample's height in steps.
 */
function refine(cells: number, settle: (index: number, guess: number) => number): Int16Array {
  const side = cells + 1;
  const steps = new Int16Array(side * side);
  const between = (index: number, along: number, half: number, stride: number): void => {
    const gap = half * stride;
    const inner = steps[index - gap] + steps[index + gap];
    const hasOuter = along >= 3 * half && along + 3 * half <= cells;
    const outer = hasOuter ? steps[index - 3 * gap] + steps[index + 3 * gap] : inner;
    steps[index] = settle(index, (9 * inner - outer + 8) >> 4);
  };
  const coarsest = cells & -cells || 1;
  for (let z = 0; z <= cells; z += coarsest) {
    for (let x = 0; x <= cells; x += coarsest) steps[z * side + x] = settle(z * side + x, 0);
  }
  for (let half = coarsest >> 1; half >= 1; half >>= 1) {
    for (let z = 0; z <= cells; z += 2 * half) {
      for (let x = half; x < cells; x += 2 * half) between(z * side + x, x, half, 1);
    }
    for (let z = half; z < cells; z += 2 * half) {
      for (let x = 0; x <= cells; x += half) between(z * side + x, z, half, side);
    }
  }
  return steps;
}

/**
 * Heights in 1/64 m within ±512 m, as the zigzagged errors of a guess, low bytes then high. A guess that is within
 * `slackMetres` of a sample stands, which leaves mostly zeros for gzip.
 */
export function encodeHeightfield(
  { cells, cellMetres, heights }: Heightfield,
  slackMetres: (index: number) => number = () => 0,
): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + heights.length * 2);
  new Float32Array(bytes.buffer, 0, 2).set([cells, cellMetres]);
  let next = HEADER_BYTES;
  refine(cells, (index, guess) => {
    const grain = 1 + 2 * Math.floor(slackMetres(index) * STEPS_PER_METRE);
    const miss = Math.round(heights[index] * STEPS_PER_METRE) - guess;
    const error = ((Math.round(miss / grain) * grain) << 16) >> 16;
    const zigzag = (error << 1) ^ (error >> 15);
    bytes[next + heights.length] = zigzag >> 8;
    bytes[next++] = zigzag;
    return guess + error;
  });
  return bytes;
}

export function decodeHeightfield(bytes: Uint8Array): Heightfield {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const cells = header.getFloat32(0, true);
  const samples = (cells + 1) * (cells + 1);
  if (bytes.length !== HEADER_BYTES + samples * 2) throw new Error('The header does not fit the heights');
  const heights = new Float32Array(samples);
  let next = HEADER_BYTES;
  const steps = refine(cells, (_index, guess) => {
    const zigzag = (bytes[next + heights.length] << 8) | bytes[next++];
    return guess + ((zigzag >> 1) ^ -(zigzag & 1));
  });
  for (let i = 0; i < steps.length; i++) heights[i] = steps[i] / STEPS_PER_METRE;
  return { cells, cellMetres: header.getFloat32(4, true), heights };
}
