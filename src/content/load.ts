import { z } from 'zod';
import type { Content, LoadedLevel } from './content.ts';
import { CONTENT_KEY, decodeContent } from './digest.ts';
import { decodeHeightfield } from './heightfield.ts';
import { type Level, levelSchema } from './level.ts';
import { decodeNavmesh } from './navmesh.ts';
import { allOrProblems, ContentError, pathText } from './problems.ts';
import type { Resources } from './resources.ts';
import { decodeSolids } from './solids-file.ts';
import { decodeTinder } from './tinder.ts';

// The bake has checked all of this, with the code in check/, so none of that is in a player's download.

/** The fighter that a game starts with. */
export const HERO_KIND = 'hero';

/** The fighters who can be recruited. */
export function companionKinds({ fighters }: Content): string[] {
  return [...fighters.keys()].filter((kind) => kind !== HERO_KIND);
}

/** Loads everything in `assets/data/`. */
export function loadContent(resources: Resources): Promise<Content> {
  return loadDecoded(resources, CONTENT_KEY, 'The game', decodeContent);
}

/** Loads a level whole: its file, heights, solids and navmesh. */
export async function loadLevel(resources: Resources, name: string, usedBy: string): Promise<LoadedLevel> {
  const part = <Part>(folder: string, decode: (bytes: Uint8Array) => Part): Promise<Part> =>
    loadDecoded(resources, `${folder}/${name}`, `levels/${name}.json`, decode);
  const levelFile = loadDecoded(resources, `levels/${name}`, usedBy, decodeLevel);
  if (!resources.names('levels').includes(name)) await levelFile;

  const [level, heightfield, solids, navmesh, tinder] = await allOrProblems([
    levelFile,
    part('heights', decodeHeightfield),
    part('solids', decodeSolids),
    part('navmesh', decodeNavmesh),
    part('tinder', decodeTinder),
  ]);
  return { ...level, name, heightfield, solids, navmesh, tinder };
}

/** The schema is here to fill in the defaults. */
function decodeLevel(bytes: Uint8Array): Level {
  return levelSchema.parse(JSON.parse(new TextDecoder().decode(bytes)), { jitless: true });
}

async function loadDecoded<Value>(
  resources: Resources,
  key: string,
  usedBy: string,
  decode: (bytes: Uint8Array) => Value,
): Promise<Value> {
  const bytes = await resources.load(key, usedBy);
  try {
    return decode(bytes);
  } catch (error) {
    throw new ContentError([`${usedBy} needs the resource "${key}", which is damaged: ${damageOf(error)}.`]);
  }
}

/** A player reads this, and a decoder's own error would tell her nothing. */
function damageOf(error: unknown): string {
  if (error instanceof SyntaxError) return 'it is not valid JSON';
  const field = error instanceof z.ZodError ? pathText(error.issues[0].path) : '';
  return field ? `its field ${field} is wrong or missing` : 'it is not laid out as it should be';
}
