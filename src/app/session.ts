import type { Sound } from '../audio/index.ts';
import { problemsOf } from '../content/problems.ts';
import { soilsOf } from '../content/soil.ts';
import type { Controls } from '../input/controls.ts';
import type { Stage } from '../render/stage.ts';
import type { Saver } from '../save/saver.ts';
import type { SaveStore } from '../save/store.ts';
import type { Game } from '../sim/game.ts';
import { type Interface, mountInterface } from '../ui/interface.tsx';
import { text } from '../ui/text.ts';
import type { Cover } from './cover.ts';
import { joinDevices } from './hands.ts';
import { interfaceHost, workbenchHost } from './hosts.ts';
import { InspectorToggle } from './inspector-toggle.ts';
import { pauseOnInterruptions } from './interruptions.ts';
import { Journey } from './journey.ts';
import type { Loader } from './loader.ts';
import { obeyMenuKeys } from './menu-keys.ts';
import type { Page } from './page.ts';
import { Passages } from './passages.ts';
import { Pauses } from './pauses.ts';
import { Runner } from './runner.ts';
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

/** A game on the page: it makes the parts that last as long as the game does, and joins them. */
export class Session {
  readonly pauses: Pauses;
  readonly runner: Runner;
  readonly inspector: InspectorToggle;
  readonly passages: Passages;
  readonly journey: Journey;
  private readonly ui: Interface;
  private sound: Sound | null = null;
  private soils: Uint8Array | null = null;

  constructor(readonly parts: SessionParts) {
    const { game, controls, stage, page, cover } = parts;
    const pauses = new Pauses(game, controls);
    pauses.set('loading', true);
    this.pauses = pauses;
    this.runner = new Runner({
      ...parts,
      pauses,
      updateInterface: () => this.ui.update(),
      updateSound: () => this.sound?.update(),
      drawsAlways: () => this.inspector.wanted,
    });
    this.passages = new Passages({
      ...parts,
      pauses,
      buildScene: () => this.buildScene(),
      fades: () => !this.runner.isManual,
    });
    this.inspector = new InspectorToggle(workbenchHost(this), this.say);
    this.journey = new Journey({ ...parts, restore: (saved, justBefore) => this.passages.restore(saved, justBefore) });
    this.ui = mountInterface(interfaceHost(this), page.interfaceRoot);

    stage.latecomers.events.on('failed', ({ error }) => this.say(problemsOf(error)[0]));
    // A level cannot be left in the middle of its tick.
    game.events.on('gateUsed', ({ level }) => queueMicrotask(() => this.travelOrSayWhyNot(level, true)));
    obeyMenuKeys(game, controls, pauses);
    joinDevices(parts, pauses, this.say);
    pauseOnInterruptions({ game, page, cover, pauses, passages: this.passages });
  }

  /** Builds the scene, then starts the clock unless `manual`. */
  async start(options: { manual: boolean; inspecting: boolean }): Promise<void> {
    this.runner.manual(options.manual);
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

  /** Shows the player a line. */
  readonly say = (words: string): void => this.ui.say(words);

  travelOrSayWhyNot(level: string, byGate = false): void {
    this.passages.travel(level, text('menu.travel'), byGate).catch((error) => {
      this.pauses.open(null);
      this.say(text('failure.travel', { cause: problemsOf(error)[0] }));
    });
  }

  private async loadSound(): Promise<void> {
    const { game, settings } = this.parts;
    const { createSound } = await import('../audio/index.ts');
    this.sound = await createSound({
      game,
      settings,
      ears: this.runner.pilot.camera,
      soils: () => this.soils,
      isMapOpen: () => this.pauses.screen === 'map',
    });
  }

  private async buildScene(): Promise<void> {
    const { loader, stage, game, cover } = this.parts;
    try {
      this.runner.viewport.place(1);
      const sceneryFile = await loader.buildScene(stage, game);
      this.soils = soilsOf(sceneryFile);
      this.ui.paintMap(sceneryFile, () => loader.fetchScenery(game));
    } catch (error) {
      cover.fail(error);
      throw error;
    }
    await this.inspector.apply();
  }
}
