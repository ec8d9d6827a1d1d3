import { encodeNavmesh, packNavmesh } from '../../content/navmesh.ts';
import { allOrProblems } from '../../content/problems.ts';
import { keepIndoors } from '../interior/navmesh.ts';
import type { LevelJob } from '../level.ts';
import { clearingsOf } from '../placement/footprints.ts';
import { GroundPlan } from '../placement/ground-plan.ts';
import { type BakedGround, checkPlacement } from '../placement/index.ts';
import { checkVillagePlacement } from '../placement/village.ts';
import { stitch } from './stitch.ts';

/** The navmesh's file. What is placed is checked against it here, so that a level which has passed is not checked again. */
export async function finishNavmesh(
  { file, level, hero, props }: LevelJob,
  { heightfield, solids }: Omit<BakedGround, 'navmesh'>,
  tilesFile: Uint8Array,
): Promise<Uint8Array> {
  const { interior } = level.landscape;
  const whole = stitch(tilesFile, heightfield, clearingsOf(level, props));
  const navmesh = interior ? keepIndoors(interior, whole) : whole;
  const ground = { heightfield, solids, navmesh: packNavmesh(navmesh) };
  const plan = new GroundPlan(solids, ground.navmesh);
  const checks = [
    () => checkPlacement(file, level, ground, hero, props, plan),
    () => checkVillagePlacement(file, level, ground, plan),
  ];
  await allOrProblems(checks.map(async (check) => check()));
  return encodeNavmesh(navmesh);
}
