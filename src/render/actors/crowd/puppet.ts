import { approach, clamp, GOLDEN_ANGLE, length2, lerp, smoothstep, TAU, wrapAngle } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { fractional } from '../../../core/unboxed.ts';
import { paceOf } from '../../../sim/monsters/locomotion.ts';
import type { Monster } from '../../../sim/state.ts';
import type { Frame } from '../../view.ts';
import { Attire } from './attire.ts';
import { Footing } from './footing.ts';
import type { Instance } from './instance.ts';
import type { Push } from './mannerisms.ts';
import { loopedRowAt, REST_ROW, type Reel, rowAt } from './reels.ts';
import type { Gaits, Manner, Repertoire } from './repertoire.ts';

const FADE_SECONDS = { usual: 0.16, intoMove: 0.1, intoBlow: 0.03, boss: 0.3 };
/** A stun opens with the throw of the `hit` clip, which gives way between these phases of it. */
const THROWN_PHASE = { from: 0.28, to: 0.75 };
/** Backing away starts at this speed, in metres a second, and lasts down to the next. */
const BACKING = { start: 0.25, keep: 0.05 };
/** How fast the legs take up a change of speed, in metres a second squared. */
const LEG_ACCELERATION = 14;
/** Below this share of the walk's own speed, steps get shorter and not slower. */
const FULL_STEP_SHARE = 0.7;
/** The run has taken over entirely by this share of its own speed. */
const FULL_RUN_SHARE = 0.8;
/** How many times faster than forwards it must go sideways, to start a sidestep and to keep it. */
const SIDEWAYS_RATIO = { start: 1.3, keep: 0.8 };
/** Slower than this it is standing, and a slower turn needs no steps. */
const STILL_METRES_PER_SECOND = 0.25;
/** Spreads consecutive ids evenly over a cycle. */
const GOLDEN_SHARE = GOLDEN_ANGLE / TAU;

type Footwork = 'calm' | 'fighting' | 'sidestepping' | 'backing';

/** Chooses one monster's poses from frame to frame. */
export class Puppet {
  id = 0;
  readonly push: Push = fractional({ yaw: 0, force: 1 });
  readonly footing = new Footing();
  readonly attire = new Attire();
  private manner: Manner | null = null;
  private serial = -1;
  private footwork: Footwork = 'calm';
  /** Its own clock, which stops in a hit-stop and crawls in slow motion. */
  private clockSeconds = 0;
  private stepSeconds = 0;
  private strides = 0;
  private metresPerSecond = 0;
  /** Its velocity in its own axes. */
  private forwards = 0;
  private leftwards = 0;
  /** When it was last posed, or -1: one that was out of sight has no pose to fade from. */
  posedInFrame = -1;
  private shownRow = REST_ROW;
  private fadingRow = REST_ROW;
  private fadeLeft = 0;
  private fadeSeconds = 1;

  reset(id: number): this {
    this.id = id;
    this.push.yaw = 0;
    this.push.force = 1;
    this.strides = (id * GOLDEN_SHARE) % 1;
    this.clockSeconds = id * GOLDEN_SHARE * 10;
    this.posedInFrame = -1;
    return this;
  }

  /** Sets the instance's rows. `frameNumber` counts drawn frames from 1. */
  pose(out: Instance, monster: Monster, repertoire: Repertoire, frame: Frame, frameNumber: number): void {
    const wasShown = this.posedInFrame === frameNumber - 1;
    this.noteHeading(monster);
    this.keepTime(monster, frame, wasShown);
    this.posedInFrame = frameNumber;
    const manner = monster.shield === 'lowered' || monster.shield === 'gone' ? repertoire.unshielded : repertoire.usual;
    this.noteChange(monster, manner);
    this.fadeLeft = wasShown ? Math.max(this.fadeLeft - frame.deltaSeconds / this.fadeSeconds, 0) : 0;

    out.secondShare = 0;
    if (!manner.gaits) this.stand(out, monster, manner, frame);
    else if (monster.animation.clip === 'locomotion') this.travel(out, manner, manner.gaits);
    else this.perform(out, monster, manner, frame);
    out.fadingRow = this.fadingRow;
    out.fadingShare = smoothstep(0, 1, this.fadeLeft);
    if (this.fadeLeft < 0.5) this.shownRow = out.secondShare > 0.5 ? out.secondRow : out.row;
  }

  /** A turn on the spot counts as a few steps sideways, or the feet would swivel on the ground. */
  private noteHeading({ velocity, yaw, previousYaw, rules, animation }: Monster): void {
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    this.forwards = velocity.x * sin + velocity.z * cos;
    this.leftwards = velocity.x * cos - velocity.z * sin;
    if (animation.clip !== 'locomotion' || yaw === previousYaw) return;
    if (length2(velocity.x, velocity.z) > STILL_METRES_PER_SECOND) return;
    const swivel = (wrapAngle(yaw - previousYaw) / TICK_SECONDS) * rules.radiusMetres;
    if (Math.abs(swivel) > STILL_METRES_PER_SECOND)
      this.leftwards += clamp(swivel, -rules.speeds.patrol, rules.speeds.patrol);
  }

  private keepTime(monster: Monster, frame: Frame, wasShown: boolean): void {
    const pace = paceOf(monster);
    this.stepSeconds = monster.hitStopTicksLeft > 0 ? 0 : frame.deltaSeconds * pace;
    this.clockSeconds += this.stepSeconds;
    // In the model's own metres and seconds, so that slow motion slows a run and does not turn it into a walk.
    const speed = length2(this.forwards, this.leftwards) / monster.rules.scale / pace;
    this.metresPerSecond = wasShown
      ? approach(this.metresPerSecond, speed, LEG_ACCELERATION * this.stepSeconds)
      : speed;
  }

  private clockRow(reel: Reel): number {
    return loopedRowAt(reel, this.clockSeconds / reel.seconds);
  }

  private strideRow(reel: Reel): number {
    return loopedRowAt(reel, this.strides);
  }

  private noteChange(monster: Monster, manner: Manner): void {
    const { clip, serial } = monster.animation;
    const footwork = clip === 'locomotion' ? this.chooseFootwork(monster, manner) : this.footwork;
    if (serial === this.serial && footwork === this.footwork && manner === this.manner) return;
    this.fadeSeconds = serial === this.serial ? FADE_SECONDS.usual : fadeSecondsInto(monster);
    this.serial = serial;
    this.footwork = footwork;
    this.manner = manner;
    this.fadingRow = this.shownRow;
    this.fadeLeft = 1;
  }

  private chooseFootwork(monster: Monster, { gaits }: Manner): Footwork {
    if (monster.state !== 'chase' || !gaits) return 'calm';
    const { footwork, forwards } = this;
    const ratio = footwork === 'sidestepping' ? SIDEWAYS_RATIO.keep : SIDEWAYS_RATIO.start;
    if (gaits.sidestep && Math.abs(this.leftwards) > Math.abs(forwards) * ratio) return 'sidestepping';
    return forwards < -(footwork === 'backing' ? BACKING.keep : BACKING.start) ? 'backing' : 'fighting';
  }

  /** The simulation never makes an inert monster reel, so its `hit` clip runs from the last blow. */
  private stand(out: Instance, monster: Monster, { idle, hit }: Manner, frame: Frame): void {
    const phase = (frame.seconds - monster.health.lastHurtTick * TICK_SECONDS) / hit.seconds;
    out.row = this.clockRow(idle);
    out.secondRow = rowAt(hit, phase);
    out.secondShare = smoothstep(1, 0.75, phase);
  }

  private perform(out: Instance, monster: Monster, { byClip, idle, hit }: Manner, frame: Frame): void {
    const { animation, stateTicks, hitStopTicksLeft, rules } = monster;
    const reel = byClip.get(animation.clip) ?? idle;
    if (animation.clip !== 'stunned') {
      out.row = rowAt(reel, lerp(animation.previousPhase, animation.phase, frame.alpha));
      return;
    }
    const thrown = ((stateTicks + (hitStopTicksLeft > 0 ? 0 : frame.alpha)) * TICK_SECONDS) / hit.seconds;
    out.row = this.clockRow(reel);
    out.secondRow = rowAt(hit, Math.min(thrown, THROWN_PHASE.from));
    out.secondShare = rules.boss ? 0 : smoothstep(THROWN_PHASE.to, THROWN_PHASE.from, thrown);
  }

  /** Blends standing, walking and running. The cycle advances by the blended stride, so the feet keep to the ground. */
  private travel(out: Instance, { idle, ready }: Manner, gaits: Gaits): void {
    const { metresPerSecond: speed, footwork } = this;
    const walk = walkFor(footwork, gaits);
    const mayRun = footwork === 'calm' || footwork === 'fighting';
    const stepping = clamp(speed / (ownSpeed(walk) * FULL_STEP_SHARE), 0, 1);
    const running = mayRun ? smoothstep(ownSpeed(walk), runningSpeed(walk, gaits.run), speed) : 0;
    const strideMetres = lerp(walk.strideMetres * stepping, gaits.run.strideMetres, running);
    const along = walk === gaits.sidestep ? this.leftwards : walk === gaits.backstep ? -this.forwards : this.forwards;
    if (strideMetres > 0) this.strides += ((along < 0 ? -speed : speed) * this.stepSeconds) / strideMetres;

    const standing = footwork === 'calm' ? idle : ready;
    out.row = this.strideRow(walk);
    out.secondRow = running > 0 ? this.strideRow(gaits.run) : this.clockRow(standing);
    out.secondShare = running > 0 ? running : 1 - stepping;
    if (out.secondShare < 1) return;
    out.row = out.secondRow;
    out.secondShare = 0;
  }
}

function fadeSecondsInto({ animation: { clip }, action, rules }: Monster): number {
  if (rules.boss) return FADE_SECONDS.boss;
  if (clip === 'hit' || clip === 'stunned' || clip === 'dead') return FADE_SECONDS.intoBlow;
  return action.move ? FADE_SECONDS.intoMove : FADE_SECONDS.usual;
}

/** Without a backstep, it backs away by advancing in reverse. */
function walkFor(footwork: Footwork, { walk, advance, sidestep, backstep }: Gaits): Reel {
  if (footwork === 'calm') return walk;
  return (footwork === 'sidestepping' ? sidestep : footwork === 'backing' ? backstep : null) ?? advance;
}

/** The speed that a gait's clip was made for. */
function ownSpeed({ strideMetres, seconds }: Reel): number {
  return strideMetres / seconds;
}

/** Always above the walk's speed, even where a run is no faster. */
function runningSpeed(walk: Reel, run: Reel): number {
  return Math.max(ownSpeed(run) * FULL_RUN_SHARE, ownSpeed(walk) * 1.1);
}
