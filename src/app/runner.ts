import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Controls } from '../input/controls.ts';
import { Viewport } from '../render/camera/viewport.ts';
import type { Stage } from '../render/stage.ts';
import type { Command } from '../sim/commands.ts';
import type { Game } from '../sim/game.ts';
import { FrameLoop } from './frame-loop.ts';
import { type Page, watchSize } from './page.ts';
import type { Pauses } from './pauses.ts';
import { Pilot } from './pilot.ts';
import { Presenter } from './presenter.ts';
import type { SettingsStore } from './settings.ts';

interface RunnerParts {
  page: Page;
  settings: SettingsStore;
  controls: Controls;
  game: Game;
  stage: Stage;
  pauses: Pauses;
  updateInterface(): void;
  updateSound(): void;
  /** Whether to draw even a paused game on every frame. */
  drawsAlways(): boolean;
}

/** Runs the clock and draws: by itself, or by hand. */
export class Runner {
  readonly pilot: Pilot;
  readonly viewport: Viewport;
  readonly presenter: Presenter;
  readonly loop: FrameLoop;
  private isHeld = false;

  constructor(private readonly parts: RunnerParts) {
    const { game, controls, settings, stage } = parts;
    this.pilot = new Pilot(game, controls, settings.values);
    this.viewport = new Viewport(this.pilot.camera, stage.camera);
    this.presenter = new Presenter(game, stage, this.viewport);
    this.loop = new FrameLoop(
      window,
      { tick: () => this.tick(), frame: (alpha, elapsed) => this.frame(alpha, elapsed) },
      settings.values,
    );
    this.listen();
  }

  get isManual(): boolean {
    return this.isHeld;
  }

  /** Stops or restarts the clock and the drawing. */
  manual(on: boolean): void {
    this.isHeld = on;
    this.loop.run(!on && this.parts.pauses.canDraw);
  }

  /** Gives the game a command, as a menu does. A refusal throws. */
  readonly ask = (command: Command): void => {
    this.parts.game.run(command);
    this.parts.pauses.suspendControls();
    this.refresh();
  };

  /** Advances without drawing. */
  readonly step = (ticks: number): void => {
    this.parts.controls.events.emit({ type: 'stepping' });
    for (let i = 0; i < ticks; i++) this.tick();
    this.viewport.place(1);
    this.parts.updateInterface();
  };

  /** Draws at once, and again when the models that the picture lacks have come. */
  async drawWhole(): Promise<void> {
    do this.draw(1);
    while (await this.parts.stage.latecomers.settle());
  }

  private refresh(): void {
    this.presenter.invalidate();
    this.parts.updateInterface();
  }

  private tick(): void {
    const { pauses } = this.parts;
    if (!pauses.canDraw) return;
    this.pilot.tick();
    pauses.suspendControls();
  }

  private frame(alpha: number, elapsedMilliseconds: number): void {
    const { game, stage, settings } = this.parts;
    if (!game.state.paused)
      stage.reportFrame(elapsedMilliseconds, 1000 / (settings.values.frameCap || TICKS_PER_SECOND));
    this.parts.updateSound();
    if (this.presenter.needsDrawing || this.parts.drawsAlways()) this.draw(alpha);
  }

  private draw(alpha: number): void {
    this.pilot.look();
    if (this.parts.pauses.canDraw) this.presenter.draw(alpha);
    this.parts.updateInterface();
  }

  private listen(): void {
    const { game, controls, settings, stage, page, pauses } = this.parts;
    const { presenter, viewport } = this;
    pauses.events.on('changed', () => {
      this.manual(this.isHeld);
      this.refresh();
    });
    stage.latecomers.events.on('arrived', () => presenter.invalidate());
    controls.events.on('tap', (point) => {
      controls.lockId = viewport.monsterAt(point, game.state.monsters);
    });
    settings.events.on('changed', ({ name }) => {
      if (name === 'quality') stage.setQuality(settings.values.quality);
      presenter.invalidate();
    });
    watchSize(page.appRoot, (width, height) => {
      viewport.resize(width, height);
      stage.resize(width, height);
      // A new size clears the canvas, and this frame's drawing is over already.
      if (pauses.canDraw) presenter.draw(1);
      presenter.invalidate();
    });
  }
}
