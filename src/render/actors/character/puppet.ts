import { Vector3 } from 'three';
import { clamp, lerpAngle } from '../../../core/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../core/time.ts';
import { isTraversing } from '../../../sim/character/states.ts';
import { FLOAT_METRES } from '../../../sim/character/water.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Animation, Character } from '../../../sim/state.ts';
import { easing } from '../../easing.ts';
import type { Frame } from '../../view.ts';
import type { Model } from '../model.ts';
import { Rig } from '../rig.ts';
import { Animator, type Cue } from './animator.ts';
import { Attitude } from './attitude.ts';
import { Cloth } from './cloth.ts';
import { Footing } from './footing.ts';
import { Holds } from './holds.ts';
import { Stow } from './stow.ts';

const GROUND_EASE_SECONDS = 0.07;
/** Steeper ground is the edge of a step, or a face that she is sliding down. */
const STEEPEST_NORMAL = 0.62;
const LEVEL_NORMAL = 0.99;
/** How far below her the ground is looked for. A capsule on a slope rides above it. */
const HOVER_METRES = 0.22;
/** Landing at a run has no clip: her knees give a little instead. */
const LANDING = { seconds: 0.3, crouchMetres: 0.13 };
/** Her capsule pops up each stair. Her feet go with it, and her hips follow smoothly. */
const STAIR = { easeSeconds: 0.06, mostLagMetres: 0.2, mostLeadMetres: 0.08 };
const WAITING: Animation = { clip: 'waiting', serial: -1, phase: 0, previousPhase: 0 };
const UP = new Vector3(0, 1, 0);

const wanted = new Vector3();

/** A character's skeleton, placed and posed for the frame. It draws nothing. */
export class Puppet {
  readonly rig: Rig;
  readonly animator: Animator;
  /** At the feet, between ticks. */
  readonly position = new Vector3();
  private readonly cloth: Cloth;
  private readonly footing: Footing;
  private readonly attitude: Attitude;
  private readonly holds: Holds;
  private readonly stow: Stow;
  private readonly cue: Cue;
  /** Over the ground, or the platform underfoot. */
  private readonly velocity = new Vector3();
  private readonly groundNormal = UP.clone();
  private hoverMetres = 0;
  private stairLagMetres = 0;
  private secondsOnGround = LANDING.seconds;

  constructor(
    private readonly game: Pick<GameView, 'state' | 'terrain'>,
    model: Model,
    private readonly character: Character,
  ) {
    this.rig = new Rig(model);
    this.animator = new Animator(model);
    this.cloth = new Cloth(this.rig);
    this.footing = new Footing(this.rig);
    this.attitude = new Attitude(character);
    this.holds = new Holds(this.rig, game.terrain, character);
    this.stow = new Stow(this.rig);
    const { animation } = character;
    this.cue = {
      animation,
      alpha: 0,
      frozen: false,
      forward: 0,
      left: 0,
      up: 0,
      armed: false,
      handsFull: false,
      strafing: false,
    };
  }

  update({ alpha, seconds, deltaSeconds }: Frame): void {
    const { character, rig } = this;
    const yaw = lerpAngle(character.previousYaw, character.yaw, alpha);
    this.position.lerpVectors(character.previousPosition, character.position, alpha);
    this.readCue(yaw, alpha);
    this.animator.update(this.cue, deltaSeconds, rig.pose);
    this.feelGround(deltaSeconds);
    this.attitude.update(this.velocity, seconds, deltaSeconds);

    const { x, y, z } = this.position;
    this.attitude.place(rig.placement, x, y - this.hoverMetres, z, yaw);
    rig.update();
    this.footing.apply(this.groundNormal, this.landingCrouch(deltaSeconds) + this.stairCrouch(deltaSeconds));
    this.holds.apply(this.animator.phase, this.velocity, deltaSeconds);
    this.cloth.surfaceMetres = character.state === 'swim' && character.traversal.feat === 'none' ? FLOAT_METRES : 0;
    this.cloth.update(seconds, this.cue.frozen ? 0 : deltaSeconds, this.velocity);
    this.stow.apply(this.animator.stowed);
  }

  /** The feet follow the ground that she really covers, which a wall or a slope makes less than her speed. */
  private readCue(yaw: number, alpha: number): void {
    const { character, cue, velocity } = this;
    cue.frozen = character.hitStopTicksLeft > 0;
    if (!cue.frozen) {
      const { platformIndex } = character.control;
      const platform = platformIndex < 0 ? undefined : this.game.state.platforms[platformIndex];
      velocity.subVectors(character.position, character.previousPosition);
      if (platform) velocity.sub(platform.position).add(platform.previousPosition);
      velocity.multiplyScalar(TICKS_PER_SECOND);
    }
    const waits = character.membership === 'waiting' && character.state === 'idle';
    cue.animation = waits ? WAITING : character.animation;
    cue.alpha = alpha;
    cue.forward = velocity.x * Math.sin(yaw) + velocity.z * Math.cos(yaw);
    cue.left = velocity.x * Math.cos(yaw) - velocity.z * Math.sin(yaw);
    cue.up = velocity.y;
    cue.handsFull = isTraversing(character.state);
    cue.armed = character.battleTicksLeft > 0;
    cue.strafing = character.strafing;
  }

  private feelGround(deltaSeconds: number): void {
    const { grounded, control } = this.character;
    const { x, y, z } = this.position;
    wanted.copy(grounded && control.groundNormal.y > STEEPEST_NORMAL ? control.groundNormal : UP);
    const gap = wanted.y < LEVEL_NORMAL ? y - this.game.terrain.groundBelow(x, y + HOVER_METRES, z) : 0;
    const amount = easing(deltaSeconds, GROUND_EASE_SECONDS);
    this.groundNormal.lerp(wanted, amount).normalize();
    this.hoverMetres += ((gap > 0 && gap < HOVER_METRES ? gap : 0) - this.hoverMetres) * amount;
  }

  private landingCrouch(deltaSeconds: number): number {
    const { state, animation } = this.character;
    this.secondsOnGround = state === 'jump' || state === 'fall' ? 0 : this.secondsOnGround + deltaSeconds;
    const share = this.secondsOnGround / LANDING.seconds;
    return share < 1 && animation.clip === 'locomotion' ? Math.sin(Math.PI * share ** 0.6) * LANDING.crouchMetres : 0;
  }

  private stairCrouch(deltaSeconds: number): number {
    const { grounded, control } = this.character;
    const onLevel = grounded && control.groundNormal.y > LEVEL_NORMAL && this.secondsOnGround > LANDING.seconds;
    const lag = this.stairLagMetres + (onLevel ? this.velocity.y * Math.min(deltaSeconds, TICK_SECONDS * 2) : 0);
    this.stairLagMetres =
      clamp(lag, -STAIR.mostLeadMetres, STAIR.mostLagMetres) * (1 - easing(deltaSeconds, STAIR.easeSeconds));
    return this.stairLagMetres;
  }
}
