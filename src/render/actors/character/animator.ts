import { approach, lerp, smoothstep } from '../../../core/maths.ts';
import type { Animation } from '../../../sim/state.ts';
import type { Model } from '../model.ts';
import { blendJoint, blendPose, type Pose, samplePose } from '../pose.ts';
import { Locomotion, type Travel } from './locomotion.ts';
import { type Headway, Strides } from './strides.ts';

/** A move must show on the next frame; settling down can take its time. */
const FADE_SECONDS = {
  oneShot: 0.06,
  loop: 0.1,
  locomotion: 0.17,
  fall: 0.25,
  swim: 0.3,
  glide: 0.16,
  slide: 0.2,
  waiting: 0.4,
  wake: 0.35,
};
const DRAW_SECONDS = 0.05;
/** The phases of `sheathe` over which her gear passes from her hands to her back. */
const HAND_OVER = { from: 0.36, to: 0.6 };
const ARM_JOINT = /^(arm|forearm|hand)[LR]$/;

/** What the animator needs to know of a character in one frame. */
export interface Cue extends Travel, Headway {
  animation: Animation;
  /** How far between the previous tick and the latest. */
  alpha: number;
  /** In hit-stop. */
  frozen: boolean;
  /** Her gear goes to her back with no gesture. */
  handsFull: boolean;
}

/** Turns the simulation's clip and phase into a pose, fading from each clip to the next. */
export class Animator {
  readonly locomotion: Locomotion;
  /** Of the clip under way, between ticks. */
  phase = 0;
  /** 0 with her gear in hand, 1 with it on her back. */
  stowed = 1;
  private clip = '';
  private serial = -1;
  private loopSeconds = 0;
  private fade = 1;
  private sheathing = 1;
  private readonly strides: Partial<Record<string, Strides>>;
  private readonly shown: Pose;
  private readonly fadingFrom: Pose;
  private readonly layer: Pose;
  private readonly armJoints: number[];

  constructor(private readonly model: Model) {
    this.locomotion = new Locomotion(model);
    this.strides = { climb: new Strides(model, 'climb'), swim: new Strides(model, 'swim') };
    [this.shown, this.fadingFrom, this.layer] = [model.rest.slice(), model.rest.slice(), model.rest.slice()];
    this.armJoints = model.joints.flatMap(({ name }, joint) => (ARM_JOINT.test(name) ? joint : []));
  }

  update(cue: Cue, deltaSeconds: number, out: Pose): void {
    const { animation } = cue;
    // Idling, walking and running are states of their own, but one unbroken blend.
    const restarted = animation.serial !== this.serial && animation.clip !== 'locomotion';
    if (restarted || animation.clip !== this.clip) this.start(animation);
    this.locomotion.advance(cue, cue.frozen ? 0 : deltaSeconds);
    this.sample(cue, cue.frozen ? 0 : deltaSeconds);
    this.fade = Math.min(this.fade + deltaSeconds / this.fadeSeconds(), 1);
    if (this.fade < 1) blendPose(this.shown, this.fadingFrom, (1 - this.fade) ** 2);
    out.set(this.shown);
    this.sheathe(cue, deltaSeconds, out);
  }

  private start({ clip, serial }: Animation): void {
    this.fadingFrom.set(this.shown);
    this.fade = this.clip === '' ? 1 : 0;
    this.clip = clip;
    this.serial = serial;
    this.loopSeconds = 0;
    this.strides[clip]?.restart();
  }

  private fadeSeconds(): number {
    if (this.clip in FADE_SECONDS) return FADE_SECONDS[this.clip as keyof typeof FADE_SECONDS];
    return this.model.clips.get(this.clip)?.loop ? FADE_SECONDS.loop : FADE_SECONDS.oneShot;
  }

  private sample(cue: Cue, deltaSeconds: number): void {
    const strides = this.strides[this.clip];
    if (!strides) {
      this.sampleClip(cue, deltaSeconds);
      return;
    }
    strides.advance(cue, deltaSeconds);
    strides.sample(this.shown);
    this.phase = strides.phase;
  }

  private sampleClip({ animation, alpha }: Cue, deltaSeconds: number): void {
    const clip = this.model.clips.get(this.clip);
    this.loopSeconds += deltaSeconds;
    this.phase = clip?.loop
      ? (this.loopSeconds / clip.seconds) % 1
      : lerp(animation.previousPhase, animation.phase, alpha);
    if (clip) samplePose(this.shown, this.model.rest, clip, this.phase);
    else this.locomotion.sample(this.shown);
  }

  /** Drawing is at once, because a strike follows. Putting away is a gesture, laid over the arms. */
  private sheathe({ armed, handsFull }: Cue, deltaSeconds: number, out: Pose): void {
    const clip = this.model.clips.get('sheathe');
    if (armed || handsFull || !clip) {
      this.stowed = approach(this.stowed, Number(!armed), deltaSeconds / DRAW_SECONDS);
      this.sheathing = handsFull ? this.stowed : 0;
      return;
    }
    if (this.sheathing === 1) return;
    this.sheathing = Math.min(this.sheathing + deltaSeconds / clip.seconds, 1);
    this.stowed = Math.max(this.stowed, smoothstep(HAND_OVER.from, HAND_OVER.to, this.sheathing));
    samplePose(this.layer, this.model.rest, clip, this.sheathing);
    const weight = smoothstep(0, 0.2, this.sheathing) * smoothstep(1, 0.7, this.sheathing);
    for (let i = 0; i < this.armJoints.length; i++) blendJoint(out, this.layer, this.armJoints[i], weight);
  }
}
