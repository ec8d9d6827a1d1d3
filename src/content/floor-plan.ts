import { clamp, lerp } from '../core/maths.ts';
import { memoised } from '../core/memo.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Feature, FeatureOf, Interior, Rectangle, Room } from './interior.ts';
import type { Complaint } from './problems.ts';

/** A rectangle by its sides. North is -z. */
export interface Extent {
  west: number;
  east: number;
  north: number;
  south: number;
}

/** A flight of stairs, which rises from its foot along `way`. */
export interface Flight extends Extent {
  way: readonly [x: number, z: number];
  footMetres: number;
  headMetres: number;
}

/** A square metre that is not rock. Those that are alike are one object. */
export interface Cell {
  kind: 'floor' | 'doorway' | 'chasm' | 'stairs';
  /** Of stairs, their foot; of a chasm, the surface of what fills it. */
  floorMetres: number;
  ceilingMetres: number;
  /** `null` in a passage through rock. */
  room: Room | null;
  flight: Flight | null;
}

export const WAYS = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] } as const;
/** Rock this thick is kept round the rooms. */
export const ROCK_METRES = 2;
const STEEPEST_STAIRS = 0.75;
const STAIR_HEADROOM_METRES = 4;
/** How far into a chasm's fill a body sinks before it is lost. */
const SINKING_METRES = 0.6;

export function extentOf({ from, to }: Rectangle): Extent {
  const [west, east] = [Math.min(from[0], to[0]), Math.max(from[0], to[0])];
  return { west, east, north: Math.min(from[1], to[1]), south: Math.max(from[1], to[1]) };
}

/** The north-west corner of each square metre. */
export function* squaresOf({ west, east, north, south }: Extent): Generator<[x: number, z: number]> {
  for (let z = north; z < south; z++) for (let x = west; x < east; x++) yield [x, z];
}

export function grown({ west, east, north, south }: Extent, metres: number): Extent {
  return { west: west - metres, east: east + metres, north: north - metres, south: south + metres };
}

/** The height of a cell's floor at a point on it or on its edge. */
export function floorOf({ floorMetres, flight }: Cell, x: number, z: number): number {
  if (!flight) return floorMetres;
  const { west, east, north, south, way } = flight;
  const along = (way[0] * (2 * x - west - east)) / (east - west) + (way[1] * (2 * z - north - south)) / (south - north);
  return lerp(flight.footMetres, flight.headMetres, clamp(along / 2 + 0.5, 0, 1));
}

/** An interior as a grid of square metres. */
export class FloorPlan {
  /** It includes the rock round the rooms. */
  readonly extent: Extent;
  readonly flights: Flight[] = [];
  /** What is wrong with the interior, by paths within it. */
  readonly faults: Complaint[] = [];
  private readonly cells: (Cell | null)[];

  constructor({ rooms, features }: Interior) {
    const extents = [...rooms, ...features.filter(isPassage)].map(extentOf);
    const utmost = (pick: (...values: number[]) => number, side: keyof Extent): number =>
      pick(...extents.map((extent) => extent[side]));
    const [west, north] = [utmost(Math.min, 'west'), utmost(Math.min, 'north')];
    this.extent = grown({ west, north, east: utmost(Math.max, 'east'), south: utmost(Math.max, 'south') }, ROCK_METRES);
    this.cells = Array.from(squaresOf(this.extent), () => null);
    const note = (list: string, index: number, message: string | null): void => {
      if (message) this.faults.push({ path: [list, index], message });
    };
    for (const [index, room] of rooms.entries()) note('rooms', index, flatFault(room) ?? this.dig(room));
    for (const [index, feature] of features.entries()) note('features', index, this.add(feature));
  }

  /** `null` in rock. */
  cellAt(x: number, z: number): Cell | null {
    const { west, east, north, south } = this.extent;
    if (!(x >= west && x < east && z >= north && z < south)) return null;
    return this.cells[(Math.floor(z) - north) * (east - west) + Math.floor(x) - west];
  }

  /** Infinitely high in rock. */
  floorAt(x: number, z: number): number {
    const cell = this.cellAt(x, z);
    return cell ? floorOf(cell, x, z) : Infinity;
  }

  /** Infinitely low in rock. */
  ceilingAt(x: number, z: number): number {
    return this.cellAt(x, z)?.ceilingMetres ?? -Infinity;
  }

  roomAt(x: number, z: number): Room | null {
    return this.cellAt(x, z)?.room ?? null;
  }

  /** Whether a point has sunk into a chasm. */
  swallows({ x, y, z }: Vec3): boolean {
    const cell = this.cellAt(x, z);
    return cell?.kind === 'chasm' && y < cell.floorMetres - SINKING_METRES;
  }

  private dig(room: Room): null {
    const { floorMetres, heightMetres } = room;
    const cell: Cell = { kind: 'floor', floorMetres, ceilingMetres: floorMetres + heightMetres, room, flight: null };
    this.recut(room, () => cell);
    return null;
  }

  /** Returns what is wrong with it, if anything. */
  private add(feature: Feature): string | null {
    if ('at' in feature) return this.cellAt(...feature.at) ? null : `This ${feature.kind} stands in rock`;
    if (feature.kind === 'railing' || feature.kind === 'grille') return this.lineFault(feature);
    const fault = flatFault(feature);
    if (fault) return fault;
    if (feature.kind === 'doorway') return this.pierce(feature);
    if (feature.kind === 'stairs') return this.raiseStairs(feature);
    const covered = this.cellsIn(extentOf(feature));
    if (covered.length === 0) return `This ${feature.kind} is in no room`;
    if ('floorMetres' in feature && covered.some((cell) => cell.ceilingMetres <= feature.floorMetres))
      return `This ${feature.kind} is not under the ceiling`;
    if (feature.kind === 'wall') this.recut(feature, () => null);
    if (feature.kind === 'ledge' || feature.kind === 'basin')
      this.recut(feature, (cell) => cell && { ...cell, kind: 'floor', floorMetres: feature.floorMetres, flight: null });
    if (feature.kind === 'chasm') {
      const floorMetres = Math.min(...covered.map((cell) => cell.floorMetres)) - feature.depthMetres;
      this.recut(feature, (cell) => cell && { ...cell, kind: 'chasm', floorMetres, flight: null });
    }
    return null;
  }

  private lineFault({ kind, from, to }: FeatureOf<'railing' | 'grille'>): string | null {
    if (from[0] === to[0] && from[1] === to[1]) return `This ${kind} has no length`;
    return this.cellAt((from[0] + to[0]) / 2, (from[1] + to[1]) / 2) ? null : `This ${kind} stands in rock`;
  }

  private pierce(doorway: FeatureOf<'doorway'>): string | null {
    const touched = this.cellsIn(grown(extentOf(doorway), 1)).filter(({ kind }) => kind !== 'chasm');
    if (touched.length === 0) return 'This doorway touches no floor';
    const floorMetres = doorway.floorMetres ?? Math.max(...touched.map((cell) => cell.floorMetres));
    const ceilingMetres = floorMetres + doorway.heightMetres;
    this.recut(doorway, (cell) => cell ?? { kind: 'doorway', floorMetres, ceilingMetres, room: null, flight: null });
    return null;
  }

  private raiseStairs(stairs: FeatureOf<'stairs'>): string | null {
    const extent = extentOf(stairs);
    const { west, east, north, south } = extent;
    const way = WAYS[stairs.up];
    const runMetres = way[0] ? east - west : south - north;
    const [foot, head] = [-1, 1].map((end) => {
      const beyond = (end * (runMetres + 1)) / 2;
      return this.cellAt((west + east) / 2 + way[0] * beyond, (north + south) / 2 + way[1] * beyond);
    });
    if (!foot || !head) return `These stairs have rock at their ${foot ? 'head' : 'foot'}`;
    if (foot.kind === 'chasm' || head.kind === 'chasm') return 'These stairs end in a chasm';
    const [footMetres, headMetres] = [foot.flight?.headMetres ?? foot.floorMetres, head.floorMetres];
    if (headMetres <= footMetres) return `The floor to the ${stairs.up} of these stairs is no higher than their foot`;
    if (headMetres - footMetres > runMetres * STEEPEST_STAIRS)
      return `These stairs rise ${headMetres - footMetres} m in ${runMetres} m; the limit is ${STEEPEST_STAIRS} m in each`;
    const flight = { ...extent, way, footMetres, headMetres };
    this.flights.push(flight);
    this.recut(stairs, (cell) => {
      const ceilingMetres = cell?.ceilingMetres ?? headMetres + STAIR_HEADROOM_METRES;
      return { kind: 'stairs', floorMetres: footMetres, ceilingMetres, room: cell?.room ?? null, flight };
    });
    return null;
  }

  /** Each unlike cell within a rectangle. */
  cellsIn(extent: Extent): Cell[] {
    return [...new Set(Array.from(squaresOf(extent), ([x, z]) => this.cellAt(x, z)))].filter((cell) => cell !== null);
  }

  private recut(rectangle: Rectangle, change: (cell: Cell | null) => Cell | null): void {
    const { west, east, north, south } = this.extent;
    const changed = new Map<Cell | null, Cell | null>();
    for (const [x, z] of squaresOf(extentOf(rectangle))) {
      if (x < west || x >= east || z < north || z >= south) continue;
      const index = (z - north) * (east - west) + x - west;
      const before = this.cells[index];
      if (!changed.has(before)) changed.set(before, change(before));
      this.cells[index] = changed.get(before) ?? null;
    }
  }
}

function isPassage(feature: Feature): feature is FeatureOf<'doorway' | 'stairs'> {
  return feature.kind === 'doorway' || feature.kind === 'stairs';
}

function flatFault({ from, to }: Rectangle): string | null {
  return from[0] === to[0] || from[1] === to[1] ? 'Make "from" and "to" opposite corners, apart in both x and z' : null;
}

/** An interior's plan, which is drawn once. */
export const planOf = memoised((interior: Interior): FloorPlan => new FloorPlan(interior));
