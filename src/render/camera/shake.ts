import { TICK_SECONDS } from '../../core/time.ts';
import type { GameEvent } from '../../sim/events.ts';

const STRENGTH_RADIANS = { dealt: 0.0035, taken: 0.008, heavy: 0.014 };
/** A boss's own weight and voice, which rumble on for longer than a blow. */
const RUMBLE_RADIANS: Partial<Record<GameEvent['type'], number>> = {
  bossRoared: 0.012,
  bossLanded: 0.02,
  bossStaggered: 0.01,
  bossDefeated: 0.016,
};
const FADE_PER_TICK = { blow: 0.82, rumble: 0.94 };
/** Two rates with no common beat, in radians a second, slow enough to show at 30 frames a second. */
const YAW_RATE = 61;
const PITCH_RATE = 79;

/** A brief tremble of the view's direction. It never moves the camera, so it cannot push it into a wall. */
export class Shake {
  private strength = 0;
  private fade = FADE_PER_TICK.blow;
  private ageTicks = 0;

  hear(event: GameEvent, heroId: number): void {
    this.jolt(RUMBLE_RADIANS[event.type] ?? 0, FADE_PER_TICK.rumble);
    if (event.type === 'parried' && event.target === heroId) this.jolt(STRENGTH_RADIANS.heavy);
    if (event.type === 'blocked' && event.target === heroId) this.jolt(STRENGTH_RADIANS.dealt);
    if (event.type !== 'damaged' || (event.target !== heroId && event.source !== heroId)) return;
    if (event.stopsCamera) this.jolt(STRENGTH_RADIANS.heavy);
    else if (event.reaction === null) this.jolt(STRENGTH_RADIANS[event.target === heroId ? 'taken' : 'dealt']);
  }

  step(): void {
    this.strength *= this.fade;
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
  private jolt(strength: number, fade = FADE_PER_TICK.blow): void {
    if (strength <= this.strength) return;
    this.strength = strength;
    this.fade = fade;
    this.ageTicks = 0;
  }
}
