import { approach, clamp, length2, lerp, smoothstep } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { paceOf } from '../../../sim/monsters/locomotion.ts';
import type { Monster } from '../../../sim/state.ts';
import type { Frame } from '../../view.ts';
import { Footing } from './footing.ts';
import type { Instance } from './instance.ts';
import type { Push } from './mannerisms.ts';
import { loopedRowAt, REST_ROW, type Reel, rowAt } from './reels.ts';
import type { Repertoire } from './repertoire.ts';

const FADE_SECONDS = { usual: 0.16, intoMove: 0.1, intoBlow: 0.03 };
/** How fast the legs take up a change of speed, in metres a second squared. */
const LEG_ACCELERATION = 14;
/** Below this share of the walk's own speed, steps get shorter and not slower. */
const FULL_STEP_SHARE = 0.7;
/** The run has taken over entirely by this share of its own speed. */
const FULL_RUN_SHARE = 0.8;
/** How many times faster than forwards it must go sideways, to start a sidestep and to keep it. */
const SIDEWAYS_RATIO = { start: 1.3, keep: 0.8 };
/** Spreads consecutive ids evenly over a cycle. */
const GOLDEN_RATIO = 0.618034;

type Footwork = 'calm' | 'fighting' | 'sidestepping';

/** Chooses one monster's poses from frame to frame. */
export class Puppet {
  id = 0;
  readonly push: Push = { yaw: 0, force: 1 };
  readonly footing = new Footing();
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
    this.strides = (id * GOLDEN_RATIO) % 1;
    this.clockSeconds = id * GOLDEN_RATIO * 10;
    this.posedInFrame = -1;
    return this;
  }

  /** Sets the instance's rows. `frameNumber` counts drawn frames from 1. */
  pose(out: Instance, monster: Monster, repertoire: Repertoire, frame: Frame, frameNumber: number): void {
    const wasShown = this.posedInFrame === frameNumber - 1;
    this.keepTime(monster, frame, wasShown);
    this.noteHeading(monster);
    this.posedInFrame = frameNumber;
    this.noteChange(monster, repertoire);
    this.fadeLeft = wasShown ? Math.max(this.fadeLeft - frame.deltaSeconds / this.fadeSeconds, 0) : 0;

    out.secondShare = 0;
    if (!repertoire.gaits) this.stand(out, monster, repertoire, frame);
    else if (monster.animation.clip === 'locomotion') this.travel(out, repertoire);
    else this.perform(out, monster, repertoire, frame);
    out.fadingRow = this.fadingRow;
    out.fadingShare = smoothstep(0, 1, this.fadeLeft);
    if (this.fadeLeft < 0.5) this.shownRow = out.secondShare > 0.5 ? out.secondRow : out.row;
  }

  private noteHeading({ velocity, yaw }: Monster): void {
    this.forwards = velocity.x * Math.sin(yaw) + velocity.z * Math.cos(yaw);
    this.leftwards = velocity.x * Math.cos(yaw) - velocity.z * Math.sin(yaw);
  }

  private keepTime(monster: Monster, frame: Frame, wasShown: boolean): void {
    const pace = paceOf(monster);
    this.stepSeconds = monster.hitStopTicksLeft > 0 ? 0 : frame.deltaSeconds * pace;
    this.clockSeconds += this.stepSeconds;
    // In the model's own metres and seconds, so that slow motion slows a run and does not turn it into a walk.
    const speed = length2(monster.velocity.x, monster.velocity.z) / monster.rules.scale / pace;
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

  private noteChange(monster: Monster, repertoire: Repertoire): void {
    const { clip, serial } = monster.animation;
    const footwork = clip === 'locomotion' ? this.chooseFootwork(monster, repertoire) : this.footwork;
    if (serial === this.serial && footwork === this.footwork) return;
    this.serial = serial;
    this.footwork = footwork;
    this.fadingRow = this.shownRow;
    this.fadeLeft = 1;
    const struck = clip === 'hit' || clip === 'dead';
    this.fadeSeconds = struck
      ? FADE_SECONDS.intoBlow
      : monster.action.move
        ? FADE_SECONDS.intoMove
        : FADE_SECONDS.usual;
  }

  private chooseFootwork(monster: Monster, { gaits }: Repertoire): Footwork {
    if (monster.state !== 'chase') return 'calm';
    if (!gaits?.sidestep || this.metresPerSecond > ownSpeed(gaits.run) * FULL_RUN_SHARE) return 'fighting';
    const ratio = this.footwork === 'sidestepping' ? SIDEWAYS_RATIO.keep : SIDEWAYS_RATIO.start;
    return Math.abs(this.leftwards) > Math.abs(this.forwards) * ratio ? 'sidestepping' : 'fighting';
  }

  /** The simulation never makes an inert monster reel, so its `hit` clip runs from the last blow. */
  private stand(out: Instance, monster: Monster, { idle, hit }: Repertoire, frame: Frame): void {
    const phase = (frame.seconds - monster.health.lastHurtTick * TICK_SECONDS) / hit.seconds;
    out.row = this.clockRow(idle);
    out.secondRow = rowAt(hit, phase);
    out.secondShare = smoothstep(1, 0.75, phase);
  }

  private perform(out: Instance, { animation }: Monster, { byClip, idle }: Repertoire, frame: Frame): void {
    const reel = byClip.get(animation.clip) ?? idle;
    out.row =
      animation.clip === 'stunned'
        ? this.clockRow(reel)
        : rowAt(reel, lerp(animation.previousPhase, animation.phase, frame.alpha));
  }

  /** Blends standing, walking and running. The cycle advances by the blended stride, so the feet keep to the ground. */
  private travel(out: Instance, { gaits, idle, ready }: Repertoire): void {
    if (!gaits) return;
    const { metresPerSecond: speed, footwork } = this;
    const sidestep = footwork === 'sidestepping' ? gaits.sidestep : null;
    const walk = sidestep ?? gaits.walk;
    const stepping = clamp(speed / (ownSpeed(walk) * FULL_STEP_SHARE), 0, 1);
    const running = sidestep ? 0 : smoothstep(ownSpeed(walk), runningSpeed(walk, gaits.run), speed);
    const strideMetres = lerp(walk.strideMetres * stepping, gaits.run.strideMetres, running);
    const way = (sidestep ? this.leftwards : this.forwards) < 0 ? -1 : 1;
    if (strideMetres > 0) this.strides += (way * speed * this.stepSeconds) / strideMetres;

    const standing = footwork === 'calm' ? idle : ready;
    out.row = this.strideRow(walk);
    out.secondRow = running > 0 ? this.strideRow(gaits.run) : this.clockRow(standing);
    out.secondShare = running > 0 ? running : 1 - stepping;
    if (out.secondShare < 1) return;
    out.row = out.secondRow;
    out.secondShare = 0;
  }
}

/** The speed that a gait's clip was made for. */
function ownSpeed({ strideMetres, seconds }: Reel): number {
  return strideMetres / seconds;
}

/** Always above the walk's speed, even where a run is no faster. */
function runningSpeed(walk: Reel, run: Reel): number {
  return Math.max(ownSpeed(run) * FULL_RUN_SHARE, ownSpeed(walk) * 1.1);
}
