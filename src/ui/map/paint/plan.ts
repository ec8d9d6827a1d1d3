import { type Cell, extentOf, type FloorPlan, planOf } from '../../../content/floor-plan.ts';
import type { Interior, Theme } from '../../../content/interior.ts';
import { clamp } from '../../../core/maths.ts';
import type { Rgb } from './brush.ts';
import type { Sheet } from './sheet.ts';

export const ROCK: Record<Theme, Rgb> = {
  water: [44, 92, 148],
  fire: [124, 56, 60],
  grass: [48, 104, 76],
  lightning: [72, 60, 136],
  wind: [72, 148, 152],
  descent: [56, 56, 108],
};
const FLOOR: Rgb = [240, 226, 192];
const INK: Rgb = [40, 32, 52];
const LINE_METRES = 0.45;
/** A floor pales by this share for each metre that it stands over its room's, within limits. */
const RELIEF = { aMetre: 0.03, least: 0.74, most: 1.08 };
const TREAD_SHADE = 0.84;

const colour: Rgb = [0, 0, 0];

/** Paints an interior as an architect would: floors on rock, with a line at each wall and step. */
export function paintPlan(sheet: Sheet, interior: Interior): void {
  const plan = planOf(interior);
  const decks = interior.features.flatMap((feature) => (feature.kind === 'deck' ? extentOf(feature) : []));
  for (let index = 0; index < sheet.tops.length; index++) {
    const x = sheet.xAt(index % sheet.side);
    const z = sheet.zAt(Math.floor(index / sheet.side));
    const cell = plan.cellAt(x, z);
    if (isOnLine(plan, cell, x, z)) sheet.write(index, INK);
    else if (!cell) sheet.write(index, ROCK[interior.theme]);
    else if (decks.some(({ west, east, north, south }) => x > west && x < east && z > north && z < south))
      sheet.write(index, FLOOR);
    else sheet.write(index, floorColour(cell, x, z));
  }
}

/** The line lies on the higher side, so that it takes no room from a floor's foot. */
function isOnLine(plan: FloorPlan, cell: Cell | null, x: number, z: number): boolean {
  const floor = cell?.floorMetres ?? Infinity;
  const metres = cell ? LINE_METRES / 2 : LINE_METRES;
  for (let corner = 0; corner < 4; corner++) {
    const other = plan.cellAt(x + (corner & 1 ? metres : -metres), z + (corner & 2 ? metres : -metres));
    if (other && other.floorMetres < floor) return true;
  }
  return false;
}

function floorColour({ kind, floorMetres, room, flight }: Cell, x: number, z: number): Rgb {
  if (kind === 'chasm') return INK;
  const relief = clamp(
    1 + (floorMetres - (room?.floorMetres ?? floorMetres)) * RELIEF.aMetre,
    RELIEF.least,
    RELIEF.most,
  );
  const isTread = flight && Math.floor(2 * (flight.way[0] ? x : z)) % 2 === 0;
  for (let i = 0; i < colour.length; i++) colour[i] = FLOOR[i] * relief * (isTread ? TREAD_SHADE : 1);
  return colour;
}
