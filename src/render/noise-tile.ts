import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { lerp, smoothstep } from '../core/maths.ts';
import { createRandom, nextRandom } from '../core/random.ts';

const PIXELS = 256;
const CHANNELS = 4;
/** Cells across the tile, and weight. `noiseTile` in lighting.glsl knows the first count. */
const OCTAVES = [
  [16, 0.58],
  [37, 0.28],
  [79, 0.14],
] as const;

/** Four independent channels of seamless fractal noise, so that a shader gets them all in one look-up. */
export function createNoiseTile(): DataTexture {
  const sums = new Float32Array(PIXELS * PIXELS * CHANNELS);
  for (const [cells, weight] of OCTAVES) addOctave(sums, cells, weight * 255);
  const texture = new DataTexture(new Uint8Array(sums), PIXELS, PIXELS);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}

function addOctave(sums: Float32Array, cells: number, weight: number): void {
  const random = createRandom(cells, 'noise');
  const lattice = new Float32Array(cells * cells * CHANNELS).map(() => nextRandom(random));
  for (let y = 0, offset = 0; y < PIXELS; y++) {
    const row = Math.floor((y * cells) / PIXELS);
    const v = smoothstep(row, row + 1, (y * cells) / PIXELS);
    const top = row * cells * CHANNELS;
    const bottom = ((row + 1) % cells) * cells * CHANNELS;
    for (let x = 0; x < PIXELS; x++) {
      const column = Math.floor((x * cells) / PIXELS);
      const u = smoothstep(column, column + 1, (x * cells) / PIXELS);
      for (let channel = 0; channel < CHANNELS; channel++) {
        const left = column * CHANNELS + channel;
        const right = ((column + 1) % cells) * CHANNELS + channel;
        const above = lerp(lattice[top + left], lattice[top + right], u);
        const below = lerp(lattice[bottom + left], lattice[bottom + right], u);
        sums[offset++] += weight * lerp(above, below, v);
      }
    }
  }
}
