import { labelComponents, type PackedNavmesh, roundPolygon } from '../../content/navmesh.ts';
import type { Solid } from '../../content/solids.ts';
import { nearestInOutline } from '../../core/polygon.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { BoundsIndex, boundsOf, boundsRound } from '../navmesh/bounds.ts';
import { indexObstacles, type Obstacle } from '../navmesh/obstacle.ts';

/** What stands at a place, and whether it can be walked on. */
export class GroundPlan {
  private readonly obstacles: BoundsIndex<Obstacle>;
  private readonly polygonIndex = new BoundsIndex<number>();
  private readonly outlines: Vec3[][];
  private readonly components: Int32Array;

  constructor(solids: readonly Solid[], navmesh: PackedNavmesh) {
    const { vertices, corners } = navmesh;
    const points: Vec3[] = [];
    for (let i = 0; i < vertices.length; i += 3) points.push(vec3(vertices[i], 0, vertices[i + 2]));
    this.obstacles = indexObstacles(solids);
    this.components = labelComponents(navmesh);
    this.outlines = Array.from(this.components, (_, index) =>
      roundPolygon(navmesh, index, (at) => points[corners[at]]),
    );
    this.outlines.forEach((outline, index) => {
      this.polygonIndex.add(index, boundsOf(outline));
    });
  }

  /** The solids that a vertical line passes through, each with the heights between which it does. */
  spansAt(x: number, z: number): { solid: Solid; bottom: number; top: number }[] {
    return this.obstacles.overlapping(boundsRound(x, z, 0)).flatMap((obstacle) => {
      const span = obstacle.spanAt(x, z);
      return span ? [{ ...span, solid: obstacle.solid }] : [];
    });
  }

  /** The labels of the walkable ground within some distance of a place. */
  componentsNear(x: number, z: number, metres: number): number[] {
    return this.polygonIndex
      .overlapping(boundsRound(x, z, metres))
      .filter((index) => flatDistance(nearestInOutline(vec3(), this.outlines[index], x, z), vec3(x, 0, z)) < metres)
      .map((index) => this.components[index]);
  }

  /** The corners of all the walkable ground with one of these labels. */
  cornersOf(components: readonly number[]): Vec3[] {
    return this.outlines.filter((_, index) => components.includes(this.components[index])).flat();
  }
}
