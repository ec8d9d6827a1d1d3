import type { Sound } from '../audio/index.ts';
import { problemsOf } from '../content/problems.ts';
import { soilsOf } from '../content/soil.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Controls } from '../input/controls.ts';
import { Viewport } from '../render/camera/viewport.ts';
import type { Stage } from '../render/stage.ts';
import type { Saver } from '../save/saver.ts';
import type { SaveStore } from '../save/store.ts';
import type { Command } from '../sim/commands.ts';
import type { Game } from '../sim/game.ts';
import type { InterfaceHost, ScreenName } from '../ui/host.ts';
import { type Interface, mountInterface } from '../ui/interface.tsx';
import { download } from '../ui/saves/files.ts';
import { text } from '../ui/text.ts';
import type { Cover } from './cover.ts';
import { FrameLoop } from './frame-loop.ts';
import { joinDevices } from './hands.ts';
import { InspectorToggle } from './inspector-toggle.ts';
import { obeyMenuKeys, pauseOnInterruptions } from './interruptions.ts';
import { Journey } from './journey.ts';
import type { Loader } from './loader.ts';
import { type Page, watchSize } from './page.ts';
import { Passages } from './passages.ts';
import { Pauses } from './pauses.ts';
import { Pilot } from './pilot.ts';
import { Presenter } from './presenter.ts';
import type { SettingsStore } from './settings.ts';

/** Sound and the screens leave the first moments to the models in view. A screen that is opened sooner is fetched then. */
const EXTRAS_AFTER_MILLISECONDS = 1000;

export interface SessionParts {
  page: Page;
  cover: Cover;
  loader: Loader;
  settings: SettingsStore;
  controls: Controls;
  game: Game;
  stage: Stage;
  store: SaveStore;
  /** `null` for a throwaway game. */
  saver: Saver | null;
}

/** A game on the page: it runs the clock and draws. */
export class Session {
  readonly pilot: Pilot;
  readonly journey: Journey;
  readonly passages: Passages;
  private readonly pauses: Pauses;
  private readonly viewport: Viewport;
  private readonly presenter: Presenter;
  private readonly inspector: InspectorToggle;
  private readonly ui: Interface;
  private readonly loop: FrameLoop;
  private sound: Sound | null = null;
  private soils: Uint8Array | null = null;
  private isManual = false;

  constructor(private readonly parts: SessionParts) {
    const { game, controls, settings, stage, page } = parts;
    this.pilot = new Pilot(game, controls, settings.values);
    this.pauses = new Pauses(game, controls);
    this.pauses.set('loading', true);
    this.viewport = new Viewport(this.pilot.camera, stage.camera);
    this.presenter = new Presenter(game, stage, this.viewport);
    this.inspector = new InspectorToggle(() => {
      const { passages, pauses, pilot, viewport, presenter, loop } = this;
      const acts = { ask: this.ask.bind(this), step: this.step.bind(this) };
      return { ...parts, ...acts, passages, pauses, pilot, viewport, presenter, loop };
    });
    this.passages = new Passages({
      ...parts,
      pauses: this.pauses,
      buildScene: () => this.buildScene(),
      fades: () => !this.isManual,
    });
    this.journey = new Journey({ ...parts, restore: (saved, justBefore) => this.passages.restore(saved, justBefore) });
    this.ui = mountInterface(this.interfaceHost(), page.interfaceRoot);
    this.loop = new FrameLoop(
      window,
      { tick: () => this.tick(), frame: (alpha, elapsed) => this.frame(alpha, elapsed) },
      settings.values,
    );
    this.listen();
  }

  /** Builds the scene, then starts the clock unless `manual`. */
  async start(options: { manual: boolean; inspecting: boolean }): Promise<void> {
    this.isManual = options.manual;
    this.inspector.wanted = options.inspecting;
    await this.passages.whileLoading(() => this.buildScene());
    this.journey.startSaving();
    const { expect } = this.parts.stage.latecomers;
    const fetchExtras = (): void => {
      expect(this.loadSound());
      expect(this.ui.fetchScreens());
    };
    requestAnimationFrame(() => setTimeout(fetchExtras, EXTRAS_AFTER_MILLISECONDS));
  }

  /** Opens a screen, or with `null` closes it. */
  open(screen: ScreenName | null): void {
    this.pauses.open(screen);
  }

  /** Gives the game a command, as a menu does. A refusal throws. */
  ask(command: Command): void {
    this.parts.game.run(command);
    this.pauses.suspendControls();
    this.presenter.invalidate();
    this.ui.update();
  }

  /** Stops or restarts the clock and the drawing. */
  manual(on: boolean): void {
    this.isManual = on;
    this.loop.run(!on && this.pauses.canDraw);
  }

  /** Advances without drawing. */
  step(ticks: number): void {
    this.parts.controls.events.emit({ type: 'stepping' });
    for (let i = 0; i < ticks; i++) this.tick();
    this.viewport.place(1);
    this.ui.update();
  }

  /** Draws at once, and again when the models that the picture lacks have come. */
  async drawWhole(): Promise<void> {
    do this.draw(1);
    while (await this.parts.stage.latecomers.settle());
  }

  private draw(alpha: number): void {
    this.pilot.look();
    if (this.pauses.canDraw) this.presenter.draw(alpha);
    this.ui.update();
  }

  private travelOrSayWhyNot(level: string, byGate = false): void {
    this.passages.travel(level, text('menu.travel'), byGate).catch((error) => {
      this.pauses.open(null);
      this.ui.say(text('failure.travel', { cause: problemsOf(error)[0] }));
    });
  }

  private tick(): void {
    if (!this.pauses.canDraw) return;
    this.pilot.tick();
    this.pauses.suspendControls();
  }

  private frame(alpha: number, elapsedMilliseconds: number): void {
    const { game, stage, settings } = this.parts;
    if (!game.state.paused)
      stage.reportFrame(elapsedMilliseconds, 1000 / (settings.values.frameCap || TICKS_PER_SECOND));
    this.sound?.update();
    if (this.presenter.needsDrawing || this.inspector.wanted) this.draw(alpha);
  }

  private async loadSound(): Promise<void> {
    const { game, settings } = this.parts;
    const { createSound } = await import('../audio/index.ts');
    this.sound = await createSound({
      game,
      settings,
      ears: this.pilot.camera,
      soils: () => this.soils,
      isMapOpen: () => this.pauses.screen === 'map',
    });
  }

  private async buildScene(): Promise<void> {
    const { loader, stage, game, cover } = this.parts;
    try {
      this.viewport.place(1);
      const sceneryFile = await loader.buildScene(stage, game);
      this.soils = soilsOf(sceneryFile);
      this.ui.paintMap(sceneryFile, () => loader.fetchScenery(game));
    } catch (error) {
      cover.fail(error);
      throw error;
    }
    await this.applyInspector();
  }

  private async applyInspector(tab?: string): Promise<void> {
    try {
      await this.inspector.apply(tab);
    } catch (error) {
      this.inspector.wanted = false;
      this.ui.say(text('failure.inspector', { cause: problemsOf(error).join(' ') }));
    }
    this.presenter.invalidate();
  }

  private listen(): void {
    const { game, controls, settings, stage, page, cover } = this.parts;
    const { pauses, presenter, viewport } = this;
    pauses.events.on('changed', () => {
      this.manual(this.isManual);
      presenter.invalidate();
      this.ui.update();
    });
    stage.latecomers.events.on('arrived', () => presenter.invalidate());
    stage.latecomers.events.on('failed', ({ error }) => this.ui.say(problemsOf(error)[0]));
    // A level cannot be left in the middle of its tick.
    game.events.on('gateUsed', ({ level }) => queueMicrotask(() => this.travelOrSayWhyNot(level, true)));
    this.journey.events.on('changed', () => {
      if (!this.parts.saver?.isOusted) return;
      cover.stop('save.ousted', 'save.ousted.about');
      cover.offer('save.ousted.export', () => download(this.journey.exportText()));
    });
    obeyMenuKeys(game, controls, pauses);
    joinDevices(this.parts, pauses, this.ui.say);
    pauseOnInterruptions(game, page.canvas, cover, pauses);
    page.canvas.addEventListener('webglcontextrestored', () => {
      // The stage has compiled its shaders again by now, and the next frame draws the shadow maps.
      void this.passages.whileLoading(async () => pauses.set('contextLost', false));
    });
    controls.events.on('tap', (point) => {
      controls.lockId = viewport.monsterAt(point, game.state.monsters);
    });
    controls.events.on('inspector', () => {
      this.inspector.wanted = !this.inspector.wanted;
      if (pauses.canDraw) void this.applyInspector();
    });
    settings.events.on('changed', ({ name }) => {
      if (name === 'quality') stage.setQuality(settings.values.quality);
      presenter.invalidate();
    });
    watchSize(page.appRoot, (width, height) => {
      viewport.resize(width, height);
      stage.resize(width, height);
      presenter.invalidate();
    });
  }

  private interfaceHost(): InterfaceHost {
    const { game, controls, settings, loader } = this.parts;
    return {
      game,
      controls,
      settings,
      saves: this.journey,
      // A journey goes by its gates.
      levels: this.parts.saver ? [] : loader.levels,
      project: (position, liftMetres, out) => this.viewport.project(position, liftMetres, out),
      screen: () => this.pauses.screen,
      open: (screen) => this.pauses.open(screen),
      film: (shot) => {
        this.pilot.camera.film(shot);
        this.presenter.invalidate();
      },
      viewYaw: () => this.pilot.camera.yaw,
      ask: (command) => {
        try {
          this.ask(command);
          return true;
        } catch (error) {
          this.ui.say(problemsOf(error)[0]);
          return false;
        }
      },
      recording: () => game.recording(),
      inspect: (tab) => {
        this.inspector.wanted = true;
        void this.applyInspector(tab);
      },
      stopReading: () => this.pauses.stopReading(),
      travel: (level) => this.travelOrSayWhyNot(level),
    };
  }
}
