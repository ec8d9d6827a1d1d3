/** What an interior is painted with. Each takes its colours from the theme, times the piece's own. */
export const HALL_PAINTS = [
  'ashlar',
  'footing',
  'dressed',
  'fluted',
  'glaze',
  'gilt',
  'frieze',
  'mosaic',
  'pane',
  'niche',
  'cascade',
  'banner',
  'light',
  'flame',
  'coffers',
  'flags',
  'medallion',
  'carpet',
  'root',
  'abyss',
  'sigil',
] as const;
export type HallPaint = (typeof HALL_PAINTS)[number];

/** What the stone shader paints on a piece of a building. With `none` a shape keeps its own surfaces. */
export const PAINTS = [
  'none',
  'plain',
  'plaster',
  'weathered',
  'timber',
  'planks',
  'tiles',
  'stone',
  'cobbles',
  'window',
  'shutters',
  'door',
  'stripes',
  'blossom',
  'bark',
  'runes',
  'lamp',
  'glow',
  'smoke',
  ...HALL_PAINTS,
] as const;
export type Paint = (typeof PAINTS)[number];

/** How the stone shader moves a piece. Its collider and its shadow stay still. */
export const MOTIONS = ['still', 'spin', 'hover', 'flutter', 'smoke'] as const;
export type Motion = (typeof MOTIONS)[number];

/** What makes one box or cylinder a beam and another a roof. */
export interface PieceStyle {
  paint: Paint;
  motion: Motion;
  /** The size of its top over the size of its foot, along x and along z, from 0 to 1. */
  top: readonly [x: number, z: number];
  /** Its paint wraps round its y axis. */
  wrapped: boolean;
}

/** Where each part of a style starts in its number. A float holds 24 bits exactly. */
export const STYLE_BITS = { paint: 0, motion: 6, wrapped: 9, taperX: 10, taperZ: 17, end: 24 } as const;
export const TAPER_STEPS = 127;

/** A style as the last number of a placement. A shape that is no piece has 0. */
export function packStyle({ paint, motion, top, wrapped }: PieceStyle): number {
  const [taperX, taperZ] = top.map((share) => Math.round((1 - share) * TAPER_STEPS));
  return (
    (PAINTS.indexOf(paint) << STYLE_BITS.paint) |
    (MOTIONS.indexOf(motion) << STYLE_BITS.motion) |
    (Number(wrapped) << STYLE_BITS.wrapped) |
    (taperX << STYLE_BITS.taperX) |
    (taperZ << STYLE_BITS.taperZ)
  );
}

export function unpackStyle(style: number): PieceStyle {
  const bits = (from: number, to: number): number => (style >> from) & ((1 << (to - from)) - 1);
  const { paint, motion, wrapped, taperX, taperZ, end } = STYLE_BITS;
  return {
    paint: PAINTS[bits(paint, motion)],
    motion: MOTIONS[bits(motion, wrapped)],
    wrapped: bits(wrapped, taperX) === 1,
    top: [1 - bits(taperX, taperZ) / TAPER_STEPS, 1 - bits(taperZ, end) / TAPER_STEPS],
  };
}
