import { HOME_LEVEL } from '../content/quests/conditions.ts';
import type { Game, SavedGame } from '../sim/game.ts';
import { text, textOr } from '../ui/text.ts';
import type { Cover } from './cover.ts';
import type { Loader } from './loader.ts';
import type { Pauses } from './pauses.ts';

interface PassageParts {
  game: Game;
  loader: Loader;
  cover: Cover;
  pauses: Pauses;
  /** Builds the views of the level that the game is now in. */
  buildScene(): Promise<void>;
  /** Whether the cover fades, or comes and goes at once. */
  fades(): boolean;
}

/** Takes the game from one level to another behind the cover. A level that does not load rejects, and leaves the game where it was. */
export class Passages {
  /** The last of the jobs that need the cover down. They run one after another. */
  private busy: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: PassageParts) {}

  travel(name: string, usedBy: string, byGate = false): Promise<void> {
    return this.changeLevel(name, usedBy, () => this.parts.game.run({ type: 'travel', level: name, byGate }));
  }

  /** Plays a saved game in this one's place. `justBefore` is called once its level has loaded. */
  restore(saved: SavedGame, justBefore: () => void): Promise<void> {
    const level = this.parts.loader.levelFor(saved.level);
    return this.changeLevel(level, 'The save', () => {
      justBefore();
      this.parts.game.restore({ ...saved, level });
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

  private changeLevel(name: string, usedBy: string, enter: () => void): Promise<void> {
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
