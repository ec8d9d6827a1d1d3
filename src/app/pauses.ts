import { Emitter } from '../core/events.ts';
import type { Controls } from '../input/controls.ts';
import type { Game } from '../sim/game.ts';
import type { ScreenName } from '../ui/host.ts';

/** Why the clock and the drawing stand still. */
export type PauseReason = 'hidden' | 'loading' | 'contextLost' | 'failed';

/** Keeps the game paused, and the controls inert, for as long as a screen is open or any reason holds. */
export class Pauses {
  readonly events = new Emitter<{ type: 'changed' }>();
  screen: ScreenName | null = null;
  private readonly reasons = new Set<PauseReason>();

  constructor(
    private readonly game: Game,
    private readonly controls: Controls,
  ) {}

  has(reason: PauseReason): boolean {
    return this.reasons.has(reason);
  }

  /** Whether there is a scene, and someone to see it. */
  get canDraw(): boolean {
    return this.reasons.size === 0;
  }

  set(reason: PauseReason, on: boolean): void {
    if (on === this.reasons.has(reason)) return;
    if (on) this.reasons.add(reason);
    else this.reasons.delete(reason);
    this.apply();
  }

  open(screen: ScreenName | null): void {
    if (screen === this.screen) return;
    this.screen = screen;
    this.apply();
  }

  stopReading(): void {
    if (this.game.state.readingIndex < 0) return;
    this.game.run({ type: 'stopReading' });
    this.apply();
  }

  /** Call after a tick, which may have opened a sign or begun an activity. */
  suspendControls(): void {
    const { paused, activity } = this.game.state;
    this.controls.suspend(paused || activity !== null || this.reasons.size > 0);
  }

  private apply(): void {
    const { game, reasons } = this;
    // Nothing ticks while a level loads, and leaving that pause out keeps it out of the recording.
    const on = this.screen !== null || reasons.size > Number(reasons.has('loading'));
    // A sign holds its own pause.
    if (game.state.readingIndex < 0 && game.state.paused !== on) game.run({ type: 'pause', on });
    this.suspendControls();
    this.events.emit({ type: 'changed' });
  }
}
