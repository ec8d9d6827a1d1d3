import { NavMesh } from 'yuka';
import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { type Barrier, outlineOf, type PackedNavmesh } from '../../content/navmesh.ts';
import { length2 } from '../../core/maths.ts';
import { nearestInOutline, outlineContains } from '../../core/polygon.ts';
import { fractional } from '../../core/unboxed.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Terrain } from '../battlefield.ts';
import { type Extent, type Region, regionsOf } from './region.ts';

const INDEX_CELL_METRES = 16;
/** Less than the headroom over any polygon, and more than the error in its rough height. */
const PROBE_METRES = 1.2;
/** A metre of height counts for this many across, so that the right layer of a bridge wins. */
const HEIGHT_WEIGHT = 2;
/** Far more than any rounding. */
const BOUNDS_SLACK_METRES = 0.01;

const extent: Extent = fractional({ west: 0, east: 0, north: 0, south: 0 });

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

/** The level's Yuka navmesh. */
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
    this.regions = regionsOf(data);
    this.cellsAcross = Math.ceil((heightfield.cells * heightfield.cellMetres) / INDEX_CELL_METRES);
    this.cells = Array.from({ length: this.cellsAcross * this.cellsAcross }, () => []);
    for (const region of this.regions) this.eachCell(region.findExtent(extent), (cell) => cell.push(region));
  }

  /** The height of the ground in a region. */
  heightOn(region: Region, x: number, z: number): number {
    return this.settle(region, setVec(this.sounded, x, 0, z)).y;
  }

  /** Gives a point that height. */
  settle(region: Region, point: Vec3): Vec3 {
    const { raisedHeights } = region;
    point.y = heightAt(this.heightfield, point.x, point.z);
    if (!raisedHeights) return point;
    const { corners } = region;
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
    const [xs, zs] = [outline.map(({ x }) => x), outline.map(({ z }) => z)];
    const bounds = { west: Math.min(...xs), east: Math.max(...xs), north: Math.min(...zs), south: Math.max(...zs) };
    this.eachCell(bounds, (cell) => {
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

  /** Visits the cells of the index that an extent touches. */
  private eachCell({ west, east, north, south }: Extent, visit: (cell: Region[]) => void): void {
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
function isFarFrom(region: Region, { x, z }: Vec3, metres: number): boolean {
  const reach = metres + BOUNDS_SLACK_METRES;
  region.findExtent(extent);
  return extent.west - x > reach || x - extent.east > reach || extent.north - z > reach || z - extent.south > reach;
}

/** Spreads a region's index as a label, into barriers but not out of them. */
function flood(first: Region): void {
  const open = [first];
  first.component = first.index;
  for (let region = open.pop(); region; region = open.pop()) {
    for (let side = 0; side < region.sides; side++) {
      const other = region.beyond(side);
      if (!other || other.component >= 0 || (region.barriers > 0 && other.barriers === 0)) continue;
      other.component = first.index;
      open.push(other);
    }
  }
}
