import RAPIER from '@dimforge/rapier3d-compat';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { UNROTATED } from './colliders.ts';

/** A shape to cast, and how near it may come to a solid before it counts as touching. */
export interface Feeler {
  shape: RAPIER.Shape;
  gapMetres: number;
}

const NO_PREDICATE = undefined as unknown as () => boolean;

/** Once the last of a kind of wrapper has been collected, the engine drops all the optimised code that has made one. */
const specimens: Record<'vector' | 'hit', object | undefined> = { vector: undefined, hit: undefined };

/** Rapier's casts, without its new hit for each. A hit holds until the next cast of its kind. */
export class Queries {
  private faceHit: RAPIER.RayColliderIntersection | undefined;
  private shapeHit: RAPIER.ColliderShapeCastHit | undefined;
  /** Where a ray starts, and its direction. */
  readonly ray = new RAPIER.Ray(vec3(), vec3(0, -1, 0));

  constructor(private readonly world: RAPIER.World) {}

  /** How many lengths of `ray` it is to the first solid; infinity if that is more than `most`. */
  measureRay(most: number, groups: number): number {
    const { broadPhase, narrowPhase, bodies, colliders } = this.world;
    const origin = RAPIER.VectorOps.intoRaw(this.ray.origin);
    const way = RAPIER.VectorOps.intoRaw(this.ray.dir);
    // biome-ignore format: a line for each of Rapier's unused filters would hide the call
    const hit = broadPhase.raw.castRay(
      narrowPhase.raw, bodies.raw, colliders.raw, origin, way, most, true,
      0, groups, undefined, undefined, NO_PREDICATE,
    );
    const lengths = hit ? hit.timeOfImpact() : Infinity;
    hit?.free();
    origin.free();
    way.free();
    specimens.vector ??= origin;
    specimens.hit ??= hit;
    return lengths;
  }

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
