import type { Theme } from '../../content/interior.ts';
import { floatCrystal } from '../landscape/buildings/fittings.ts';
import { type Joiner, upTo } from '../landscape/buildings/joiner.ts';
import { putCurved } from './curved.ts';
import { growBush, growCrystal, growRoot, growTree, hangVine } from './growths.ts';
import { FACETED, GROWN, type Order, ROUND, STEPPED, TIMBERED } from './orders.ts';
import { HALL } from './stuffs.ts';
import type { Works } from './works.ts';

export type Recess = 'window' | 'cascade' | 'banner' | 'urn' | 'crystals' | 'thicket' | 'vista';

/** What makes one theme's rooms unlike another's, beside their colours. */
export interface Kit {
  order: Order;
  /** What a wall's bays hold, from its middle outwards. */
  recesses: Recess[];
  lamp(works: Works, bracket: Joiner): void;
  /** Stands on an arcade. */
  finial(joiner: Joiner): void;
  /** Grows over a column. */
  weather?(foot: Joiner, heightMetres: number): void;
  /** Stands outside an open room, and is seen over its walls. Its origin is level with the floor. */
  outlier(joiner: Joiner, heightMetres: number): void;
  /** Whether the rooms stand over a sea of whatever fills their chasms. */
  isAloft?: boolean;
}

const SCONCE = { reachMetres: 6.5, strength: 0.6, haloMetres: 1.1 };
const ROOTS_METRES = 20;

function cup(bracket: Joiner, radius: number): void {
  bracket.pole([0, 0, 0], [0, -0.5, -0.1], [radius, 0.05], HALL.gilt);
}

function orb(works: Works, bracket: Joiner): void {
  cup(bracket, 0.2);
  bracket.ball([0, 0.24, 0], 0.42, HALL.light, { motion: 'hover' });
  works.shine(bracket, [0, 0.24, 0.1], { ...SCONCE, warm: false });
}

function brazier(works: Works, bracket: Joiner): void {
  cup(bracket, 0.3);
  bracket.ball([0, 0, 0], [0.5, 0.2, 0.5], HALL.flame);
  works.shine(bracket, [0, 0.3, 0.05], { ...SCONCE, warm: true });
}

function gem(works: Works, bracket: Joiner): void {
  cup(bracket, 0.18);
  floatCrystal(bracket.at([0, 0.5, 0]), 0.26, 0.38, HALL.light);
  works.shine(bracket, [0, 0.5, 0.1], { ...SCONCE, warm: false });
}

function spike(joiner: Joiner): void {
  joiner.post([0, 0, 0], [0.4, 1.3, 0.4], HALL.gilt, { top: 0 });
}

function shaft(joiner: Joiner, radius: number, height: number): void {
  joiner.drum([0, -ROOTS_METRES, 0], radius, height + ROOTS_METRES, HALL.ashlar);
  joiner.drum([0, height - 1, 0], radius + 0.05, 0.9, HALL.frieze);
  joiner.drum([0, height, 0], radius + 0.4, 0.4, HALL.dressed);
  for (const side of joiner.around(6))
    side.at([0, height - 3, radius - 0.05]).trim([0, 0], [radius * 0.4, 2.4, 0.1], HALL.pane);
}

function domedTower(joiner: Joiner, height: number): void {
  shaft(joiner, 2.6, height);
  joiner.at([0, height + 0.4, 0]).lathe(
    [
      [2.4, 0],
      [3, 1.3],
      [2.5, 2.7],
      [0.8, 4.2],
      [0.1, 5.6],
    ],
    HALL.mosaic,
  );
  spike(joiner.at([0, height + 5.6, 0]));
}

function beaconTower(joiner: Joiner, height: number): void {
  joiner.post([0, -ROOTS_METRES, 0], [8, height + ROOTS_METRES, 8], HALL.ashlar, { top: 0.5 });
  for (const tier of upTo(3))
    joiner.post(
      [0, height + tier * 1.1, 0],
      [5.4 - tier * 1.4, 1.1, 5.4 - tier * 1.4],
      tier === 1 ? HALL.frieze : HALL.footing,
      { top: 0.9 },
    );
  floatCrystal(joiner.at([0, height + 5.4, 0]), 1.3, 1.8, HALL.light);
}

function coilTower(joiner: Joiner, height: number): void {
  shaft(joiner, 1.8, height);
  joiner.drum([0, height, 0], 1.6, 7, HALL.glaze, { top: 0.05 });
  for (const tier of upTo(3))
    putCurved(
      joiner.at([0, height + 2 + tier * 1.5, 0], 0, 90),
      'ring',
      [0, 0, 0],
      [6 - tier * 1.4, 6 - tier * 1.4, 5],
      HALL.light,
      'hover',
    );
  joiner.ball([0, height + 7.6, 0], 1.2, HALL.light);
}

/** Returns its top. */
function floatIsle(joiner: Joiner, height: number, radius: number): Joiner {
  const isle = joiner.at([0, height, 0], joiner.between(0, 90));
  isle
    .at([0, 0, 0], 0, 180)
    .post([0, 0, 0], [radius * 1.7, radius * 1.9, radius * 1.7], HALL.footing, { top: 0.1, motion: 'hover' });
  isle.post([0, 0, 0], [radius * 1.85, 0.4, radius * 1.85], HALL.dressed, { motion: 'hover' });
  return isle.at([0, 0.3, 0]);
}

function skyMill(joiner: Joiner, height: number): void {
  const isle = floatIsle(joiner, height * joiner.between(0.1, 0.7), 3);
  if (joiner.chance(0.4)) {
    growTree(isle, 7);
    return;
  }
  isle.drum([0, 0, 0], 1.6, 5, HALL.ashlar, { top: 0.7, motion: 'hover' });
  isle.drum([0, 5, 0], 1.6, 2.2, HALL.glaze, { top: 0, motion: 'hover' });
  isle.put('sails', [0, 4.6, 1.7], [4, 4, 4], HALL.dressed, { motion: 'spin' });
}

function overgrow(foot: Joiner, height: number): void {
  if (foot.chance(0.2)) growRoot(foot, height + 1);
  if (foot.chance(0.4)) hangVine(foot.at([foot.between(-1.2, 1.2), height + 1.4, 0.2]), foot.between(1.5, 3.2));
}

export const KITS: Record<Theme, Kit> = {
  water: {
    order: ROUND,
    recesses: ['cascade', 'window', 'urn'],
    lamp: orb,
    finial: (joiner) => joiner.ball([0, 0.3, 0], 0.7, HALL.gilt),
    outlier: domedTower,
  },
  fire: {
    order: STEPPED,
    recesses: ['cascade', 'banner', 'window'],
    lamp: brazier,
    finial: spike,
    outlier: beaconTower,
  },
  grass: {
    order: GROWN,
    recesses: ['window', 'thicket', 'urn', 'thicket'],
    lamp: orb,
    finial: (joiner) => growBush(joiner.at([0, -0.5, 0]), joiner.between(1.4, 2.4)),
    weather: overgrow,
    outlier: (joiner, height) => growTree(joiner, height + 3),
  },
  lightning: {
    order: FACETED,
    recesses: ['crystals', 'window', 'banner'],
    lamp: gem,
    finial: spike,
    outlier: coilTower,
  },
  wind: {
    order: TIMBERED,
    recesses: ['vista'],
    lamp: orb,
    finial: (joiner) => joiner.put('sails', [0, 0.6, 0.4], [1, 1, 1], HALL.gilt, { motion: 'spin' }),
    outlier: skyMill,
    isAloft: true,
  },
  descent: {
    order: ROUND,
    recesses: ['window', 'crystals', 'vista', 'banner'],
    lamp: brazier,
    finial: (joiner) => floatCrystal(joiner.at([0, 1.2, 0]), 0.5, 0.8, HALL.light),
    outlier: (joiner, height) =>
      growCrystal(floatIsle(joiner, height * joiner.between(0.7, 1.2), joiner.between(2, 3.6)), joiner.between(4, 8)),
    isAloft: true,
  },
};
