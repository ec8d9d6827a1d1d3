import type { DescentContent, PackRules } from '../../content/descent/index.ts';
import { createRandom, nextRandom, pick, type Random, randomInteger } from '../../core/random.ts';
import { shuffled } from './chance.ts';

export const FLOOR_CELLS = 8;
export const CELL_METRES = 5;
export const FOOD_KINDS = ['apples', 'loaf', 'roast'] as const;

export interface Cell {
  column: number;
  row: number;
}

export const START_CELL: Cell = { column: 0, row: 0 };
export const EXIT_CELL: Cell = { column: FLOOR_CELLS - 1, row: FLOOR_CELLS - 1 };
const GUARDIAN_CELL: Cell = { column: FLOOR_CELLS / 2, row: FLOOR_CELLS / 2 };
/** In steps along rows and columns: no pack can see the start, and packs keep apart for as long as there is room. */
const PACK_STEPS = { fromStart: 5, apart: 4 };

/** A pack's members are numbered through the whole floor, from `firstIndex`. */
export interface Pack extends Cell {
  elite: boolean;
  members: readonly string[];
  firstIndex: number;
}

export interface FloorPlan {
  /** For what only differs in looks, such as the tiles. */
  seed: number;
  walls: (Cell & { alongRow: boolean })[];
  foods: (Cell & { kind: (typeof FOOD_KINDS)[number] })[];
  packs: Pack[];
  guardian: (Cell & { kind: string }) | null;
}

const INTERIOR: readonly Cell[] = Array.from({ length: (FLOOR_CELLS - 2) * (FLOOR_CELLS - 2) }, (_, index) => ({
  column: 1 + (index % (FLOOR_CELLS - 2)),
  row: 1 + Math.floor(index / (FLOOR_CELLS - 2)),
}));

/** The middle of a cell, as `[x, z]`. The floor is centred on the origin. */
export function middleOf({ column, row }: Cell): [x: number, z: number] {
  const middle = (index: number): number => (index + 0.5 - FLOOR_CELLS / 2) * CELL_METRES;
  return [middle(column), middle(row)];
}

/** The floor at a depth. It follows from the seed and the depth alone. */
export function planFloor(rules: DescentContent, seed: number, depth: number): FloorPlan {
  const random = createRandom(seed, `floor ${depth}`);
  const guardian = guardianAt(rules, depth);
  const free = shuffled(random, INTERIOR).filter((cell) => !guardian || stepsBetween(cell, guardian) > 0);
  const packs = placePacks(random, rules, depth, free);
  const walls = free
    .splice(0, randomInteger(random, ...rules.walls))
    .map((cell) => ({ ...cell, alongRow: nextRandom(random) < 0.5 }));
  const foods = free
    .splice(0, randomInteger(random, ...rules.foods))
    .map((cell) => ({ ...cell, kind: pick(random, FOOD_KINDS) }));
  return { seed: random.state, walls, foods, packs, guardian };
}

function guardianAt({ guardianEvery, guardians }: DescentContent, depth: number): FloorPlan['guardian'] {
  if (depth % guardianEvery !== 0) return null;
  return { ...GUARDIAN_CELL, kind: guardians[(depth / guardianEvery - 1) % guardians.length] };
}

/** Takes the packs' cells out of `free`. */
function placePacks(random: Random, rules: DescentContent, depth: number, free: Cell[]): Pack[] {
  const due = (all: readonly PackRules[]): PackRules[] =>
    shuffled(random, all).filter(({ fromDepth }) => fromDepth <= depth);
  const [plain] = due(rules.plainPacks);
  const elites = due(rules.elitePacks);
  const eliteCount = 31 - Math.clz32(depth);
  const packs: Pack[] = [];
  for (let rank = 0, firstIndex = 0; rank <= eliteCount; rank++) {
    const { members } = rank === 0 ? plain : elites[(rank - 1) % elites.length];
    const [cell] = free.splice(roomiest(free, packs), 1);
    packs.push({ ...cell, elite: rank > 0, members, firstIndex });
    firstIndex += members.length;
  }
  return packs;
}

/** The index of the first cell that is as far from the packs as any need be. */
function roomiest(free: readonly Cell[], packs: readonly Cell[]): number {
  const rooms = free.map((cell) =>
    stepsBetween(cell, START_CELL) < PACK_STEPS.fromStart
      ? -1
      : Math.min(PACK_STEPS.apart, ...packs.map((pack) => stepsBetween(cell, pack))),
  );
  return rooms.indexOf(Math.max(...rooms));
}

function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
}
