import { toTicks } from '../../core/time.ts';
import { vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { blendPose, CLEARANCE_METRES, createPose, extendBoom, type Pose } from './pose.ts';

const LIFT_METRES = 1.8;
const PATIENCE_TICKS = toTicks(1);
/** Shares of the boom: with less than the first free it is cut, and with more than the second it is clear. */
const FREE_SHARES = { cut: 0.75, clear: 0.85 };

const probe = createPose();
const unused = vec3();

/** A rock or a low wall that she has just run over or past hides her for a moment, which is better than a leap into her hair. */
export class Overlook {
  private waitedTicks = 0;

  constructor(private readonly game: GameView) {}

  /** How far to raise the boom's anchor on this tick, so that it passes over what is behind her. */
  step(pose: Pose, isMoving: boolean): number {
    const { game } = this;
    if (extendBoom(game, pose, unused) > FREE_SHARES.cut) {
      this.waitedTicks = 0;
      return 0;
    }
    const mayWait = this.waitedTicks < PATIENCE_TICKS && (isMoving || this.waitedTicks > 0);
    const waits = mayWait && this.isClearAbove(pose);
    this.waitedTicks = waits ? this.waitedTicks + 1 : PATIENCE_TICKS;
    return waits ? LIFT_METRES : 0;
  }

  private isClearAbove(pose: Pose): boolean {
    blendPose(probe, pose, pose, 1).anchor.y += LIFT_METRES;
    if (this.game.terrain.sweepView(pose.anchor, probe.anchor, CLEARANCE_METRES) < 1) return false;
    return extendBoom(this.game, probe, unused) > FREE_SHARES.clear;
  }
}
