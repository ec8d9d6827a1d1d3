import { loadContent, loadLevel } from '../src/content/load.ts';
import type { Manifest } from '../src/content/resources.ts';
import { createGame, type Game, type GameOptions } from '../src/sim/game.ts';
import { bakedResources } from './bake/store.ts';

/** The game in Node, from baked files. `usedBy` names whoever chose the level, for the error if there is none. */
export async function createHeadlessGame(
  { buildId, files }: Manifest,
  { level, seed, progress }: { level: string } & Pick<GameOptions, 'seed' | 'progress'>,
  usedBy: string,
): Promise<Game> {
  const resources = bakedResources(files);
  const [content, loaded] = await Promise.all([loadContent(resources), loadLevel(resources, level, usedBy)]);
  return createGame({ content, level: loaded, seed, buildId, progress });
}
