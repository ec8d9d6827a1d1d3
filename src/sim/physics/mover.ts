import RAPIER from '@dimforge/rapier3d-compat';
import type { Fighter } from '../../content/fighter.ts';
import { cos, radians } from '../../core/maths.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { SOLID_QUERY, UNROTATED, UNSEEN } from './colliders.ts';

/** What a capsule stands on. */
export interface Footing {
  /** `edge` holds the capsule up, but not under its middle. */
  kind: 'none' | 'firm' | 'edge' | 'steep';
  normal: Vec3;
  /** The index of the platform, or -1. */
  platformIndex: number;
}

const SKIN_METRES = 0.02;
const SNAP_METRES = 0.45;
const STEP_DEPTH_METRES = 0.1;
/** How far below the feet the ground may be and still hold them. */
const TOUCH_METRES = 0.08;
const DOWN = vec3(0, -1, 0);

/** A capsule on Rapier's character controller. It keeps nothing between moves: the caller owns the position. */
export class Mover {
  readonly footing: Footing = { kind: 'none', normal: vec3(0, 1, 0), platformIndex: -1 };
  private readonly controller: RAPIER.KinematicCharacterController;
  private readonly capsule: RAPIER.Collider;
  private readonly sole: RAPIER.Ball;
  private readonly walkableUp: number;
  private readonly ray = new RAPIER.Ray(vec3(), DOWN);
  private readonly scratch = vec3();

  constructor(
    private readonly world: RAPIER.World,
    private readonly rules: Fighter,
    private readonly platforms: readonly RAPIER.Collider[],
  ) {
    const { heightMetres, radiusMetres, slopeLimitDegrees, stepMetres } = rules;
    const shape = RAPIER.ColliderDesc.capsule(Math.max(heightMetres / 2 - radiusMetres, 0), radiusMetres);
    this.capsule = world.createCollider(shape.setCollisionGroups(UNSEEN));
    this.sole = new RAPIER.Ball(radiusMetres - SKIN_METRES);
    this.walkableUp = cos(radians(slopeLimitDegrees));
    this.controller = world.createCharacterController(SKIN_METRES);
    this.controller.setMaxSlopeClimbAngle(radians(slopeLimitDegrees));
    this.controller.setMinSlopeSlideAngle(radians(slopeLimitDegrees));
    this.controller.enableAutostep(stepMetres, STEP_DEPTH_METRES, false);
  }

  /**
   * Moves the feet as far along `wish` as the solids allow, and updates `footing`.
   * A walker is held to the ground, and must wish for no height: pushing down stalls the controller.
   */
  move(feet: Vec3, wish: Vec3, walking: boolean): void {
    const { controller, capsule, scratch } = this;
    if (walking) controller.enableSnapToGround(SNAP_METRES);
    else controller.disableSnapToGround();
    capsule.setTranslation(setVec(scratch, feet.x, feet.y + this.rules.heightMetres / 2 + SKIN_METRES, feet.z));
    controller.computeColliderMovement(capsule, wish, undefined, SOLID_QUERY);
    controller.computedMovement(scratch);
    setVec(feet, feet.x + scratch.x, feet.y + scratch.y, feet.z + scratch.z);
    this.feel(feet);
  }

  /** The controller calls any face ground, however steep, so the footing is judged here. */
  private feel(feet: Vec3): void {
    const { footing, world, rules } = this;
    const centre = setVec(this.ray.origin, feet.x, feet.y + rules.radiusMetres + SKIN_METRES, feet.z);
    const reach = 2 * SKIN_METRES + TOUCH_METRES;
    const touch = world.castShape(centre, UNROTATED, DOWN, this.sole, 0, reach, true, undefined, SOLID_QUERY);
    footing.platformIndex = touch ? this.platforms.indexOf(touch.collider) : -1;
    if (!touch) {
      footing.kind = 'none';
      return;
    }
    // On a stair the sole touches a corner, whose normal says nothing of the slope: the ground under the middle does.
    const depth = rules.radiusMetres + rules.stepMetres + TOUCH_METRES;
    const under = world.castRayAndGetNormal(this.ray, depth, true, undefined, SOLID_QUERY);
    if (under && under.normal.y >= this.walkableUp) {
      footing.kind = 'firm';
      copyVec(footing.normal, under.normal);
    } else {
      footing.kind = touch.normal1.y >= this.walkableUp ? 'edge' : 'steep';
      copyVec(footing.normal, touch.normal1);
    }
  }
}
