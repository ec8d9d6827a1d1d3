import { smoothstep } from '../../../core/maths.ts';
import { easing } from '../../easing.ts';
import type { Model } from '../model.ts';
import { blendPose, type Clip, type Pose, samplePose } from '../pose.ts';

/** A loop for keeping still, and the strides that are laid over it. */
const CLIPS = {
  climb: ['climb', 'climbUp', 'climbDown', 'climbLeft', 'climbRight'],
  swim: ['swim', 'stroke', 'strokeFast'],
} as const;
/** For a file whose clips give no stride. */
const USUAL_STRIDE_METRES = { climb: 0.9, swim: 2.8 };
const EASE_SECONDS = { climb: 0.1, swim: 0.2 };
/** By her speed through the water. */
const STROKES = { from: 0.3, to: 1.6, fastFrom: 3, fastTo: 4 };
const STILL_METRES_PER_SECOND = 0.1;
/** The share of each half of a climbing cycle for which a hand is off the face. */
export const REACHING_SHARE = 0.84;
/** A reach that was begun is finished at this pace, so she never stops with a hand in the air. */
const FINISHING_CYCLES_PER_SECOND = 1.5;

/** Metres a second, in her own axes. */
export interface Headway {
  forward: number;
  left: number;
  up: number;
}

/** The blend of a climb or a swim. Its phase runs by distance, as a gait's does. */
export class Strides {
  phase = 0;
  private restSeconds = 0;
  private readonly clips: (Clip | undefined)[];
  private readonly weights: Float64Array;
  private readonly goals: Float64Array;
  private readonly layer: Pose;

  constructor(
    private readonly model: Model,
    private readonly kind: keyof typeof CLIPS,
  ) {
    this.clips = CLIPS[kind].map((name) => model.clips.get(name));
    this.weights = new Float64Array(this.clips.length);
    this.goals = new Float64Array(this.clips.length);
    this.layer = model.rest.slice();
  }

  restart(): void {
    this.weights.fill(0)[0] = 1;
    this.phase = 0;
  }

  advance(headway: Headway, deltaSeconds: number): void {
    const { weights, goals, clips, kind } = this;
    const speed = kind === 'climb' ? this.weighClimb(headway) : this.weighSwim(headway);
    const amount = easing(deltaSeconds, EASE_SECONDS[kind]);
    let stride = 0;
    for (let i = 0; i < weights.length; i++) {
      weights[i] += (goals[i] - weights[i]) * amount;
      if (i > 0) stride += goals[i] * (clips[i]?.strideMetres || USUAL_STRIDE_METRES[kind]);
    }
    this.restSeconds += deltaSeconds;
    if (speed > STILL_METRES_PER_SECOND && stride > 0) this.phase += (speed * deltaSeconds * (1 - goals[0])) / stride;
    else if (kind === 'climb') this.finishReach(deltaSeconds);
    this.phase %= 1;
  }

  sample(out: Pose): void {
    const { weights, clips, model } = this;
    samplePose(out, model.rest, clips[0], (this.restSeconds / (clips[0]?.seconds ?? 1)) % 1);
    let total = weights[0];
    for (let i = 1; i < clips.length; i++) {
      total += weights[i];
      if (weights[i] > 0.01)
        blendPose(out, samplePose(this.layer, model.rest, clips[i], this.phase), weights[i] / total);
    }
  }

  private finishReach(deltaSeconds: number): void {
    const half = (this.phase * 2) % 1;
    if (half > 0 && half < REACHING_SHARE)
      this.phase += Math.min(FINISHING_CYCLES_PER_SECOND * deltaSeconds, (1 - half) / 2 - 0.01);
  }

  private weighClimb({ forward, left, up }: Headway): number {
    const { goals } = this;
    const speed = Math.sqrt(forward * forward + left * left + up * up);
    const whole = speed > STILL_METRES_PER_SECOND ? Math.abs(left) + Math.abs(up) + 1e-6 : Infinity;
    goals[1] = Math.max(up, 0) / whole;
    goals[2] = Math.max(-up, 0) / whole;
    goals[3] = Math.max(left, 0) / whole;
    goals[4] = Math.max(-left, 0) / whole;
    goals[0] = 1 - goals[1] - goals[2] - goals[3] - goals[4];
    return speed;
  }

  private weighSwim({ forward, left }: Headway): number {
    const { goals } = this;
    const speed = Math.sqrt(forward * forward + left * left);
    const moving = smoothstep(STROKES.from, STROKES.to, speed);
    goals[0] = 1 - moving;
    goals[2] = moving * smoothstep(STROKES.fastFrom, STROKES.fastTo, speed);
    goals[1] = moving - goals[2];
    return speed;
  }
}
