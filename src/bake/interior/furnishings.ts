import { extentOf, grown } from '../../content/floor-plan.ts';
import type { Feature, FeatureOf } from '../../content/interior.ts';
import { radians } from '../../core/maths.ts';
import type { Spot } from '../landscape/areas.ts';
import { type Joiner, SIGNS, SOLID, spread, upTo } from '../landscape/buildings/joiner.ts';
import { putCurved } from './curved.ts';
import { KITS } from './kits.ts';
import { boxOver } from './patches.ts';
import { HALL } from './stuffs.ts';
import type { Works } from './works.ts';

const DECK_METRES = 0.5;
const RAILING = { heightMetres: 1.1, widthMetres: 0.3, balusterMetres: 0.55, postMetres: 3.5 };
const BAR_METRES = 0.4;
const STATUE = { heightMetres: 7, radiusMetres: 1.5 };
/** How far each inlay stands over the floor, so that a medallion may lie on a carpet. */
const INLAY_METRES = { carpet: 0.016, medallion: 0.032 };

type Builders = { [Kind in Feature['kind']]?: (works: Works, feature: FeatureOf<Kind>) => void };

const BUILDERS: Builders = {
  deck: layDeck,
  railing: raiseRailing,
  grille: raiseGrille,
  pillar: raisePillar,
  statue: raiseStatue,
  medallion({ joiner, plan }, { at: [x, z], radiusMetres }) {
    joiner.drum([x, plan.floorAt(x, z) - 0.1, z], radiusMetres, 0.1 + INLAY_METRES.medallion, HALL.medallion);
  },
  carpet({ joiner, plan }, carpet) {
    const floor = plan.floorAt((carpet.from[0] + carpet.to[0]) / 2, (carpet.from[1] + carpet.to[1]) / 2);
    if (Number.isFinite(floor))
      joiner.post(...boxOver(extentOf(carpet), floor - 0.1, floor + INLAY_METRES.carpet), HALL.carpet);
  },
};

/** Builds the features that stand or lie on the floor. The rest are in the plan. */
export function furnish(works: Works): void {
  for (const feature of works.interior.features)
    (BUILDERS[feature.kind] as ((works: Works, feature: Feature) => void) | undefined)?.(works, feature);
}

function layDeck({ joiner }: Works, deck: FeatureOf<'deck'>): void {
  const extent = extentOf(deck);
  const top = deck.floorMetres;
  joiner.post(...boxOver(extent, top - DECK_METRES, top), HALL.carpet, SOLID);
  joiner.post(...boxOver(grown(extent, 0.06), top - 0.2, top - 0.03), HALL.dressed);
  joiner.post(...boxOver(grown(extent, 0.03), top - DECK_METRES - 0.1, top - 0.2), HALL.frieze);
}

/** A space at the middle of a line, on the highest floor or deck beside it, with x along it. */
function alongLine(
  { joiner, plan, interior }: Works,
  { from, to }: { from: Spot; to: Spot },
): { line: Joiner; length: number; headroom: number } {
  const [x, z] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const level = joiner.at([x, 0, z], Math.atan2(from[1] - to[1], to[0] - from[0]) / radians(1));
  const floors = SIGNS.map((side) => plan.floorAt(...level.spot(0, side * 0.2))).filter(Number.isFinite);
  const decks = interior.features.flatMap((feature) => {
    if (feature.kind !== 'deck') return [];
    const { west, east, north, south } = extentOf(feature);
    return x >= west && x <= east && z >= north && z <= south ? feature.floorMetres : [];
  });
  const floor = Math.max(...floors, ...decks);
  return {
    line: level.at([0, floor, 0]),
    length: Math.hypot(to[0] - from[0], to[1] - from[1]),
    headroom: plan.ceilingAt(x, z) - floor,
  };
}

function raiseRailing(works: Works, railing: FeatureOf<'railing'>): void {
  const { line, length } = alongLine(works, railing);
  const { heightMetres, widthMetres, balusterMetres, postMetres } = RAILING;
  line.solidBox([0, heightMetres / 2, 0], [length, heightMetres, widthMetres]);
  line.post([0, 0, 0], [length, 0.16, widthMetres], HALL.dressed);
  line.post([0, heightMetres - 0.16, 0], [length, 0.16, widthMetres], HALL.glaze);
  for (const x of spread(Math.ceil(length / balusterMetres), length))
    line.post([x, 0.16, 0], [0.2, heightMetres - 0.3, 0.2], HALL.dressed, { top: 0.55 });
  const spans = Math.ceil(length / postMetres);
  for (const post of upTo(spans + 1)) {
    const x = (post / spans - 0.5) * length;
    line.post([x, 0, 0], [0.38, heightMetres + 0.1, 0.38], HALL.dressed);
    line.post([x, heightMetres + 0.1, 0], [0.44, 0.25, 0.44], HALL.gilt, { top: 0 });
  }
}

function raiseGrille(works: Works, grille: FeatureOf<'grille'>): void {
  const { line, length, headroom } = alongLine(works, grille);
  line.solidBox([0, headroom / 2, 0], [length, headroom, RAILING.widthMetres]);
  for (const x of spread(Math.ceil(length / BAR_METRES), length))
    line.post([x, 0, 0], [0.07, headroom, 0.07], HALL.gilt);
  for (let y = 0; y < headroom; y += 3.2) line.post([0, y, 0], [length, 0.2, 0.2], HALL.glaze);
}

function raisePillar(works: Works, { at: [x, z], radiusMetres: radius }: FeatureOf<'pillar'>): void {
  const { plan, joiner, interior } = works;
  const height = plan.ceilingAt(x, z) - plan.floorAt(x, z);
  const foot = joiner.at([x, plan.floorAt(x, z), z]);
  foot.solidDrum([0, 0, 0], radius, height);
  foot.drum([0, 0, 0], radius * 0.9, height, HALL.fluted, { top: 0.88 });
  foot.drum([0, 0, 0], radius + 0.2, 0.3, HALL.footing);
  foot.drum([0, 0.3, 0], radius + 0.06, 0.85, HALL.mosaic);
  foot.drum([0, 1.15, 0], radius + 0.12, 0.14, HALL.gilt);
  if (height > 5) foot.drum([0, 3.4, 0], radius, 0.7, HALL.frieze);
  foot.pole([0, height - 0.35, 0], [0, height - 1.3, 0], [radius * 1.45, radius * 0.82], HALL.gilt);
  foot.post([0, height - 0.35, 0], [radius * 3, 0.35, radius * 3], HALL.dressed);
  const kit = KITS[interior.theme];
  if (plan.roomAt(x, z)?.roof === 'open') kit.finial(foot.at([0, height, 0]).scaled(1.5));
  kit.weather?.(foot.at([0, 0, radius * 0.7]), height - 1.4);
}

/** The theme's emblem, afloat in a rayed ring between two horns. */
function raiseStatue(works: Works, { at: [x, z], yawDegrees }: FeatureOf<'statue'>): void {
  const { plan, joiner } = works;
  const { heightMetres, radiusMetres } = STATUE;
  const height = Math.min(heightMetres, plan.ceilingAt(x, z) - plan.floorAt(x, z));
  const foot = joiner.at([x, plan.floorAt(x, z), z], yawDegrees);
  foot.solidDrum([0, 0, 0], radiusMetres, height);
  foot.drum([0, 0, 0], radiusMetres + 0.1, 0.35, HALL.footing);
  foot.drum([0, 0.35, 0], radiusMetres - 0.05, 0.75, HALL.frieze);
  foot.drum([0, 1.1, 0], radiusMetres + 0.05, 0.2, HALL.dressed);
  const figure = foot.scaled(height / heightMetres);
  figure.lathe(
    [
      [1.1, 1],
      [0.45, 2],
      [0.8, 2.7],
    ],
    HALL.fluted,
  );
  putCurved(figure.at([0, 3.7, 0], 0, 0, 180), 'hoop', [0, 0, 0], [4.2, 2.2, 0.7], HALL.dressed);
  for (const side of SIGNS)
    figure.at([side * 1.93, 4.8, 0], 0, 0, side * -8).post([0, 0, 0], [0.36, 1.9, 0.7], HALL.gilt, { top: 0 });
  const sun = figure.at([0, 4.9, 0]);
  sun.at([0, 0, -0.12], 0, 90).drum([0, 0, 0], 1.1, 0.24, HALL.sigil, { motion: 'hover' });
  putCurved(sun, 'ring', [0, 0, 0], [2.8, 2.8, 2.8], HALL.light, 'hover');
  for (const ray of upTo(5))
    sun
      .at([0, 0, 0], 0, 0, (ray - 2) * 24)
      .post([0, 1.5, 0], [0.26, ray % 2 ? 0.5 : 0.8, 0.12], HALL.gilt, { top: 0, motion: 'hover' });
  works.shine(sun, [0, 0, 0.4], { reachMetres: 11, strength: 0.7, haloMetres: 3, warm: false });
}
