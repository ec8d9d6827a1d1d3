import { ELEMENTS } from '../../content/elements.ts';

// What the bake adds to plain glTF. It brings an artist's file to the same form, so that needs none of it.

/** How a part takes the light. `character.frag.glsl` knows them by index. */
export const FINISHES = ['cloth', 'skin', 'face', 'hair', 'metal', 'gloss', 'plant', 'glow', 'blade', 'jelly'] as const;
export type Finish = (typeof FINISHES)[number];

/** Four bytes a vertex: finish, outline width, atlas cell, marks. The colour's alpha says where the cell shows. */
export const SURFACE_ATTRIBUTE = '_SURFACE';
/** The byte that stands for an outline of the usual width. */
export const OUTLINE_UNIT = 100;
export const MARKS = { tinted: 1, glowingPaint: 2 } as const;

/** What the game can show or hide on one copy of a model: all but `body` show only while the figure has that trait. */
export const PIECES = ['body', ...ELEMENTS, 'elite', 'shield', 'barrier'] as const;
export type Piece = (typeof PIECES)[number];
/** A vertex's piece is stored above its marks, as its index times this. */
export const PIECE_UNIT = 4;
/** Add these up to choose the pieces that show. */
export const PIECE_BITS = Object.fromEntries(PIECES.map((piece, index) => [piece, 1 << index])) as Record<
  Piece,
  number
>;

/** Stored texture coordinates run from 0 to 1 over this many cells, with the picture in the middle. */
export const UV_SPAN = 8;

/** The extras of the material. Its texture is a grid of pictures, with alpha premultiplied. */
export interface AtlasExtras {
  columns: number;
  rows: number;
  /** The first cells. Parts painted with cell 0 show the chosen one. */
  expressions: string[];
  /** A recipe's pictures lie over its colours. An artist's textures multiply them, and repeat. */
  use: 'overlay' | 'multiply';
}

/** The extras of a clip. */
export interface ClipExtras {
  loop?: boolean;
  /** The ground covered by one cycle. */
  strideMetres?: number;
  /** The phases between which the blade leaves a trail. */
  trail?: readonly [from: number, to: number];
}

/** The extras of a bone. */
export interface BoneExtras {
  /** Where it ends, in its own space. */
  tip?: [x: number, y: number, z: number];
  /** The game swings it, as cloth or hair. */
  swing?: Swing;
  /** Swinging bones keep this far from it. */
  solidMetres?: number;
  /** For a thing held: the bone where it hangs out of battle. */
  stowAt?: string;
}

export interface Swing {
  /** How hard it springs back to its place, per second squared. */
  stiffness: number;
  /** How fast it takes the speed of the air, per second. */
  drag: number;
  /** How much the air shakes it: 0 is not at all, 1 is a flag. */
  flutter: number;
  /** How far its tip may stray from its place, over its length. Without it there is no limit. */
  slack?: number;
}

/** What a villager's model keeps within, to be drawn together with the others. Its atlas, if it has one, is exactly this grid. */
export const VILLAGER_LIMITS = {
  vertices: 3584,
  bones: 24,
  coarsestTriangles: 400,
  columns: 3,
  rows: 2,
  picturePixels: 160,
} as const;
