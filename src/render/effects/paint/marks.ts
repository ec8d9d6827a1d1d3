import { clamp, length2, lerp } from '../../../core/maths.ts';
import { fractional } from '../../../core/unboxed.ts';
import { vec3 } from '../../../core/vector.ts';
import type { Batch, BatchLayout } from './batch.ts';
import type { Ground } from './ground.ts';
import { INK_NUMBERS, type Ink } from './inks.ts';
import { type Cue, FIGURES, SEED_RANGE } from './recipe.ts';

const CELLS = 3;
/** A long or wide figure is laid in patches no larger than this, so that it follows the ground. */
const PATCH_METRES = 4;
/** Beyond this many a side the patches grow, so that one vast figure leaves room for the others. */
const MOST_PATCHES = 10;

export const MARK_LAYOUT: BatchLayout = {
  attributes: ['aPlace', 'aBounds', 'aLook', 'aTime', 'aHeights0', 'aHeights1', 'aHeights2', 'aHeights3'],
  columns: CELLS,
  rows: CELLS,
  span: [0, CELLS],
};

/** A figure on the ground, centred on a cue and turned by its yaw. */
export interface Outline {
  figure: keyof typeof FIGURES;
  ink: Ink;
  reachMetres: number;
  /** Half a fan's angle in radians, or half the width of a lane or a band in metres. */
  halfSpread: number;
  /** Makes a hazard or a boundary a lane this long, whose reach is half its width. */
  lengthMetres: number;
  birthSeconds: number;
  lifeSeconds: number;
  opacity: number;
}

export function createOutline(): Outline {
  return fractional<Outline>({
    figure: 'fan',
    ink: 'danger',
    reachMetres: 1,
    halfSpread: 0,
    lengthMetres: 0,
    birthSeconds: 0,
    lifeSeconds: 1,
    opacity: 1,
  });
}

const patch = fractional({ left: 0, back: 0, right: 0, front: 0 });
const corner = vec3();

export function writeMark(batch: Batch, outline: Outline, cue: Cue, ground: Ground): void {
  const { figure, reachMetres, halfSpread, lengthMetres } = outline;
  const side = figure === 'lane' ? halfSpread : reachMetres;
  const onlyAhead = lengthMetres > 0 || figure === 'lane' || (figure === 'fan' && halfSpread <= Math.PI / 2);
  const back = onlyAhead ? 0 : -reachMetres;
  const front = lengthMetres || reachMetres;
  const most = isBand(figure) ? MOST_PATCHES * 2 : MOST_PATCHES;
  const columns = Math.min(Math.ceil((2 * side) / PATCH_METRES), most);
  const rows = Math.min(Math.ceil((front - back) / PATCH_METRES), most);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      patch.left = lerp(-side, side, column / columns);
      patch.right = lerp(-side, side, (column + 1) / columns);
      patch.back = lerp(back, front, row / rows);
      patch.front = lerp(back, front, (row + 1) / rows);
      if (!isBlank(outline)) writePatch(batch, outline, cue, ground);
    }
  }
}

function isBand(figure: Outline['figure']): boolean {
  return figure === 'hurdle' || figure === 'limit';
}

/** Whether the patch lies beyond a round figure, or in a band's empty middle. */
function isBlank({ figure, reachMetres, halfSpread, lengthMetres }: Outline): boolean {
  if (figure === 'lane' || lengthMetres > 0) return false;
  if (length2(clamp(0, patch.left, patch.right), clamp(0, patch.back, patch.front)) > reachMetres) return true;
  const farthest = length2(Math.max(-patch.left, patch.right), Math.max(-patch.back, patch.front));
  return isBand(figure) && farthest < reachMetres - 2 * halfSpread;
}

function writePatch(batch: Batch, outline: Outline, cue: Cue, ground: Ground): void {
  const at = batch.add(outline);
  if (at < 0) return;
  const { floats } = batch;
  floats[at] = cue.position.x;
  floats[at + 1] = cue.position.z;
  floats[at + 2] = cue.yaw;
  floats[at + 3] = outline.reachMetres;
  floats[at + 4] = patch.left;
  floats[at + 5] = patch.back;
  floats[at + 6] = patch.right;
  floats[at + 7] = patch.front;
  floats[at + 8] = FIGURES[outline.figure];
  floats[at + 9] = INK_NUMBERS[outline.ink];
  floats[at + 10] = outline.halfSpread;
  floats[at + 11] = cue.seed % SEED_RANGE;
  floats[at + 12] = outline.birthSeconds;
  floats[at + 13] = outline.lifeSeconds;
  floats[at + 14] = outline.opacity;
  floats[at + 15] = outline.lengthMetres;
  writeHeights(floats, at + 16, cue, ground);
}

function writeHeights(floats: Float32Array, at: number, cue: Cue, ground: Ground): void {
  const { x, z } = cue.position;
  const sin = Math.sin(cue.yaw);
  const cos = Math.cos(cue.yaw);
  for (let row = 0; row <= CELLS; row++) {
    const ahead = lerp(patch.back, patch.front, row / CELLS);
    for (let column = 0; column <= CELLS; column++) {
      const aside = lerp(patch.left, patch.right, column / CELLS);
      corner.x = x + cos * aside + sin * ahead;
      corner.z = z + cos * ahead - sin * aside;
      floats[at + row * 4 + column] = ground.settle(cue, corner).y;
    }
  }
}
