import fontUrl from '@fontsource/nunito/files/nunito-latin-900-normal.woff2?url';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat } from 'three';
import { ContentError } from '../../content/problems.ts';
import { distanceField } from './distance-field.ts';
import { ICON_SHAPES, type Icon } from './icons.ts';

const FONT_FAMILY = 'Fivefold Overhead';
const ATLAS_WIDTH_PIXELS = 1024;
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

let latest: { text: string; atlas: Atlas } | undefined;

/** The icons, and each character of `text`. Every level asks for the same, so the latest is kept. */
export async function createAtlas(text: string): Promise<Atlas> {
  if (latest?.text !== text) latest = { text, atlas: await drawAtlas(text) };
  return latest.atlas;
}

async function drawAtlas(text: string): Promise<Atlas> {
  const font = await loadFont();
  const pen = new OffscreenCanvas(ATLAS_WIDTH_PIXELS, ATLAS_WIDTH_PIXELS).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('The browser gave no 2D canvas for drawing damage numbers');
  pen.font = `${EM_PIXELS}px "${FONT_FAMILY}", sans-serif`;
  pen.textAlign = 'center';

  const shelf = { x: 0, y: 0 };
  const icons = Object.entries(ICON_SHAPES).map(([name, shape]) => [name, drawIcon(pen, shelf, shape)]);
  const letters = new Map([...new Set(text)].map((letter) => [letter.charCodeAt(0), drawLetter(pen, shelf, letter)]));
  document.fonts.delete(font);
  return { texture: toTexture(pen, shelf.y + ROW_PIXELS), letters, icons: Object.fromEntries(icons) };
}

async function loadFont(): Promise<FontFace> {
  const font = await new FontFace(FONT_FAMILY, `url(${JSON.stringify(fontUrl)})`).load().catch(() => {
    throw new ContentError([`Damage numbers need the font ${fontUrl}, which did not load.`]);
  });
  document.fonts.add(font);
  return font;
}

function takeCell(shelf: { x: number; y: number }, shapePixels: number, dropPixels: number): Sprite {
  const width = Math.ceil(shapePixels) + ROW_PIXELS - EM_PIXELS;
  if (shelf.x + width > ATLAS_WIDTH_PIXELS) Object.assign(shelf, { x: 0, y: shelf.y + ROW_PIXELS });
  if (shelf.y + ROW_PIXELS > ATLAS_WIDTH_PIXELS) {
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

function drawIcon(pen: Pen, shelf: { x: number; y: number }, shape: string): Sprite {
  const sprite = takeCell(shelf, EM_PIXELS, 0);
  const margin = (ROW_PIXELS - EM_PIXELS) / 2;
  pen.translate(sprite.cell[0] + margin, sprite.cell[1] + margin);
  pen.fill(new Path2D(shape), 'evenodd');
  pen.resetTransform();
  return sprite;
}

function drawLetter(pen: Pen, shelf: { x: number; y: number }, letter: string): Sprite {
  const sprite = takeCell(shelf, pen.measureText(letter).width, LETTER_LIFT_PIXELS);
  const [left, top, width] = sprite.cell;
  pen.fillText(letter, left + width / 2, top + BASELINE_PIXELS - LETTER_LIFT_PIXELS);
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
