import { HOME_LEVEL } from '../content/quests/conditions.ts';
import type { Workshop } from '../debug/workshop/workshop.ts';
import type { Saver } from '../save/saver.ts';
import type { Game, SavedGame } from '../sim/game.ts';
import { text, textOr } from '../ui/text.ts';
import type { Cover } from './cover.ts';
import type { Loader } from './loader.ts';
import type { Pauses } from './pauses.ts';

export interface PassageParts {
  game: Game;
  loader: Loader;
  cover: Cover;
  pauses: Pauses;
  /** `null` for a throwaway game. */
  saver: Saver | null;
  /** Builds the views of the level that the game is now in. */
  buildScene(): Promise<void>;
  /** Whether the cover fades, or comes and goes at once. */
  fades(): boolean;
}

/** Takes the game from one level to another behind the cover. A level that does not load rejects, and leaves the game where it was. */
export class Passages {
  /** The last of the jobs that need the cover down. They run one after another. */
  private busy: Promise<unknown> = Promise.resolve();
  private opened?: Workshop;

  constructor(private readonly parts: PassageParts) {}

  /** Whether play has ended for good, so that no passage leads anywhere. */
  get haveFailed(): boolean {
    return this.parts.pauses.has('failed');
  }

  /** The way into edited content, for the editor and live data. Its code is fetched when it is first asked for. */
  async workshop(): Promise<Workshop> {
    const { openWorkshop } = await import('../debug/workshop/open.ts');
    this.opened ??= openWorkshop({ ...this.parts, whileLoading: (job) => this.whileLoading(job) });
    return this.opened;
  }

  travel(name: string, usedBy: string, byGate = false): Promise<void> {
    return this.visit(name, usedBy, () => this.parts.game.run({ type: 'travel', level: name, byGate }));
  }

  /** Plays a saved game in this one's place. `justBefore` is called once its level has loaded. */
  restore(saved: SavedGame, justBefore: () => void): Promise<void> {
    const level = this.parts.loader.levelFor(saved.level);
    return this.visit(level, 'The save', () => {
      justBefore();
      this.parts.game.restore({ ...saved, level });
    });
  }

  /** Replaces the game's state within levels that are loaded already, and builds the scene again with no cover. */
  rebuild(change: () => void | Promise<void>): Promise<void> {
    return this.whileLoading(async () => {
      await change();
      await this.parts.loader.unseen(this.parts.buildScene);
    });
  }

  /** Stops the clock for a job, and lifts the cover after it. */
  whileLoading(job: () => Promise<void>): Promise<void> {
    const { pauses, cover } = this.parts;
    const done = this.busy.then(async () => {
      pauses.set('loading', true);
      try {
        await job();
      } finally {
        pauses.set('loading', false);
        if (!pauses.has('contextLost')) cover.lift();
      }
    });
    this.busy = done.catch(() => {});
    return done;
  }

  /** Loads a level behind the cover, has `enter` put the game into it, and builds its scene. */
  visit(name: string, usedBy: string, enter: () => void): Promise<void> {
    const { game, loader, cover, pauses, buildScene, fades } = this.parts;
    return this.whileLoading(async () => {
      const closing = cover.closeOver(textOr(`level.${name}`, text('game.title')), fades());
      if (game.hasLevel(name)) await loader.prefetchViews(name);
      else game.provide(await loader.fetchLevel(name, usedBy));
      pauses.stopReading();
      pauses.open(null);
      enter();
      // Every dungeon leads back to it, and it takes the longest to read.
      game.keepOnly(HOME_LEVEL);
      await Promise.all([buildScene(), closing]);
    });
  }
}
