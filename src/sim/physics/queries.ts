import RAPIER from '@dimforge/rapier3d-compat';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { UNROTATED } from './colliders.ts';

/** A shape to cast, and how near it may come to a solid before it counts as touching. */
export interface Feeler {
  shape: RAPIER.Shape;
  gapMetres: number;
}

/** Rapier's casts, without its new hit for each. A hit holds until the next cast of its kind. */
export class Queries {
  private faceHit: RAPIER.RayColliderIntersection | undefined;
  private shapeHit: RAPIER.ColliderShapeCastHit | undefined;
  /** Where a ray starts, and its direction. */
  readonly ray = new RAPIER.Ray(vec3(), vec3(0, -1, 0));

  constructor(private readonly world: RAPIER.World) {}

  /** The first face along `ray`, within so many of its lengths. */
  castRay(most: number, groups: number): RAPIER.RayColliderIntersection | null {
    const { broadPhase, narrowPhase, bodies, colliders } = this.world;
    // biome-ignore format: a line for each of Rapier's unused filters would hide the call
    const hit = broadPhase.castRayAndGetNormal(
      narrowPhase, bodies, colliders, this.ray, most, true,
      undefined, groups, undefined, undefined, undefined, this.faceHit,
    );
    if (hit) this.faceHit = hit;
    return hit;
  }

  /** The first solid that a shape meets on a straight way, within so many of its lengths. */
  castShape(feeler: Feeler, from: Vec3, way: Vec3, most: number, groups: number): RAPIER.ColliderShapeCastHit | null {
    const { broadPhase, narrowPhase, bodies, colliders } = this.world;
    // biome-ignore format: a line for each of Rapier's unused filters would hide the call
    const hit = broadPhase.castShape(
      narrowPhase, bodies, colliders, from, UNROTATED, way, feeler.shape, feeler.gapMetres, most, false,
      undefined, groups, undefined, undefined, undefined, this.shapeHit,
    );
    if (hit) this.shapeHit = hit;
    return hit;
  }
}
