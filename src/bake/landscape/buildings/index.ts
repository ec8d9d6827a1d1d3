import { buildBridge } from './bridge.ts';
import { buildObelisk, buildRibcage } from './desert.ts';
import { buildGreatTree } from './great-tree.ts';
import { buildHouse } from './house.ts';
import { buildGarden, buildStall } from './market.ts';
import { buildPavilion } from './pavilion.ts';
import { buildSpire } from './spire.ts';
import { buildBarrels, buildBench, buildCart, buildCrates } from './stores.ts';
import { buildBunting, buildFence, buildLantern, buildSquare, buildWell } from './street.ts';
import { buildBoat, buildPier } from './waterside.ts';
import { buildWindmill } from './windmill.ts';

/** The builder of each kind of structure that is made of painted pieces. */
export const BUILDINGS = {
  bridge: buildBridge,
  house: buildHouse,
  stall: buildStall,
  square: buildSquare,
  garden: buildGarden,
  well: buildWell,
  lantern: buildLantern,
  barrels: buildBarrels,
  crates: buildCrates,
  bench: buildBench,
  cart: buildCart,
  boat: buildBoat,
  fence: buildFence,
  bunting: buildBunting,
  pier: buildPier,
  windmill: buildWindmill,
  pavilion: buildPavilion,
  greatTree: buildGreatTree,
  obelisk: buildObelisk,
  ribcage: buildRibcage,
  spire: buildSpire,
};
