import { DataTexture, DataUtils, HalfFloatType, LinearFilter } from 'three';
import { ELEMENT_SHAPES } from '../../../content/element-shapes.ts';
import { type FloorPlan, grown, squaresOf } from '../../../content/floor-plan.ts';
import type { Theme } from '../../../content/interior.ts';
import type { Lamp } from '../../../content/scenery.ts';
import { smoothstep } from '../../../core/maths.ts';

/** The edge map measures up to this far. */
export const EDGE_REACH_METRES = 3;
export const EDGE_SAMPLES_A_METRE = 2;
const EMBLEM = { pixels: 256, boxUnits: 64, marginUnits: 8 };
/** Three chevrons that point down, under a star. */
const DESCENT_SHAPE =
  'M32 1L35 9L43 12L35 15L32 23L29 15L21 12L29 9ZM4 16L32 33L60 16V25L32 42L4 25ZM13 36L32 47L51 36V44L32 55L13 44ZM23 54L32 59L41 54L32 64Z';

function filtered(texture: DataTexture): DataTexture {
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** Seen from above, how far each point is from anything higher, and from any wall or step. Both are measured squarely. */
export function paintEdgeMap(plan: FloorPlan): DataTexture {
  const { west, east, north, south } = plan.extent;
  const [width, height] = [east - west, south - north].map((metres) => metres * EDGE_SAMPLES_A_METRE + 1);
  const bytes = new Uint8Array(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const x = west + (index % width) / EDGE_SAMPLES_A_METRE;
    const z = north + Math.floor(index / width) / EDGE_SAMPLES_A_METRE;
    const floor = plan.cellAt(x, z)?.floorMetres;
    if (floor !== undefined) measureEdges(plan, x, z, floor, bytes.subarray(index * 4));
  }
  return filtered(new DataTexture(bytes, width, height));
}

function measureEdges(plan: FloorPlan, x: number, z: number, floor: number, out: Uint8Array): void {
  let toHigher = EDGE_REACH_METRES;
  let toOther = EDGE_REACH_METRES;
  for (let north = Math.floor(z) - EDGE_REACH_METRES; north < z + EDGE_REACH_METRES; north++) {
    for (let west = Math.floor(x) - EDGE_REACH_METRES; west < x + EDGE_REACH_METRES; west++) {
      const cell = plan.cellAt(west, north);
      if (cell?.floorMetres === floor && !cell.flight) continue;
      const metres = Math.max(west - x, x - west - 1, north - z, z - north - 1, 0);
      toOther = Math.min(toOther, metres);
      if (!cell || cell.floorMetres > floor) toHigher = Math.min(toHigher, metres);
    }
  }
  out[0] = Math.round((toHigher / EDGE_REACH_METRES) * 255);
  out[1] = Math.round((toOther / EDGE_REACH_METRES) * 255);
}

/** Seen from above, a square metre a pixel: the light of glowing things, that of flames, and the height that it comes from. */
export function paintGlowMap(plan: FloorPlan, lamps: readonly Lamp[]): DataTexture {
  const { west, east, north, south } = plan.extent;
  const sums = new Float32Array((east - west) * (south - north) * 4);
  for (const { at, reachMetres, strength, warm } of lamps) {
    const [x, z] = [Math.floor(at[0]), Math.floor(at[2])];
    for (const [column, row] of squaresOf(
      grown({ west: x, east: x + 1, north: z, south: z + 1 }, Math.ceil(reachMetres)),
    )) {
      if (column < west || column >= east || row < north || row >= south) continue;
      const fade = smoothstep(reachMetres, 0, Math.hypot(column + 0.5 - at[0], row + 0.5 - at[2]));
      // Unlit pixels take the height too, so that the filter does not blend it with 0.
      const light =
        (fade > 0 && isInSight(plan, at[0], at[2], column + 0.5, row + 0.5) ? fade * fade * strength : 0) + 1e-4;
      const pixel = ((row - north) * (east - west) + column - west) * 4;
      sums[pixel + Number(warm)] += light;
      sums[pixel + 2] += light * at[1];
    }
  }
  for (let pixel = 0; pixel < sums.length; pixel += 4) sums[pixel + 2] /= sums[pixel] + sums[pixel + 1] || 1;
  const texture = new DataTexture(Uint16Array.from(sums, DataUtils.toHalfFloat), east - west, south - north);
  texture.type = HalfFloatType;
  return filtered(texture);
}

/** The last metre is not looked at, so that a wall's own face is lit. */
function isInSight(plan: FloorPlan, x: number, z: number, toX: number, toZ: number): boolean {
  const metres = Math.hypot(toX - x, toZ - z);
  for (let along = 1; along < metres - 1; along++)
    if (!plan.cellAt(x + ((toX - x) * along) / metres, z + ((toZ - z) * along) / metres)) return false;
  return true;
}

/** The theme's emblem, in the alpha channel. */
export function paintEmblem(theme: Theme): DataTexture {
  const { pixels, boxUnits, marginUnits } = EMBLEM;
  const context = new OffscreenCanvas(pixels, pixels).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const scale = pixels / (boxUnits + 2 * marginUnits);
  context.setTransform(scale, 0, 0, -scale, marginUnits * scale, pixels - marginUnits * scale);
  context.fill(new Path2D(theme === 'descent' ? DESCENT_SHAPE : ELEMENT_SHAPES[theme]), 'evenodd');
  return new DataTexture(new Uint8Array(context.getImageData(0, 0, pixels, pixels).data.buffer), pixels, pixels);
}
