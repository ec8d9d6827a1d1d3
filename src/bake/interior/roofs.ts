import { type Extent, extentOf, grown } from '../../content/floor-plan.ts';
import { type Room, SUN_ELEVATION_DEGREES } from '../../content/interior.ts';
import { clamp, radians } from '../../core/maths.ts';
import { spread } from '../landscape/buildings/joiner.ts';
import { putCurved } from './curved.ts';
import { KITS } from './kits.ts';
import { boxOver, patchesOf } from './patches.ts';
import { HALL } from './stuffs.ts';
import type { Works } from './works.ts';

const SLAB_METRES = 0.5;
const SKYLIGHT = { everyMetres: 10, widestMetres: 5, leastRoomMetres: 4 };
const RIB = { everyMetres: 4.4, widthMetres: 0.5, riseShare: 0.16, tallestMetres: 2.4 };
/** Outliers stand in a ring this far outside an open room, where there is this much rock round them. */
const OUTLIER = { everyMetres: 15, outMetres: [7, 15], clearMetres: 5, overMetres: [0, 6] } as const;
const SEA = { widthMetres: 1600, overBottomMetres: 3 };

/** Ceilings with their ribs and skylights, and all that is seen beyond the walls. */
export function raiseRoofs(works: Works): void {
  const { plan, joiner, interior, bottomMetres } = works;
  const vaulted = interior.rooms.filter(({ roof }) => roof === 'vault');
  const skylights = vaulted.flatMap((room) => cutSkylights(works, room));
  const ceilings = patchesOf(plan.extent, (x, z) => {
    const cell = plan.cellAt(x, z);
    const isCut = skylights.some(({ west, east, north, south }) => x >= west && x < east && z >= north && z < south);
    return !cell || cell.room?.roof === 'open' || isCut ? null : cell.ceilingMetres;
  });
  for (const patch of ceilings) joiner.post(...boxOver(patch, patch.key, patch.key + SLAB_METRES), HALL.coffers);
  for (const room of vaulted) springRibs(works, room);
  const { isAloft } = KITS[interior.theme];
  for (const room of interior.rooms) if (room.roof === 'open' || isAloft) ringWithOutliers(works, room);
  if (isAloft) joiner.post([0, bottomMetres, 0], [SEA.widthMetres, SEA.overBottomMetres, SEA.widthMetres], HALL.abyss);
}

/** Each is cut sunward of the place that it is to light. */
function cutSkylights(works: Works, room: Room): Extent[] {
  const { west, east, north, south } = extentOf(room);
  const [width, length] = [east - west, south - north];
  if (Math.min(width, length) < SKYLIGHT.leastRoomMetres) return [];
  const side = Math.min(Math.floor(Math.min(width, length) / 2), SKYLIGHT.widestMetres);
  const yaw = radians(works.site.landscape.sunYawDegrees);
  const slant = (room.heightMetres * 0.6) / Math.tan(radians(SUN_ELEVATION_DEGREES));
  const starts = (from: number, metres: number, shift: number): number[] =>
    spread(Math.max(Math.round(metres / SKYLIGHT.everyMetres), 1), metres).map((along) =>
      clamp(Math.round(from + metres / 2 + along + shift - side / 2), from + 1, from + metres - side - 1),
    );
  const ceiling = room.floorMetres + room.heightMetres;
  return starts(west, width, Math.sin(yaw) * slant).flatMap((x) =>
    starts(north, length, Math.cos(yaw) * slant).flatMap((z) => {
      const [middleX, middleZ] = [x + side / 2, z + side / 2];
      if (works.plan.roomAt(middleX, middleZ) !== room) return [];
      frameSkylight(works, [middleX, ceiling, middleZ], side);
      works.lights.shafts.push({ at: [middleX, ceiling, middleZ], dropMetres: room.heightMetres, widthMetres: side });
      return { west: x, east: x + side, north: z, south: z + side };
    }),
  );
}

/** Its tracery draws a rose on the floor. */
function frameSkylight({ joiner }: Works, middle: [number, number, number], side: number): void {
  const frame = joiner.at(middle);
  const flat = frame.at([0, 0.1, 0], 0, 90);
  for (const roll of [0, 180])
    putCurved(flat.at([0, 0, 0], 0, 0, roll), 'spandrel', [0, side / 4, 0], [side, side / 2, 0.3], HALL.glaze);
  putCurved(flat, 'ring', [0, 0, 0], [side * 0.5, side * 0.5, 3], HALL.gilt);
  for (const spoke of frame.around(side < 4 ? 4 : 8))
    spoke.box([0, 0.1, side * 0.37], [0.16, 0.16, side * 0.26], HALL.gilt);
}

/** Arches across the room's shorter way. */
function springRibs(works: Works, room: Room): void {
  const { west, east, north, south } = extentOf(room);
  const [span, length] = [east - west, south - north].sort((a, b) => a - b);
  const rise = Math.min(span * RIB.riseShare, RIB.tallestMetres, room.heightMetres * 0.2);
  const crown = works.joiner.at(
    [(west + east) / 2, room.floorMetres + room.heightMetres, (north + south) / 2],
    east - west > south - north ? 90 : 0,
  );
  const { order } = KITS[works.interior.theme];
  const count = Math.max(Math.round((length - 0.9) / RIB.everyMetres), 1);
  for (const z of spread(count, length - 0.9).slice(1)) {
    const rib = crown.at([0, -rise, z - (length - 0.9) / count / 2]);
    order.span(rib, { width: span, rise, depth: RIB.widthMetres }, HALL.dressed);
  }
}

function ringWithOutliers(works: Works, room: Room): void {
  const { everyMetres, outMetres, clearMetres, overMetres } = OUTLIER;
  const { west, east, north, south } = grown(extentOf(room), outMetres[0] / 2);
  const middle = works.joiner.at([(west + east) / 2, room.floorMetres, (north + south) / 2]);
  for (const [index, side] of middle.around(4).entries()) {
    const [across, out] = index % 2 ? [south - north, east - west] : [east - west, south - north];
    for (const x of spread(Math.max(Math.round(across / everyMetres), 2), across + outMetres[0])) {
      const place = side.at([x, 0, out / 2 + side.between(...outMetres) - outMetres[0] / 2], 180);
      const heightMetres = Math.min(room.heightMetres, 12) + side.between(...overMetres);
      if (works.isRockRound(place, 0, 0, clearMetres)) KITS[works.interior.theme].outlier(place, heightMetres);
    }
  }
}
