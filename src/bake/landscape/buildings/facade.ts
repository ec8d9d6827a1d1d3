import { MathUtils } from 'three';
import type { Spot } from '../areas.ts';
import { fitFlowerBox, fitWindow } from './fittings.ts';
import { type Joiner, SIGNS, spread } from './joiner.ts';
import { ROOF_GRADIENT } from './roof.ts';
import { BEAM } from './stuffs.ts';

export const STOREY_METRES = 2.9;
const BAY_METRES = 1.9;
const WINDOW_METRES = 1.65;
const RAIL_METRES = 0.85;
const TIMBER = { width: 0.17, proud: 0.07 };

/** How one house's walls are finished. */
export interface Finish {
  shutters: string;
  /** Slanting braces or crosses. */
  bracing: 'slant' | 'cross';
}

/** One wall of one storey, whose foot's middle is the origin. */
export interface Facade {
  length: number;
  /** A stone wall has no timbers. */
  framed: boolean;
  /** The front has the most windows and flowers. */
  front: boolean;
  /** The middle of a door, which the bays keep clear of. */
  doorX?: number;
}

/** The middles of a wall's bays. */
export function baysOf(length: number): number[] {
  return spread(Math.max(Math.round(length / BAY_METRES), 2), length);
}

function strut(wall: Joiner, [fromX, fromY]: Spot, [toX, toY]: Spot, proud = TIMBER.proud - 0.02): void {
  const roll = MathUtils.radToDeg(Math.atan2(toY - fromY, toX - fromX));
  const length = Math.hypot(toX - fromX, toY - fromY);
  wall.at([(fromX + toX) / 2, (fromY + toY) / 2, 0], 0, 0, roll).trim([0, 0], [length, 0.14, proud], BEAM);
}

export function dressFacade(wall: Joiner, { length, framed, front, doorX }: Facade, finish: Finish): void {
  const bays = baysOf(length);
  const half = length / bays.length / 2;
  for (const [index, x] of bays.entries()) {
    if (framed && index > 0)
      wall.trim([x - half, STOREY_METRES / 2], [TIMBER.width, STOREY_METRES, TIMBER.proud + 0.02], BEAM);
    if (doorX !== undefined && Math.abs(x - doorX) < half) continue;
    // Windows and braces alternate, alike from either end.
    const fromEnd = Math.min(index, bays.length - 1 - index);
    const glazed = bays.length === 2 ? front || index === 0 : fromEnd % 2 === (front ? 0 : 1);
    if (glazed || doorX !== undefined) {
      const window = wall.at([x, WINDOW_METRES, 0]);
      fitWindow(window, finish.shutters);
      if (wall.chance(front ? 0.85 : 0.3)) fitFlowerBox(window);
      if (framed) wall.trim([x, RAIL_METRES], [half * 2, 0.14, TIMBER.proud], BEAM);
    } else if (framed) {
      const lean = x > 0 ? half : -half;
      strut(wall, [x + lean, 0], [x - lean, STOREY_METRES]);
      if (finish.bracing === 'cross' || Math.abs(x) < half / 2)
        strut(wall, [x - lean, 0], [x + lean, STOREY_METRES], TIMBER.proud);
      else wall.trim([x, STOREY_METRES / 2], [half * 2, 0.14, TIMBER.proud], BEAM);
    }
  }
}

/** The triangle under a roof's end, whose foot's middle is the origin: a collar, posts and an attic window. */
export function dressGable(wall: Joiner, span: number): void {
  const rise = (span / 2) * ROOF_GRADIENT;
  const collar = Math.min(1.65, rise * 0.62);
  const halfCollar = (rise - collar) / ROOF_GRADIENT;
  wall.trim([0, collar], [halfCollar * 2, 0.16, TIMBER.proud + 0.02], BEAM);
  wall.trim([0, (collar + rise) / 2 - 0.05], [TIMBER.width, rise - collar - 0.1, TIMBER.proud], BEAM);
  fitWindow(wall.at([0, collar * 0.54, 0]).scaled(collar / 1.75));
  for (const side of SIGNS) {
    wall.trim([side * collar * 0.45, collar / 2], [TIMBER.width, collar, TIMBER.proud], BEAM);
    if (span > 5) strut(wall, [side * collar * 0.45, 0], [side * span * 0.29, rise * 0.38]);
  }
}
