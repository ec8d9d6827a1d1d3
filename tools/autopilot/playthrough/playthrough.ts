import { loadLevel } from '../../../src/content/load.ts';
import { problemsOf } from '../../../src/content/problems.ts';
import { HOME_LEVEL } from '../../../src/content/quests/conditions.ts';
import type { Manifest } from '../../../src/content/resources.ts';
import type { Game } from '../../../src/sim/game.ts';
import { bakedResources } from '../../bake/store.ts';
import { createHeadlessGame } from '../../headless.ts';
import { asPlayer } from '../player.ts';
import { Diary, type Milestone } from './diary.ts';
import { type Chapter, chaptersOf } from './story.ts';
import type { Style } from './styles.ts';
import { Traveller } from './traveller.ts';

const USED_BY = 'A playthrough';

/** A new game, with every level that its gates lead to at hand. */
export async function newGame(manifest: Manifest, seed: number): Promise<Game> {
  const game = await createHeadlessGame(manifest, { level: HOME_LEVEL, seed }, USED_BY);
  const resources = bakedResources(manifest.files);
  for (const object of game.level.objects)
    if (object.kind === 'gate') game.provide(await loadLevel(resources, object.to, USED_BY));
  return game;
}

/** Plays a new game to its credits, as a player could. Between two milestones the game may be saved and restored. */
export class Playthrough {
  readonly diary: Diary;
  private readonly hands: Traveller;
  private readonly chapters: Chapter[];

  constructor(game: Game, style: Style) {
    const player = asPlayer(game);
    const { seed } = game.saved;
    this.diary = new Diary(player);
    this.hands = new Traveller(player, style, seed, this.diary);
    this.chapters = chaptersOf(seed);
  }

  /** Plays on to each in turn. If she cannot get to one, it throws an error that says which, where and why. */
  *milestones(): Generator<Milestone> {
    for (const chapter of this.chapters) {
      this.play(chapter);
      yield this.diary.milestone(chapter.name);
    }
  }

  private play(chapter: Chapter): void {
    try {
      this.hands.persevere(() => chapter.play(this.hands));
    } catch (error) {
      throw new Error(`Stuck before "${chapter.name}". ${problemsOf(error)}`, { cause: error });
    }
  }
}
