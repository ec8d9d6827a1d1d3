import { ContentError, problemsOf } from './problems.ts';

/** What the bake made. */
export interface Manifest {
  /** Changes with anything that can change the simulation's results. */
  buildId: string;
  /** By resource key, such as `models/hero` or `levels/arena`. */
  files: Record<string, { path: string; bytes: number }>;
}

/** Loads by key. `usedBy` names whoever asks, for the error when the key is unknown or the file will not come. */
export interface Resources {
  /** The names under a folder of keys, such as `levels`. */
  names(folder: string): string[];
  load(key: string, usedBy: string): Promise<Uint8Array<ArrayBuffer>>;
}

export function createResources(
  files: Manifest['files'],
  read: (path: string) => Promise<Uint8Array<ArrayBuffer>>,
): Resources {
  const names = (folder: string): string[] =>
    Object.keys(files)
      .filter((key) => key.startsWith(`${folder}/`))
      .map((key) => key.slice(folder.length + 1))
      .sort();

  return {
    names,
    async load(key, usedBy) {
      if (!Object.hasOwn(files, key)) {
        const known = names(key.split('/')[0]).join(', ') || 'none';
        throw new ContentError([`${usedBy} needs the resource "${key}", which does not exist. There are: ${known}.`]);
      }
      const { path, bytes } = files[key];
      try {
        const loaded = await read(path);
        if (loaded.length !== bytes) throw new Error(`it has ${loaded.length} bytes where ${bytes} were expected`);
        return loaded;
      } catch (error) {
        throw new ContentError([
          `${usedBy} needs the resource "${key}", but ${path} did not load: ${problemsOf(error)}.`,
        ]);
      }
    },
  };
}
