import { type Cell, type Extent, floorOf, grown } from '../../content/floor-plan.ts';
import { SIGNS, spread, upTo } from '../landscape/buildings/joiner.ts';
import { putCurved } from './curved.ts';
import { type Face, facesOf } from './faces.ts';
import { KITS } from './kits.ts';
import { boxOver, patchesOf } from './patches.ts';
import { HALL } from './stuffs.ts';
import type { Works } from './works.ts';

const TALLEST_STEP_METRES = 0.26;
const COPING = { width: 0.5, depth: 0.26, proud: 0.025, overhang: 0.08 };
const STEP_DOWN_METRES = 0.5;
const BLIND_ARCH = { leastMetres: 1.8, tallestMetres: 5, widestMetres: 3.2 };
const TILED_METRES = 1.5;
/** A chasm's fill lights its sides from lamps this far apart. */
const FILL_LAMP = { everyMetres: 4, reachMetres: 7, strength: 0.8, haloMetres: 0, warm: false };

/** Floors, stairs, the edges of ledges and basins, and what fills the chasms. */
export function layFloors(works: Works): void {
  const { plan, joiner, bottomMetres } = works;
  for (const patch of patchesOf(plan.extent, (x, z) => plan.cellAt(x, z))) {
    const cell = patch.key;
    joiner.post(...boxOver(patch, bottomMetres, cell.floorMetres), cell.kind === 'chasm' ? HALL.abyss : HALL.flags);
    if (cell.kind === 'chasm') lightChasm(works, patch, cell.floorMetres);
    if (cell.flight) laySteps(works, patch, cell);
  }
  const risers = facesOf(works, (cell, beyond, way) => {
    if (cell.flight?.way === way) return null;
    if (!beyond || beyond.flight || beyond.kind === 'chasm' || beyond.floorMetres <= cell.floorMetres) return null;
    return `${cell.floorMetres} ${beyond.floorMetres}`;
  });
  for (const riser of risers) {
    dressRiser(riser);
    arcadeRiser(works, riser);
  }
}

/** Each tread crosses the ramp that the feet stand on at its middle. */
function laySteps({ joiner }: Works, patch: Extent, cell: Cell): void {
  const { west, east, north, south } = patch;
  const isAlongX = cell.flight?.way[0] !== 0;
  const riseMetres = Math.abs(floorOf(cell, east, south) - floorOf(cell, west, north));
  const steps = Math.ceil(riseMetres / TALLEST_STEP_METRES);
  const treadMetres = (isAlongX ? east - west : south - north) / steps;
  for (const step of upTo(steps)) {
    const from = (isAlongX ? west : north) + step * treadMetres;
    const tread = isAlongX
      ? { ...patch, west: from, east: from + treadMetres }
      : { ...patch, north: from, south: from + treadMetres };
    const top = floorOf(cell, (tread.west + tread.east) / 2, (tread.north + tread.south) / 2);
    joiner.post(...boxOver(tread, cell.floorMetres, top - 0.08), HALL.mosaic);
    joiner.post(...boxOver(grown(tread, 0.04), top - 0.08, top), HALL.dressed);
  }
}

function dressRiser({ joiner, lengthMetres, cell, beyond }: Face): void {
  const top = beyond?.floorMetres ?? 0;
  const { width, depth, proud, overhang } = COPING;
  const drop = top - cell.floorMetres;
  joiner.post([0, top - depth, overhang - width / 2], [lengthMetres + overhang, depth + proud, width], HALL.dressed);
  // A coloured line and a gold one mark a drop, which a low camera sees edge on.
  if (drop > STEP_DOWN_METRES) {
    joiner.post([0, top, -width], [lengthMetres, proud - 0.008, 0.5], HALL.glaze);
    joiner.post([0, top - 0.08, 0], [lengthMetres + 0.2, 0.12, 0.22], HALL.gilt);
  }
  const tiled = Math.min(drop - depth, TILED_METRES);
  if (tiled < 0.3) return;
  const band = tiled < 1 ? 0 : 0.6;
  if (band > 0) joiner.trim([0, top - depth - band / 2], [lengthMetres, band, 0.04], HALL.frieze);
  joiner.trim([0, top - depth - (tiled + band) / 2], [lengthMetres, tiled - band, 0.02], HALL.mosaic);
}

/** Blind arches down a tall face, in storeys. Over a chasm, every other one may pour into it. */
function arcadeRiser(works: Works, { joiner, lengthMetres, cell, beyond }: Face): void {
  const top = (beyond?.floorMetres ?? 0) - COPING.depth - TILED_METRES;
  const drop = top - cell.floorMetres;
  if (drop < BLIND_ARCH.leastMetres || lengthMetres < BLIND_ARCH.leastMetres) return;
  const [storeys, count] = [
    Math.ceil(drop / BLIND_ARCH.tallestMetres),
    Math.ceil(lengthMetres / BLIND_ARCH.widestMetres),
  ];
  const [height, width] = [drop / storeys, lengthMetres / count];
  const rise = Math.min(width / 2, height * 0.45);
  const pours = cell.kind === 'chasm' && KITS[works.interior.theme].recesses.includes('cascade');
  for (const storey of upTo(storeys)) {
    const sill = joiner.at([0, cell.floorMetres + storey * height, 0]);
    sill.trim([0, height / 2], [lengthMetres, height, 0.016], HALL.niche);
    sill.trim([0, height - 0.1], [lengthMetres, 0.2, 0.16], HALL.dressed);
    for (const [index, x] of spread(count, lengthMetres).entries()) {
      putCurved(sill, 'spandrel', [x, height - 0.2 - rise / 2, 0.05], [width, rise, 0.1], HALL.ashlar);
      for (const side of SIGNS)
        sill.trim([x + side * (width / 2 - 0.12), height / 2 - 0.1], [0.24, height - 0.2, 0.13], HALL.dressed);
      if (pours && index % 2 === 1) sill.trim([x, height / 2], [width * 0.55, height, 0.05], HALL.cascade);
    }
  }
}

function lightChasm(works: Works, { west, east, north, south }: Extent, fillMetres: number): void {
  const { everyMetres, ...lamp } = FILL_LAMP;
  for (let z = north + 1; z < south; z += everyMetres)
    for (let x = west + 1; x < east; x += everyMetres) works.shine(works.joiner, [x, fillMetres + 1.5, z], lamp);
}
