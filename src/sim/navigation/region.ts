import { Plane, Polygon, Vector3 } from 'yuka';
import { findNeighbours, type PackedNavmesh, roundPolygon } from '../../content/navmesh.ts';
import type { Vec3 } from '../../core/vector.ts';

const FLAT = new Plane(new Vector3(0, 1, 0));

// The first fraction or -0 in any vector's height would have the engine box every corner's 0.
// A field that has held something other than a number keeps whole numbers as they are.
Object.assign(new Vector3(), { y: null });

/** What the regions of one navmesh share. */
interface Links extends PackedNavmesh {
  neighbours: Int32Array;
  regions: Region[];
  /** By vertex, those that a region has asked for. */
  points: (Vector3 | undefined)[];
}

/** The least and greatest x and z of an outline. */
export interface Extent {
  west: number;
  east: number;
  north: number;
  south: number;
}

/**
 * A polygon of the navmesh, flattened to height 0: Yuka's tests assume flat polygons, which Recast's are not.
 * Few are ever walked on, and objects for all would lengthen every full collection, so each makes its own when asked.
 */
export class Region extends Polygon {
  declare plane: Plane;
  /** Rough heights of the corners, where a solid is underfoot or overhead. */
  raisedHeights: number[] | null = null;
  /** How many closed barriers stand on it. */
  barriers = 0;
  /** Regions with the same label can be walked between. */
  component = -1;
  private madeCorners: Vector3[] | null = null;

  constructor(
    readonly index: number,
    private readonly links: Links,
  ) {
    super();
    this.plane = FLAT;
  }

  get corners(): Vector3[] {
    return this.madeCorners ?? this.makeCorners();
  }

  get sides(): number {
    return this.links.starts[this.index + 1] - this.links.starts[this.index];
  }

  /** The region beyond the side from a corner to the next. */
  beyond(side: number): Region | null {
    const { neighbours, starts, regions } = this.links;
    const other = neighbours[starts[this.index] + side];
    return other < 0 ? null : regions[other];
  }

  /** The region that a walker gets to through a side. One caught under a barrier can still walk out. */
  through(side: number): Region | null {
    const other = this.beyond(side);
    return other && (other.barriers === 0 || this.barriers > 0) ? other : null;
  }

  /** Sets `out` to the mean of its corners. */
  findMiddle<Point extends Vec3>(out: Point): Point {
    const { vertices, corners, starts } = this.links;
    out.x = out.y = out.z = 0;
    for (let at = starts[this.index]; at < starts[this.index + 1]; at++) {
      out.x += vertices[corners[at] * 3];
      out.z += vertices[corners[at] * 3 + 2];
    }
    out.x /= this.sides;
    out.z /= this.sides;
    return out;
  }

  findExtent(out: Extent): Extent {
    const { vertices, corners, starts } = this.links;
    out.west = out.north = Infinity;
    out.east = out.south = -Infinity;
    for (let at = starts[this.index]; at < starts[this.index + 1]; at++) {
      out.west = Math.min(out.west, vertices[corners[at] * 3]);
      out.east = Math.max(out.east, vertices[corners[at] * 3]);
      out.north = Math.min(out.north, vertices[corners[at] * 3 + 2]);
      out.south = Math.max(out.south, vertices[corners[at] * 3 + 2]);
    }
    return out;
  }

  private makeCorners(): Vector3[] {
    const { vertices, corners, points } = this.links;
    this.madeCorners = roundPolygon(this.links, this.index, (at) => {
      const vertex = corners[at];
      points[vertex] ??= new Vector3(vertices[vertex * 3], 0, vertices[vertex * 3 + 2]);
      return points[vertex];
    });
    return this.madeCorners;
  }
}

// Only Yuka's own methods ask for these. Half-edges for a whole island would take 13 MB.
Object.defineProperty(Region.prototype, 'edge', {
  get(this: Region) {
    const { edge } = new Polygon().fromContour(this.corners);
    Object.defineProperty(this, 'edge', { value: edge });
    return edge;
  },
  set() {},
});

Object.defineProperty(Region.prototype, 'centroid', {
  get(this: Region) {
    return this.findMiddle(new Vector3());
  },
  set() {},
});

/** They are linked directly, because Yuka's `fromPolygons` takes quadratic time. */
export function regionsOf(data: PackedNavmesh): Region[] {
  const { vertices, corners, starts, raised } = data;
  const regions = new Array<Region>(starts.length - 1);
  const links = { ...data, neighbours: findNeighbours(data), regions, points: new Array(vertices.length / 3) };
  for (let index = 0; index < regions.length; index++) regions[index] = new Region(index, links);
  for (const index of raised)
    regions[index].raisedHeights = roundPolygon(data, index, (at) => vertices[corners[at] * 3 + 1]);
  return regions;
}
