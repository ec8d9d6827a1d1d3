import type { Content, LoadedLevel } from '../../content/content.ts';
import { DESCENT_LEVEL } from '../../content/descent/index.ts';
import type { PowerRule } from '../../content/descent/power.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { LONG_AGO_TICK } from '../combat/body.ts';
import type { Progress } from '../progress.ts';
import { BOARD, planBoard, type Tile } from './board-plan.ts';
import { EXIT_CELL, type FloorPlan, middleOf, planFloor } from './floor-plan.ts';
import type { DescentProgress, Run } from './progress.ts';

/** Where the threshold's stair is, in the board's chamber. */
const THRESHOLD_STAIR = { x: BOARD.x, z: -4 };

export interface Food {
  kind: FloorPlan['foods'][number]['kind'];
  position: Vec3;
  eatenTick: number | null;
}

/** One rule of a boon or a curse that is held. */
export interface Spark {
  id: string;
  rules: PowerRule;
  readyTick: number;
  /** Its trigger has come in this tick, at `place` if it is `aimed`. */
  due: 'no' | 'unaimed' | 'aimed';
  place: Vec3;
}

/** What a tile gave, for as long as the player is told of it. */
export interface Gift {
  kind: 'chest' | 'rest' | 'curse';
  embers: number;
  /** The curse laid or lifted, or ''. */
  curse: string;
}

export interface BoardState {
  tiles: Tile[];
  /** The player is waited for at `ready`, `fork` and `offer`. */
  phase: 'ready' | 'rolling' | 'walking' | 'fork' | 'landed' | 'offer' | 'done';
  phaseTick: number;
  /** The tile that the piece stands on or is heading for. */
  goal: number;
  /** The last throw, or 0, and when it was made. */
  face: number;
  rolledTick: number;
  /** The tiles that the throw could end on. */
  landings: number[];
  gift: Gift | null;
}

export interface DescentState {
  stage: 'outside' | 'threshold' | 'floor' | 'board';
  /** 0 with no run under way. */
  depth: number;
  floorSeed: number;
  pure: boolean;
  /** The way down. */
  stair: { position: Vec3; openedTick: number | null; isTrodden: boolean };
  foods: Food[];
  packsLeft: number;
  packFellTick: number;
  /** A guardian comes when the packs have fallen. */
  guardian: 'none' | 'coming' | 'here' | 'fallen';
  guardianId: number;
  /** The ids of the floor's monsters, by their index in its plan; 0 for one that fell on an earlier visit. */
  monsterIds: number[];
  sparks: Spark[];
  board: BoardState | null;
  /** When the level is to be entered anew, since progress has moved on from this stage. */
  leavingTick: number | null;
}

/** The run that the Descent's level shows, or `null` at the threshold. */
export function activeRun({ run }: DescentProgress): Run | null {
  return run && !run.suspended ? run : null;
}

export function createDescentState(content: Content, level: LoadedLevel, progress: Progress): DescentState {
  const isInside = level.name === DESCENT_LEVEL;
  const run = isInside ? activeRun(progress.descent) : null;
  const state: DescentState = {
    stage: run?.stage ?? (isInside ? 'threshold' : 'outside'),
    depth: run?.depth ?? 0,
    floorSeed: 0,
    pure: run?.pure ?? false,
    stair: { position: vec3(THRESHOLD_STAIR.x, 0, THRESHOLD_STAIR.z), openedTick: LONG_AGO_TICK, isTrodden: false },
    foods: [],
    packsLeft: 0,
    packFellTick: 0,
    guardian: 'none',
    guardianId: 0,
    monsterIds: [],
    sparks: [],
    board: null,
    leavingTick: null,
  };
  if (run?.stage === 'floor') setFloor(state, planFloor(content.descent, run.seed, run.depth), run, level.camps.length);
  else if (run) setBoard(state, planBoard(content.descent, run.seed, run.depth), run);
  return state;
}

function setFloor(state: DescentState, plan: FloorPlan, { floor }: Run, packsLeft: number): void {
  const groundAt = ([x, z]: [number, number]): Vec3 => vec3(x, 0, z);
  state.floorSeed = plan.seed;
  state.packsLeft = packsLeft;
  if (plan.guardian) state.guardian = floor.guardianFallen ? 'fallen' : 'coming';
  state.stair.position = groundAt(middleOf(EXIT_CELL));
  if (packsLeft > 0 || state.guardian === 'coming') state.stair.openedTick = null;
  state.monsterIds = plan.packs.flatMap(({ members }) => members.map(() => 0));
  state.foods = plan.foods.map((food, index) => ({
    kind: food.kind,
    position: groundAt(middleOf(food)),
    eatenTick: floor.eaten.includes(index) ? LONG_AGO_TICK : null,
  }));
}

function setBoard(state: DescentState, tiles: Tile[], run: Run): void {
  state.stair.position = { ...tiles[tiles.length - 1].position };
  state.board = {
    tiles,
    phase: 'ready',
    phaseTick: 0,
    goal: tileOf(tiles, run),
    face: 0,
    rolledTick: LONG_AGO_TICK,
    landings: [],
    gift: null,
  };
}

/** The index of the tile that the piece last reached. A save from a build with other boards may name one beyond the end. */
export function tileOf(tiles: readonly Tile[], { board }: Run): number {
  return board.tile < tiles.length - 1 ? board.tile : 0;
}
