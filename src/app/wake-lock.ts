/** Keeps the screen from dimming, which it would under a pad, auto-battle or a long talk. */
export class WakeLock {
  private isWanted = false;
  private held: WakeLockSentinel | null = null;
  private isAsking = false;

  /** Older browsers, and pages that are not served securely, have no `source`. */
  constructor(private readonly source: Navigator['wakeLock'] | undefined) {}

  /** The browser lets go by itself when the page is hidden, so say so again after that. */
  want(on: boolean): void {
    this.isWanted = on;
    if (on) void this.take();
    else this.letGo();
  }

  private async take(): Promise<void> {
    if (!this.source || this.isAsking || this.held?.released === false) return;
    this.isAsking = true;
    // A phone that is saving its battery refuses, and the game plays on.
    this.held = await this.source.request('screen').catch(() => null);
    this.isAsking = false;
    if (!this.isWanted) this.letGo();
  }

  private letGo(): void {
    this.held?.release().catch(() => {});
    this.held = null;
  }
}
