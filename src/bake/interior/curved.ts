import { Color } from 'three';
import { type Motion, packStyle } from '../../content/pieces.ts';
import type { Triple } from '../../core/vector.ts';
import type { Joiner } from '../landscape/buildings/joiner.ts';
import type { Stuff } from '../landscape/buildings/stuffs.ts';

/** Places a painted arch or ring, which is never solid. */
export function putCurved(
  joiner: Joiner,
  shape: 'spandrel' | 'hoop' | 'ring',
  centre: Triple,
  size: Triple,
  { paint, colour }: Stuff,
  motion: Motion = 'still',
): void {
  joiner.site.place(
    shape,
    joiner.pose(centre, size),
    new Color(colour),
    packStyle({ paint, motion, top: [1, 1], wrapped: false }),
  );
}
