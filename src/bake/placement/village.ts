import { heightAt } from '../../content/heightfield.ts';
import type { Level } from '../../content/level.ts';
import { ContentError } from '../../content/problems.ts';
import { pointsOf } from '../../content/village/walks.ts';
import { GroundPlan } from './ground-plan.ts';
import type { BakedGround } from './index.ts';

const ON_MESH_METRES = 0.1;
/** A post may be behind a counter, where the navmesh does not go, but the hero must be able to come this near. */
const POST_METRES = 2.4;
/** Nothing solid may cross a post between these heights. */
const BODY_METRES = { from: 0.9, to: 1.7 };

/** Refuses a level with a curve that leaves the navmesh, or a post that is in a wall or far from walkable ground. */
export function checkVillagePlacement(
  file: string,
  { village }: Level,
  ground: BakedGround,
  plan = new GroundPlan(ground.solids, ground.navmesh),
): void {
  if (village.people.length + village.nodes.length === 0) return;
  const isOffMesh = (x: number, z: number, metres = ON_MESH_METRES): boolean =>
    plan.componentsNear(x, z, metres).length === 0;
  const isInSolid = (x: number, z: number): boolean => {
    const y = heightAt(ground.heightfield, x, z);
    return plan.spansAt(x, z).some(({ bottom, top }) => bottom < y + BODY_METRES.from && top > y + BODY_METRES.to);
  };
  const problems = [
    ...village.nodes.flatMap(({ id, at }, index) =>
      isOffMesh(...at) ? `nodes[${index}].at: The node "${id}" is not on walkable ground` : [],
    ),
    ...village.curves.flatMap((curve, index) => {
      const stray = pointsOf(village, curve).find(({ x, z }) => isOffMesh(x, z));
      if (!stray) return [];
      const place = `${stray.x.toFixed(1)}, ${stray.z.toFixed(1)}`;
      return `curves[${index}]: The curve from "${curve.from}" to "${curve.to}" leaves walkable ground at ${place}`;
    }),
    ...village.people.flatMap(({ kind, at }, index) => {
      const fault =
        at &&
        (isOffMesh(...at, POST_METRES) ? 'has no walkable ground near it' : isInSolid(...at) && 'is inside a solid');
      return fault ? `people[${index}].at: The post of "${kind}" ${fault}` : [];
    }),
  ];
  if (problems.length > 0) throw new ContentError(problems.map((problem) => `${file}: village.${problem}`));
}
