import { HALL_PAINTS, type HallPaint } from '../../content/pieces.ts';
import { type Stuff, stuff } from '../landscape/buildings/stuffs.ts';

/** Each paint as the theme colours it. */
export const HALL = Object.fromEntries(HALL_PAINTS.map((paint) => [paint, stuff(paint, '#ffffff')])) as Record<
  HallPaint,
  Stuff
>;
