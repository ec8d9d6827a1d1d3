import { clamp } from '../core/maths.ts';
import { TICK_SECONDS } from '../core/time.ts';
import type { Viewport } from '../render/camera/viewport.ts';
import type { Stage } from '../render/stage.ts';
import type { Frame } from '../render/view.ts';
import type { GameView } from '../sim/game-view.ts';

/** Draws the scene at a moment between two ticks, on a clock that never runs backwards. */
export class Presenter {
  private readonly frame: Frame = { alpha: 1, seconds: 0, deltaSeconds: 0 };
  private drawnTicks = 0;
  private stale = true;

  constructor(
    private readonly game: GameView,
    private readonly stage: Stage,
    private readonly viewport: Viewport,
  ) {
    game.events.onAny(() => this.invalidate());
    game.events.on('levelEntered', () => {
      this.drawnTicks = game.state.tick;
    });
  }

  /** Asks for a new picture even though the game is paused. */
  invalidate(): void {
    this.stale = true;
  }

  /** A paused game looks the same on every frame, so drawing it again would only cost battery. */
  get needsDrawing(): boolean {
    return this.stale || !this.game.state.paused;
  }

  draw(alpha: number): void {
    const { frame } = this;
    const { tick, paused } = this.game.state;
    const ticks = paused ? tick : clamp(tick - 1 + alpha, this.drawnTicks, tick);
    frame.alpha = ticks - (tick - 1);
    frame.seconds = ticks * TICK_SECONDS;
    frame.deltaSeconds = Math.max(ticks - this.drawnTicks, 0) * TICK_SECONDS;
    this.drawnTicks = ticks;
    this.stale = false;
    this.stage.lap?.('sound');
    this.viewport.place(frame.alpha);
    this.stage.lap?.('camera');
    this.stage.draw(frame);
  }
}
