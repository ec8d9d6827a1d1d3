import { Color, Vector3 } from 'three';
import type { Area, Landscape } from '../../content/landscape.ts';
import { lerp, TAU } from '../../core/maths.ts';
import { nextRandom, type Random, randomBetween } from '../../core/random.ts';
import { piecesOf, randomSpotIn, type Spot } from './areas.ts';
import { tryPlanting } from './plants.ts';
import { boulderPoints } from './shapes/rocks.ts';
import { type Site, yawTurn } from './site.ts';

const TRIES_EACH = 12;
const BOULDER_CORNERS = boulderPoints('boulder');
/** A stone lower than this is trodden over, and has no collider. */
const TRODDEN_METRES = 0.15;
const PEBBLE_SPACING_METRES = 4;
const PEBBLE_TINT = new Color(1.6, 1.5, 1.25);

/** Calls `tryPlacing` at random spots until it has succeeded `count` times, or room runs out. */
function scatter(area: Area, count: number, random: Random, tryPlacing: (at: Spot) => boolean): void {
  for (let placed = 0, tries = 0; placed < count && tries < count * TRIES_EACH; tries++) {
    if (tryPlacing(randomSpotIn(area, random))) placed += 1;
  }
}

export function plantGrove(site: Site, grove: Landscape['groves'][number]): void {
  const random = site.random('grove', grove.at);
  scatter(grove, grove.count, random, (at) => tryPlanting(site, grove.plants, at, random));
}

function layBoulder(site: Site, at: Spot, radius: number, random: Random, tint?: Color): void {
  const height = radius * randomBetween(random, 0.75, 1.15);
  const floor = site.heightsRound(at, radius).low - height * 0.15;
  const top = site.heightAt(at) + height * 0.75;
  const size = new Vector3(radius, top - floor, radius * randomBetween(random, 0.7, 1));
  const pose = { position: new Vector3(at[0], floor, at[1]), turn: yawTurn(nextRandom(random) * TAU), size };
  site.place('boulder', pose, tint);
  if (height * 0.75 < TRODDEN_METRES) return;
  site.addHull(BOULDER_CORNERS, pose);
  site.claim({ at, radiusMetres: radius });
}

/** Lays a boulder if there is room for it. */
export function tryBoulder(site: Site, at: Spot, radius: number, random: Random): boolean {
  const { low, high } = site.heightsRound(at, radius);
  const drowned = high + radius * 0.5 < site.landscape.waterLevelMetres;
  if (drowned || high - low > radius * 1.4 || !site.isFree(at, radius * 0.8)) return false;
  layBoulder(site, at, radius, random);
  return true;
}

/** Most boulders are small. */
export function boulderRadius(largestMetres: number, random: Random): number {
  return (largestMetres / 2) * lerp(0.3, 1, nextRandom(random) ** 2);
}

export function scatterRocks(site: Site, { count, sizeMetres, ...area }: Landscape['rocks'][number]): void {
  const random = site.random('rocks', area.at);
  let largest = true;
  scatter(area, count, random, (at) => {
    const laid = tryBoulder(site, at, largest ? sizeMetres / 2 : boulderRadius(sizeMetres, random), random);
    largest &&= !laid;
    return laid;
  });
}

export function strewPebbles(site: Site): void {
  const { paths, sands } = site.landscape;
  const beds = [
    ...paths.flatMap((path) => piecesOf(path, PEBBLE_SPACING_METRES)).map((area) => ({ area, count: 1 })),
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
