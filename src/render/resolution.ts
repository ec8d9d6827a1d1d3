/** Shares of the full resolution along each side. */
const SCALES = [1, 0.85, 0.72, 0.6];
const LOWEST = SCALES.length - 1;
const WINDOW_FRAMES = 45;
/** A frame is late when it takes this many of its intervals. */
const LATE_INTERVALS = 1.35;
/** So many frames in a row, each this late and so long in all, mean a device that crawls: a window would take too long. */
const CRAWL = { frames: 4, intervals: 5, milliseconds: 1500 };
/** A longer gap, by itself, is a hidden tab or a level loading, which says nothing about drawing. */
const GAP_MILLISECONDS = 1000;
const LATE_SHARE_TO_DROP = 0.3;
const LATE_SHARE_OF_CALM = 0.05;
const FIRST_PATIENCE_WINDOWS = 6;
const MAX_PATIENCE_WINDOWS = 200;

/**
 * Lowers the resolution while frames run late. Frames on time say nothing of the time to spare, so it tries a step up
 * after a calm spell, and waits twice as long after each try that fails.
 */
export class ResolutionGovernor {
  private step = 0;
  private frames = 0;
  private lateFrames = 0;
  private crawledFrames = 0;
  private crawledMilliseconds = 0;
  private calmWindows = 0;
  private patienceWindows = FIRST_PATIENCE_WINDOWS;
  private lastChange: 'down' | 'up' = 'down';

  get scale(): number {
    return SCALES[this.step];
  }

  /** Returns whether `scale` changed. */
  report(frameMilliseconds: number, intervalMilliseconds: number): boolean {
    const isCrawling = frameMilliseconds > intervalMilliseconds * CRAWL.intervals;
    this.crawledFrames = isCrawling ? this.crawledFrames + 1 : 0;
    this.crawledMilliseconds = isCrawling ? this.crawledMilliseconds + Math.round(frameMilliseconds) : 0;
    if (this.crawledFrames >= CRAWL.frames && this.crawledMilliseconds >= CRAWL.milliseconds)
      return this.dropTo(LOWEST);
    if (frameMilliseconds > GAP_MILLISECONDS) return false;
    if (frameMilliseconds > intervalMilliseconds * LATE_INTERVALS) this.lateFrames += 1;
    this.frames += 1;
    if (this.frames < WINDOW_FRAMES) return false;
    const lateShare = this.lateFrames / this.frames;
    this.frames = this.lateFrames = 0;
    this.calmWindows = lateShare <= LATE_SHARE_OF_CALM ? this.calmWindows + 1 : 0;
    if (lateShare >= LATE_SHARE_TO_DROP) return this.dropTo(this.step + 1);
    return this.calmWindows >= this.patienceWindows && this.stepUp();
  }

  private dropTo(step: number): boolean {
    if (this.step === LOWEST) return false;
    if (this.lastChange === 'up') this.patienceWindows = Math.min(this.patienceWindows * 2, MAX_PATIENCE_WINDOWS);
    this.lastChange = 'down';
    this.step = step;
    return true;
  }

  private stepUp(): boolean {
    if (this.step === 0) return false;
    this.lastChange = 'up';
    this.calmWindows = 0;
    this.step -= 1;
    return true;
  }
}
