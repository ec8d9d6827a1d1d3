import { Color, Vector3 } from 'three';
import type { Plant } from '../../content/landscape.ts';
import { regionAt } from '../../content/regions.ts';
import { radians, TAU } from '../../core/maths.ts';
import { nextRandom, pick, type Random, randomBetween } from '../../core/random.ts';
import type { Spot } from './areas.ts';
import { roundTo } from './shapes/mesh-builder.ts';
import { CAP_CORNERS } from './shapes/wildwood.ts';
import { type Site, yawTurn } from './site.ts';
import { SPECIES } from './species.ts';

const DRY_METRES = 1;
/** The most that the ground may rise across the 3 m round a scattered plant. */
const MAX_RISE_METRES = 2.2;
/** Plants come in few turns and widths, which nobody sees and which halves their download. */
const TURNS = 16;
const WIDTHS = [0.85, 0.95, 1.05];

function plant(site: Site, kind: Plant, at: Spot, heightMetres: number, yaw: number): void {
  const { colours, parts, stem, room } = SPECIES[kind];
  const random = site.random('plant', at);
  const colour = new Color(pick(random, colours));
  const width = heightMetres * pick(random, WIDTHS);
  const ground = site.heightAt(at);
  for (const { shape, scale = 1, girth = 1, lift = 0, tint } of parts) {
    const pose = {
      position: new Vector3(at[0], roundTo(16, ground + lift * heightMetres), at[1]),
      turn: yawTurn(yaw),
      size: new Vector3(width * girth, heightMetres, width * girth).multiplyScalar(scale),
    };
    site.place(shape, pose, tint ? new Color(...tint) : colour);
    if (shape === 'toadstool') site.addHull(CAP_CORNERS, pose);
  }
  site.claim({ at, radiusMetres: heightMetres * room });
  if (!stem) return;
  const base: [number, number, number] = [at[0], ground - 1, at[1]];
  site.solids.push({ shape: 'cylinder', base, radius: stem.radius * width, height: stem.height * heightMetres + 1 });
}

/** Trees placed by hand stand where they are told. */
export function plantTrees(site: Site): void {
  for (const { plant: kind, at, heightMetres, yawDegrees } of site.landscape.trees) {
    plant(site, kind, at, heightMetres, radians(yawDegrees));
  }
}

/** Plants one of some kinds, if the ground suits it and there is room. */
export function tryPlanting(site: Site, kinds: readonly Plant[], [x, z]: Spot, random: Random): boolean {
  const at: Spot = [roundTo(4, x), roundTo(4, z)];
  const kind = pick(random, kinds);
  const { heightMetres, hardy, stem } = SPECIES[kind];
  const height = roundTo(stem ? 2 : 8, randomBetween(random, ...heightMetres));
  const { low, high } = site.heightsRound(at, 1.5);
  if (low < site.landscape.waterLevelMetres + DRY_METRES || high - low > MAX_RISE_METRES) return false;
  const sandy = site.ground.metresFrom('sand', at) <= 1 || regionAt(site.landscape, x, z)?.biome === 'desert';
  if ((sandy && !hardy) || !site.isFree(at, stem ? 2.2 : 0.8)) return false;
  plant(site, kind, at, height, (Math.floor(nextRandom(random) * TURNS) / TURNS) * TAU);
  return true;
}
