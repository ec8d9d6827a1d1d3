import { Color, Vector3 } from 'three';
import type { Landform, Landscape } from '../../content/landscape.ts';
import type { Waterfall } from '../../content/scenery.ts';
import { clamp, radians, TAU } from '../../core/maths.ts';
import { nextRandom, type Random, randomBetween } from '../../core/random.ts';
import { distanceOutside, outline, type Spot, stepFrom } from './areas.ts';
import { CLIFF_DEPTH_METRES } from './landforms.ts';
import { CORE_CORNERS, cragPoints } from './shapes/rocks.ts';
import { type Site, yawTurn } from './site.ts';

const CRAG_CORNERS = cragPoints();
const COOL_ROCK = new Color(0.84, 0.87, 0.93);
const WARM_ROCK = new Color(1.16, 1.1, 1);
const LEAST_CLIFF_METRES = 1.5;
/** A tier is about this many of its radii high. */
const TIER_RADII = 1.6;
const BUTTRESS_CHANCE = 0.7;
/** A core is about as wide as the narrowest tier. Its corners may show, so it is solid too. */
const CORE_SHARE = 0.74;
const CORE_SUNK_METRES = 0.6;
const FALL = { stepMetres: 0.5, metresPerSecond: 3.2, gravity: 9.8, depthMetres: 0.25, maxMetres: 300 };

/** Rock piled up on one spot. */
interface Stack {
  at: Spot;
  radiusMetres: number;
  top: number;
  /** The share of its radius that it loses from foot to top. */
  taper: number;
  /** On another, which stands for both from afar. */
  leans?: boolean;
}

/** Covers each plateau's edge with crags, raises the lone ones, and returns the waterfalls that run over them. */
export function buildCliffs(site: Site): Waterfall[] {
  const { landforms, crags, waterfalls } = site.landscape;
  const rings = landforms.flatMap((form) => (form.kind === 'plateau' ? ringOf(site, form) : []));
  const pillars = crags.flatMap((crag) => pillarOf(site, crag));
  for (const stack of [...rings, ...pillars]) pile(site, stack);
  return waterfalls.map((waterfall) => pour(site, waterfall, rings));
}

function ringOf(site: Site, plateau: Extract<Landform, { kind: 'plateau' }>): Stack[] {
  const random = site.random('cliff', plateau.at);
  const typicalRadius = clamp(2.4 + plateau.radiusMetres * 0.13, 3, 8);
  return outline(plateau, typicalRadius * 1.15).flatMap(({ spot, yaw }) => {
    const foot = site.heightAt(stepFrom(spot, yaw, CLIFF_DEPTH_METRES));
    const drop = plateau.heightMetres - foot;
    if (drop < LEAST_CLIFF_METRES) return [];
    const radiusMetres = typicalRadius * randomBetween(random, 0.9, 1.25);
    const at = stepFrom(spot, yaw, randomBetween(random, -0.28, 0.02) * radiusMetres - 0.5);
    if (isUnderFall(site, at, radiusMetres)) return [{ at, radiusMetres, top: plateau.heightMetres + 0.1, taper: 0 }];
    const face = {
      at,
      radiusMetres,
      top: plateau.heightMetres + randomBetween(random, 0.1, 0.35 * typicalRadius),
      taper: 0.3,
    };
    if (nextRandom(random) > BUTTRESS_CHANCE) return [face];
    // Half sunk in the face, so that no crevice behind it can trap anyone.
    const buttress = {
      at: stepFrom(at, yaw + randomBetween(random, -0.4, 0.4), radiusMetres * 0.9),
      radiusMetres: radiusMetres * randomBetween(random, 0.6, 0.85),
      top: foot + Math.max(drop * randomBetween(random, 0.25, 0.75), 2.5),
      taper: 0.25,
      leans: true,
    };
    return [face, buttress];
  });
}

function isUnderFall({ landscape }: Site, spot: Spot, radiusMetres: number): boolean {
  return landscape.waterfalls.some(({ at, yawDegrees, widthMetres }) => {
    const stream = { at, to: stepFrom(at, radians(yawDegrees), 60), radiusMetres: widthMetres / 2 };
    return distanceOutside(stream, ...spot) < radiusMetres;
  });
}

/** A tall stack with lower ones leaning on it. */
function pillarOf(site: Site, { at, radiusMetres, heightMetres }: Landscape['crags'][number]): Stack[] {
  const random = site.random('crag', at);
  const ground = site.heightAt(at);
  const yaw = nextRandom(random) * TAU;
  const shoulders = [0, 2.4].map((turn) => ({
    at: stepFrom(at, yaw + turn, radiusMetres * 0.7),
    radiusMetres: radiusMetres * 0.65,
    top: ground + heightMetres * randomBetween(random, 0.4, 0.7),
    taper: 0.2,
  }));
  return [{ at, radiusMetres: radiusMetres * 0.85, top: ground + heightMetres, taper: 0.5 }, ...shoulders];
}

function pile(site: Site, stack: Stack): void {
  const { at, radiusMetres, top, taper } = stack;
  const random = site.random('stack', at);
  const foot = site.heightsRound(at, radiusMetres * 1.2).low - 0.5;
  const tiers = clamp(Math.round((top - foot) / (radiusMetres * TIER_RADII)), 1, 6);
  let floor = foot;
  for (let tier = 0; tier < tiers; tier++) {
    const left = tiers - tier;
    const ceiling = left === 1 ? top : floor + ((top - floor) / left) * randomBetween(random, 0.7, 1.3);
    const radius =
      radiusMetres * (1 + taper * (0.75 - tier / Math.max(tiers - 1, 1))) * randomBetween(random, 0.96, 1.08);
    layCrag(site, stepFrom(at, nextRandom(random) * TAU, radius * 0.12), radius, floor, ceiling, random);
    floor = ceiling - (ceiling - floor) * 0.12;
  }
  if (!stack.leans) {
    const size = new Vector3(radiusMetres * CORE_SHARE, top - foot - CORE_SUNK_METRES, radiusMetres * CORE_SHARE);
    const pose = { position: new Vector3(at[0], foot, at[1]), turn: yawTurn(0), size };
    site.place('core', pose);
    site.addHull(CORE_CORNERS, pose);
  }
  site.claim({ at, radiusMetres });
  site.ground.shade({ at, radiusMetres: radiusMetres * 0.85 }, 1.5 + radiusMetres * 0.55, 0.6, top - 4);
}

function layCrag(site: Site, [x, z]: Spot, radius: number, floor: number, ceiling: number, random: Random): void {
  const depth = radius * (nextRandom(random) < 0.5 ? 0.94 : 1.06);
  const turn = yawTurn(nextRandom(random) * TAU);
  const pose = { position: new Vector3(x, floor, z), turn, size: new Vector3(radius, ceiling - floor, depth) };
  site.place('crag', pose, COOL_ROCK.clone().lerp(WARM_ROCK, nextRandom(random)));
  site.addHull(CRAG_CORNERS, pose);
}

/** Follows the ground to the cliff's lip, then falls freely until it meets ground or water. */
function pour(
  site: Site,
  { at, yawDegrees, widthMetres }: Landscape['waterfalls'][number],
  stacks: Stack[],
): Waterfall {
  const yaw = radians(yawDegrees);
  const bedAt = (spot: Spot): number =>
    stacks
      .filter((stack) => distanceOutside(stack, ...spot) < 0 && stack.taper === 0)
      .reduce((bed, { top }) => Math.max(bed, top), Math.max(site.heightAt(spot), site.landscape.waterLevelMetres));
  const course: number[] = [];
  let y = bedAt(at);
  let lipRow = 0;
  let spot = at;
  for (let row = 0, speed = 0; row * FALL.stepMetres < FALL.maxMetres; row++) {
    spot = stepFrom(at, yaw, row * FALL.stepMetres);
    const seconds = FALL.stepMetres / FALL.metresPerSecond;
    const bed = bedAt(spot);
    if (lipRow === 0 && y - bed > LEAST_CLIFF_METRES) lipRow = row;
    if (lipRow > 0) speed += FALL.gravity * seconds;
    y = lipRow > 0 ? Math.max(y - speed * seconds, bed) : bed;
    course.push(spot[0], y + FALL.depthMetres, spot[1]);
    if (lipRow > 0 && y === bed) break;
  }
  if (lipRow === 0) {
    throw new Error(
      `The waterfall at [${at.join(', ')}] meets no cliff. Start it on a plateau, with its yaw towards the edge`,
    );
  }
  site.claim({ at, to: spot, radiusMetres: widthMetres / 2 + 1 });
  site.ground.shade({ at: spot, radiusMetres: widthMetres * 0.9 }, widthMetres * 1.1, 0.6, y + 1);
  return { course: course.map((metres) => Math.round(metres * 100) / 100), lipRow, yaw, widthMetres };
}
