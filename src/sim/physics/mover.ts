import RAPIER from '@dimforge/rapier3d-compat';
import type { Fighter } from '../../content/fighter.ts';
import { cos, length2, radians } from '../../core/maths.ts';
import { copyVec, distance, flatDistance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { SKIN_METRES, SOLID_QUERY, UNSEEN } from './colliders.ts';
import { Grip } from './grip.ts';
import { type Feeler, Queries } from './queries.ts';

/** What a capsule stands on. */
export interface Footing {
  /** `edge` holds the capsule up, but not under its middle. */
  kind: 'none' | 'firm' | 'edge' | 'steep';
  normal: Vec3;
  /** The index of the platform, or -1. */
  platformIndex: number;
}

const SNAP_METRES = 0.45;
const STEP_DEPTH_METRES = 0.1;
/** How far below the feet the ground may be and still hold them. */
const TOUCH_METRES = 0.08;
/** Getting less than this share of the way is worth a look for a step, whose tread must be nearly level. */
const HINDERED_SHARE = 0.85;
const TREAD_UP = 0.85;
const DOWN = vec3(0, -1, 0);

/** A capsule on Rapier's character controller. The caller owns the position. */
export class Mover {
  readonly footing: Footing = { kind: 'none', normal: vec3(0, 1, 0), platformIndex: -1 };
  readonly grip: Grip;
  private readonly controller: RAPIER.KinematicCharacterController;
  private readonly capsule: RAPIER.Collider;
  private readonly sole: Feeler;
  private readonly walkableUp: number;
  private readonly queries: Queries;
  private readonly scratch = vec3();
  private readonly start = vec3();
  private readonly lifted = vec3();
  private readonly lift = vec3();
  /** The solids' revision when standing still last left the feet exactly at `start`, as it would again. */
  private restedAt = -1;

  constructor(
    world: RAPIER.World,
    private readonly rules: Fighter,
    private readonly platforms: readonly RAPIER.Collider[],
    private readonly solids: { readonly revision: number },
  ) {
    const { heightMetres, radiusMetres, slopeLimitDegrees } = rules;
    const shape = RAPIER.ColliderDesc.capsule(Math.max(heightMetres / 2 - radiusMetres, 0), radiusMetres);
    this.capsule = world.createCollider(shape.setCollisionGroups(UNSEEN));
    this.grip = new Grip(world, rules, this.capsule);
    this.sole = { shape: new RAPIER.Ball(radiusMetres), gapMetres: 0 };
    this.queries = new Queries(world);
    this.walkableUp = cos(radians(slopeLimitDegrees));
    this.controller = world.createCharacterController(SKIN_METRES);
    this.controller.setMaxSlopeClimbAngle(radians(slopeLimitDegrees));
    this.controller.setMinSlopeSlideAngle(radians(slopeLimitDegrees));
  }

  /**
   * Moves the feet as far along `wish` as the solids allow, and updates `footing`.
   * A walker is held to the ground, and must wish for no height: pushing down stalls the controller.
   */
  move(feet: Vec3, wish: Vec3, walking: boolean): void {
    const { start } = this;
    const isStanding = walking && wish.x === 0 && wish.z === 0;
    if (isStanding && this.restedAt === this.solids.revision && distance(start, feet) === 0) return;
    copyVec(start, feet);
    this.sweep(feet, wish, walking);
    const isHindered = flatDistance(start, feet) < length2(wish.x, wish.z) * HINDERED_SHARE;
    if (walking && isHindered) this.stepUp(feet, wish);
    this.feel(feet);
    if (isStanding && distance(start, feet) === 0) this.restedAt = this.solids.revision;
  }

  private sweep(feet: Vec3, wish: Vec3, snaps: boolean): void {
    const { controller, capsule, scratch } = this;
    if (snaps) controller.enableSnapToGround(SNAP_METRES);
    else controller.disableSnapToGround();
    capsule.setTranslation(setVec(scratch, feet.x, feet.y + this.rules.heightMetres / 2 + SKIN_METRES, feet.z));
    controller.computeColliderMovement(capsule, wish, undefined, SOLID_QUERY);
    controller.computedMovement(scratch);
    setVec(feet, feet.x + scratch.x, feet.y + scratch.y, feet.z + scratch.z);
  }

  /** Rapier's auto-step fails at a walk, where the capsule only creeps up the corner. This goes up, across and down. */
  private stepUp(feet: Vec3, wish: Vec3): void {
    const { start, lifted, queries, rules } = this;
    const { ray } = queries;
    const ahead = (rules.radiusMetres + STEP_DEPTH_METRES) / length2(wish.x, wish.z);
    const ground = start.y - this.depthUnder(start);
    setVec(ray.origin, start.x + wish.x * ahead, ground + rules.stepMetres, start.z + wish.z * ahead);
    const tread = queries.castRay(rules.stepMetres, SOLID_QUERY);
    if (!tread || tread.timeOfImpact === 0 || tread.normal.y < TREAD_UP) return;
    const rise = ray.origin.y - tread.timeOfImpact - start.y + SKIN_METRES;
    if (rise < 2 * SKIN_METRES) return;
    this.sweep(copyVec(lifted, start), setVec(this.lift, 0, rise, 0), false);
    this.sweep(lifted, wish, false);
    const landing = this.dropSole(lifted, rise + SKIN_METRES);
    if (!landing || flatDistance(start, lifted) <= flatDistance(start, feet)) return;
    copyVec(feet, lifted).y -= landing.time_of_impact - SKIN_METRES;
  }

  /** How far the ground is below the feet, which on a corner are off it; at most a step. */
  private depthUnder(feet: Vec3): number {
    const { rules } = this;
    const { ray } = this.queries;
    setVec(ray.origin, feet.x, feet.y + SKIN_METRES, feet.z);
    const metres = this.queries.measureRay(rules.stepMetres, SOLID_QUERY);
    return metres === Infinity ? 0 : metres - SKIN_METRES;
  }

  /** Lowers the capsule's round end until it touches, and leaves the ray at that end's centre. */
  private dropSole(feet: Vec3, metres: number): RAPIER.ColliderShapeCastHit | null {
    const centre = setVec(this.queries.ray.origin, feet.x, feet.y + this.rules.radiusMetres + SKIN_METRES, feet.z);
    return this.queries.castShape(this.sole, centre, DOWN, metres, SOLID_QUERY);
  }

  /** Updates `footing`. The controller calls any face ground, however steep, so the footing is judged here. */
  feel(feet: Vec3): void {
    const { footing, rules } = this;
    this.restedAt = -1;
    const touch = this.dropSole(feet, SKIN_METRES + TOUCH_METRES);
    footing.platformIndex = touch ? this.platforms.indexOf(touch.collider) : -1;
    if (!touch) {
      footing.kind = 'none';
      return;
    }
    // On a stair the sole touches a corner, whose normal says nothing of the slope: the ground under the middle does.
    const depth = rules.radiusMetres + rules.stepMetres + TOUCH_METRES;
    const under = this.queries.castRay(depth, SOLID_QUERY);
    if (under && under.normal.y >= this.walkableUp) {
      footing.kind = 'firm';
      copyVec(footing.normal, under.normal);
    } else {
      footing.kind = touch.normal1.y >= this.walkableUp ? 'edge' : 'steep';
      copyVec(footing.normal, touch.normal1);
    }
  }
}
