import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RGFormat, Vector3 } from 'three';
import { PAINTS, STYLE_BITS } from '../../content/pieces.ts';
import { PLACEMENT, type Shape } from '../../content/scenery.ts';
import { smoothstep } from '../../core/maths.ts';
import { comesBetween, wallsOf } from './walls.ts';

const CELL_METRES = 2;
/** How far a lamp's light carries, in heights of its glass. */
const REACH = 21;
const PAINT_MASK = (1 << STYLE_BITS.motion) - 1;
const LAMP = PAINTS.indexOf('lamp');

/** The light of all the level's lamps, seen from above: its strength, and the height that it comes from. Walls stop it. */
export function paintLampMap(shapes: readonly Shape[], sideMetres: number): DataTexture {
  const cells = Math.ceil(sideMetres / CELL_METRES);
  const sums = new Map<number, { light: number; moment: number }>();
  const walls = wallsOf(shapes);
  const [lamp, spot] = [new Vector3(), new Vector3()];
  const metresAt = (index: number): number => (index + 0.5 - cells / 2) * CELL_METRES;
  for (const { placements } of shapes) {
    for (let at = 0; at < placements.length; at += PLACEMENT.floats) {
      if ((placements[at + PLACEMENT.style] & PAINT_MASK) !== LAMP) continue;
      const { x, y, z } = lamp.fromArray(placements, at + PLACEMENT.position);
      const reach = (placements[at + PLACEMENT.size + 1] * REACH) / CELL_METRES;
      const near = walls.filter(({ centre, radius }) => centre.distanceTo(lamp) < radius + reach * CELL_METRES);
      forCellsNear(cells, x, z, reach + 2, (cell, distance) => {
        spot.set(metresAt(cell % cells), y, metresAt(Math.floor(cell / cells)));
        const isHidden = near.some((wall) => comesBetween(wall, lamp, spot));
        // The rim of unlit cells takes the height too, so that the filter does not blend it with 0.
        const light = (isHidden ? 0 : smoothstep(reach, 0, distance) ** 2) + 1e-4;
        const sum = sums.get(cell) ?? { light: 0, moment: 0 };
        sums.set(cell, { light: sum.light + light, moment: sum.moment + light * y });
      });
    }
  }
  const pixels = new Uint16Array(cells * cells * 2);
  for (const [cell, { light, moment }] of sums)
    pixels.set([1 - Math.exp(-light * 1.5), moment / light].map(DataUtils.toHalfFloat), cell * 2);
  const texture = new DataTexture(pixels, cells, cells, RGFormat, HalfFloatType);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** `radius` and the distance are in cells. */
function forCellsNear(
  cells: number,
  x: number,
  z: number,
  radius: number,
  visit: (cell: number, distance: number) => void,
): void {
  const [u, v] = [x, z].map((metres) => metres / CELL_METRES + cells / 2 - 0.5);
  for (let row = Math.max(Math.ceil(v - radius), 0); row < Math.min(v + radius, cells); row++) {
    for (let column = Math.max(Math.ceil(u - radius), 0); column < Math.min(u + radius, cells); column++)
      visit(row * cells + column, Math.hypot(column - u, row - v));
  }
}
