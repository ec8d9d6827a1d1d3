import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { type Level, positionOf, type Standing } from '../../content/level.ts';
import type { PackedNavmesh } from '../../content/navmesh.ts';
import { type PropKinds, type PropRules, propsOf } from '../../content/placed-props.ts';
import { ContentError } from '../../content/problems.ts';
import { type Solid, WADING_METRES } from '../../content/solids.ts';
import { Access } from './access.ts';
import type { GroundPlan } from './ground-plan.ts';
import { floatingFault, traitFault } from './props.ts';
import type { Traveller } from './reach.ts';

/** An object counts as buried if this much of it is, and as floating if it is this far above what is under it. */
const SLACK_METRES = 0.35;
/** Half the width over which the slope under an object is judged. */
const FOOT_METRES = 0.4;
const OUT_OF_REACH = 'is out of reach from the start, even by climbing, gliding and swimming';

export interface BakedGround {
  heightfield: Heightfield;
  solids: readonly Solid[];
  navmesh: PackedNavmesh;
}

/** Refuses a level in which something placed is buried, floating or out of the hero's reach, naming each such thing. */
export function checkPlacement(
  file: string,
  level: Level,
  ground: BakedGround,
  hero: Traveller,
  kinds: PropKinds,
  plan: GroundPlan,
): void {
  const access = new Access(level, ground.heightfield, plan, hero);
  if (!access.isWalkable(level.start.at))
    throw new ContentError([`${file}: start.at: There is ${unwalkable(level.start.at)}`]);

  const outOfReach = (at: [number, number], upMetres = 0): string | null =>
    access.canReach(at, upMetres) ? null : OUT_OF_REACH;
  const standingFault = (thing: Standing): string | null =>
    restingFault(thing, level, ground.heightfield, plan) ?? outOfReach(thing.at, thing.elevationMetres);
  const propFault = (prop: PropRules): string | null => {
    const { hovering, floating } = prop.traits;
    if (!hovering && !floating) return standingFault(prop);
    return (hovering ? null : floatingFault(prop, level, ground)) ?? outOfReach(prop.at, prop.elevationMetres);
  };
  const worded = (field: string, { kind, id }: { kind: string; id: string }, fault: string | null): string[] =>
    fault ? [`${file}: ${field}: The ${kind} "${id}" ${fault}`] : [];

  const problems = [
    ...level.camps.flatMap(({ id, at }, index) =>
      worded(
        `camps[${index}].at`,
        { kind: 'camp', id },
        access.isWalkable(at) ? outOfReach(at) : `has ${unwalkable(at)}`,
      ),
    ),
    ...level.objects.flatMap((object, index) => worded(`objects[${index}].at`, object, standingFault(object))),
    ...propsOf(level, kinds).flatMap((prop, index) =>
      index < level.props.length
        ? worded(`props[${index}]`, prop, traitFault(prop) ?? propFault(prop))
        : worded(`objects[${level.objects.findIndex(({ id }) => id === prop.id)}]`, prop, traitFault(prop)),
    ),
  ];
  if (problems.length > 0) throw new ContentError(problems);
}

function unwalkable(at: number[]): string {
  return `no walkable ground at ${at.join(', ')}: it is too steep, under water or inside a solid`;
}

function restingFault(
  object: Standing,
  { landscape }: Level,
  heightfield: Heightfield,
  plan: GroundPlan,
): string | null {
  const { x, y, z } = positionOf(object, heightfield);
  const isOwn = (solid: Solid): boolean =>
    solid.shape !== 'hull' && Math.hypot(solid.base[0] - x, solid.base[1] - y, solid.base[2] - z) < 0.02;
  const spans = plan.spansAt(x, z).filter(({ solid }) => !isOwn(solid));
  const metres = (value: number): string => `${value.toFixed(1)} m`;

  const cover = spans.find(({ bottom, top }) => bottom < y + SLACK_METRES && top > y + SLACK_METRES);
  if (cover) return `is buried in a solid whose top is ${metres(cover.top - y)} above its foot`;
  if (y < landscape.waterLevelMetres - WADING_METRES)
    return `is buried under ${metres(landscape.waterLevelMetres - y)} of water`;
  const uphill = Math.max(
    ...[-FOOT_METRES, FOOT_METRES].flatMap((step) => [
      heightAt(heightfield, x + step, z),
      heightAt(heightfield, x, z + step),
    ]),
  );
  if (uphill > y + SLACK_METRES) return 'is buried in the side of a steep slope';
  const support = Math.max(
    heightAt(heightfield, x, z),
    ...spans.map(({ top }) => top).filter((top) => top <= y + SLACK_METRES),
  );
  return y - support > SLACK_METRES ? `is floating ${metres(y - support)} above what is under it` : null;
}
