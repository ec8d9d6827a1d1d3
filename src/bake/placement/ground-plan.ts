import { findNeighbours, labelComponents, type NavmeshData } from '../../content/navmesh.ts';
import type { Solid } from '../../content/solids.ts';
import { nearestInOutline } from '../../core/polygon.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { BoundsIndex } from '../navmesh/bounds-index.ts';
import { boundsOf, Obstacle } from '../navmesh/obstacle.ts';

interface Patch {
  corners: Vec3[];
  component: number;
}

/** What stands at a place, and whether it can be walked on. */
export class GroundPlan {
  private readonly obstacles = new BoundsIndex<Obstacle>();
  private readonly patchIndex = new BoundsIndex<Patch>();
  private readonly patches: Patch[];

  constructor(solids: readonly Solid[], navmesh: NavmeshData) {
    for (const obstacle of solids.map((solid) => new Obstacle(solid))) this.obstacles.add(obstacle, obstacle.bounds);
    const { vertices, polygons } = navmesh;
    const labels = labelComponents(findNeighbours(navmesh));
    this.patches = polygons.map((corners, index) => ({
      corners: corners.map((corner) => vec3(vertices[corner * 3], 0, vertices[corner * 3 + 2])),
      component: labels[index],
    }));
    for (const patch of this.patches) this.patchIndex.add(patch, boundsOf(patch.corners));
  }

  /** The solids that a vertical line passes through, each with the heights between which it does. */
  spansAt(x: number, z: number): { solid: Solid; bottom: number; top: number }[] {
    return this.obstacles.overlapping(boundsOf([{ x, z }])).flatMap((obstacle) => {
      const span = obstacle.spanAt(x, z);
      return span ? [{ ...span, solid: obstacle.solid }] : [];
    });
  }

  /** The labels of the walkable ground within some distance of a place. */
  componentsNear(x: number, z: number, metres: number): number[] {
    return this.patchIndex
      .overlapping({ minX: x - metres, maxX: x + metres, minZ: z - metres, maxZ: z + metres })
      .filter(({ corners }) => flatDistance(nearestInOutline(vec3(), corners, x, z), vec3(x, 0, z)) < metres)
      .map(({ component }) => component);
  }

  /** The corners of all the walkable ground with one of these labels. */
  cornersOf(components: readonly number[]): Vec3[] {
    return this.patches.flatMap(({ corners, component }) => (components.includes(component) ? corners : []));
  }
}
