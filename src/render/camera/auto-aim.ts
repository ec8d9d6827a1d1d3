import { clamp, lerp, radians, smoothstep, wrapAngle } from '../../core/maths.ts';
import { TICK_SECONDS, toTicks } from '../../core/time.ts';
import type { Actor, Character } from '../../sim/state.ts';
import { ease } from './easing.ts';
import { isOnFace, paceOf, turnToFrame } from './framing.ts';
import type { Pose } from './pose.ts';

/** What there is to aim by on one tick. */
export interface Situation {
  target: Actor | undefined;
  /** The target is a boss. */
  giant: boolean;
  /** Whether the player holds a direction. */
  moving: boolean;
  restPitch: number;
  /** Half of the horizontal field of view. */
  halfWidth: number;
  /** Which way to turn from a wall, and how badly, from -1 to 1. */
  wayOut: number;
  /** The turn that would show whoever or whatever the hero hides. */
  toCompany: number;
}

/** Rates of easing, a second. */
const RATE = { travel: 0.9, softLock: 2.6, hardLock: 5, recentre: 11, pitch: 1.9, spinUp: 9, face: 1.6, glide: 1.3 };
const MAX_FRAMING_TURN_PER_TICK = 2.6 * TICK_SECONDS;
const COMPANY_SHARE_PER_TICK = ease(0, 1, RATE.softLock);
const WAY_OUT_TURN_PER_TICK = 1.5 * TICK_SECONDS;
/** After the player has looked about, the view is left alone for a while, then taken over gradually. */
const HANDS_OFF_TICKS = { from: toTicks(1.2), to: toTicks(2.4) };
/** Short steps sideways do not swing the view. */
const TRAVEL_TICKS = { from: toTicks(0.8), to: toTicks(2.2) };
/** Travel that is further than this from the way that the view looks is a retreat, and is not followed. */
const RETREAT = { from: radians(100), to: radians(125) };
const FACE_SLANT = radians(20);
const RECENTRE_TICKS = toTicks(0.5);

/** The turning that the player did not ask for: after the direction of travel, to frame a target, or out from a wall. */
export class AutoAim {
  /** How far it turned on the last tick to frame a target or to recentre. */
  framingTurn = 0;
  /** And how far to come in behind a runner or a swimmer. */
  trailingTurn = 0;

  private handsOffTicks = HANDS_OFF_TICKS.to;
  private travelTicks = 0;
  private recentreTicksLeft = 0;

  /** The player is looking about. */
  giveWay(): void {
    this.handsOffTicks = 0;
    this.recentreTicksLeft = 0;
    this.framingTurn = this.trailingTurn = 0;
  }

  recentre(): void {
    this.recentreTicksLeft = RECENTRE_TICKS;
  }

  reset(): void {
    this.giveWay();
    this.handsOffTicks = HANDS_OFF_TICKS.to;
    this.travelTicks = 0;
  }

  step(pose: Pose, hero: Character, situation: Situation): void {
    const { target, moving, restPitch } = situation;
    this.handsOffTicks += 1;
    this.trailingTurn = 0;
    this.travelTicks = moving ? this.travelTicks + 1 : 0;
    const freedom = smoothstep(HANDS_OFF_TICKS.from, HANDS_OFF_TICKS.to, this.handsOffTicks);
    if (this.recentreTicksLeft > 0) {
      this.recentreTicksLeft -= 1;
      this.framingTurn = ease(0, wrapAngle(hero.yaw - pose.yaw), RATE.recentre);
      pose.pitch = ease(pose.pitch, restPitch, RATE.recentre);
    } else {
      const wanted = freedom * (target ? turnForTarget(pose, hero, target, situation) : turnAtPeace(situation));
      // The rate of turning is eased too, or each change of target would start with a jerk.
      this.framingTurn = ease(this.framingTurn, wanted, RATE.spinUp);
      if (target) pose.pitch = ease(pose.pitch, restPitch, RATE.pitch * freedom);
      else if (isOnFace(hero)) this.faceWall(pose, hero, restPitch, moving ? freedom : 0);
      else this.trailTravel(pose, hero, restPitch, freedom);
    }
    pose.yaw = wrapAngle(pose.yaw + this.framingTurn + this.trailingTurn);
  }

  /** Comes round behind a climber, but not all the way: a face reads best at a slant. */
  private faceWall(pose: Pose, hero: Character, restPitch: number, freedom: number): void {
    const aside = wrapAngle(hero.yaw - pose.yaw);
    pose.yaw += ease(0, aside - clamp(aside, -FACE_SLANT, FACE_SLANT), RATE.face * freedom);
    pose.pitch = ease(pose.pitch, restPitch, RATE.pitch * freedom);
  }

  private trailTravel(pose: Pose, hero: Character, restPitch: number, freedom: number): void {
    const pull = freedom * paceOf(hero) * smoothstep(TRAVEL_TICKS.from, TRAVEL_TICKS.to, this.travelTicks);
    const aside = wrapAngle(Math.atan2(hero.velocity.x, hero.velocity.z) - pose.yaw);
    const turn = Math.sin(aside) * pull * TICK_SECONDS;
    // A glider is steered by the view's turning: holding a side banks it round.
    if (hero.state === 'glide') pose.yaw += turn * RATE.glide;
    else this.trailingTurn = turn * RATE.travel * smoothstep(RETREAT.to, RETREAT.from, Math.abs(aside));
    // An updraft lifts a glider that is not going anywhere.
    pose.pitch = ease(pose.pitch, restPitch, RATE.pitch * (hero.state === 'glide' ? freedom : pull));
  }
}

function turnAtPeace({ wayOut, toCompany }: Situation): number {
  return wayOut === 0 ? toCompany * COMPANY_SHARE_PER_TICK : wayOut * WAY_OUT_TURN_PER_TICK;
}

function turnForTarget(pose: Pose, hero: Character, target: Actor, situation: Situation): number {
  const { giant, moving, halfWidth, wayOut } = situation;
  // Swinging aside while she closes in would take the target away from the direction being held.
  const running = moving && (hero.state === 'run' || hero.state === 'walk' || hero.state === 'sprint');
  const goal = turnToFrame(pose, halfWidth, hero, target, giant ? 'giant' : running ? 'inView' : 'unhidden');
  const turn = ease(0, goal, hero.lockedOn ? RATE.hardLock : RATE.softLock);
  const framing = clamp(turn, -MAX_FRAMING_TURN_PER_TICK, MAX_FRAMING_TURN_PER_TICK);
  return lerp(framing, Math.sign(wayOut) * WAY_OUT_TURN_PER_TICK, Math.abs(wayOut));
}
