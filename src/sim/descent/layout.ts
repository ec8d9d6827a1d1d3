import { type Camp, MAX_MONSTER_LEVEL } from '../../content/camp.ts';
import type { Content, LoadedLevel } from '../../content/content.ts';
import { DESCENT_LEVEL, type DescentContent } from '../../content/descent/index.ts';
import { barriersOf } from '../../content/placed-props.ts';
import { type PlacedProp, placedPropSchema } from '../../content/props.ts';
import type { Modifier } from '../../content/stats.ts';
import { type Grid, gridNavmesh } from '../navigation/grid.ts';
import type { Progress } from '../progress.ts';
import { planBoard } from './board-plan.ts';
import { CELL_METRES, FLOOR_CELLS, type FloorPlan, middleOf, type Pack, planFloor, START_CELL } from './floor-plan.ts';
import type { Run } from './progress.ts';
import { activeRun, tileOf } from './state.ts';

export const WALL_KIND = 'descent-wall';
const HALF_METRES = (FLOOR_CELLS * CELL_METRES) / 2;
const FLOOR_GRID: Grid = {
  from: [-HALF_METRES, -HALF_METRES],
  to: [HALF_METRES, HALF_METRES],
  cellMetres: CELL_METRES,
  marginMetres: 0.6,
};
/** The party starts this far in from the middle of its corner, which leaves the camera room behind it. */
const START_INSET_METRES = 2;
const PACK_RADIUS_METRES = 1.9;
/** A monster's strength goes about as its level plus this. */
const LEVEL_OFFSET = 7;

/** The level as it is for this progress: the Descent's shell with its floor or its board laid in it, or any other as it was. */
export function layOut(content: Content, shell: LoadedLevel, { descent }: Progress): LoadedLevel {
  const run = shell.name === DESCENT_LEVEL ? activeRun(descent) : null;
  if (!run) return shell;
  if (run.stage === 'floor') return layFloor(content, shell, run);
  const tiles = planBoard(content.descent, run.seed, run.depth);
  const { x, z } = tiles[tileOf(tiles, run)].position;
  return { ...shell, objects: [], start: { at: [x, z], yawDegrees: 0 } };
}

function layFloor(content: Content, shell: LoadedLevel, run: Run): LoadedLevel {
  const plan = planFloor(content.descent, run.seed, run.depth);
  const [x, z] = middleOf(START_CELL);
  const level: LoadedLevel = {
    ...shell,
    start: { at: [x + START_INSET_METRES, z + START_INSET_METRES], yawDegrees: 45 },
    objects: [],
    props: wallsOf(plan),
    camps: packsLeftOf(plan, run).map((pack) => campOf(pack, run, monsterLevel(content.descent, run))),
  };
  return { ...level, navmesh: gridNavmesh(FLOOR_GRID, barriersOf(level, content.props)) };
}

/** Broken walls are laid too, so that each keeps its index, and are knocked down before the first tick. */
function wallsOf({ walls }: FloorPlan): PlacedProp[] {
  return walls.map((wall, index) =>
    placedPropSchema.parse({
      kind: WALL_KIND,
      id: `wall-${index}`,
      at: middleOf(wall),
      yawDegrees: wall.alongRow ? 0 : 90,
    }),
  );
}

/** The indices in the floor's plan of a pack's members that have yet to fall. */
export function survivorsOf({ members, firstIndex }: Pack, { floor }: Run): number[] {
  return members.map((_, rank) => firstIndex + rank).filter((index) => !floor.fallen.includes(index));
}

/** These are the level's camps, in order. */
export function packsLeftOf({ packs }: FloorPlan, run: Run): Pack[] {
  return packs.filter((pack) => survivorsOf(pack, run).length > 0);
}

function campOf(pack: Pack, run: Run, level: number): Camp {
  const { members, firstIndex, elite } = pack;
  return {
    id: `pack-${firstIndex}`,
    at: middleOf(pack),
    yawDegrees: 225,
    radiusMetres: PACK_RADIUS_METRES,
    level,
    calm: false,
    members: survivorsOf(pack, run).map((index) => ({
      species: members[index - firstIndex],
      count: 1,
      elite: elite && index === firstIndex,
    })),
  };
}

/** The hero's own level on the first floor, and more above it on each after. */
export function monsterLevel({ growth }: DescentContent, { level, depth }: Pick<Run, 'level' | 'depth'>): number {
  const strength = 1 + growth.levelShare * (depth - 1);
  return Math.min(Math.round((level + LEVEL_OFFSET) * strength) - LEVEL_OFFSET, MAX_MONSTER_LEVEL);
}

/** What a depth adds to its monsters beyond their level. It compounds, so every run ends. */
export function depthModifiers({ growth }: DescentContent, depth: number): Modifier[] {
  const compounded = (scale: number): number =>
    Array<number>(depth - 1)
      .fill(scale)
      .reduce((a, b) => a * b, 1);
  return [
    { stat: 'maxHp', operation: 'multiply', value: compounded(growth.hpScale) },
    { stat: 'damage', operation: 'multiply', value: compounded(growth.damageScale) },
  ];
}
