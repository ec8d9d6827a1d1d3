import { Euler, Quaternion, Vector3 } from 'three';
import { approach, clamp, lerp, lerpAngle, radians, smoothstep, wrapAngle } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { flatDistance, lerpVec, yawTowards } from '../../../core/vector.ts';
import type { Character } from '../../../sim/state.ts';
import type { Villager } from '../../../sim/village/state.ts';
import type { Frame } from '../../view.ts';
import { isBlinking } from '../character/looks.ts';
import { jointIndex, type Model } from '../model.ts';
import { blendPose, type Pose, samplePose } from '../pose.ts';
import { Rig } from '../rig.ts';

const FADE_SECONDS = { usual: 0.35, gait: 0.18 };
const STILL_METRES_PER_SECOND = 0.15;
/** It runs once walking would take more strides a second than this. */
const RUNS_FROM_STRIDES = 1.7;
/** Turning on the spot moves the feet by this much for each radian. */
const SHUFFLE_METRES = 0.22;
/** It looks at the hero from this near, or at work from the second, unless she is further round than the neck turns. */
const LOOK = { metres: 7, busyMetres: 3, behind: radians(115), yaw: radians(62), pitch: radians(28), perSecond: 3.2 };
const EYE_SHARE = 0.9;
/** Syllables a second, and the share of each phrase of some seconds that is spoken. */
const SPEECH = { syllables: 5.5, phraseSeconds: 2.5, spokenShare: 0.7 };

const place = new Vector3();
const ahead = new Vector3();
const angles = new Euler(0, 0, 0, 'YXZ');
const turn = new Quaternion();
const level = new Quaternion();

/** Poses one villager: its clip, the fade from the last, and its head turned to the hero. */
export class Mime {
  readonly rig: Rig;
  private readonly before: Pose;
  private readonly head: number;
  private clip = '';
  private phase = 0;
  private fade = 1;
  private interest = 0;

  constructor(
    private readonly model: Model,
    private readonly villager: Villager,
  ) {
    this.rig = new Rig(model);
    this.before = model.rest.slice();
    this.head = jointIndex(model, 'head');
  }

  /** `seconds` is the time since it was last posed. */
  update({ alpha }: Frame, seconds: number, hero: Character): void {
    const { rig, model, villager, before } = this;
    const yaw = lerpAngle(villager.previousYaw, villager.yaw, alpha);
    rig.placement
      .makeRotationY(yaw)
      .setPosition(lerpVec(place, villager.previousPosition, villager.position, alpha) as Vector3);
    this.advance(alpha, seconds);
    samplePose(rig.pose, model.rest, model.clips.get(this.clip), this.phase);
    if (this.fade < 1) blendPose(rig.pose, before, 1 - smoothstep(0, 1, this.fade));
    rig.update();
    if (this.head >= 0) this.lookAt(hero, yaw, seconds);
  }

  expression(seconds: number): string {
    const { clip } = this;
    const own = seconds + this.villager.id * 0.77;
    if (clip === 'wave') return 'glad';
    if (isBlinking(own)) return 'blink';
    const speaks = clip === 'talk' && (own / SPEECH.phraseSeconds) % 1 < SPEECH.spokenShare;
    return speaks && (own * SPEECH.syllables) % 1 < 0.55 ? 'speaking' : 'calm';
  }

  private advance(alpha: number, seconds: number): void {
    const { model, villager } = this;
    const { animation, position, previousPosition, yaw, previousYaw } = villager;
    const pace =
      (flatDistance(position, previousPosition) + Math.abs(wrapAngle(yaw - previousYaw)) * SHUFFLE_METRES) /
      TICK_SECONDS;
    const name = this.choose(pace);
    const clip = model.clips.get(name);
    const isGait = Boolean(clip?.strideMetres);
    if (name !== this.clip) this.begin(name);
    this.fade = Math.min(this.fade + seconds / (isGait ? FADE_SECONDS.gait : FADE_SECONDS.usual), 1);
    if (!clip) return;
    if (name === 'wave') this.phase = lerp(animation.previousPhase, animation.phase, alpha);
    else if (name === 'work') this.phase = lerp(animation.previousPhase, animation.phase, alpha) % 1;
    else this.phase = (this.phase + Math.min(seconds, 1) * (isGait ? pace / clip.strideMetres : 1 / clip.seconds)) % 1;
  }

  private choose(metresPerSecond: number): string {
    const { animation, state } = this.villager;
    if (animation.clip === 'wave') return 'wave';
    if (metresPerSecond < STILL_METRES_PER_SECOND)
      return animation.clip === 'locomotion' ? 'idle' : animation.clip === 'chat' ? 'talk' : animation.clip;
    const strides = metresPerSecond / (this.model.clips.get('walk')?.strideMetres || 1);
    return state === 'walk' && strides > RUNS_FROM_STRIDES * (this.clip === 'run' ? 0.8 : 1) ? 'run' : 'walk';
  }

  /** The fade starts from the pose as it is now, less the turn of the head, which is laid over it afresh. */
  private begin(name: string): void {
    const { model, before, rig } = this;
    samplePose(rig.pose, model.rest, model.clips.get(this.clip), this.phase);
    blendPose(before, rig.pose, smoothstep(0, 1, this.fade));
    this.fade = this.clip === '' ? 1 : 0;
    this.clip = name;
    this.phase = name === 'idle' ? (this.villager.id * 0.37) % 1 : 0;
  }

  private lookAt(hero: Character, yaw: number, seconds: number): void {
    const { rig, head, villager } = this;
    const metres = flatDistance(villager.position, hero.position);
    const bearing = wrapAngle(yawTowards(villager.position, hero.position) - yaw);
    const notices = metres < (this.clip === 'work' ? LOOK.busyMetres : LOOK.metres) && Math.abs(bearing) < LOOK.behind;
    this.interest = approach(this.interest, Number(notices), seconds * LOOK.perSecond);
    if (this.interest === 0) return;
    const rise = hero.position.y + hero.rules.heightMetres * EYE_SHARE - rig.tipOf(head, place).y;
    angles.set(clamp(Math.atan2(-rise, metres), -LOOK.pitch, LOOK.pitch), yaw + clamp(bearing, -LOOK.yaw, LOOK.yaw), 0);
    ahead.setFromMatrixColumn(rig.matrices[head], 2).normalize();
    turn.setFromUnitVectors(ahead, place.set(0, 0, 1).applyEuler(angles));
    rig.turnJoint(head, turn.slerp(level, 1 - smoothstep(0, 1, this.interest) * 0.85));
  }
}
