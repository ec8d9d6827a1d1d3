import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { type Level, positionOf, type Standing } from '../../content/level.ts';
import type { NavmeshData } from '../../content/navmesh.ts';
import { type PropKinds, propsOf } from '../../content/placed-props.ts';
import { ContentError } from '../../content/problems.ts';
import { type Solid, WADING_METRES } from '../../content/solids.ts';
import type { GroundPlan } from './ground-plan.ts';
import { floatingFault, traitFault } from './props.ts';
import { Reach, type Traveller } from './reach.ts';

const WALKABLE_WITHIN_METRES = 2;
/** An object counts as buried if this much of it is, and as floating if it is this far above what is under it. */
const SLACK_METRES = 0.35;
/** Half the width over which the slope under an object is judged. */
const FOOT_METRES = 0.4;
const OUT_OF_REACH = 'is out of reach from the start, even by climbing, gliding and swimming';

export interface BakedGround {
  heightfield: Heightfield;
  solids: readonly Solid[];
  navmesh: NavmeshData;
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
  const walkableNear = ([x, z]: [number, number]): number[] => plan.componentsNear(x, z, WALKABLE_WITHIN_METRES);
  const unwalkable = (at: number[]): string =>
    `no walkable ground at ${at.join(', ')}: it is too steep, under water or inside a solid`;
  const home = walkableNear(level.start.at);
  if (home.length === 0) throw new ContentError([`${file}: start.at: There is ${unwalkable(level.start.at)}`]);

  let reach: Reach | undefined;
  const canReach = (at: [number, number], upMetres: number): boolean => {
    // Its mechanisms are the way about a shrine, and the terrain says nothing of them.
    if (level.shrine) return true;
    if (upMetres === 0 && walkableNear(at).some((component) => home.includes(component))) return true;
    reach ??= new Reach(ground.heightfield, level.landscape.waterLevelMetres, hero, plan.cornersOf(home));
    return reach.reaches(...at, upMetres);
  };

  const problems = [
    ...level.camps.map(({ id, at }, index) => {
      const fault = walkableNear(at).length === 0 ? `has ${unwalkable(at)}` : !canReach(at, 0) && OUT_OF_REACH;
      return fault && `${file}: camps[${index}].at: The camp "${id}" ${fault}`;
    }),
    ...level.objects.map((object, index) => {
      const fault =
        restingFault(object, level, ground.heightfield, plan) ??
        (!canReach(object.at, object.elevationMetres) && OUT_OF_REACH);
      return fault && `${file}: objects[${index}].at: The ${object.kind} "${object.id}" ${fault}`;
    }),
    ...propsOf(level, kinds).map((prop, index) => {
      const isPlaced = index < level.props.length;
      const resting = (): string | null =>
        prop.traits.hovering
          ? null
          : prop.traits.floating
            ? floatingFault(prop, level, ground)
            : restingFault(prop, level, ground.heightfield, plan);
      const fault =
        traitFault(prop) ?? (isPlaced && (resting() ?? (!canReach(prop.at, prop.elevationMetres) && OUT_OF_REACH)));
      const field = isPlaced ? `props[${index}]` : `objects[${level.objects.findIndex(({ id }) => id === prop.id)}]`;
      return fault && `${file}: ${field}: The ${prop.kind} "${prop.id}" ${fault}`;
    }),
  ].filter((problem) => problem !== false);
  if (problems.length > 0) throw new ContentError(problems);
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
