import { approach, lerp, smoothstep, wrapAngle } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { flatDistance, vec3, yawTowards } from '../../core/vector.ts';
import { currentFight } from '../../sim/bosses/state.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, type Character, heroOf } from '../../sim/state.ts';
import { blendFraming, type Framing, ROAMING } from './composition.ts';
import { ease } from './easing.ts';
import { paceOf } from './framing.ts';
import { blendPose, createPose, extendBoom, type Pose } from './pose.ts';
import { CLOSE_UP_FOV_DEGREES, type CloseUp, closeUpFor, ENTRANCE, PANORAMA } from './shots.ts';

/** Phases of a burst: the view swings from the close-up to the wide shot, which it reaches as the blow lands. */
const SWING = { from: 0.18, to: 0.37 };
/** How long a shot takes to take over, where it is not cut to, and to hand back. */
const SECONDS = { in: 0.8, rising: 1.8, out: 0.55 };
/** With less of the boom free than this, a close-up would be too close. */
const ROOMY_SHARE = 0.7;
/** With less motion there is no cut and no swing: the view only draws back by this much of the way to the wide shot. */
const CALM_SHARE = 0.5;
/** The share of an entrance after which the view opens out for the fight, as it does if she gets this near. */
const ENTRANCE_ENDS = { share: 0.8, withinMetres: 8 };
/** She may still be coming to a halt as a panorama begins. */
const STOPPING_TICKS = 20;
const UNWINDING_RATE = 9;

/** A shot at one tick. */
interface Take extends Framing {
  /** How much it counts against the player's own view, from 0 to 1. */
  weight: number;
  /** From the player's own yaw. It is not wrapped, so that a swing never changes sides. */
  turn: number;
}

const probe = createPose();
const unused = vec3();

/**
 * Lays a cinematic shot over the player's view, for a burst, a boss's entrance or a viewpoint. That view goes on
 * underneath, so movement keeps its directions, and however a shot ends there is something to go back to.
 */
export class Director {
  private readonly take: Take = { ...ROAMING, weight: 0, turn: 0 };
  private readonly previous: Take = { ...this.take };
  private readonly placed: Take = { ...this.take };
  private readonly closeFraming: Framing = { ...ROAMING, fovDegrees: CLOSE_UP_FOV_DEGREES };
  private closeUp: CloseUp | null = null;
  /** 1 as the shot is written, -1 mirrored, and 0 with no room or no wish for a close-up. */
  private side = 0;
  private frontTurn = 0;
  private entranceSkipped = false;
  private readonly panorama = { yaw: 0, ticksLeft: 0 };

  constructor(
    private readonly game: GameView,
    private readonly preferences: { lessMotion: boolean },
  ) {}

  /** The player is looking about. */
  giveWay(): void {
    this.entranceSkipped = true;
    this.panorama.ticksLeft = 0;
  }

  /** She looks out from a viewpoint that faces along a yaw. */
  lookOut(yaw: number): void {
    if (!this.preferences.lessMotion) Object.assign(this.panorama, { yaw, ticksLeft: PANORAMA.ticks });
  }

  stop(): void {
    this.take.weight = this.previous.weight = this.take.turn = this.previous.turn = 0;
    this.closeUp = null;
    this.panorama.ticksLeft = 0;
  }

  /** Advances a tick. `own` is the player's view, already advanced. */
  step(own: Pose, boss: Actor | undefined): void {
    const { take, game } = this;
    const hero = heroOf(game.state);
    copyTake(this.previous, take);
    if (hero.state === 'burst' && game.state.curtain === 'black') {
      this.filmBurst(own, hero, boss);
      return;
    }
    this.closeUp = null;
    if (this.filmEntrance(own, hero, boss) || this.filmPanorama(own, hero)) return;
    take.weight = approach(take.weight, 0, TICK_SECONDS / SECONDS.out);
    take.turn = take.weight > 0 ? ease(take.turn, 0, UNWINDING_RATE) : 0;
  }

  /** Changes a pose of the player's view, for a moment between the last two ticks, into the one to show. */
  layOver(pose: Pose, alpha: number): void {
    const { placed, previous, take } = this;
    const weight = smoothstep(0, 1, lerp(previous.weight, take.weight, alpha));
    if (weight === 0) return;
    blendFraming(placed, previous, take, alpha);
    placed.turn = lerp(previous.turn, take.turn, alpha);
    this.apply(pose, placed, weight, alpha);
  }

  private apply(pose: Pose, take: Take, weight: number, alpha: number): void {
    const { position, previousPosition } = heroOf(this.game.state);
    const { focus } = pose;
    focus.x = lerp(focus.x, lerp(previousPosition.x, position.x, alpha), weight);
    focus.y = lerp(focus.y, lerp(previousPosition.y, position.y, alpha) + take.focusMetres, weight);
    focus.z = lerp(focus.z, lerp(previousPosition.z, position.z, alpha), weight);
    pose.yaw = wrapAngle(pose.yaw + take.turn * weight);
    pose.pitch = lerp(pose.pitch, take.pitch, weight);
    pose.crane *= 1 - weight;
    pose.distanceMetres = lerp(pose.distanceMetres, take.distanceMetres, weight);
    pose.fovDegrees = lerp(pose.fovDegrees, take.fovDegrees, weight);
    pose.reach = lerp(pose.reach, 1, weight);
  }

  private filmBurst(own: Pose, hero: Character, boss: Actor | undefined): void {
    const { take } = this;
    const starting = this.closeUp === null;
    this.closeUp ??= closeUpFor(hero.animation.clip, hero.rules.model);
    if (starting) this.side = this.chooseSide(own, hero, this.closeUp);
    if (this.side === 0) {
      blendFraming(take, this.closeUp.wide, this.closeUp.wide, 1);
      take.turn = ease(take.turn, 0, UNWINDING_RATE);
      take.weight = approach(take.weight, boss ? 0 : CALM_SHARE, TICK_SECONDS / SECONDS.in);
      return;
    }
    const swung = smoothstep(SWING.from, SWING.to, hero.animation.phase);
    this.frameCloseUp(own, hero, this.closeUp, this.side);
    blendFraming(take, take, this.closeUp.wide, swung);
    take.turn *= 1 - swung;
    // A boss's own framing is wider than any shot's, so the swing ends in that.
    take.weight = boss ? 1 - swung : 1;
    if (starting) copyTake(this.previous, take);
  }

  private frameCloseUp(own: Pose, hero: Character, closeUp: CloseUp, side: number): void {
    const { take, closeFraming } = this;
    const share = Math.min(hero.animation.phase / SWING.from, SWING.to / SWING.from);
    const yaw = hero.yaw + Math.PI + side * (closeUp.aside + closeUp.orbit * share);
    this.frontTurn += wrapAngle(yaw - own.yaw - this.frontTurn);
    take.turn = this.frontTurn;
    closeFraming.distanceMetres = lerp(closeUp.metres[0], closeUp.metres[1], Math.min(share, 1));
    closeFraming.focusMetres = closeUp.focusShare * hero.rules.heightMetres;
    closeFraming.pitch = closeUp.pitch;
    blendFraming(take, closeFraming, closeFraming, 1);
  }

  private chooseSide(own: Pose, hero: Character, closeUp: CloseUp): number {
    if (this.preferences.lessMotion) return 0;
    for (let side = 1; side >= -1; side -= 2) {
      this.frontTurn = 0;
      this.frameCloseUp(own, hero, closeUp, side);
      this.apply(blendPose(probe, own, own, 1), this.take, 1, 1);
      if (extendBoom(this.game, probe, unused) > ROOMY_SHARE) return side;
    }
    copyTake(this.take, this.previous);
    return 0;
  }

  /** Says whether there is one to film. */
  private filmEntrance(own: Pose, hero: Character, boss: Actor | undefined): boolean {
    const { take } = this;
    const fight = currentFight(this.game.state);
    if (!boss || fight?.stage !== 'entrance') {
      this.entranceSkipped = false;
      return false;
    }
    const share = fight.stageTicks / (fight.rules.entrance.ticks * ENTRANCE_ENDS.share);
    if (flatDistance(hero.position, boss.position) < ENTRANCE_ENDS.withinMetres) this.entranceSkipped = true;
    if (share > 1 || this.entranceSkipped || this.preferences.lessMotion) return false;
    const yaw = yawTowards(hero.position, boss.position) + lerp(ENTRANCE.aside[0], ENTRANCE.aside[1], share);
    blendFraming(take, ENTRANCE.from, ENTRANCE.to, smoothstep(0, 1, share));
    this.takeOver(own, yaw, SECONDS.in);
    return true;
  }

  /** Says whether there is one to film. It ends as soon as she moves on. */
  private filmPanorama(own: Pose, hero: Character): boolean {
    const { take, panorama } = this;
    if (panorama.ticksLeft === 0) return false;
    const isSettled = panorama.ticksLeft < PANORAMA.ticks - STOPPING_TICKS;
    const isOff = hero.battleTicksLeft > 0 || (isSettled && paceOf(hero) > 0);
    panorama.ticksLeft = isOff ? 0 : panorama.ticksLeft - 1;
    blendFraming(take, PANORAMA.framing, PANORAMA.framing, 1);
    const aside = lerp(PANORAMA.aside[1], PANORAMA.aside[0], panorama.ticksLeft / PANORAMA.ticks);
    this.takeOver(own, panorama.yaw + aside, SECONDS.rising);
    return true;
  }

  private takeOver(own: Pose, yaw: number, seconds: number): void {
    const { take } = this;
    take.turn += wrapAngle(yaw - own.yaw - take.turn);
    take.weight = approach(take.weight, 1, TICK_SECONDS / seconds);
  }
}

function copyTake(out: Take, from: Take): void {
  blendFraming(out, from, from, 1);
  out.weight = from.weight;
  out.turn = from.turn;
}
