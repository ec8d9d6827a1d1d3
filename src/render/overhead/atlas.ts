import fontUrl from '@fontsource/nunito/files/nunito-latin-900-normal.woff2?url';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat } from 'three';
import { ContentError } from '../../content/problems.ts';
import { distanceField } from './distance-field.ts';
import { ICON_SHAPES, type Icon } from './icons.ts';

const FONT_FAMILY = 'Fivefold Overhead';
const OTHER_FONT_FAMILY = 'Fivefold Overhead Other';
/** The Latin font is very heavy, so the letters of other scripts are drawn this much thicker to match. */
const THICKENING_PIXELS = 4.5;
const NOT_LATIN = /(?!\p{Script=Latin})\p{L}/u;
const ATLAS_WIDTH_PIXELS = 1024;
/** Every WebGL 2 device has textures of this size. */
const MOST_HEIGHT_PIXELS = 2048;
/** The side of an icon's box, and the font's size. */
const EM_PIXELS = 64;
/** How far from a shape's edge the atlas knows distances. An outline is thinner than this. */
export const SPREAD_PIXELS = 11;
const ROW_PIXELS = EM_PIXELS + 2 * SPREAD_PIXELS + 4;
/** Puts the middle of a digit at the middle of its row. */
const BASELINE_PIXELS = ROW_PIXELS / 2 + EM_PIXELS * 0.35;
/** Letters sit a little high in their cells, to leave room for descenders. */
const LETTER_LIFT_PIXELS = 4;

/** A cell of the atlas. Lengths are in ems. */
export interface Sprite {
  /** Left, top, width and height, in pixels. */
  cell: [number, number, number, number];
  halfWidth: number;
  halfHeight: number;
  /** How far to move the cell down, so that the shape is centred. */
  drop: number;
  advance: number;
}

/** Every letter and icon that floats over the fight, as distances to their edges. */
export interface Atlas {
  texture: DataTexture;
  /** By character code. */
  letters: ReadonlyMap<number, Sprite>;
  icons: Record<Icon, Sprite>;
}

type Pen = OffscreenCanvasRenderingContext2D;

/** Where the next cell goes, and how much room there is. */
interface Shelf {
  x: number;
  y: number;
  heightPixels: number;
}

let latest: { text: string; atlas: Atlas } | undefined;

/**
 * The icons, and each character of `text`, from the other font where the Latin one has none.
 * Every level asks for the same, so the latest is kept.
 */
export async function createAtlas(text: string, otherFontUrl?: string): Promise<Atlas> {
  if (latest?.text !== text) latest = { text, atlas: await drawAtlas(text, otherFontUrl) };
  return latest.atlas;
}

async function drawAtlas(text: string, otherFontUrl?: string): Promise<Atlas> {
  const fonts = await Promise.all([
    loadFont(FONT_FAMILY, fontUrl),
    // The device's own letters will do in its place.
    otherFontUrl && loadFont(OTHER_FONT_FAMILY, otherFontUrl).catch(() => null),
  ]);
  const heightPixels = otherFontUrl ? MOST_HEIGHT_PIXELS : ATLAS_WIDTH_PIXELS;
  const pen = new OffscreenCanvas(ATLAS_WIDTH_PIXELS, heightPixels).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('The browser gave no 2D canvas for drawing damage numbers');
  pen.font = `${EM_PIXELS}px "${FONT_FAMILY}", "${OTHER_FONT_FAMILY}", sans-serif`;
  Object.assign(pen, { textAlign: 'center', lineJoin: 'round', lineWidth: THICKENING_PIXELS });

  const shelf = { x: 0, y: 0, heightPixels };
  const icons = Object.entries(ICON_SHAPES).map(([name, shape]) => [name, drawIcon(pen, shelf, shape)]);
  const letters = new Map([...new Set(text)].map((letter) => [letter.charCodeAt(0), drawLetter(pen, shelf, letter)]));
  for (const font of fonts) if (font) document.fonts.delete(font);
  return { texture: toTexture(pen, shelf.y + ROW_PIXELS), letters, icons: Object.fromEntries(icons) };
}

async function loadFont(family: string, url: string): Promise<FontFace> {
  const font = await new FontFace(family, `url(${JSON.stringify(url)})`).load().catch(() => {
    throw new ContentError([`Damage numbers need the font ${url}, which did not load.`]);
  });
  document.fonts.add(font);
  return font;
}

function takeCell(shelf: Shelf, shapePixels: number, dropPixels: number): Sprite {
  const width = Math.ceil(shapePixels) + ROW_PIXELS - EM_PIXELS;
  if (shelf.x + width > ATLAS_WIDTH_PIXELS) Object.assign(shelf, { x: 0, y: shelf.y + ROW_PIXELS });
  if (shelf.y + ROW_PIXELS > shelf.heightPixels) {
    throw new ContentError(['The combat strings use too many different characters to fit their atlas.']);
  }
  shelf.x += width;
  return {
    cell: [shelf.x - width, shelf.y, width, ROW_PIXELS],
    halfWidth: width / 2 / EM_PIXELS,
    halfHeight: ROW_PIXELS / 2 / EM_PIXELS,
    drop: dropPixels / EM_PIXELS,
    advance: shapePixels / EM_PIXELS,
  };
}

function drawIcon(pen: Pen, shelf: Shelf, shape: string): Sprite {
  const sprite = takeCell(shelf, EM_PIXELS, 0);
  const margin = (ROW_PIXELS - EM_PIXELS) / 2;
  pen.translate(sprite.cell[0] + margin, sprite.cell[1] + margin);
  pen.fill(new Path2D(shape), 'evenodd');
  pen.resetTransform();
  return sprite;
}

function drawLetter(pen: Pen, shelf: Shelf, letter: string): Sprite {
  const sprite = takeCell(shelf, pen.measureText(letter).width, LETTER_LIFT_PIXELS);
  const [left, top, width] = sprite.cell;
  const [x, y] = [left + width / 2, top + BASELINE_PIXELS - LETTER_LIFT_PIXELS];
  pen.fillText(letter, x, y);
  if (NOT_LATIN.test(letter)) pen.strokeText(letter, x, y);
  return sprite;
}

function toTexture(pen: Pen, height: number): DataTexture {
  const { data } = pen.getImageData(0, 0, ATLAS_WIDTH_PIXELS, height);
  const coverage = new Uint8Array(data.length / 4);
  for (let i = 0; i < coverage.length; i++) coverage[i] = data[i * 4 + 3];
  const field = distanceField(coverage, ATLAS_WIDTH_PIXELS, SPREAD_PIXELS);
  const texture = new DataTexture(field, ATLAS_WIDTH_PIXELS, height, RedFormat);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
