import type { Content, LoadedLevel } from '../content/content.ts';
import { loadContent, loadLevel } from '../content/load.ts';
import { allOrProblems, problemsOf } from '../content/problems.ts';
import { HOME_LEVEL } from '../content/quests/conditions.ts';
import { createResources, type Manifest, type Resources } from '../content/resources.ts';
import { TICK_SECONDS } from '../core/time.ts';
import type { Stage } from '../render/stage.ts';
import type { GameView } from '../sim/game-view.ts';
import { initPhysics } from '../sim/physics/physics.ts';
import { type TextKey, text } from '../ui/text.ts';
import type { Cover } from './cover.ts';
import { Downloads } from './downloads.ts';

/** Shares of the progress bar; the rest is building the scene. The physics engine reports nothing until it is whole. */
const SHARES = { files: 0.6, physics: 0.28 };
const LEVEL_PARTS = ['levels', 'heights', 'solids', 'navmesh', 'tinder', 'scenery'];
const HERO_MODEL = 'models/hero';

/** Brings a level from the server to the screen, showing progress on the cover. */
export class Loader {
  /** Those of whichever build is being played. */
  readonly resources: Resources = {
    names: (folder) => this.current().names(folder),
    load: (key, usedBy) => this.current().load(key, usedBy),
  };
  private downloads: Downloads;
  private expected: { name: string; level: Promise<LoadedLevel> } | null = null;
  private isSeen = true;

  constructor(
    public manifest: Manifest,
    private readonly cover: Cover,
  ) {
    this.downloads = new Downloads(manifest.files);
  }

  get levels(): readonly string[] {
    return this.resources.names('levels');
  }

  /** Loads from another build from here on. */
  adopt(manifest: Manifest, downloads = new Downloads(manifest.files)): void {
    this.manifest = manifest;
    this.downloads = downloads;
    this.expected = null;
  }

  /** Does a job without bringing the cover down. */
  async unseen(job: () => Promise<void>): Promise<void> {
    this.isSeen = false;
    await job().finally(() => {
      this.isSeen = true;
    });
  }

  /** The level that a save is played in: one that this build lacks gives way to the island. */
  levelFor(saved: string | null): string {
    return saved !== null && this.levels.includes(saved) ? saved : HOME_LEVEL;
  }

  fetchContent(): Promise<Content> {
    return loadContent(this.resources);
  }

  /** Starts on a level that is likely to be asked for. If that fails, it is fetched again when it is. */
  expect(name: string): void {
    if (this.expected?.name === name) return;
    const expected = { name, level: this.download(name, 'The game') };
    this.expected = expected;
    expected.level.catch(() => {
      if (this.expected === expected) this.expected = null;
    });
  }

  /** Starts every download that the level will need, its scenery and the hero's model too, before it returns. */
  fetchLevel(name: string, usedBy: string): Promise<LoadedLevel> {
    const { expected } = this;
    this.expected = null;
    return expected?.name === name ? expected.level : this.download(name, usedBy);
  }

  /** Fetches what a level that is loaded already needs in order to be drawn. It rejects while the game can still stay where it is. */
  async prefetchViews(name: string): Promise<void> {
    const key = `scenery/${name}`;
    await this.downloads.prefetch([key, HERO_MODEL], (share) =>
      this.report('loading.downloading', share * SHARES.files),
    );
    await this.resources.load(key, 'The map').catch((error) => {
      this.downloads.forget();
      throw error;
    });
  }

  /** Returns the level's scenery file, which the map is painted from too. */
  async buildScene(stage: Stage, game: GameView): Promise<Uint8Array<ArrayBuffer>> {
    this.report('loading.building', SHARES.files + SHARES.physics);
    await stage.enter(game, this.resources);
    // Compiling has cleared the canvas, and no cover hides that until the clock runs again.
    if (!this.isSeen) stage.draw({ alpha: 1, seconds: game.state.tick * TICK_SECONDS, deltaSeconds: 0 });
    const sceneryFile = await this.fetchScenery(game);
    this.downloads.forget();
    return sceneryFile;
  }

  fetchScenery({ level }: GameView): Promise<Uint8Array<ArrayBuffer>> {
    return this.resources.load(`scenery/${level.name}`, 'The map');
  }

  private current(): Resources {
    return createResources(this.manifest.files, this.downloads.read);
  }

  private report(step: TextKey, share: number): void {
    if (this.isSeen) this.cover.loading(step, share);
  }

  /** What a level needs before its first frame. Other models come when the views ask. */
  private keysOf(name: string): string[] {
    return [HERO_MODEL, ...LEVEL_PARTS.map((part) => `${part}/${name}`)];
  }

  private async download(name: string, usedBy: string): Promise<LoadedLevel> {
    const done = { files: 0, physics: 0 };
    const report = (part: keyof typeof done, share: number): void => {
      done[part] = share * SHARES[part];
      this.report('loading.downloading', done.files + done.physics);
    };
    report('files', 0);
    const files = this.downloads.prefetch(this.keysOf(name), (share) => report('files', share));
    const physics = initPhysics().then(
      () => report('physics', 1),
      (cause) => Promise.reject(new Error(text('failure.physics', { cause: problemsOf(cause)[0] }))),
    );
    try {
      const [level] = await allOrProblems([loadLevel(this.resources, name, usedBy), files, physics]);
      return level;
    } catch (error) {
      // Or a failed download would be handed to the next reader of that file.
      this.downloads.forget();
      throw error;
    }
  }
}
