import sharp from 'sharp';
import { Color, SRGBColorSpace } from 'three';
import { PICTURE_UNITS, type Picture, type Recipe } from '../../../assets/models/kit/index.ts';
import { noSuch } from '../../../src/content/unknown.ts';
import type { AtlasExtras } from '../../../src/render/actors/model-format.ts';

const DEFAULT_PICTURE_PIXELS = 256;
const CHANNELS = 4;

/** A model's one texture. */
export interface Sheet {
  extras: AtlasExtras;
  /** WebP, or `null` for a model with no pictures. */
  image: Uint8Array | null;
}

export interface Atlas extends Sheet {
  cellOf(picture: string): number;
}

/** Draws a recipe's expressions and then its other pictures into one grid. */
export async function bakeAtlas(recipe: Recipe): Promise<Atlas> {
  const { expressions = {}, pictures = {}, picturePixels = DEFAULT_PICTURE_PIXELS } = recipe;
  const cells = [...Object.entries(expressions), ...Object.entries(pictures)];
  const names = [...Object.keys(expressions).map(() => 'face'), ...Object.keys(pictures)];
  const columns = Math.max(Math.ceil(Math.sqrt(cells.length)), 1);
  const rows = Math.max(Math.ceil(cells.length / columns), 1);
  const drawn = await Promise.all(cells.map(([name, picture]) => rasterise(name, picture, picturePixels)));
  return {
    extras: { columns, rows, expressions: Object.keys(expressions), use: 'overlay' },
    image: cells.length > 0 ? await encode(drawn, columns, rows, picturePixels) : null,
    cellOf(picture) {
      if (names.includes(picture)) return names.indexOf(picture);
      throw new Error(noSuch('picture', picture, new Set(names)));
    },
  };
}

async function rasterise(name: string, picture: Picture, pixels: number): Promise<Buffer> {
  const viewBox = [-PICTURE_UNITS / 2, -PICTURE_UNITS / 2, PICTURE_UNITS, PICTURE_UNITS].join(' ');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="${viewBox}"
    stroke-linecap="round" stroke-linejoin="round">${picture}</svg>`;
  try {
    return premultiply(await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer());
  } catch (cause) {
    throw new Error(`The picture "${name}" is not valid SVG: ${(cause as Error).message}`, { cause });
  }
}

/** In linear light, as the GPU filters: otherwise the clear pixels round a picture would darken its edge. */
function premultiply(pixels: Buffer): Buffer {
  const colour = new Color();
  for (let at = 0; at < pixels.length; at += CHANNELS) {
    if (pixels[at + 3] === 255) continue;
    colour.setRGB(pixels[at] / 255, pixels[at + 1] / 255, pixels[at + 2] / 255, SRGBColorSpace);
    pixels.writeUIntBE(colour.multiplyScalar(pixels[at + 3] / 255).getHex(), at, 3);
  }
  return pixels;
}

/** Lays square cells of raw RGBA in a grid. */
export function encode(cells: Buffer[], columns: number, rows: number, pixels: number): Promise<Buffer> {
  const [width, height] = [columns * pixels, rows * pixels];
  const sheet = Buffer.alloc(width * height * CHANNELS);
  for (const [index, cell] of cells.entries()) {
    const corner = Math.floor(index / columns) * pixels * width + (index % columns) * pixels;
    for (let line = 0; line < pixels; line++) {
      cell.copy(sheet, (corner + line * width) * CHANNELS, line * pixels * CHANNELS, (line + 1) * pixels * CHANNELS);
    }
  }
  return sharp(sheet, { raw: { width, height, channels: CHANNELS } })
    .webp({ quality: 80, alphaQuality: 70, exact: true, smartSubsample: true, effort: 4 })
    .toBuffer();
}
