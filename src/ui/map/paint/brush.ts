import { lerp } from '../../../core/maths.ts';
import { createRandom, nextRandom } from '../../../core/random.ts';

/** In sRGB, from 0 to 255. */
export type Rgb = [red: number, green: number, blue: number];

export function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Moves a colour part of the way to another. */
export function wash(colour: Rgb, over: Readonly<Rgb>, share: number): void {
  if (share <= 0) return;
  colour[0] += (over[0] - colour[0]) * share;
  colour[1] += (over[1] - colour[1]) * share;
  colour[2] += (over[2] - colour[2]) * share;
}

/** The map is lit from its top left, as maps are. */
const SUN = { x: -0.5, y: Math.SQRT1_2, z: -0.5 };
/** What a slope that faces the sun, or away from it, gains or loses of each colour. */
const SUNLIT: Rgb = [0.62, 0.5, 0.26];
const SHADED: Rgb = [0.62, 0.52, 0.3];

/** Lights a colour by a normal of any length. Level ground stays as it is; shade is cool, and sunlight warm. */
export function light(colour: Rgb, x: number, y: number, z: number): void {
  const facing = (x * SUN.x + y * SUN.y + z * SUN.z) / (Math.sqrt(x * x + y * y + z * z) || 1) - SUN.y;
  const gain = facing > 0 ? SUNLIT : SHADED;
  const amount = Math.max(facing, -0.85);
  colour[0] *= 1 + gain[0] * amount;
  colour[1] *= 1 + gain[1] * amount;
  colour[2] *= 1 + gain[2] * amount;
}

const NOISE_SIDE = 64;
const random = createRandom(1, 'map');
const NOISE = Float32Array.from({ length: NOISE_SIDE * NOISE_SIDE }, () => nextRandom(random));

/** Smooth noise from 0 to 1, with features one unit wide. A picture needs millions, so it is a small tile. */
export function noise(x: number, z: number): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  const u = ease(x - column);
  const left = column & (NOISE_SIDE - 1);
  const right = (column + 1) & (NOISE_SIDE - 1);
  const near = (row & (NOISE_SIDE - 1)) * NOISE_SIDE;
  const far = ((row + 1) & (NOISE_SIDE - 1)) * NOISE_SIDE;
  return lerp(
    lerp(NOISE[near + left], NOISE[near + right], u),
    lerp(NOISE[far + left], NOISE[far + right], u),
    ease(z - row),
  );
}

const ease = (share: number): number => share * share * (3 - 2 * share);
