import { Color, Vector3 } from 'three';
import type { Area, Landscape, Plant } from '../../../src/content/landscape.ts';
import { lerp, radians, TAU } from '../../../src/core/maths.ts';
import { nextRandom, type Random, randomBetween, randomInteger } from '../../../src/core/random.ts';
import { randomSpotIn, type Spot } from './areas.ts';
import { pathPieces } from './ground.ts';
import { BUSH_HEIGHT, TRUNKS } from './shapes/plants.ts';
import { boulderPoints } from './shapes/rocks.ts';
import { type Site, yawTurn } from './site.ts';

const SPECIES: Record<Plant, { heightMetres: [number, number]; colours: string[] }> = {
  oak: { heightMetres: [7, 11.5], colours: ['#6db63f', '#58a848', '#8cc444'] },
  maple: { heightMetres: [7, 10], colours: ['#f8c040', '#f4b438', '#f4a040'] },
  blossom: { heightMetres: [6.5, 9], colours: ['#ffc0d4', '#fcb0cc'] },
  pine: { heightMetres: [10, 17], colours: ['#48a058', '#5aac58', '#409860'] },
  bush: { heightMetres: [0.9, 1.8], colours: ['#58a845', '#6cb442'] },
};
const TRIES_EACH = 12;
const DRY_METRES = 1;
/** The most that the ground may rise across the 3 m round a scattered tree. */
const MAX_RISE_METRES = 1.9;
const BOULDER_CORNERS = boulderPoints('boulder');
/** A stone lower than this is trodden over, and has no collider. */
const TRODDEN_METRES = 0.15;
const PEBBLE_TINT = new Color(1.6, 1.5, 1.25);

/** Calls `tryPlacing` at random spots until it has succeeded `count` times, or room runs out. */
function scatter(area: Area, count: number, random: Random, tryPlacing: (at: Spot) => boolean): void {
  for (let placed = 0, tries = 0; placed < count && tries < count * TRIES_EACH; tries++) {
    if (tryPlacing(randomSpotIn(area, random))) placed += 1;
  }
}

function plant(site: Site, kind: Plant, at: Spot, heightMetres: number, yaw: number): void {
  const random = site.random('plant', at);
  const { colours } = SPECIES[kind];
  const tint = new Color(colours[randomInteger(random, 0, colours.length - 1)]);
  const scale = kind === 'bush' ? heightMetres / BUSH_HEIGHT : heightMetres;
  const width = scale * randomBetween(random, 0.82, 1.1);
  const position = new Vector3(at[0], site.heightAt(at), at[1]);
  const pose = { position, turn: yawTurn(yaw), size: new Vector3(width, scale, width) };
  site.claim({ at, radiusMetres: scale * 0.17 });
  if (kind === 'bush') {
    site.place('bush', pose, tint);
    site.ground.shade({ at, radiusMetres: heightMetres * 0.6 }, 1.2, 0.45);
    return;
  }
  site.place(kind === 'pine' ? 'pine' : 'crown', pose, tint);
  site.place(kind === 'pine' ? 'pineTrunk' : 'trunk', pose);
  site.ground.shade({ at, radiusMetres: 0.5 }, scale * 0.36, 0.4);
  const { radius, height } = TRUNKS[kind === 'pine' ? 'pine' : 'broadleaf'];
  site.solids.push({
    shape: 'cylinder',
    base: [at[0], position.y - 1, at[1]],
    radius: radius * width,
    height: height * scale + 1,
  });
}

/** Trees placed by hand stand where they are told. */
export function plantTrees(site: Site): void {
  for (const tree of site.landscape.trees)
    plant(site, tree.plant, tree.at, tree.heightMetres, radians(tree.yawDegrees));
}

export function plantGrove(site: Site, grove: Landscape['groves'][number]): void {
  const random = site.random('grove', grove.at);
  scatter(grove, grove.count, random, (at) => {
    const kind = grove.plants[randomInteger(random, 0, grove.plants.length - 1)];
    const heightMetres = randomBetween(random, ...SPECIES[kind].heightMetres);
    const { low, high } = site.heightsRound(at, 1.5);
    const fertile = low > site.landscape.waterLevelMetres + DRY_METRES && site.ground.metresFrom('sand', at) > 1;
    if (!fertile || high - low > MAX_RISE_METRES || !site.isFree(at, kind === 'bush' ? 1 : 2.2)) return false;
    plant(site, kind, at, heightMetres, nextRandom(random) * TAU);
    return true;
  });
}

function layBoulder(site: Site, at: Spot, radius: number, random: Random, tint?: Color): void {
  const height = radius * randomBetween(random, 0.75, 1.15);
  const floor = site.heightsRound(at, radius).low - height * 0.15;
  const top = site.heightAt(at) + height * 0.75;
  const size = new Vector3(radius, top - floor, radius * randomBetween(random, 0.7, 1));
  const pose = { position: new Vector3(at[0], floor, at[1]), turn: yawTurn(nextRandom(random) * TAU), size };
  site.place('boulder', pose, tint);
  if (height * 0.75 < TRODDEN_METRES) return;
  site.addHull(BOULDER_CORNERS, pose, 25);
  site.claim({ at, radiusMetres: radius });
  site.ground.shade({ at, radiusMetres: radius * 0.7 }, 1 + radius * 0.5, 0.55);
}

export function scatterRocks(site: Site, rocks: Landscape['rocks'][number]): void {
  const random = site.random('rocks', rocks.at);
  let largest = true;
  scatter(rocks, rocks.count, random, (at) => {
    const radius = (rocks.sizeMetres / 2) * (largest ? 1 : lerp(0.3, 1, nextRandom(random) ** 2));
    const { low, high } = site.heightsRound(at, radius);
    const drowned = high + radius * 0.5 < site.landscape.waterLevelMetres;
    if (drowned || high - low > radius * 1.4 || !site.isFree(at, radius * 0.8)) return false;
    layBoulder(site, at, radius, random);
    largest = false;
    return true;
  });
}

export function strewPebbles(site: Site): void {
  const { paths, sands } = site.landscape;
  const beds = [
    ...paths.flatMap(pathPieces).map((area) => ({ area, count: 1 })),
    ...sands.map((area) => ({ area, count: area.radiusMetres * 3 })),
  ];
  for (const { area, count } of beds) {
    const random = site.random('pebbles', area.at);
    scatter(area, count, random, (at) => {
      layBoulder(site, at, lerp(0.035, 0.085, nextRandom(random) ** 3), random, PEBBLE_TINT);
      return true;
    });
  }
}

export function raiseMountains(site: Site): void {
  for (const [index, { at, radiusMetres, heightMetres }] of site.landscape.mountains.entries()) {
    site.place(index % 2 === 0 ? 'mountainA' : 'mountainB', {
      position: new Vector3(at[0], site.landscape.waterLevelMetres, at[1]),
      turn: yawTurn(nextRandom(site.random('mountain', at)) * TAU),
      size: new Vector3(radiusMetres, heightMetres, radiusMetres),
    });
  }
}
