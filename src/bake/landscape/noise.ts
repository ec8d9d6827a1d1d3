import { createNoise2D } from 'simplex-noise';
import { createRandom, nextRandom } from '../../core/random.ts';

/** Smooth, within about -1 to 1, with features one unit wide. */
export type Noise = (x: number, z: number) => number;

/** Each octave is twice as fine as the one before, and weaker. */
export function createNoise(seed: number, name: string, octaves = 1): Noise {
  const random = createRandom(seed, name);
  const simplex = createNoise2D(() => nextRandom(random));
  return (x, z) => {
    let sum = 0;
    for (let octave = 0, scale = 1, weight = 1; octave < octaves; octave++, scale *= 2.1, weight *= 0.35) {
      sum += weight * simplex(x * scale + octave * 17, z * scale);
    }
    return sum;
  };
}
