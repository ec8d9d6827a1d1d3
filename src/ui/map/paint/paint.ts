import type { Heightfield } from '../../../content/heightfield.ts';
import type { Landscape } from '../../../content/landscape.ts';
import { decodeScenery } from '../../../content/scenery.ts';
import { smoothstep } from '../../../core/maths.ts';
import { GroundPainter } from './ground.ts';
import { paintPlan } from './plan.ts';
import { Relief } from './relief.ts';
import { SceneryPainter } from './scenery.ts';
import { type Extent, Sheet } from './sheet.ts';
import { paintVeil } from './veil.ts';

/** All that a level's picture is made from. */
export interface Commission extends Pick<Landscape, 'sizeMetres' | 'waterLevelMetres' | 'regions' | 'interior'> {
  heightfield: Heightfield;
  sceneryFile: Uint8Array<ArrayBuffer>;
  /** The ids of the regions to leave under parchment. */
  veiled: readonly string[];
}

/** A shadow falls this many metres for each across, and takes this much of each colour at its darkest. */
const SHADOW = { slope: 2.2, fullMetres: 2.5, loss: [0.34, 0.28, 0.16] };

/** Paints a level or a part from above, `side` pixels square. It takes about a second, so a page calls it from a worker. */
export function paintMap(commission: Commission, side: number, extent?: Extent): Sheet {
  const { sizeMetres, waterLevelMetres, heightfield, regions, veiled } = commission;
  const sheet = new Sheet(side, sizeMetres, extent);
  if (commission.interior) {
    paintPlan(sheet, commission.interior);
    return sheet;
  }
  const scenery = decodeScenery(commission.sceneryFile);
  const relief = new Relief(heightfield, waterLevelMetres, sheet.pixelMetres);
  const ground = new GroundPainter(sheet, relief, scenery);
  ground.paint();
  const painter = new SceneryPainter(sheet, ground);
  for (const shape of scenery.shapes) painter.paint(shape);
  castShadows(sheet);
  paintVeil(sheet, relief, regions, veiled);
  return sheet;
}

/** The sun is at the top left, so each pixel takes the height of the shadow from its neighbour that way. */
function castShadows({ side, tops, pixels, pixelMetres }: Sheet): void {
  const fall = pixelMetres * Math.SQRT2 * SHADOW.slope;
  const shadowTops = new Float32Array(side).fill(-Infinity);
  for (let row = 0; row < side; row++) {
    for (let column = side - 1; column > 0; column--) {
      const index = row * side + column;
      const shadowTop = shadowTops[column - 1] - fall;
      const depth = smoothstep(0, SHADOW.fullMetres, shadowTop - tops[index]);
      shadowTops[column] = Math.max(shadowTop, tops[index]);
      for (let i = 0; depth > 0 && i < 3; i++) pixels[index * 4 + i] *= 1 - SHADOW.loss[i] * depth;
    }
  }
}
