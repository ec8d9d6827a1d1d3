import { clamp, radians, wrapAngle } from '../../core/maths.ts';
import type { Shot } from '../../core/shot.ts';
import { toTicks } from '../../core/time.ts';
import { copyVec, distance, setVec, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { waterLevelAt } from '../../sim/props/pools.ts';
import { type Actor, type Character, heroOf } from '../../sim/state.ts';
import { AutoAim, type Situation } from './auto-aim.ts';
import { turnToCompany } from './company.ts';
import { Composition } from './composition.ts';
import { Director } from './director.ts';
import { ease } from './easing.ts';
import { craneOverLand, framedTarget, isOnFace, pitchOnFace, slopeAlong } from './framing.ts';
import { framedBoss } from './giant.ts';
import { craneUpWall, headroomOver } from './indoors.ts';
import { Overlook } from './overlook.ts';
import { blendPose, createPose, extendBoom, type Pose } from './pose.ts';
import { Pursuit } from './pursuit.ts';
import { Shake } from './shake.ts';
import { Staging } from './staging.ts';
import { findWayOut } from './way-out.ts';

/** Radians, and the logarithm of a distance. */
interface Turn {
  yaw: number;
  pitch: number;
  zoom: number;
}

const ANCHOR_SHARE_OF_HEIGHT = 0.8;
/** The view stays out of the water when she goes under. */
const ABOVE_WATER_METRES = 0.25;
const PITCH_RANGE = { min: radians(-35), max: radians(72) };
const ZOOM_RANGE = { min: Math.log(0.45), max: Math.log(2.2) };
/** Control that passes to a fighter farther off than this is followed by a cut. */
const FARTHEST_HAND_OVER_METRES = 24;
/** An upright screen widens its field of view until it sees this much across, for each degree of a wide screen's height. */
const MIN_ASPECT = 0.85;
/** Rates of easing, a second: the boom letting out again, and rising over a hillside or ducking, and settling. */
const RATE = { boom: 3.2, craneAway: 9, craneBack: 1.8 };
/** Indoors, a boom that was knocked in by this share waits before it lets out, so that a row of pillars does not pump it. */
const HOLD = { afterShare: 0.08, ticks: toTicks(0.7) };

/** The third-person camera. It advances once a tick, and `place` finds where it is between two ticks. */
export class FollowCamera {
  /** Where `place` last put it, without shake. */
  readonly position = vec3();
  readonly shake = new Shake();
  /** The screen's width over its height. */
  aspect = 16 / 9;

  private readonly pose = createPose();
  private readonly previous = createPose();
  private readonly placed = createPose();
  private readonly pursuit = new Pursuit();
  private readonly composition: Composition;
  private readonly director: Director;
  private readonly staging: Staging;
  private readonly overlook: Overlook;
  private readonly autoAim = new AutoAim();
  private readonly situation: Situation = {
    target: undefined,
    giant: false,
    moving: false,
    restPitch: 0,
    halfWidth: 0,
    wayOut: 0,
    toCompany: 0,
  };
  private zoom = 0;
  private freeShare = 1;
  /** Outdoors, a wall is felt for only once it has cut the boom, and for as long as the view rises over it. */
  private isHemmedIn = false;
  private holdTicksLeft = 0;

  constructor(
    private readonly game: GameView,
    preferences: { lessMotion: boolean },
  ) {
    this.composition = new Composition(preferences);
    this.director = new Director(game, preferences);
    this.overlook = new Overlook(game);
    this.staging = new Staging(game, preferences, this);
    game.events.onAny((event) => {
      const { heroId } = game.state;
      if (!preferences.lessMotion) this.shake.hear(event, heroId);
      if (event.type === 'recentre') this.autoAim.recentre();
      if (event.type === 'levelEntered') this.cut(!event.renewed);
      if (event.type === 'teleported' && event.actor === heroId) this.cut(event.cause === 'respawn');
      if (event.type === 'warped') this.cut(true);
      if (event.type === 'viewpointVisited') this.lookOutFrom(event.id);
      if (event.type === 'swapped') this.handOver(preferences.lessMotion);
    });
    this.cut(true);
  }

  get yaw(): number {
    return this.pose.yaw;
  }

  get pitch(): number {
    return this.pose.pitch;
  }

  /** How far it turned of its own accord on the last tick, which must not bend the direction being held. */
  get framingTurn(): number {
    return this.autoAim.framingTurn + this.autoAim.trailingTurn;
  }

  /** Turns at once, so that the very next frame shows it, even with no tick between. */
  look(turn: Turn): void {
    this.turn(this.previous, turn);
    this.steer(turn);
  }

  /** Advances a tick, after the game has. `held` is that tick's look input from keys; `moving` is whether a move is held. */
  step(held: Turn, moving: boolean): void {
    const { state } = this.game;
    const hero = heroOf(state);
    const boss = framedBoss(state);
    const target = framedTarget(state, hero, boss);
    blendPose(this.previous, this.pose, this.pose, 1);
    this.steer(held);
    this.composition.step(state, hero, target, boss, this.pose);
    this.pursuit.step(hero.position, (boss ? hero : (target ?? hero)).position);
    this.situation.giant = target !== undefined && target === boss;
    this.aim(hero, target, moving);
    this.compose(hero);
    this.moveCrane();
    this.holdTicksLeft -= 1;
    const reach = this.holdTicksLeft > 0 ? this.pose.reach : ease(this.pose.reach, 1, RATE.boom);
    this.letOutBoom(reach);
    this.isHemmedIn ||= this.freeShare < 1;
    if (this.freeShare === 1 || this.isIndoors) this.overlook.rest();
    else this.lookOver(reach, moving && !isOnFace(hero));
    this.director.step(this.pose, boss);
    this.staging.step(this.pose);
    this.shake.step();
  }

  /** Shows a shot in place of the player's view, until it is called with `null`. */
  film(shot: Shot | null): void {
    this.staging.film(shot, this.pose);
  }

  /** Sets `position` for a moment between the last two ticks. The returned pose is reused. */
  place(alpha: number): Pose {
    this.director.layOver(blendPose(this.placed, this.previous, this.pose, alpha), alpha);
    this.staging.layOver(this.placed, alpha);
    extendBoom(this.game, this.placed, this.position);
    return this.placed;
  }

  /** The vertical field of view on this screen, in degrees. */
  fitFov(wideFovDegrees: number): number {
    return (2 * Math.atan(this.halfHeightAt(wideFovDegrees))) / radians(1);
  }

  /** How far up this screen sees, a metre ahead. */
  halfHeightAt(wideFovDegrees: number): number {
    return Math.tan(radians(wideFovDegrees) / 2) * Math.max(MIN_ASPECT / this.aspect, 1);
  }

  cut(behindHero: boolean): void {
    const hero = heroOf(this.game.state);
    if (behindHero) {
      this.pose.yaw = hero.yaw;
      this.composition.reset(this.isIndoors);
      this.pose.pitch = this.composition.framing.pitch;
    }
    this.pursuit.cut(hero.position);
    this.director.stop();
    this.staging.cut();
    this.autoAim.reset();
    this.shake.stop();
    this.compose(hero);
    this.pose.crane = this.wantedCrane();
    this.letOutBoom(1);
    this.holdTicksLeft = 0;
    blendPose(this.previous, this.pose, this.pose, 1);
  }

  private handOver(lessMotion: boolean): void {
    const hero = heroOf(this.game.state);
    if (lessMotion || distance(this.pursuit.point, hero.position) > FARTHEST_HAND_OVER_METRES) {
      this.cut(false);
      return;
    }
    this.director.stop();
    this.pursuit.handOver(hero.position);
    this.compose(hero);
    // An anchor between the two fighters might be inside a wall.
    copyVec(this.previous.anchor, this.pose.anchor);
  }

  private lookOutFrom(id: string): void {
    const viewpoint = this.game.state.fixtures.find(({ rules }) => rules.id === id);
    if (viewpoint) this.director.lookOut(viewpoint.yaw);
  }

  private get isIndoors(): boolean {
    return this.game.level.landscape.interior !== undefined;
  }

  private wantedCrane(): number {
    const { game, pose } = this;
    const feels = (this.isIndoors || this.isHemmedIn) && !isOnFace(heroOf(game.state));
    const upWall = feels ? craneUpWall(game, pose) : 0;
    this.isHemmedIn = upWall > 0;
    return Math.min(Math.max(craneOverLand(game, pose), upWall), headroomOver(game, pose));
  }

  /** It gets out of the way of land or a lintel quickly, and comes back slowly. */
  private moveCrane(): void {
    const { crane } = this.pose;
    const wanted = this.wantedCrane();
    const isDodging = wanted > Math.max(crane, 0) || wanted < Math.min(crane, 0);
    this.pose.crane = ease(crane, wanted, isDodging ? RATE.craneAway : RATE.craneBack);
  }

  private lookOver(reach: number, isMoving: boolean): void {
    if (!this.overlook.lift(this.pose, this.freeShare, isMoving)) return;
    this.letOutBoom(reach);
    // An anchor on its way up would still be behind the rock.
    this.previous.anchor.y = this.pose.anchor.y;
  }

  private letOutBoom(reach: number): void {
    const before = this.pose.reach;
    this.pose.reach = reach;
    this.freeShare = extendBoom(this.game, this.pose, this.position);
    this.pose.reach = Math.min(reach, this.freeShare);
    if (this.isIndoors && this.pose.reach < before - HOLD.afterShare) this.holdTicksLeft = HOLD.ticks;
  }

  private steer(turn: Turn): void {
    this.turn(this.pose, turn);
    if (turn.yaw === 0 && turn.pitch === 0) return;
    this.autoAim.giveWay();
    this.director.giveWay();
  }

  private turn(pose: Pose, { yaw, pitch, zoom }: Turn): void {
    const zoomed = clamp(this.zoom + zoom, ZOOM_RANGE.min, ZOOM_RANGE.max);
    pose.yaw = wrapAngle(pose.yaw + yaw);
    pose.pitch = clamp(pose.pitch + pitch, PITCH_RANGE.min, PITCH_RANGE.max);
    pose.distanceMetres *= Math.exp(zoomed - this.zoom);
    if (pose === this.pose) this.zoom = zoomed;
  }

  private aim(hero: Character, target: Actor | undefined, moving: boolean): void {
    const { pose, composition, situation } = this;
    const slope = hero.state === 'swim' ? 0 : slopeAlong(this.game, hero, pose.yaw);
    situation.target = target;
    situation.moving = moving;
    situation.restPitch = isOnFace(hero)
      ? pitchOnFace(hero)
      : composition.framing.pitch - composition.slopeShare * slope;
    situation.halfWidth = Math.atan(Math.tan(radians(this.fitFov(pose.fovDegrees)) / 2) * this.aspect);
    situation.wayOut = findWayOut(this.game, pose, this.freeShare, situation.wayOut);
    situation.toCompany = moving ? 0 : turnToCompany(this.game.state, hero, pose.yaw);
    this.autoAim.step(pose, hero, situation);
  }

  private compose({ position, rules }: Character): void {
    const { pose } = this;
    const { point } = this.pursuit;
    const { distanceMetres, focusMetres, fovDegrees } = this.composition.framing;
    const lowest = waterLevelAt(this.game.state, position.x, position.z) + ABOVE_WATER_METRES;
    const anchorHeight = position.y + rules.heightMetres * ANCHOR_SHARE_OF_HEIGHT;
    setVec(pose.anchor, position.x, Math.max(anchorHeight, lowest), position.z);
    setVec(pose.focus, point.x, Math.max(point.y + focusMetres, lowest), point.z);
    pose.distanceMetres = distanceMetres * Math.exp(this.zoom);
    pose.fovDegrees = fovDegrees;
  }
}
