import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import type { Terrain } from '../../content/landscape.ts';
import { clamp, length2, lerp, smoothstep } from '../../core/maths.ts';
import { distanceOutside, forAllSamples, piecesOf } from './areas.ts';
import type { Earthworks } from './landforms.ts';

const SEA_DEPTH_METRES = 6;
/** The share of the coast's width that lies under water. */
const SHELF_SHARE = 0.3;
/** The sea's bed is flat from this many coast widths out. */
const DEEP_SHARE = -0.3;
/** Land of these heights meets the sea in buttresses and gullies, not in a smooth wall. */
const BUTTRESSED_METRES = [22, 50] as const;
const SHORE_CELL_METRES = 8;
const SHORE_STEP_METRES = 16;

/** Sinks the land outside its shore, and always at the edge of a square with rounded corners. */
export function sinkCoast({ field, noise, waterLevel }: Earthworks, landscape: Terrain): void {
  const { sizeMetres, ground } = landscape;
  const ashore = distancesAshore(landscape);
  forAllSamples(field, (index, x, z) => {
    const fromSquare = (sizeMetres / 2 - Math.sqrt(length2(x * x, z * z))) / ground.coastMetres;
    const fromEdge = ashore
      ? Math.min(fromSquare, heightAt(ashore, x, z) / ground.coastMetres + SHELF_SHARE)
      : fromSquare;
    if (fromEdge > 1.5) return;
    const wander = fromEdge > DEEP_SHARE * 1.5 ? 0.22 * noise(x / 90, z / 90 + 31) : 0;
    const tall = smoothstep(...BUTTRESSED_METRES, field.heights[index] - waterLevel);
    const buttress = tall > 0 ? tall * (0.1 - 0.3 * Math.abs(noise(x / 48, z / 48))) : 0;
    const inland = Math.max(fromEdge * (1 + wander + buttress), DEEP_SHARE);
    const shelf =
      waterLevel - SEA_DEPTH_METRES * (1 - clamp(inland / SHELF_SHARE, 0, 1.25)) * Math.max(0.3, 1 - inland * 2.5);
    const sunk = lerp(shelf, field.heights[index], smoothstep(SHELF_SHARE, 1, inland));
    field.heights[index] = Math.min(field.heights[index], sunk);
  });
}

/** A coarse field of the metres inland from the shore; negative at sea. */
function distancesAshore({ shore, sizeMetres }: Terrain): Heightfield | undefined {
  if (!shore) return undefined;
  const pieces = piecesOf({ through: [...shore, shore[0]], widthMetres: 0 }, SHORE_STEP_METRES);
  const cells = sizeMetres / SHORE_CELL_METRES;
  const field = { cells, cellMetres: SHORE_CELL_METRES, heights: new Float32Array((cells + 1) ** 2) };
  forAllSamples(field, (index, x, z) => {
    let [least, side] = [Infinity, -1];
    for (const piece of pieces) {
      const { at, to = at } = piece;
      least = Math.min(least, distanceOutside(piece, x, z));
      if (at[1] > z !== to[1] > z && x < lerp(at[0], to[0], (z - at[1]) / (to[1] - at[1]))) side = -side;
    }
    field.heights[index] = least * side;
  });
  return field;
}
