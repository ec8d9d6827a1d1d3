import type { Scenery } from '../../content/scenery.ts';
import { clamp, smoothstep } from '../../core/maths.ts';
import { createRandom, nextRandom, type Random, randomBetween } from '../../core/random.ts';

const [WIDTH, HEIGHT] = [448, 224];
const COLUMNS = 3;
/** Towering clouds, then flat ones: how many masses each has, and how much of the picture's height they fill. */
const ROWS = [
  { masses: 30, heightPixels: 160 },
  { masses: 26, heightPixels: 84 },
];
const BASE_PIXELS = 26;
const HALF_SPAN_PIXELS = 165;
const BILLOWS = [9, 5];
/** Puffs are this much wider than high. */
const STRETCH = 1.2;
const LIGHT_STEP = 8;
const COVER_STEP = 51;

interface Puff {
  x: number;
  y: number;
  z: number;
  radius: number;
  /** Inherited from the mass that it grows on, so that light follows the large forms. */
  light: number;
}

/** A picture of one cloud, lit from the upper right. */
class CloudPicture {
  readonly light = new Float32Array(WIDTH * HEIGHT).fill(0.6);
  readonly cover = new Float32Array(WIDTH * HEIGHT);
  private readonly depth = new Float32Array(WIDTH * HEIGHT).fill(-Infinity);

  constructor(
    private readonly heightPixels: number,
    private readonly random: Random,
  ) {}

  addMass(): void {
    const { random, heightPixels } = this;
    const across = randomBetween(random, -1, 1);
    const bulk = (1 - Math.abs(across)) ** 1.3;
    const radius = (heightPixels * 0.7 + 40) * (0.1 + 0.12 * bulk) * randomBetween(random, 0.8, 1.2);
    const lift = nextRandom(random) * bulk * heightPixels * 0.8;
    const [x, y] = [WIDTH / 2 + across * HALF_SPAN_PIXELS, BASE_PIXELS + lift + radius * 0.3];
    this.grow(
      { x, y, z: randomBetween(random, 0, 14) - lift * 0.6, radius, light: randomBetween(random, 0.17, 0.33) },
      0,
    );
  }

  soften(): void {
    for (const stride of [1, WIDTH, 1, WIDTH, 1, WIDTH]) {
      for (let at = WIDTH; at < WIDTH * (HEIGHT - 1); at++) {
        if (this.cover[at - stride] > 0 && this.cover[at + stride] > 0) {
          this.light[at] = (this.light[at - stride] + this.light[at] + this.light[at + stride]) / 3;
        }
      }
    }
  }

  private grow(puff: Puff, generation: number): void {
    this.paint(puff);
    for (let billow = 0; billow < (BILLOWS[generation] ?? 0); billow++) {
      const round = randomBetween(this.random, -0.3, 3.4);
      const forward = randomBetween(this.random, 0, 0.75);
      const [x, y] = [Math.cos(round) * Math.cos(forward), Math.sin(round) * Math.cos(forward)];
      const child = {
        x: puff.x + x * puff.radius * 1.05,
        y: puff.y + y * puff.radius * 0.85,
        z: puff.z + Math.sin(forward) * puff.radius * 0.85,
        radius: puff.radius * randomBetween(this.random, 0.26, 0.46),
        light: puff.light + (x * 0.6 + y * 0.7 - 0.3) * (generation === 0 ? 0.12 : 0.05),
      };
      this.grow(child, generation + 1);
    }
  }

  private paint({ x, y, z, radius, light }: Puff): void {
    const reach = radius + 1;
    for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(HEIGHT, y + reach); row++) {
      const height = clamp((row - BASE_PIXELS) / this.heightPixels, 0, 1) ** 0.7;
      const underside = smoothstep(BASE_PIXELS - 8, BASE_PIXELS + 12, row);
      for (
        let column = Math.max(0, Math.floor(x - reach * STRETCH));
        column < Math.min(WIDTH, x + reach * STRETCH);
        column++
      ) {
        const [right, up] = [(column - x) / STRETCH, row - y];
        const out = Math.sqrt(right * right + up * up);
        if (out > reach) continue;
        const at = row * WIDTH + column;
        this.cover[at] = Math.max(this.cover[at], clamp((radius - out) / 2 + 0.5, 0, 1) * underside);
        const depth = z + Math.sqrt(Math.max(0, radius * radius - out * out));
        if (depth <= this.depth[at]) continue;
        this.depth[at] = depth;
        this.light[at] =
          light +
          (0.05 * (right * 0.6 + up * 0.8)) / radius +
          0.34 * height +
          (0.17 * (column - WIDTH / 2)) / HALF_SPAN_PIXELS;
      }
    }
  }
}

/** An atlas of cumulus clouds, each heaped from puffs that sprout smaller puffs. */
export function paintClouds(): Scenery['clouds'] {
  const [width, height] = [WIDTH * COLUMNS, HEIGHT * ROWS.length];
  const pixels = new Uint8Array(width * height * 2);
  const toByte = (share: number, step: number): number => Math.floor((clamp(share, 0, 1) * 255) / step) * step;
  for (const [row, { masses, heightPixels }] of ROWS.entries()) {
    for (let column = 0; column < COLUMNS; column++) {
      const picture = new CloudPicture(heightPixels, createRandom(row * COLUMNS + column, 'cloud'));
      for (let mass = 0; mass < masses; mass++) picture.addMass();
      picture.soften();
      for (let at = 0; at < WIDTH * HEIGHT; at++) {
        const offset = ((row * HEIGHT + Math.floor(at / WIDTH)) * width + column * WIDTH + (at % WIDTH)) * 2;
        pixels[offset] = toByte(Math.min(picture.light[at], 0.6), LIGHT_STEP);
        pixels[offset + 1] = toByte(picture.cover[at], COVER_STEP);
      }
    }
  }
  return { width, height, columns: COLUMNS, rows: ROWS.length, pixels };
}
