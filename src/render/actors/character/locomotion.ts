import { clamp, length2, smoothstep } from '../../../core/maths.ts';
import { easing } from '../../easing.ts';
import type { Model } from '../model.ts';
import { blendPose, type Clip, type Pose, samplePose } from '../pose.ts';

const CLIPS = [
  'idle',
  'walk',
  'jog',
  'sprint',
  'ready',
  'stepForward',
  'battleRun',
  'stepBack',
  'stepLeft',
  'stepRight',
] as const;
export type GaitName = (typeof CLIPS)[number];

/** Each runs from standing to its fastest, and blends the two clips on either side of the speed. */
const AT_EASE: readonly GaitName[] = ['idle', 'walk', 'jog', 'sprint'];
const IN_BATTLE: readonly GaitName[] = ['ready', 'stepForward', 'battleRun'];

/** For a file whose clips give no stride. */
const USUAL_SPEEDS: Record<GaitName, number> = {
  idle: 0,
  walk: 1.7,
  jog: 5,
  sprint: 8,
  ready: 0,
  stepForward: 3.2,
  battleRun: 6,
  stepBack: 3.2,
  stepLeft: 3.2,
  stepRight: 3.2,
};

const SPEED_EASE_SECONDS = 0.07;
const STANCE_EASE_SECONDS = 0.1;
/** While she starts off, the blended stride is still near nothing. */
const FASTEST_CYCLES_PER_SECOND = 3.4;
const NEGLIGIBLE = 0.005;

interface Gait {
  clip: Clip | undefined;
  seconds: number;
  strideMetres: number;
  metresPerSecond: number;
  weight: number;
}

/** How a character is moving over the ground, in its own axes. */
export interface Travel {
  /** Metres a second. */
  forward: number;
  left: number;
  armed: boolean;
  strafing: boolean;
}

/** Blends standing, walking, running and stepping. All share one phase, which advances by distance over stride. */
export class Locomotion {
  readonly gaits = {} as Record<GaitName, Gait>;
  phase = 0;
  private seconds = 0;
  private readonly eased = { forward: 0, left: 0, armed: 0, strafing: 0 };
  private readonly layer: Pose;

  constructor(private readonly model: Model) {
    this.layer = model.rest.slice();
    for (const name of CLIPS) {
      const clip = model.clips.get(name);
      const seconds = clip?.seconds || 1;
      const strideMetres = clip?.strideMetres || USUAL_SPEEDS[name] * seconds;
      this.gaits[name] = { clip, seconds, strideMetres, metresPerSecond: strideMetres / seconds, weight: 0 };
    }
  }

  advance(travel: Travel, deltaSeconds: number): void {
    const { eased } = this;
    const speed = length2(travel.forward, travel.left);
    const quickly = easing(deltaSeconds, SPEED_EASE_SECONDS);
    const slowly = easing(deltaSeconds, STANCE_EASE_SECONDS);
    eased.forward += ((travel.strafing ? travel.forward : speed) - eased.forward) * quickly;
    eased.left += ((travel.strafing ? travel.left : 0) - eased.left) * quickly;
    eased.armed += (Number(travel.armed) - eased.armed) * slowly;
    eased.strafing += (Number(travel.strafing) - eased.strafing) * slowly;
    this.weigh();
    // The standing loops start afresh each time that she stops.
    this.seconds = this.gaits.idle.weight + this.gaits.ready.weight < NEGLIGIBLE ? 0 : this.seconds + deltaSeconds;
    const cyclesPerSecond = Math.min(speed / Math.max(this.strideMetres(), NEGLIGIBLE), FASTEST_CYCLES_PER_SECOND);
    this.phase = (this.phase + cyclesPerSecond * deltaSeconds) % 1;
  }

  sample(out: Pose): void {
    let total = 0;
    for (let i = 0; i < CLIPS.length; i++) {
      const { clip, seconds, strideMetres, weight } = this.gaits[CLIPS[i]];
      if (weight < NEGLIGIBLE) continue;
      const phase = strideMetres > 0 ? this.phase : (this.seconds / seconds) % 1;
      samplePose(total === 0 ? out : this.layer, this.model.rest, clip, phase);
      if (total > 0) blendPose(out, this.layer, weight / (total + weight));
      total += weight;
    }
  }

  private weigh(): void {
    const { forward, left, armed, strafing } = this.eased;
    for (let i = 0; i < CLIPS.length; i++) this.gaits[CLIPS[i]].weight = 0;
    const speed = length2(forward, left);
    const stepping =
      strafing *
      smoothstep(this.gaits.battleRun.metresPerSecond, this.gaits.stepForward.metresPerSecond * 1.2, forward);
    this.weighLadder(AT_EASE, speed, (1 - stepping) * (1 - armed));
    this.weighLadder(IN_BATTLE, speed, (1 - stepping) * armed);
    this.weighSteps(speed, stepping);
  }

  private weighLadder(ladder: readonly GaitName[], speed: number, share: number): void {
    let rung = 1;
    while (rung < ladder.length - 1 && speed > this.gaits[ladder[rung]].metresPerSecond) rung++;
    const slower = this.gaits[ladder[rung - 1]];
    const faster = this.gaits[ladder[rung]];
    const amount = clamp((speed - slower.metresPerSecond) / (faster.metresPerSecond - slower.metresPerSecond), 0, 1);
    slower.weight += share * (1 - amount);
    faster.weight += share * amount;
  }

  /** Each axis is weighed by the cycles that it needs, so that the blended stride points the way she goes. */
  private weighSteps(speed: number, share: number): void {
    const { gaits, eased } = this;
    const along = eased.forward > 0 ? gaits.stepForward : gaits.stepBack;
    const across = eased.left > 0 ? gaits.stepLeft : gaits.stepRight;
    const alongCycles = Math.abs(eased.forward) / along.strideMetres;
    const acrossCycles = Math.abs(eased.left) / across.strideMetres;
    const moving = speed > 0 ? Math.min(speed / along.metresPerSecond, 1) : 0;
    const perCycle = moving > 0 ? (share * moving) / (alongCycles + acrossCycles) : 0;
    gaits.ready.weight += share * (1 - moving);
    along.weight += alongCycles * perCycle;
    across.weight += acrossCycles * perCycle;
  }

  private strideMetres(): number {
    let forward = 0;
    let left = 0;
    for (let i = 0; i < CLIPS.length; i++) {
      const name = CLIPS[i];
      const metres = this.gaits[name].weight * this.gaits[name].strideMetres;
      if (name === 'stepLeft' || name === 'stepRight') left += metres;
      else forward += name === 'stepBack' ? -metres : metres;
    }
    return length2(forward, left);
  }
}
