import { loadBestiary } from './bestiary.ts';
import { checkCompanions } from './companions.ts';
import type { Content, LoadedLevel } from './content.ts';
import { DataFiles } from './data-files.ts';
import { daylightSchema } from './daylight.ts';
import { loadDescent } from './descent/index.ts';
import { fighterSchema } from './fighter.ts';
import { decodeHeightfield } from './heightfield.ts';
import { loadItems } from './items/index.ts';
import { type Level, levelSchema } from './level.ts';
import { checkLevel } from './level-checks.ts';
import { decodeNavmesh } from './navmesh.ts';
import { parseFile } from './parse.ts';
import { allOrProblems, ContentError, problemsOf } from './problems.ts';
import { propKindSchema } from './props.ts';
import { loadQuests } from './quests/index.ts';
import { reactionRulesSchema } from './reactions.ts';
import type { Resources } from './resources.ts';
import { decodeSolids } from './solids-file.ts';
import { statRulesSchema } from './stats.ts';
import { decodeTinder } from './tinder.ts';
import { loadTrades } from './trades/index.ts';
import { loadVillage } from './village/index.ts';

/** The fighter that a game starts with. */
export const HERO_KIND = 'hero';

/** Loads and checks everything in `assets/data/`. */
export async function loadContent(resources: Resources): Promise<Content> {
  const files = new DataFiles(resources);
  const [stats, reactions, daylight, fighters, species, props, items, trades, village, quests, descent] =
    await allOrProblems([
      files.one('stats', statRulesSchema),
      files.one('reactions', reactionRulesSchema),
      files.one('daylight', daylightSchema),
      files.each('fighters', fighterSchema, [HERO_KIND]),
      loadBestiary(resources),
      files.each('props', propKindSchema),
      loadItems(files),
      loadTrades(files),
      loadVillage(files),
      loadQuests(files),
      loadDescent(files),
    ]);
  return { stats, reactions, daylight, fighters, species, props, items, trades, village, quests, descent };
}

export function parseLevel(
  bytes: Uint8Array,
  file: string,
  speciesNames: readonly string[],
  fighterNames: readonly string[] = [],
): Level {
  const companions = fighterNames.filter((name) => name !== HERO_KIND);
  return parseFile(bytes, file, levelSchema, {
    check: (level) => [...checkLevel(level, speciesNames), ...checkCompanions(level, companions)],
  });
}

/** Loads a level whole: its file, heights, solids and navmesh. */
export async function loadLevel(resources: Resources, name: string, usedBy: string): Promise<LoadedLevel> {
  const file = `levels/${name}.json`;
  const part = async <Part>(folder: string, decode: (bytes: Uint8Array) => Part): Promise<Part> => {
    const bytes = await resources.load(`${folder}/${name}`, file);
    try {
      return decode(bytes);
    } catch (error) {
      throw new ContentError([
        `${file} needs the resource "${folder}/${name}", which is damaged: ${problemsOf(error)}`,
      ]);
    }
  };
  const levelFile = resources.load(`levels/${name}`, usedBy);
  if (!resources.names('levels').includes(name)) await levelFile;

  const [level, heightfield, solids, navmesh, tinder] = await allOrProblems([
    levelFile.then((bytes) =>
      parseLevel(bytes, file, resources.names('data/species'), resources.names('data/fighters')),
    ),
    part('heights', decodeHeightfield),
    part('solids', decodeSolids),
    part('navmesh', decodeNavmesh),
    part('tinder', decodeTinder),
  ]);
  return { ...level, name, heightfield, solids, navmesh, tinder };
}
