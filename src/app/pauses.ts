import { Emitter } from '../core/events.ts';
import type { Controls } from '../input/controls.ts';
import type { Game } from '../sim/game.ts';

/** Why the game stands still. `menu` and `map` pause it; the others stop the clock and the drawing too. */
export type PauseReason = 'menu' | 'map' | 'hidden' | 'loading' | 'contextLost' | 'failed';

/** Keeps the game paused, and the controls inert, for as long as any reason holds. */
export class Pauses {
  readonly events = new Emitter<{ type: 'changed' }>();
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
    return this.reasons.size === Number(this.reasons.has('menu')) + Number(this.reasons.has('map'));
  }

  set(reason: PauseReason, on: boolean): void {
    if (on === this.reasons.has(reason)) return;
    // One screen takes the other's place.
    if (on && (reason === 'menu' || reason === 'map')) this.reasons.delete(reason === 'menu' ? 'map' : 'menu');
    if (on) this.reasons.add(reason);
    else this.reasons.delete(reason);
    this.apply();
    this.events.emit({ type: 'changed' });
  }

  stopReading(): void {
    if (this.game.state.readingIndex < 0) return;
    this.game.run({ type: 'stopReading' });
    this.apply();
    this.events.emit({ type: 'changed' });
  }

  /** Call after a tick, which may have opened a sign. */
  suspendControls(): void {
    this.controls.suspend(this.game.state.paused || this.reasons.size > 0);
  }

  private apply(): void {
    const { game, reasons } = this;
    // Nothing ticks while a level loads, and leaving that pause out keeps it out of the recording.
    const on = reasons.size > Number(reasons.has('loading'));
    // A sign holds its own pause.
    if (game.state.readingIndex < 0 && game.state.paused !== on) game.run({ type: 'pause', on });
    this.suspendControls();
  }
}
