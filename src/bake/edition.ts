import type { Manifest } from '../content/resources.ts';
import { hashOf } from './hash.ts';
import type { Store } from './store.ts';

/** The folder of a built site for all that only the editor fetches. */
export const EDITOR_FOLDER = 'editor';
const SIMULATED_KEYS = /^(data|levels|heights|solids|navmesh|tinder)\//;
/** What only another bake reads. */
const WORKING_KEYS = /^(tiles|kit)\//;

/** The hash of the code behind each stage of a level's bake, and of the simulation's. */
export type CodeHashes = Record<
  'heights' | 'floors' | 'kit' | 'landscape' | 'interior' | 'tinder' | 'tiles' | 'navmesh' | 'simulation',
  string
>;

/** The whole of a bake: enough to play it, and to carry on from it in a browser. */
export interface Edition {
  code: CodeHashes;
  files: Manifest['files'];
  /** By key, the hash of each file that the simulation reads. */
  digests: Record<string, string>;
}

export async function editionOf(store: Store, code: CodeHashes): Promise<Edition> {
  const simulated = Object.keys(store.files).filter((key) => SIMULATED_KEYS.test(key));
  const digests = await Promise.all(simulated.map(async (key) => [key, await store.digest(key)]));
  return { code, files: store.files, digests: Object.fromEntries(digests) };
}

export function isWorkingFile(key: string): boolean {
  return WORKING_KEYS.test(key);
}

/** What the game is given. Two editions have the same build id only if they simulate alike, wherever each was baked. */
export function manifestOf({ code, files, digests }: Edition): Manifest {
  const simulated = Object.entries(digests).map(([key, digest]) => `${key} ${digest}`);
  return {
    buildId: hashOf(code.simulation, ...simulated.sort()),
    files: Object.fromEntries(Object.entries(files).filter(([key]) => !isWorkingFile(key))),
  };
}

/** Where a site serves a file. Working files are apart from the game's, so that no player's browser stores them. */
export function addressOf(key: string, path: string): string {
  return isWorkingFile(key) ? `${EDITOR_FOLDER}/${path}` : path;
}
