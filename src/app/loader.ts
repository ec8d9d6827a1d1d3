import type { LoadedLevel } from '../content/content.ts';
import { loadLevel } from '../content/load.ts';
import { createResources, type Manifest, type Resources } from '../content/resources.ts';
import type { Stage } from '../render/stage.ts';
import type { GameView } from '../sim/game-view.ts';
import type { Cover } from './cover.ts';
import { Downloads } from './downloads.ts';

/** How much of the progress bar is downloading; the rest is building the scene. */
const DOWNLOAD_SHARE = 0.85;

/** Brings a level from the server to the screen, showing progress on the cover. */
export class Loader {
  readonly resources: Resources;
  readonly levels: readonly string[];
  private readonly downloads: Downloads;

  constructor(
    manifest: Manifest,
    private readonly cover: Cover,
  ) {
    this.downloads = new Downloads(manifest.files);
    this.resources = createResources(manifest.files, this.downloads.read);
    this.levels = this.resources.names('levels');
  }

  /** Starts every download that the level will need, its scenery and models too, before it returns. */
  async fetchLevel(name: string, usedBy: string): Promise<LoadedLevel> {
    const report = (share: number): void => this.cover.loading('loading.downloading', share * DOWNLOAD_SHARE);
    report(0);
    await this.downloads.prefetch(name, report);
    return loadLevel(this.resources, name, usedBy);
  }

  async buildScene(stage: Stage, game: GameView): Promise<void> {
    this.cover.loading('loading.building', DOWNLOAD_SHARE);
    await stage.enter(game, this.resources);
    this.downloads.forget();
  }
}
