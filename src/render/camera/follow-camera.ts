import { clamp, lerp, radians, wrapAngle } from '../../core/maths.ts';
import { copyVec, flatDistance, setVec, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, type Character, heroOf } from '../../sim/state.ts';
import { AutoAim, type Situation } from './auto-aim.ts';
import { ease } from './easing.ts';
import { crowding, framedTarget, isOnFace, pitchOnFace, slopeAlong } from './framing.ts';
import { blendPose, createPose, extendBoom, type Pose } from './pose.ts';
import { Shake } from './shake.ts';
import { findWayOut } from './way-out.ts';

/** Radians, and the logarithm of a distance. */
interface Turn {
  yaw: number;
  pitch: number;
  zoom: number;
}

/** `slopeShare` is how much of the land's slope the view tilts with. */
const ROAMING = { distanceMetres: 5.1, pitch: radians(8), focusMetres: 1.4, fovDegrees: 48, slopeShare: 0.5 };
const BATTLE = { distanceMetres: 5.2, pitch: radians(8), focusMetres: 1, fovDegrees: 40, slopeShare: 0.25 };
/** Added to the battle view in a throng. */
const CROWDED = { distanceMetres: 3.1, pitch: radians(14) };
/** Added to the roaming view by each way of travelling. */
const CLIMBING = { distanceMetres: 0.7, focusMetres: -0.1 };
const GLIDING = { distanceMetres: 1.9, focusMetres: 0.2, pitch: radians(9), fovDegrees: 6 };
const SWIMMING = { distanceMetres: -0.3, focusMetres: 0.05, pitch: radians(9) };
const SPRINT_FOV_DEGREES = 4;
const CURTAIN_NEARNESS = 0.84;
const ANCHOR_SHARE_OF_HEIGHT = 0.8;
/** The view stays out of the water when she goes under. */
const ABOVE_WATER_METRES = 0.25;
const PITCH_RANGE = { min: radians(-35), max: radians(72) };
const ZOOM_RANGE = { min: Math.log(0.45), max: Math.log(2.2) };
/** The focus moves this share of the way to the target, up to a limit, so that the two share the picture. */
const LEAD = { share: 0.36, maxMetres: 1.1, maxRiseMetres: 0.4 };
const MAX_LAG_METRES = 1.6;
/** An upright screen widens its field of view until it sees this much across, for each degree of a wide screen's height. */
const MIN_ASPECT = 0.85;

/** Rates of easing, a second. */
const EASE = { follow: 12, rise: 7, lead: 3, battle: 2.2, crowd: 0.9, lean: 6, sprint: 3, boom: 3.2, travel: 2 };
const CALM = { battle: 0, crowd: 0, lean: 0, sprint: 0, climb: 0, glide: 0, swim: 0 };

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
  private readonly followed = vec3();
  private readonly lead = vec3();
  private readonly autoAim = new AutoAim();
  private readonly situation: Situation = { target: undefined, moving: false, restPitch: 0, halfWidth: 0, wayOut: 0 };
  /** Each from 0 to 1. */
  private readonly mood = { ...CALM };
  private zoom = 0;
  private freeShare = 1;

  constructor(
    private readonly game: GameView,
    private readonly preferences: { lessMotion: boolean },
  ) {
    game.events.onAny((event) => {
      const { heroId } = game.state;
      if (!preferences.lessMotion) this.shake.hear(event, heroId);
      if (event.type === 'recentre') this.autoAim.recentre();
      if (event.type === 'levelEntered') this.cut(true);
      if (event.type === 'teleported' && event.actor === heroId) this.cut(event.cause === 'respawn');
      if (event.type === 'warped') this.cut(true);
    });
    this.cut(true);
  }

  get yaw(): number {
    return this.pose.yaw;
  }

  get pitch(): number {
    return this.pose.pitch;
  }

  /** How far it turned of its own accord on the last tick, other than to follow travel. */
  get framingTurn(): number {
    return this.autoAim.framingTurn;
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
    const target = framedTarget(state, hero);
    blendPose(this.previous, this.pose, this.pose, 1);
    this.steer(held);
    this.easeMood(hero, target);
    this.follow(hero, target);
    this.aim(hero, target, moving);
    this.compose(hero);
    this.letOutBoom(ease(this.pose.reach, 1, EASE.boom));
    this.shake.step();
  }

  /** Sets `position` for a moment between the last two ticks. The returned pose is reused. */
  place(alpha: number): Pose {
    extendBoom(this.game, blendPose(this.placed, this.previous, this.pose, alpha), this.position);
    return this.placed;
  }

  /** The vertical field of view on this screen, in degrees. */
  fitFov(wideFovDegrees: number): number {
    const halfHeight = Math.tan(radians(wideFovDegrees) / 2) * Math.max(MIN_ASPECT / this.aspect, 1);
    return (2 * Math.atan(halfHeight)) / radians(1);
  }

  private cut(behindHero: boolean): void {
    const hero = heroOf(this.game.state);
    if (behindHero) {
      this.pose.yaw = hero.yaw;
      this.pose.pitch = ROAMING.pitch;
      Object.assign(this.mood, CALM);
    }
    copyVec(this.followed, hero.position);
    setVec(this.lead, 0, 0, 0);
    this.autoAim.reset();
    this.shake.stop();
    this.compose(hero);
    this.letOutBoom(1);
    blendPose(this.previous, this.pose, this.pose, 1);
  }

  private letOutBoom(reach: number): void {
    this.pose.reach = reach;
    this.freeShare = extendBoom(this.game, this.pose, this.position);
    this.pose.reach = Math.min(reach, this.freeShare);
  }

  private steer(turn: Turn): void {
    this.turn(this.pose, turn);
    if (turn.yaw !== 0 || turn.pitch !== 0) this.autoAim.giveWay();
  }

  private turn(pose: Pose, { yaw, pitch, zoom }: Turn): void {
    const zoomed = clamp(this.zoom + zoom, ZOOM_RANGE.min, ZOOM_RANGE.max);
    pose.yaw = wrapAngle(pose.yaw + yaw);
    pose.pitch = clamp(pose.pitch + pitch, PITCH_RANGE.min, PITCH_RANGE.max);
    pose.distanceMetres *= Math.exp(zoomed - this.zoom);
    if (pose === this.pose) this.zoom = zoomed;
  }

  private easeMood(hero: Character, target: Actor | undefined): void {
    const { mood, game } = this;
    const lively = !this.preferences.lessMotion;
    const fighting = hero.battleTicksLeft > 0 || target !== undefined;
    mood.battle = ease(mood.battle, Number(fighting), EASE.battle);
    mood.crowd = ease(mood.crowd, crowding(game.state, hero), EASE.crowd);
    mood.lean = ease(mood.lean, Number(lively && game.state.curtain === 'closed'), EASE.lean);
    mood.sprint = ease(mood.sprint, Number(lively && hero.state === 'sprint'), EASE.sprint);
    mood.climb = ease(mood.climb, Number(isOnFace(hero)), EASE.travel);
    mood.glide = ease(mood.glide, Number(hero.state === 'glide'), EASE.travel);
    mood.swim = ease(mood.swim, Number(hero.state === 'swim'), EASE.travel);
  }

  private follow({ position }: Character, target: Actor | undefined): void {
    const { followed, lead } = this;
    followed.x = trail(followed.x, position.x, EASE.follow);
    followed.y = trail(followed.y, position.y, EASE.rise);
    followed.z = trail(followed.z, position.z, EASE.follow);
    const towards = target?.position ?? position;
    const share = Math.min(LEAD.share, LEAD.maxMetres / flatDistance(position, towards));
    lead.x = ease(lead.x, (towards.x - position.x) * share, EASE.lead);
    lead.y = ease(
      lead.y,
      clamp((towards.y - position.y) * LEAD.share, -LEAD.maxRiseMetres, LEAD.maxRiseMetres),
      EASE.lead,
    );
    lead.z = ease(lead.z, (towards.z - position.z) * share, EASE.lead);
  }

  private aim(hero: Character, target: Actor | undefined, moving: boolean): void {
    const { pose, mood, situation } = this;
    const slope = hero.state === 'swim' ? 0 : slopeAlong(this.game, hero, pose.yaw);
    situation.target = target;
    situation.moving = moving;
    situation.restPitch =
      lerp(ROAMING.pitch, BATTLE.pitch, mood.battle) +
      GLIDING.pitch * mood.glide +
      SWIMMING.pitch * mood.swim +
      CROWDED.pitch * mood.crowd -
      lerp(ROAMING.slopeShare, BATTLE.slopeShare, mood.battle) * slope;
    if (isOnFace(hero)) situation.restPitch = pitchOnFace(hero);
    situation.halfWidth = Math.atan(Math.tan(radians(this.fitFov(pose.fovDegrees)) / 2) * this.aspect);
    situation.wayOut = findWayOut(this.game, pose, this.freeShare, situation.wayOut);
    this.autoAim.step(pose, hero, situation);
  }

  private compose({ position, rules }: Character): void {
    const { pose, mood, followed, lead } = this;
    const focusMetres =
      lerp(ROAMING.focusMetres, BATTLE.focusMetres, mood.battle) +
      CLIMBING.focusMetres * mood.climb +
      GLIDING.focusMetres * mood.glide +
      SWIMMING.focusMetres * mood.swim;
    const metres =
      lerp(ROAMING.distanceMetres, BATTLE.distanceMetres, mood.battle) +
      CROWDED.distanceMetres * mood.crowd +
      CLIMBING.distanceMetres * mood.climb +
      GLIDING.distanceMetres * mood.glide +
      SWIMMING.distanceMetres * mood.swim;
    const lowest = this.game.level.landscape.waterLevelMetres + ABOVE_WATER_METRES;
    const anchorHeight = position.y + rules.heightMetres * ANCHOR_SHARE_OF_HEIGHT;
    setVec(pose.anchor, position.x, Math.max(anchorHeight, lowest), position.z);
    setVec(pose.focus, followed.x + lead.x, Math.max(followed.y + lead.y + focusMetres, lowest), followed.z + lead.z);
    pose.distanceMetres = metres * Math.exp(this.zoom) * lerp(1, CURTAIN_NEARNESS, mood.lean);
    pose.fovDegrees = lerp(ROAMING.fovDegrees, BATTLE.fovDegrees, mood.battle) + SPRINT_FOV_DEGREES * mood.sprint;
    if (!this.preferences.lessMotion) pose.fovDegrees += GLIDING.fovDegrees * mood.glide;
  }
}

/** Eases, but never falls so far behind that a blink or a long fall leaves the picture. */
function trail(value: number, goal: number, ratePerSecond: number): number {
  return clamp(ease(value, goal, ratePerSecond), goal - MAX_LAG_METRES, goal + MAX_LAG_METRES);
}
