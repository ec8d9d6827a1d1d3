import { type Joiner, SIGNS } from '../landscape/buildings/joiner.ts';
import { growBush, growCrystal, hangVine } from './growths.ts';
import { KITS, type Recess } from './kits.ts';
import { ROUND } from './orders.ts';
import { HALL } from './stuffs.ts';
import type { Works } from './works.ts';

/** How far a bay's back lies behind the wall's collider. */
export const RECESS_METRES = 0.4;

interface Opening {
  width: number;
  height: number;
}

type Filler = (works: Works, sill: Joiner, opening: Opening) => void;

const FILLERS: Record<Recess, Filler> = {
  window(works, sill, { width, height }) {
    back(sill, { width, height }, HALL.niche);
    const [across, tall] = [width * 0.62, height * 0.84];
    const glass = sill.at([0, 0.2, -RECESS_METRES]);
    glass.trim([0, tall / 2], [across, tall, 0.04], HALL.pane);
    const { order } = KITS[works.interior.theme];
    const springing = glass.at([0, tall - across / 2 + 0.02, 0.04]);
    order.span(springing, { width: across + 0.02, rise: across / 2, depth: 0.08 }, HALL.niche);
    if (order.span === ROUND.span)
      ROUND.surround(springing, { width: across, rise: across / 2, depth: 0.2 }, HALL.dressed);
    for (const side of SIGNS)
      glass.post([side * across * 0.53, -0.2, 0.06], [across * 0.09, tall - across / 2 + 0.2, 0.16], HALL.dressed);
    works.shine(sill, [0, 1, 1], { reachMetres: 5.5, strength: 0.4, haloMetres: 0, warm: false });
  },
  cascade(works, sill, { width, height }) {
    back(sill, { width, height }, HALL.niche);
    const spout = height * 0.72;
    sill.post([0, 0.3, -0.28], [width * 0.46, spout - 0.3, 0.24], HALL.cascade, { top: [0.7, 1] });
    sill.at([0, spout + 0.3, -0.2], 0, 0, 180).post([0, 0, 0], [width * 0.46, 0.36, 0.6], HALL.gilt, { top: 0.75 });
    sill.at([0, 0.62, -0.1], 0, 0, 180).post([0, 0, 0], [width * 0.7, 0.46, 0.7], HALL.dressed, { top: 0.75 });
    works.shine(sill, [0, 0.6, 1], { reachMetres: 6, strength: 0.5, haloMetres: 0, warm: false });
  },
  banner(_works, sill, { width, height }) {
    back(sill, { width, height }, HALL.ashlar);
    hangBanner(sill.at([0, height * 0.84, -0.14]), Math.min(width * 0.5, 1.7), height * 0.72);
  },
  urn(works, sill, { width, height }) {
    back(sill, { width, height }, HALL.niche);
    sill.at([0, height * 0.6, -RECESS_METRES], 0, 90).drum([0, 0, 0], Math.min(width, height) * 0.24, 0.1, HALL.sigil);
    for (const side of SIGNS) {
      const urn = sill.at([side * width * 0.28, 0.16, -0.1]);
      urn.lathe(
        [
          [0.16, 0],
          [0.34, 0.55],
          [0.13, 0.9],
        ],
        HALL.glaze,
      );
      urn.drum([0, 0.9, 0], 0.22, 0.1, HALL.gilt);
    }
    works.shine(sill, [0, 2, 1], { reachMetres: 4, strength: 0.25, haloMetres: 0, warm: false });
  },
  crystals(works, sill, { width, height }) {
    back(sill, { width, height }, HALL.niche);
    growCrystal(sill.at([0, 0.2, -0.15]), height * 0.6);
    for (const side of SIGNS)
      growCrystal(sill.at([side * width * 0.27, 0.2, -0.15], 0, 0, side * -14), height * sill.between(0.25, 0.38));
    works.shine(sill, [0, 1.2, 0.6], { reachMetres: 6, strength: 0.55, haloMetres: 2, warm: false });
  },
  thicket(_works, sill, { width, height }) {
    back(sill, { width, height }, HALL.niche);
    for (const side of SIGNS) growBush(sill.at([side * width * 0.22, 0, -0.2]), sill.between(1, 1.5));
    hangVine(sill.at([sill.between(-0.3, 0.3) * width, height, -0.1]), height * 0.6);
  },
  /** A view of the sky, where no other room is behind. */
  vista(works, sill, opening) {
    if (!works.isRockRound(sill, 0, -2.5, 2)) FILLERS.window(works, sill, opening);
  },
};

/** Furnishes a bay. A wall's bays are alike on both sides of its middle. */
export function fillRecess(works: Works, sill: Joiner, opening: Opening, fromMiddle: number): void {
  const { recesses } = KITS[works.interior.theme];
  FILLERS[recesses[fromMiddle % recesses.length]](works, sill, opening);
}

function back(sill: Joiner, { width, height }: Opening, stuff: typeof HALL.niche): void {
  sill.post([0, 0, -RECESS_METRES - 0.1], [width, height, 0.2], stuff);
}

function hangBanner(rod: Joiner, width: number, length: number): void {
  rod.box([0, 0.05, 0], [width + 0.4, 0.1, 0.1], HALL.gilt);
  rod.post([0, width / 2 - length, 0], [width, length - width / 2, 0.04], HALL.banner);
  rod.at([0, width / 2 - length, 0], 0, 0, 180).post([0, 0, 0], [width, width / 2, 0.04], HALL.gilt, { top: [0, 1] });
}
