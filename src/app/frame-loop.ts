import { TICKS_PER_SECOND } from '../core/time.ts';

/** What the loop drives. */
export interface Driven {
  tick(): void;
  /** `alpha` is how far the moment lies between the last two ticks. */
  frame(alpha: number, elapsedMilliseconds: number): void;
}

/** `window`, or a stand-in. */
export interface FrameSource {
  requestAnimationFrame(callback: (milliseconds: number) => void): number;
  cancelAnimationFrame(handle: number): void;
}

/** Told as each frame's work begins and ends. */
export interface FrameWatch {
  begin(): void;
  end(elapsedMilliseconds: number): void;
}

/** A longer stall slows the game down, where catching up would only stall the next frame too. */
export const MAX_TICKS_PER_FRAME = 6;
/** Browsers round their timestamps, so a frame that is due may seem this early. */
const EARLY_MILLISECONDS = 2;
/** Starting between two ticks keeps a 60 Hz screen's jitter from giving one frame none and the next two. */
const STARTING_TICKS = 0.5;

/** Runs fixed ticks from the screen's frames, at any refresh rate. */
export class FrameLoop {
  /** Game seconds for each real one. At 0 the frames go on, showing the latest tick. */
  speed = 1;
  watch: FrameWatch | null = null;
  private handle: number | null = null;
  private lastMilliseconds: number | null = null;
  private dueMilliseconds = 0;
  private owedTicks = STARTING_TICKS;

  constructor(
    private readonly source: FrameSource,
    private readonly driven: Driven,
    private readonly preferences: { frameCap: number },
  ) {}

  get isRunning(): boolean {
    return this.handle !== null;
  }

  /** Time that passes while it is stopped is never made up. */
  run(on: boolean): void {
    if (on === (this.handle !== null)) return;
    if (this.handle !== null) this.source.cancelAnimationFrame(this.handle);
    this.handle = on ? this.source.requestAnimationFrame(this.onFrame) : null;
    this.lastMilliseconds = null;
  }

  private readonly onFrame = (milliseconds: number): void => {
    this.handle = this.source.requestAnimationFrame(this.onFrame);
    if (!this.isDue(milliseconds)) return;
    this.watch?.begin();
    const elapsed = milliseconds - (this.lastMilliseconds ?? milliseconds);
    this.lastMilliseconds = milliseconds;
    this.owedTicks += Math.min((elapsed * TICKS_PER_SECOND) / 1000, MAX_TICKS_PER_FRAME) * this.speed;
    for (; this.owedTicks >= 1 && this.handle !== null; this.owedTicks -= 1) this.driven.tick();
    if (this.handle !== null) this.driven.frame(this.speed === 0 ? 1 : this.owedTicks, elapsed);
    this.watch?.end(elapsed);
  };

  /** Keeping to a schedule, not to a gap since the last frame, gives the full capped rate on a 90 or 144 Hz screen. */
  private isDue(milliseconds: number): boolean {
    const { frameCap } = this.preferences;
    if (frameCap === 0) return true;
    if (milliseconds < this.dueMilliseconds - EARLY_MILLISECONDS) return false;
    const interval = 1000 / frameCap;
    const onSchedule = milliseconds - this.dueMilliseconds < interval;
    this.dueMilliseconds = (onSchedule ? this.dueMilliseconds : milliseconds) + interval;
    return true;
  }
}
