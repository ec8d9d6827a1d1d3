import { NavMesh, Plane, Polygon, Vector3 } from 'yuka';
import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { type Barrier, findNeighbours, outlineOf, type PackedNavmesh, roundPolygon } from '../../content/navmesh.ts';
import { length2 } from '../../core/maths.ts';
import { nearestInOutline, outlineContains } from '../../core/polygon.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Terrain } from '../battlefield.ts';

const INDEX_CELL_METRES = 16;
/** Less than the headroom over any polygon, and more than the error in its rough height. */
const PROBE_METRES = 1.2;
/** A metre of height counts for this many across, so that the right layer of a bridge wins. */
const HEIGHT_WEIGHT = 2;
/** Far more than any rounding. */
const BOUNDS_SLACK_METRES = 0.01;
const NO_REGIONS: readonly (Region | null)[] = [];
const FLAT = new Plane(new Vector3(0, 1, 0));

// The first -0 that steering left in a vector's height would have the engine box every corner's 0, for 0.4 MB.
// A field that has held something other than a number keeps whole numbers as they are.
Object.assign(new Vector3(), { y: null });

/** A polygon of the navmesh, flattened to height 0: Yuka's tests assume flat polygons, which Recast's are not. */
export class Region extends Polygon {
  declare plane: Plane;
  /** The region beyond each side, from corner `i` to the next. */
  beyond = NO_REGIONS;
  /** Rough heights of the corners, where a solid is underfoot or overhead. */
  raisedHeights: number[] | null = null;
  /** How many closed barriers stand on it. */
  barriers = 0;
  /** Regions with the same label can be walked between. */
  component = -1;

  constructor(
    readonly index: number,
    readonly corners: Vector3[],
  ) {
    super();
    this.plane = FLAT;
  }

  /** Sets `out` to the mean of its corners. */
  findMiddle<Point extends Vec3>(out: Point): Point {
    const { corners } = this;
    out.x = out.y = out.z = 0;
    for (let i = 0; i < corners.length; i++) {
      out.x += corners[i].x;
      out.z += corners[i].z;
    }
    out.x /= corners.length;
    out.z /= corners.length;
    return out;
  }

  /** The region that a walker gets to through a side. One caught under a barrier can still walk out. */
  through(side: number): Region | null {
    const other = this.beyond[side];
    return other && (other.barriers === 0 || this.barriers > 0) ? other : null;
  }
}

// Half-edges for a whole island would take 13 MB, so a region's are made when one of Yuka's own methods asks.
Object.defineProperty(Region.prototype, 'edge', {
  get(this: Region) {
    const { edge } = new Polygon().fromContour(this.corners);
    Object.defineProperty(this, 'edge', { value: edge });
    return edge;
  },
  set() {},
});

// Kept, the middles would be a tenth of all the objects that a full collection has to visit.
Object.defineProperty(Region.prototype, 'centroid', {
  get(this: Region) {
    return this.findMiddle(new Vector3());
  },
  set() {},
});

/** The regions under a barrier. */
export interface Cut {
  readonly regions: readonly Region[];
  open: boolean;
}

/** A point on the navmesh. */
export interface Spot {
  region: Region;
  position: Vec3;
}

/** The level's Yuka navmesh. It is linked directly, because `fromPolygons` takes quadratic time. */
export class Surface extends NavMesh {
  declare regions: Region[];
  private readonly cells: Region[][];
  private readonly cellsAcross: number;
  private readonly nearest = vec3();
  private readonly sounded = vec3();
  private areLabelsStale = true;

  constructor(
    data: PackedNavmesh,
    private readonly heightfield: Heightfield,
    private readonly terrain: Terrain,
  ) {
    super();
    const { vertices, corners, starts, raised } = data;
    const neighbours = findNeighbours(data);
    const points = Array.from(
      { length: vertices.length / 3 },
      (_, i) => new Vector3(vertices[i * 3], 0, vertices[i * 3 + 2]),
    );
    const pointAt = (at: number): Vector3 => points[corners[at]];
    this.regions = Array.from(
      { length: starts.length - 1 },
      (_, index) => new Region(index, roundPolygon(data, index, pointAt)),
    );
    for (const index of raised)
      this.regions[index].raisedHeights = roundPolygon(data, index, (at) => vertices[corners[at] * 3 + 1]);

    this.cellsAcross = Math.ceil((heightfield.cells * heightfield.cellMetres) / INDEX_CELL_METRES);
    this.cells = Array.from({ length: this.cellsAcross * this.cellsAcross }, () => []);
    const regionBeyond = (side: number): Region | null =>
      neighbours[side] < 0 ? null : this.regions[neighbours[side]];
    for (const region of this.regions) {
      region.beyond = roundPolygon(data, region.index, regionBeyond);
      this.eachCell(region.corners, (cell) => cell.push(region));
    }
  }

  /** The height of the ground in a region. */
  heightOn(region: Region, x: number, z: number): number {
    return this.settle(region, setVec(this.sounded, x, 0, z)).y;
  }

  /** Gives a point that height. */
  settle({ corners, raisedHeights }: Region, point: Vec3): Vec3 {
    point.y = heightAt(this.heightfield, point.x, point.z);
    if (!raisedHeights) return point;
    const { x, y, z } = point;
    let weights = 0;
    let sum = 0;
    for (let i = 0; i < corners.length; i++) {
      const weight = 1 / (length2(corners[i].x - x, corners[i].z - z) + 0.01);
      weights += weight;
      sum += weight * raisedHeights[i];
    }
    point.y = Math.max(this.terrain.groundBelow(x, Math.max(sum / weights, y) + PROBE_METRES, z), y);
    return point;
  }

  /**
   * Sets `out` to the spot nearest to a point, at most `withinMetres` across from it, and in one component if that is given.
   * A point of infinite height finds the highest of the nearest.
   */
  locate(out: Spot, point: Vec3, withinMetres: number, component?: number): Spot | null {
    const { nearest } = this;
    let best = Infinity;
    for (let row = this.cellOf(point.z - withinMetres); row <= this.cellOf(point.z + withinMetres); row++) {
      for (let column = this.cellOf(point.x - withinMetres); column <= this.cellOf(point.x + withinMetres); column++) {
        const regions = this.cells[row * this.cellsAcross + column];
        for (let i = 0; i < regions.length; i++) {
          const region = regions[i];
          if (region.barriers > 0 || (component !== undefined && region.component !== component)) continue;
          if (isFarFrom(region, point, withinMetres)) continue;
          nearestInOutline(nearest, region.corners, point.x, point.z);
          const across = length2(nearest.x - point.x, nearest.z - point.z);
          if (across > withinMetres) continue;
          this.settle(region, nearest);
          const cost =
            point.y === Infinity ? across * 1000 - nearest.y : across + Math.abs(nearest.y - point.y) * HEIGHT_WEIGHT;
          if (cost >= best) continue;
          best = cost;
          out.region = region;
          copyVec(out.position, nearest);
        }
      }
    }
    return best < Infinity ? out : null;
  }

  createSpot(): Spot {
    return { region: this.regions[0], position: vec3() };
  }

  /** The bake has cut the navmesh along each barrier's outline. It starts open. */
  cutAt(barrier: Barrier): Cut {
    const outline = outlineOf(barrier);
    const regions = new Set<Region>();
    this.eachCell(outline, (cell) => {
      for (const region of cell) {
        const { x, z } = region.findMiddle(this.nearest);
        if (outlineContains(outline, x, z)) regions.add(region);
      }
    });
    return { regions: [...regions], open: true };
  }

  /** Walkers feel it at once, and components follow on the next `relabel`. */
  setOpen(cut: Cut, open: boolean): void {
    if (cut.open === open) return;
    cut.open = open;
    for (const region of cut.regions) region.barriers += open ? -1 : 1;
    this.areLabelsStale = true;
  }

  /** Finds the components: at first, and again if a barrier has opened or closed. Ground under one counts with a side of it. */
  relabel(): void {
    if (!this.areLabelsStale) return;
    this.areLabelsStale = false;
    const { regions } = this;
    for (const region of regions) region.component = -1;
    for (const first of regions) if (first.component < 0 && first.barriers === 0) flood(first);
  }

  /** Visits the cells of the index that an outline's bounds touch. */
  private eachCell(corners: readonly Vec3[], visit: (cell: Region[]) => void): void {
    let [west, east, north, south] = [Infinity, -Infinity, Infinity, -Infinity];
    for (let i = 0; i < corners.length; i++) {
      west = Math.min(west, corners[i].x);
      east = Math.max(east, corners[i].x);
      north = Math.min(north, corners[i].z);
      south = Math.max(south, corners[i].z);
    }
    for (let row = this.cellOf(north); row <= this.cellOf(south); row++) {
      for (let column = this.cellOf(west); column <= this.cellOf(east); column++)
        visit(this.cells[row * this.cellsAcross + column]);
    }
  }

  private cellOf(metres: number): number {
    return Math.max(0, Math.min(this.cellsAcross - 1, Math.floor(metres / INDEX_CELL_METRES + this.cellsAcross / 2)));
  }
}

/** Whether a region's bounds alone show that none of it is so near to a point. */
function isFarFrom({ corners }: Region, point: Vec3, metres: number): boolean {
  const reach = metres + BOUNDS_SLACK_METRES;
  let sides = 0b1111;
  for (let i = 0; i < corners.length; i++) {
    const x = corners[i].x - point.x;
    const z = corners[i].z - point.z;
    sides &= (x > reach ? 1 : 0) | (x < -reach ? 2 : 0) | (z > reach ? 4 : 0) | (z < -reach ? 8 : 0);
  }
  return sides !== 0;
}

/** Spreads a region's index as a label, into barriers but not out of them. */
function flood(first: Region): void {
  const open = [first];
  first.component = first.index;
  for (let region = open.pop(); region; region = open.pop()) {
    for (let side = 0; side < region.beyond.length; side++) {
      const other = region.beyond[side];
      if (!other || other.component >= 0 || (region.barriers > 0 && other.barriers === 0)) continue;
      other.component = first.index;
      open.push(other);
    }
  }
}
