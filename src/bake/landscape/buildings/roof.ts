import { radians } from '../../../core/maths.ts';
import type { Triple } from '../../../core/vector.ts';
import type { Spot } from '../areas.ts';
import { type Joiner, pairs, SIGNS, upTo } from './joiner.ts';
import { BEAM, GOLD, type Stuff, stuff } from './stuffs.ts';

/** Gentle enough for the hero to stand on. */
export const ROOF_GRADIENT = Math.tan(radians(44));
const TIER_METRES = 1.3;
/** How far the middle of a slope dips, as a share of its run. It gives the eaves their flare. */
const SAG = 0.05;

/** Two slopes whose ridge runs along x, over walls whose tops are at y = 0. */
export interface Roof {
  /** Of the walls, along the ridge and across it. */
  length: number;
  span: number;
  overhang: number;
  colour: string;
  /** What fills the triangle at each end. */
  gable: Stuff;
}

const thicknessOf = ({ span }: Roof): number => Math.min(0.1 + span * 0.025, 0.24);

/** The height of the tiles at a distance from the ridge, were they straight. */
export function roofHeight(roof: Roof, fromRidge: number): number {
  return (roof.span / 2 - fromRidge) * ROOF_GRADIENT + thicknessOf(roof) * 1.4 + roof.span * SAG * 0.25;
}

/** The corners of its ridge and eaves, for a collider. */
export function roofCorners(roof: Roof): Triple[] {
  const run = roof.span / 2 + roof.overhang;
  return SIGNS.flatMap((end) =>
    [-run, 0, run].map(
      (z): Triple => [end * (roof.length / 2 + roof.overhang), roofHeight(roof, Math.abs(z)) - run * SAG * 0.4, z],
    ),
  );
}

export function buildRoof(joiner: Joiner, roof: Roof): void {
  const { length, span, overhang, colour, gable } = roof;
  const run = span / 2 + overhang;
  const [reach, thickness] = [length + overhang * 2, thicknessOf(roof)];
  const tiers = Math.max(Math.round(run / TIER_METRES), 1);
  const line = upTo(tiers + 1).map((step): Spot => {
    const z = run * (1 - step / tiers);
    return [roofHeight(roof, z) - thickness * 0.7 - Math.sin((Math.PI * step) / tiers) * run * SAG, -z];
  });
  for (const side of joiner.around(2)) {
    for (const [[lowY, lowZ], [highY, highZ]] of pairs(line)) {
      // Each tier laps the one below.
      side.beam([0, lowY + 0.04, lowZ - 0.1], [0, highY, highZ], [reach - 0.1, thickness], stuff('tiles', colour));
      for (const x of SIGNS.map((end) => (end * reach) / 2))
        side.beam([x, lowY - 0.03, lowZ - 0.12], [x, highY, highZ + 0.03], [0.16, thickness * 1.6], BEAM);
    }
    side.box([0, line[0][0] - thickness * 0.6, -run + 0.02], [reach - 0.1, thickness * 0.8, 0.14], BEAM);
  }
  const ridge = roofHeight(roof, 0);
  joiner.box([0, ridge - 0.03, 0], [reach + 0.34, thickness * 1.3, thickness * 1.5], BEAM);
  joiner.post([0, 0, 0], [length, (span / 2) * ROOF_GRADIENT, span], gable, { top: [1, 0] });
}

/** A flared cone whose eaves are at y = 0, with a gilt point. */
export function buildSpireRoof(joiner: Joiner, radius: number, height: number, colour: string): void {
  const profile: Spot[] = [
    [radius, 0],
    [radius * 0.62, height * 0.22],
    [radius * 0.28, height * 0.56],
    [radius * 0.02, height],
  ];
  joiner.lathe(profile, stuff('tiles', colour), { solid: true });
  joiner.drum([0, -radius * 0.06, 0], radius * 0.97, radius * 0.06, BEAM);
  joiner.ball([0, height, 0], radius * 0.16, GOLD);
  joiner.drum([0, height, 0], radius * 0.035, radius * 0.4, GOLD, { top: 0, solid: true });
}
