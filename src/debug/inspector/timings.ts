import type { FrameWatch } from '../../app/frame-loop.ts';

/** Two seconds at 60 frames a second. */
export const KEPT_FRAMES = 120;

/** One system's time in each of the last frames. */
export interface Series {
  name: string;
  side: 'simulation' | 'views';
  /** In a ring: the frame numbered `n` is at `n % KEPT_FRAMES`. */
  milliseconds: Float32Array;
}

/** Shares each frame's main-thread time out among the systems that spent it. */
export class Timings implements FrameWatch {
  /** In the order that they were first heard of. */
  readonly series: Series[] = [];
  /** How many frames have ended. */
  frames = 0;
  /** From each frame to the next, in the same ring. */
  readonly intervals = new Float32Array(KEPT_FRAMES);
  private readonly named = { simulation: new Map<string, Series>(), views: new Map<string, Series>() };
  /** `null` between frames, when ticks stepped by hand are not counted. */
  private lappedAt: number | null = null;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** How many of the ring's frames have been filled. */
  get kept(): number {
    return Math.min(this.frames, KEPT_FRAMES);
  }

  begin(): void {
    for (const { milliseconds } of this.series) milliseconds[this.frames % KEPT_FRAMES] = 0;
    this.lappedAt = this.now();
  }

  /** Gives a system the time since the last lap. */
  lap(side: Series['side'], name: string): void {
    if (this.lappedAt === null) return;
    const now = this.now();
    (this.named[side].get(name) ?? this.add(side, name)).milliseconds[this.frames % KEPT_FRAMES] += now - this.lappedAt;
    this.lappedAt = now;
  }

  end(elapsedMilliseconds: number): void {
    if (this.lappedAt === null) return;
    this.lap('views', 'interface');
    this.lappedAt = null;
    this.intervals[this.frames++ % KEPT_FRAMES] = elapsedMilliseconds;
  }

  meanOf(ring: Float32Array): number {
    return ring.reduce((sum, value) => sum + value, 0) / Math.max(this.kept, 1);
  }

  private add(side: Series['side'], name: string): Series {
    const series = { name, side, milliseconds: new Float32Array(KEPT_FRAMES) };
    this.series.push(series);
    this.named[side].set(name, series);
    return series;
  }
}
