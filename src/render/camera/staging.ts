import { approach, radians, smoothstep, wrapAngle } from '../../core/maths.ts';
import type { Shot } from '../../core/shot.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, distance, setVec, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { ease } from './easing.ts';
import { blendPose, createPose, extendBoom, type Pose } from './pose.ts';

const CHANGE_SECONDS = 0.7;
/** The share of the way to a shot that has moved or changed, on each tick. */
const FOLLOWING_SHARE = ease(0, 1, 5);
const FARTHEST_GLIDE_METRES = 20;
const ROOMY_SHARE = 0.85;
/** Tried in this order. */
const SIDESTEPS = [0, 25, -25, 50, -50, 80, -80, 120, -120, 180].map(radians);
const MIDDLE = [0, 0] as const;

const unused = vec3();

/** Lays the shot that a screen has asked for over the player's view. It glides there, or cuts if the game is paused. */
export class Staging {
  private readonly goal = createPose();
  private readonly pose = createPose();
  private readonly previous = createPose();
  private readonly placed = createPose();
  private shot: Shot | null = null;
  private sidestep = 0;
  private weight = 0;
  private previousWeight = 0;

  constructor(
    private readonly game: GameView,
    private readonly preferences: { lessMotion: boolean },
    /** How far the screen sees to one side and upwards, a metre ahead. */
    private readonly lens: { halfHeightAt(fovDegrees: number): number; readonly aspect: number },
  ) {}

  /** `null` hands the view back. */
  film(shot: Shot | null, own: Pose): void {
    const cuts = this.game.state.paused || this.preferences.lessMotion;
    this.shot = shot;
    if (shot) this.sidestep = this.findRoom(shot, own);
    if (shot && (cuts || this.weight === 0)) this.cutTo(this.aim(shot, own, this.sidestep));
    if (cuts) this.weight = this.previousWeight = shot ? 1 : 0;
  }

  /** Advances a tick. `own` is the player's view, already advanced. */
  step(own: Pose): void {
    const { shot, pose } = this;
    this.previousWeight = this.weight;
    this.weight = approach(this.weight, shot ? 1 : 0, TICK_SECONDS / CHANGE_SECONDS);
    if (this.previousWeight + this.weight === 0) return;
    blendPose(this.previous, pose, pose, 1);
    if (shot) {
      const goal = this.aim(shot, own, this.sidestep);
      if (distance(goal.focus, pose.focus) > FARTHEST_GLIDE_METRES) this.cutTo(goal);
      else blendPose(pose, pose, goal, FOLLOWING_SHARE);
    }
    copyVec(pose.anchor, own.anchor);
  }

  /** Changes a pose of the player's view, for a moment between the last two ticks, into the one to show. */
  layOver(pose: Pose, alpha: number): void {
    const weight = smoothstep(0, 1, this.previousWeight + (this.weight - this.previousWeight) * alpha);
    if (weight === 0) return;
    copyVec(blendPose(this.placed, this.previous, this.pose, alpha).anchor, pose.anchor);
    blendPose(pose, pose, this.placed, weight);
  }

  /** The hero has leapt elsewhere: a shot that was being handed back is dropped. */
  cut(): void {
    if (!this.shot) this.weight = this.previousWeight = 0;
  }

  private cutTo(goal: Pose): void {
    blendPose(this.pose, goal, goal, 1);
    blendPose(this.previous, goal, goal, 1);
  }

  private findRoom(shot: Shot, own: Pose): number {
    const shares = SIDESTEPS.map((sidestep) =>
      Math.min(extendBoom(this.game, this.aim(shot, own, sidestep), unused), ROOMY_SHARE),
    );
    return SIDESTEPS[shares.indexOf(Math.max(...shares))];
  }

  private aim(shot: Shot, own: Pose, sidestep: number): Pose {
    const { goal, lens } = this;
    const { subject, screen = MIDDLE } = shot;
    const halfHeight = lens.halfHeightAt(shot.fovDegrees) * shot.distanceMetres;
    const leftMetres = screen[0] * halfHeight * lens.aspect;
    goal.yaw = wrapAngle(shot.yaw + sidestep);
    goal.pitch = radians(shot.pitchDegrees);
    goal.distanceMetres = shot.distanceMetres;
    goal.fovDegrees = shot.fovDegrees;
    copyVec(goal.anchor, own.anchor);
    const sine = Math.sin(goal.yaw);
    const cosine = Math.cos(goal.yaw);
    const downMetres = screen[1] * halfHeight;
    const backMetres = downMetres * Math.sin(goal.pitch);
    setVec(
      goal.focus,
      subject.x + cosine * leftMetres - sine * backMetres,
      subject.y + shot.liftMetres - downMetres * Math.cos(goal.pitch),
      subject.z - sine * leftMetres - cosine * backMetres,
    );
    return goal;
  }
}
