import RAPIER from '@dimforge/rapier3d-compat';
import type { Fighter } from '../../content/fighter.ts';
import { addScaled, copyVec, dot, magnitude, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { SKIN_METRES, SLIPPERY, SMOOTH, SOLID_QUERY } from './colliders.ts';
import { type Feeler, Queries } from './queries.ts';

/** A little more than the controller keeps, so that a step along a face does not scrape it. */
const GAP_METRES = SKIN_METRES * 1.5;
/** A cast that starts hard against the terrain can miss it, so each starts this far back. */
const RUN_UP_METRES = 0.08;
/** A face is in the way if it meets a step more squarely than this cosine. */
const IN_THE_WAY = 0.25;

type Purpose = 'hold' | 'vault';

function serves(collider: RAPIER.Collider, purpose: Purpose): boolean {
  return collider.friction() > (purpose === 'vault' ? SLIPPERY : SMOOTH);
}

/** A capsule that slides along any face, however steep, and feels for one to hold. Moving platforms and most props offer no hold. */
export class Grip {
  /** Of the face that the last successful call met. */
  readonly normal = vec3();
  private readonly controller: RAPIER.KinematicCharacterController;
  private readonly feeler: Feeler;
  private readonly collision = new RAPIER.CharacterCollision();
  private readonly queries: Queries;
  private readonly scratch = vec3();

  constructor(
    world: RAPIER.World,
    private readonly rules: Fighter,
    private readonly capsule: RAPIER.Collider,
  ) {
    this.feeler = { shape: capsule.shape, gapMetres: GAP_METRES };
    this.queries = new Queries(world);
    this.controller = world.createCharacterController(SKIN_METRES);
    this.controller.setMaxSlopeClimbAngle(Math.PI);
    this.controller.setMinSlopeSlideAngle(0);
  }

  /** Moves the feet as far along `wish` as the solids allow, and says whether a face was in the way. */
  slide(feet: Vec3, wish: Vec3): boolean {
    const { controller, capsule, scratch, collision } = this;
    capsule.setTranslation(this.centreOf(feet));
    controller.computeColliderMovement(capsule, wish, undefined, SOLID_QUERY);
    controller.computedMovement(scratch);
    addScaled(feet, scratch, 1);
    const least = IN_THE_WAY * magnitude(wish);
    let squarest = least;
    for (let i = 0; i < controller.numComputedCollisions(); i++) {
      controller.computedCollision(i, collision);
      const against = -dot(collision.normal1, wish);
      if (against <= squarest) continue;
      squarest = against;
      copyVec(this.normal, collision.normal1);
    }
    return squarest > least;
  }

  /**
   * How far the capsule can go along a unit direction before it touches, or `null` if that is over `metres`.
   * A smooth wall counts only for one who would get over it.
   */
  reach(feet: Vec3, direction: Vec3, metres: number, purpose: Purpose = 'hold'): number | null {
    const start = addScaled(this.centreOf(feet), direction, -RUN_UP_METRES);
    const hit = this.queries.castShape(this.feeler, start, direction, metres + RUN_UP_METRES, SOLID_QUERY);
    if (!hit || !serves(hit.collider, purpose)) return null;
    copyVec(this.normal, hit.normal1);
    return Math.max(hit.time_of_impact - RUN_UP_METRES, 0);
  }

  /** The distance to a face along a unit direction, or `null` if there is none within `metres` or the point is in a solid. */
  probe(from: Vec3, direction: Vec3, metres: number): number | null {
    copyVec(this.queries.ray.origin, from);
    copyVec(this.queries.ray.dir, direction);
    const hit = this.queries.castRay(metres, SOLID_QUERY);
    if (!hit || hit.timeOfImpact === 0 || !serves(hit.collider, direction.y === -1 ? 'vault' : 'hold')) return null;
    copyVec(this.normal, hit.normal);
    return hit.timeOfImpact;
  }

  private centreOf(feet: Vec3): Vec3 {
    return setVec(this.scratch, feet.x, feet.y + this.rules.heightMetres / 2 + SKIN_METRES, feet.z);
  }
}
