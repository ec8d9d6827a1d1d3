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

  /** Nothing cuts the boom. */
  rest(): void {
    this.waitedTicks = 0;
  }

  /** For a boom with only `freeShare` free: raises its anchor over what is behind her, and says whether it has. */
  lift(pose: Pose, freeShare: number, isMoving: boolean): boolean {
    if (freeShare > FREE_SHARES.cut) {
      this.rest();
      return false;
    }
    const mayWait = this.waitedTicks < PATIENCE_TICKS && (isMoving || this.waitedTicks > 0);
    const waits = mayWait && this.isClearAbove(pose);
    this.waitedTicks = waits ? this.waitedTicks + 1 : PATIENCE_TICKS;
    if (waits) pose.anchor.y += LIFT_METRES;
    return waits;
  }

  private isClearAbove(pose: Pose): boolean {
    blendPose(probe, pose, pose, 1).anchor.y += LIFT_METRES;
    if (this.game.terrain.sweepView(pose.anchor, probe.anchor, CLEARANCE_METRES) < 1) return false;
    return extendBoom(this.game, probe, unused) > FREE_SHARES.clear;
  }
}
