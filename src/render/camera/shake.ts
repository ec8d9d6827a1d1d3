import { TICK_SECONDS } from '../../core/time.ts';
import type { GameEvent } from '../../sim/events.ts';

const STRENGTH_RADIANS = { dealt: 0.0035, taken: 0.008, heavy: 0.014 };
const FADE_PER_TICK = 0.82;
/** Two rates with no common beat, in radians a second, slow enough to show at 30 frames a second. */
const YAW_RATE = 61;
const PITCH_RATE = 79;

/** A brief tremble of the view's direction. It never moves the camera, so it cannot push it into a wall. */
export class Shake {
  private strength = 0;
  private ageTicks = 0;

  hear(event: GameEvent, heroId: number): void {
    if (event.type === 'parried' && event.target === heroId) this.jolt(STRENGTH_RADIANS.heavy);
    if (event.type === 'blocked' && event.target === heroId) this.jolt(STRENGTH_RADIANS.dealt);
    if (event.type !== 'damaged' || (event.target !== heroId && event.source !== heroId)) return;
    if (event.stopsCamera) this.jolt(STRENGTH_RADIANS.heavy);
    else if (event.reaction === null) this.jolt(STRENGTH_RADIANS[event.target === heroId ? 'taken' : 'dealt']);
  }

  step(): void {
    this.strength *= FADE_PER_TICK;
    this.ageTicks += 1;
  }

  stop(): void {
    this.strength = 0;
  }

  yaw(alpha: number): number {
    return 0.6 * this.strength * Math.sin((this.ageTicks + alpha) * TICK_SECONDS * YAW_RATE);
  }

  pitch(alpha: number): number {
    return this.strength * Math.sin((this.ageTicks + alpha) * TICK_SECONDS * PITCH_RATE);
  }

  /** Blows that land together do not add up. */
  private jolt(strength: number): void {
    if (strength <= this.strength) return;
    this.strength = strength;
    this.ageTicks = 0;
  }
}
