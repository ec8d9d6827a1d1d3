import { DataTexture, RGFormat } from 'three';
import { clamp, GOLDEN_ANGLE, lerp } from '../../core/maths.ts';
import { createRandom, randomBetween } from '../../core/random.ts';

const PIXELS = 256;
const SPRAY = { leaves: 46, radius: 0.34, length: 0.19, width: 0.052 };
const BOUGH = { rows: 9, length: 0.3, width: 0.042 };

/** A pointed oval, in shares of its half of the atlas. */
interface Leaf {
  u: number;
  v: number;
  angle: number;
  length: number;
  width: number;
  tone: number;
}

/** Tone and cover: a spray of leaves on the left, and a pine's bough, tip down, on the right. */
export function paintLeafAtlas(): DataTexture {
  const pixels = new Uint8Array(PIXELS * 2 * PIXELS * 2);
  for (let at = 0; at < pixels.length; at += 2) pixels[at] = 128;
  for (const leaf of spray()) paint(pixels, 0, leaf);
  for (const leaf of bough()) paint(pixels, PIXELS, leaf);
  return new DataTexture(pixels, PIXELS * 2, PIXELS, RGFormat);
}

function spray(): Leaf[] {
  const random = createRandom(1, 'spray');
  return Array.from({ length: SPRAY.leaves }, (_, index) => {
    const round = index * GOLDEN_ANGLE;
    const out = Math.sqrt(1 - index / SPRAY.leaves) * SPRAY.radius;
    const angle = round + randomBetween(random, -0.7, 0.7);
    return {
      ...SPRAY,
      u: 0.5 + Math.cos(round) * out,
      v: 0.5 + Math.sin(round) * out,
      angle,
      tone: randomBetween(random, 0.15, 0.85),
    };
  });
}

/** Rows of tufts that fan out from the top, each row over the one below. */
function bough(): Leaf[] {
  const random = createRandom(1, 'bough');
  return Array.from({ length: BOUGH.rows }, (_, row) => row).flatMap((row) =>
    [-4, 4, -3, 3, -2, 2, -1, 1, 0].map((tuft) => {
      const fan = tuft * 0.118 + (row % 2) * 0.03 + randomBetween(random, -0.02, 0.02);
      const out = lerp(0.84, 0.05, row / (BOUGH.rows - 1)) * (1 - Math.abs(tuft) * 0.048);
      const tone = randomBetween(random, 0.25, 0.75);
      return {
        ...BOUGH,
        u: 0.5 + Math.sin(fan) * out,
        v: 1 - Math.cos(fan) * out,
        angle: fan * 1.4 - Math.PI / 2,
        tone,
      };
    }),
  );
}

function paint(pixels: Uint8Array, left: number, { u, v, angle, length, width, tone }: Leaf): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const pixel = (share: number): number => clamp(Math.round(share * PIXELS), 1, PIXELS - 1);
  for (let y = pixel(v - length / 2); y < pixel(v + length / 2); y++) {
    for (let x = pixel(u - length / 2), end = pixel(u + length / 2); x < end; x++) {
      const along = ((x / PIXELS - u) * cos + (y / PIXELS - v) * sin) / (length / 2);
      const across = Math.abs((y / PIXELS - v) * cos - (x / PIXELS - u) * sin);
      const cover = clamp((width * (1 - along * along) - across) * PIXELS * 0.5 + 0.5, 0, 1);
      const at = (y * PIXELS * 2 + left + x) * 2;
      pixels[at] = lerp(pixels[at], clamp(tone + along * 0.15, 0, 1) * 255, cover);
      pixels[at + 1] = Math.max(pixels[at + 1], cover * 255);
    }
  }
}
