import type { LoadedLevel } from '../../../content/content.ts';
import { extentOf, planOf, squaresOf } from '../../../content/floor-plan.ts';
import type { Interior } from '../../../content/interior.ts';
import { GROUND, GROUND_REACH_METRES } from '../../../content/scenery.ts';
import { clamp } from '../../../core/maths.ts';

const CHANNELS = 4;
/** Dry grass grows on bare ground, but not where it is bare for far round. */
const UNDER_STRAW_METRES = -1;
const STRAW_MARGIN_CELLS = 2;
const FLOWERY_BYTE = 200;
/** How far turf creeps out from the walls of an overgrown interior, at most, in tongues about this wide. */
const VERGE = { metres: 1.3, waveMetres: 2.3 };

/** Paves the ground map, but for lawns and verges. Returns whether any grass is left to draw. */
export function sowTurf(
  ground: Uint8Array,
  { heightfield: { cells }, tinder }: LoadedLevel,
  interior: Interior,
): boolean {
  const plan = planOf(interior);
  const lawns = interior.features.flatMap((feature) => (feature.kind === 'lawn' ? extentOf(feature) : []));
  const sampleAt = (x: number, z: number): number => (z + cells / 2) * (cells + 1) + x + cells / 2;
  const isNear = (x: number, z: number, metres: number, test: (x: number, z: number) => boolean): boolean =>
    [...squaresOf({ west: x - metres, east: x + metres, north: z - metres, south: z + metres })].some((square) =>
      test(...square),
    );
  const hasStraw = tinder.some(Boolean);
  const turfMetresAt = (x: number, z: number): number => {
    const cell = plan.cellAt(x, z);
    if (cell?.kind !== 'floor') return -GROUND_REACH_METRES;
    const inLawn = Math.max(
      ...lawns.map(({ west, east, north, south }) => Math.min(x - west, east - x, z - north, south - z)),
    );
    if (hasStraw && inLawn < 0 && isNear(x, z, STRAW_MARGIN_CELLS, (...near) => tinder[sampleAt(...near)] > 0))
      return UNDER_STRAW_METRES;
    if (interior.theme !== 'grass') return inLawn;
    const toWall = [1, 2, 3].findIndex((metres) => isNear(x, z, metres, (...near) => !plan.cellAt(...near)));
    const wave = Math.sin(x / VERGE.waveMetres + Math.sin(z / 3)) * Math.cos(z / VERGE.waveMetres + Math.sin(x / 3));
    return Math.max(inLawn, toWall < 0 ? -Infinity : VERGE.metres * (1 + wave) - toWall);
  };
  for (let offset = GROUND.sand; offset < ground.length; offset += CHANNELS) ground[offset] = 0;
  if (lawns.length === 0 && !hasStraw && interior.theme !== 'grass') return false;
  for (const [x, z] of squaresOf(plan.extent)) {
    const offset = sampleAt(x, z) * CHANNELS;
    ground[offset + GROUND.sand] = (clamp(turfMetresAt(x, z) / GROUND_REACH_METRES, -1, 1) + 1) * 127.5;
    ground[offset + GROUND.cover] = FLOWERY_BYTE;
  }
  return true;
}
