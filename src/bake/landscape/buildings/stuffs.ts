import type { Paint } from '../../../content/pieces.ts';
import type { Hue } from '../../../content/structures.ts';

/** What a piece is made of. */
export interface Stuff {
  paint: Paint;
  /** sRGB. */
  colour: string;
}

export const stuff = (paint: Paint, colour: string): Stuff => ({ paint, colour });

export const BEAM = stuff('timber', '#7c5034');
export const PALE_BEAM = stuff('timber', '#b88450');
export const BOARDS = stuff('planks', '#c8965c');
export const STONE = stuff('stone', '#d8cfbc');
export const DRESSED_STONE = stuff('weathered', '#ebe1c8');
export const IRON = stuff('plain', '#4c5064');
export const GOLD = stuff('plain', '#f0c050');
export const POTTERY = stuff('plain', '#c8704c');
export const ROPE = stuff('plain', '#d0b080');
export const LAMP = stuff('lamp', '#ffe6a8');
export const WINDOW = stuff('window', '#fff4e0');
export const CRYSTAL = stuff('glow', '#40d8f0');

/** Roofs, awnings and shutters. */
export const HUES: Record<Hue, string> = {
  teal: '#36a0a8',
  blue: '#4484c4',
  red: '#d45c44',
  orange: '#e89048',
  green: '#62a860',
  plum: '#8c68b4',
};
export const FLOWER_COLOURS = ['#ff5c78', '#ffc838', '#ff94c4', '#b890ff', '#ff7040'];
