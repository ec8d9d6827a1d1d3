import { type Joiner, SIGNS, upTo } from '../landscape/buildings/joiner.ts';
import type { Stuff } from '../landscape/buildings/stuffs.ts';
import { HOOP_CLEAR_SHARE } from '../landscape/shapes/arches.ts';
import { putCurved } from './curved.ts';
import { growBush } from './growths.ts';
import { HALL } from './stuffs.ts';

/** The top of an opening, above where its sides end. */
export interface Head {
  width: number;
  rise: number;
  depth: number;
}

/** A way of building: how it spans an opening, and what holds it up. A head's origin is the middle of its springing. */
export interface Order {
  /** The stone between the opening and the rectangle round it. */
  span(springing: Joiner, head: Head, stuff: Stuff): void;
  /** The moulding that follows the opening. */
  surround(springing: Joiner, head: Head, stuff: Stuff): void;
  /** From its base to its capital. It is sunk in the wall at z = 0. */
  column(base: Joiner, heightMetres: number): void;
}

const MOULDING_METRES = 0.3;
const CORBELS = { count: 3, reachShare: 0.3 };
/** A shoulder is half of a wedge. The other half lies in the pier, so it may be no wider. */
const SHOULDER = { share: 0.36, widestMetres: 0.86 };
const BAND_EVERY_METRES = 1.5;

/** Widens upwards, to its top at `height`. */
function flare(base: Joiner, height: number, size: [number, number, number], foot: number, stuff: Stuff): void {
  base.at([0, height, 0], 0, 0, 180).post([0, 0, 0], size, stuff, { top: foot });
}

function bandsOn(heightMetres: number): number[] {
  return upTo(Math.floor(heightMetres / BAND_EVERY_METRES) - 1).map((band) => (band + 0.6) * BAND_EVERY_METRES);
}

/** Round arches on fluted columns. */
export const ROUND: Order = {
  span(springing, { width, rise, depth }, stuff) {
    putCurved(springing, 'spandrel', [0, rise / 2, 0], [width, rise, depth], stuff);
  },
  surround(springing, { width, rise, depth }, stuff) {
    const height = rise / HOOP_CLEAR_SHARE;
    putCurved(springing, 'hoop', [0, height / 2, 0], [width / HOOP_CLEAR_SHARE - 0.1, height, depth], stuff);
  },
  column(base, height) {
    base.drum([0, 0, -0.08], 0.34, height, HALL.fluted);
    flare(base, height, [1.1, 0.55, 0.64], 0.65, HALL.gilt);
  },
};

/** Courses that step inwards, on dark square piers. */
export const STEPPED: Order = {
  span(springing, { width, rise, depth }, stuff) {
    const { count, reachShare } = CORBELS;
    for (const step of upTo(count)) {
      const reach = (width * reachShare * (step + 1)) / count;
      for (const side of SIGNS)
        springing.post([(side * (width - reach)) / 2, (rise * step) / count, 0], [reach, rise / count, depth], stuff);
    }
  },
  surround(springing, { width, rise, depth }, stuff) {
    const { count, reachShare } = CORBELS;
    const reach = (width * reachShare) / count;
    for (const step of upTo(count))
      for (const side of SIGNS)
        springing.post(
          [side * (width / 2 - reach * step), (rise * step) / count - 0.02, 0],
          [reach * 2 + 0.04, rise / count, depth],
          stuff,
        );
    springing.post([0, rise - 0.02, 0], [width - reach * (count + 1), MOULDING_METRES, depth], stuff);
  },
  column(base, height) {
    base.post([0, 0, 0], [0.92, height, 0.44], HALL.footing, { top: [0.7, 1] });
    for (const y of bandsOn(height)) base.trim([0, y], [0.14, 0.8, 0.24], HALL.light);
    for (const step of upTo(2))
      base.post([0, height - 0.6 + step * 0.3, 0], [0.9 + step * 0.4, 0.3, 0.52 + step * 0.1], HALL.gilt);
  },
};

/** Boughs that meet overhead, on living trunks. */
export const GROWN: Order = {
  span: ROUND.span,
  surround(springing, { width, rise }) {
    for (const side of SIGNS) {
      const fork: [number, number, number] = [side * width * 0.36, rise * 0.72, 0.1];
      springing.pole([side * width * 0.56, -rise * 0.4, 0.05], fork, [0.26, 0.2], HALL.root);
      springing.pole([side * width * 0.39, rise * 0.66, 0.1], [-side * 0.4, rise * 1.2, 0.1], [0.2, 0.1], HALL.root);
    }
  },
  column(base, height) {
    base.drum([0, -0.3, -0.2], 0.52, height + 0.3, HALL.root, { top: 0.62 });
    growBush(base.at([0, height - 0.9, -0.3]), base.between(1.7, 2.3));
  },
};

function shoulderOf(width: number): number {
  return Math.min(width * SHOULDER.share, SHOULDER.widestMetres);
}

/** Straight cuts, on shafts wound with live coils. */
export const FACETED: Order = {
  span(springing, { width, rise, depth }, stuff) {
    for (const side of SIGNS)
      springing
        .at([(side * width) / 2, rise, 0], 0, 0, 180)
        .post([0, 0, 0], [shoulderOf(width) * 2, rise, depth - 0.02], stuff, { top: [0, 1] });
  },
  surround(springing, { width, rise, depth }, stuff) {
    const inner = width / 2 - shoulderOf(width);
    for (const side of SIGNS)
      springing.beam([(side * width) / 2, 0, 0], [side * inner, rise + 0.1, 0], [depth, MOULDING_METRES], stuff);
    springing.post([0, rise - 0.04, 0], [inner * 2 + 0.26, MOULDING_METRES, depth + 0.02], stuff);
  },
  column(base, height) {
    base.at([0, 0, -0.08], 45).post([0, 0, 0], [0.52, height, 0.52], HALL.footing);
    for (const y of bandsOn(height)) base.at([0, y, -0.12], 45).post([0, 0, 0], [0.62, 0.14, 0.62], HALL.light);
    flare(base, height, [1.1, 1.2, 0.64], 0.1, HALL.dressed);
  },
};

/** Beams with lifted ends, on slim lacquered posts. */
export const TIMBERED: Order = {
  span(springing, { width, rise, depth }, stuff) {
    springing.post([0, rise * 0.7, 0], [width, rise * 0.3, depth], stuff);
  },
  surround(springing, { width, rise, depth }, stuff) {
    springing.post([0, rise * 0.2, 0], [width + 0.3, 0.2, depth * 0.5], stuff);
    springing.post([0, rise * 0.2, 0], [0.22, rise * 0.5, depth * 0.4], HALL.gilt);
    springing.post([0, rise * 0.68, 0], [width * 0.7, MOULDING_METRES, depth + 0.1], stuff);
    for (const side of SIGNS)
      springing.beam(
        [side * width * 0.33, rise * 0.68 + MOULDING_METRES / 2, 0],
        [side * width * 0.56, rise * 0.68 + 0.5, 0],
        [depth + 0.08, MOULDING_METRES],
        stuff,
      );
  },
  column(base, height) {
    base.drum([0, 0, 0], 0.25, height, HALL.glaze);
    for (const step of upTo(3))
      base.post([0, height - 0.9 + step * 0.3, 0], [0.7 + step * 0.6, 0.18, 0.56], step % 2 ? HALL.gilt : HALL.glaze);
  },
};
