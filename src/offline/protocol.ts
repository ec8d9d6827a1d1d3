/** The worker's script, beside `index.html`. It lists every file of its build. */
export const WORKER_FILE = 'sw.js';
export const PAGE_FILE = 'index.html';

/** A file of a build, as the worker is told of it. */
export interface BuildFile {
  /** From the site's folder. */
  url: string;
  /** Changes with the bytes of a file whose name does not. `null` says that the name does. */
  revision: string | null;
  /** Absent where hosts are apt to rewrite a file: the page, and pictures. */
  integrity?: string;
  /** `game` is kept for everyone, `language-CODE` for those who read it, and `extra` once it has been used. The default is `game`. */
  pack?: string;
  /** The script that the page starts with. Its name stands for the build. */
  isEntry?: boolean;
}

/** What a page tells the worker. Addresses are whole. */
export interface Visit {
  entry: string;
  language: string;
  /** What it has loaded, some of it perhaps before there was a worker. */
  used: string[];
}

/** The worker's answer. */
export interface Stock {
  /** Whether the game can be played offline. */
  isWhole: boolean;
  /** Whether the next page will be of another build than the one that asked. */
  isOtherBuild: boolean;
}
