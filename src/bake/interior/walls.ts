import { type Joiner, SIGNS, spread, upTo } from '../landscape/buildings/joiner.ts';
import { HOOP_CLEAR_SHARE } from '../landscape/shapes/arches.ts';
import { type Face, facesOf } from './faces.ts';
import { KITS } from './kits.ts';
import type { Order } from './orders.ts';
import { fillRecess, RECESS_METRES } from './recesses.ts';
import { HALL } from './stuffs.ts';
import type { Works } from './works.ts';

// A wall's collider is its plane z = 0. Nothing stands out from it by more than the camera keeps clear.

const THICK_METRES = 0.6;
const PIER_METRES = 0.9;
const BAY = { metres: 4.4, tallestMetres: 5.7, lowestMetres: 3.6, archShare: 0.42 };
const PLINTH_METRES = 1;
/** The frieze and the cornice over the bays. */
const CROWN = { metres: 1.2, friezeMetres: 0.75 };
const SCONCE_METRES = 3;
const ARCADE = { tallestMetres: 5, archMetres: 2.3 };
const WIDEST_PORTAL_METRES = 8;

/** The walls: bays between columns, portals over the doorways, and arcades against the sky. */
export function raiseWalls(works: Works): void {
  for (const face of facesOf(works, (cell, beyond) => (beyond ? null : (cell.room ?? cell)))) {
    if (!face.cell.room) linePassage(works, face);
    else {
      if (face.lengthMetres < BAY.metres - 1)
        fill(face.joiner, face.lengthMetres, works.bottomMetres, works.wallTopOf(face.cell));
      else raiseBays(works, face);
      crownWall(works, face);
    }
  }
  const lintels = facesOf(works, (cell, beyond) =>
    beyond && beyond.ceilingMetres < cell.ceilingMetres ? `${cell.room?.id} ${beyond.ceilingMetres}` : null,
  );
  for (const face of lintels) spanOpening(works, face);
}

/** Plain wall between two heights. */
function fill(joiner: Joiner, width: number, bottom: number, top: number, stuff = HALL.ashlar): void {
  if (top > bottom) joiner.post([0, bottom, -THICK_METRES / 2], [width, top - bottom, THICK_METRES], stuff);
}

function linePassage(works: Works, { joiner, lengthMetres, cell }: Face): void {
  fill(joiner, lengthMetres, works.bottomMetres, cell.ceilingMetres);
  if (cell.flight) return;
  const floor = joiner.at([0, cell.floorMetres, 0]);
  floor.trim([0, PLINTH_METRES / 2], [lengthMetres, PLINTH_METRES, 0.04], HALL.mosaic);
  floor.trim([0, PLINTH_METRES + 0.06], [lengthMetres, 0.12, 0.07], HALL.gilt);
  floor.trim([0, 2.4], [lengthMetres, 0.6, 0.04], HALL.frieze);
  works.shine(floor, [0, 2, 1], { reachMetres: 4 + lengthMetres / 2, strength: 0.3, haloMetres: 0, warm: false });
}

function raiseBays(works: Works, face: Face): void {
  const { joiner, lengthMetres, cell } = face;
  const span = lengthMetres - PIER_METRES;
  const count = Math.max(Math.round(span / BAY.metres), 1);
  const width = span / count;
  const top = works.wallTopOf(cell);
  // Over a basin or a chasm, the bays keep to the room's own floor.
  const baseAt = (from: number, to: number): number =>
    Math.max(
      cell.room?.floorMetres ?? 0,
      ...face.cellsBefore(from, to).map((each) => each.flight?.headMetres ?? each.floorMetres),
    );
  for (const [index, x] of spread(count, span).entries()) {
    const base = baseAt(x - width / 2, x + width / 2);
    const fromMiddle = Math.floor(Math.abs(index - (count - 1) / 2));
    fill(joiner.at([x, 0, 0]), width - PIER_METRES, works.bottomMetres, base, HALL.footing);
    raiseBay(works, joiner.at([x, base, 0]), width - PIER_METRES, top - base, fromMiddle);
  }
  for (const index of upTo(count + 1)) {
    const x = index * width - span / 2;
    const base = baseAt(x - PIER_METRES / 2, x + PIER_METRES / 2);
    fill(joiner.at([x, 0, 0]), PIER_METRES, works.bottomMetres, top);
    raiseColumn(works, joiner.at([x, base, 0]), top - base - CROWN.metres, index > 0 && index < count);
  }
}

function raiseBay(works: Works, bay: Joiner, width: number, wallMetres: number, fromMiddle: number): void {
  const height = Math.min(wallMetres - CROWN.metres, BAY.tallestMetres);
  if (height < BAY.lowestMetres) {
    fill(bay, width, 0, wallMetres);
    return;
  }
  const rise = Math.min(width * BAY.archShare, height * 0.35);
  fill(bay, width, 0, PLINTH_METRES, HALL.mosaic);
  bay.post([0, 0, 0], [width, 0.24, 0.16], HALL.footing);
  bay.post([0, PLINTH_METRES, -0.24], [width, 0.16, THICK_METRES + 0.12], HALL.dressed);
  const spring = height - rise / HOOP_CLEAR_SHARE;
  const { order } = KITS[works.interior.theme];
  order.span(bay.at([0, spring, -RECESS_METRES / 2]), { width, rise, depth: RECESS_METRES }, HALL.ashlar);
  order.surround(bay.at([0, spring, -0.1]), { width, rise, depth: 0.44 }, HALL.glaze);
  bay.at([0, height + 0.2, 0.1], 0, 0, 180).post([0, 0, 0], [0.5, 0.65, 0.16], HALL.gilt, { top: [0.55, 1] });
  fill(bay, width, spring + rise, wallMetres);
  fillRecess(works, bay.at([0, PLINTH_METRES, 0]), { width, height: spring + rise - PLINTH_METRES }, fromMiddle);
  const above = wallMetres - CROWN.metres - height;
  if (above > 2.6) pierceStorey(order, bay.at([0, height + 0.4, 0]), width, Math.min(above - 0.4, 6));
}

/** A string course, and over it a pair of lancets, which show from outside too. */
function pierceStorey(order: Order, storey: Joiner, width: number, height: number): void {
  storey.trim([0, 0], [width, 0.22, 0.14], HALL.dressed);
  const [across, tall] = [width * 0.3, height * 0.72];
  for (const x of spread(2, width * 0.84)) {
    storey.post([x, 0.4, -THICK_METRES / 2], [across, tall, THICK_METRES + 0.06], HALL.pane);
    order.span(
      storey.at([x, 0.42 + tall - across / 2, -THICK_METRES / 2]),
      { width: across + 0.02, rise: across / 2, depth: THICK_METRES + 0.12 },
      HALL.ashlar,
    );
  }
}

function raiseColumn(works: Works, foot: Joiner, height: number, isLit: boolean): void {
  if (height < 2) return;
  foot.post([0, 0, 0], [PIER_METRES + 0.06, PLINTH_METRES, 0.5], HALL.footing);
  foot.post([0, PLINTH_METRES, 0], [PIER_METRES + 0.16, 0.2, 0.6], HALL.dressed);
  const kit = KITS[works.interior.theme];
  kit.order.column(foot.at([0, PLINTH_METRES, 0]), height - PLINTH_METRES);
  if (isLit && height > SCONCE_METRES + 1) kit.lamp(works, foot.at([0, SCONCE_METRES, 0.34]));
  kit.weather?.(foot, height);
}

function crownWall(works: Works, { joiner, lengthMetres, cell }: Face): void {
  const top = works.wallTopOf(cell);
  const { metres, friezeMetres } = CROWN;
  joiner.trim([0, top - metres + friezeMetres / 2], [lengthMetres, friezeMetres, 0.1], HALL.frieze);
  joiner.post([0, top - metres + friezeMetres, -0.3], [lengthMetres + 0.3, 0.2, 1], HALL.dressed);
  joiner.post([0, top - 0.25, -0.3], [lengthMetres + 0.6, 0.27, 1.3], HALL.dressed);
  if (top < cell.ceilingMetres)
    raiseArcade(
      works,
      joiner.at([0, top, -0.3]),
      lengthMetres,
      Math.min(cell.ceilingMetres - top, ARCADE.tallestMetres),
    );
}

function raiseArcade(works: Works, sill: Joiner, length: number, height: number): void {
  const count = Math.max(Math.round(length / Math.max(ARCADE.archMetres, height * 0.7)), 1);
  const width = length / count;
  const rise = Math.min(width / 2, height * 0.4);
  const spring = height - rise - 0.3;
  const { order, finial } = KITS[works.interior.theme];
  for (const x of spread(count, length)) order.span(sill.at([x, spring, 0]), { width, rise, depth: 0.4 }, HALL.ashlar);
  for (const index of upTo(count + 1))
    sill.post([index * width - length / 2, 0, 0], [0.3, spring + rise, 0.3], HALL.dressed);
  sill.post([0, height - 0.3, 0], [length + 0.4, 0.3, 0.7], HALL.glaze);
  for (const x of spread(Math.ceil(count / 2), length)) finial(sill.at([x, height, 0]));
}

/** The wall over a doorway, or over a lower room. */
function spanOpening(works: Works, face: Face): void {
  const { joiner, lengthMetres, cell, beyond } = face;
  if (!beyond) return;
  const [lintel, top] = [beyond.ceilingMetres, works.wallTopOf(cell)];
  fill(joiner, lengthMetres, lintel, top);
  if (!cell.room || top - lintel < CROWN.metres) return;
  crownWall(works, face);
  joiner.post([0, lintel - 0.02, 0], [lengthMetres + 0.5, 0.42, 0.66], HALL.dressed);
  const rise = Math.min(lengthMetres / 2 + 0.3, top - lintel - 0.5);
  if (lengthMetres > WIDEST_PORTAL_METRES || rise < 1.2) return;
  const arch = joiner.at([0, lintel + 0.4, 0]);
  const head = { width: (lengthMetres + 0.6) * HOOP_CLEAR_SHARE, rise: rise * HOOP_CLEAR_SHARE, depth: 0.5 };
  KITS[works.interior.theme].order.surround(arch.at([0, 0, 0.1]), head, HALL.gilt);
  arch.at([0, rise * 0.42, 0.1], 0, 90).drum([0, 0, 0], rise * 0.4, 0.14, HALL.sigil);
  works.shine(arch, [0, 0.5, 1], { reachMetres: 6, strength: 0.4, haloMetres: 0, warm: false });
  const jamb = lintel - beyond.floorMetres;
  for (const side of SIGNS)
    joiner.post([(side * lengthMetres) / 2, beyond.floorMetres, 0], [0.2, jamb, 0.5], HALL.dressed);
}
