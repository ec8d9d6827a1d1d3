import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** `early` is in the first download, and `late` comes with the screens. */
type Part = 'early' | 'late';

const ENGLISH_FILE = /^(.+\/assets\/strings\/(?:[^/]+\.)?en\.json)(\?raw)?$/;
/** The keys that only a screen shows: dialogue, descriptions, and the screens' own words. */
const LATE_KEY =
  /^(chatter|ending|guide|hammer|trade|character|perk|set|bag)\.|\.flavour$|^quest\..+\.(\d+|about|reminder)$/;

/** The strings of a file that belong to one part of the download. */
export function partOf(strings: Record<string, string>, part: Part): Record<string, string> {
  return Object.fromEntries(Object.entries(strings).filter(([key]) => LATE_KEY.test(key) === (part === 'late')));
}

/**
 * Leaves the early part in `NAME.en.json`, and the late part in `NAME.en.json?raw`, so that builders keep a subject's
 * strings in one file whenever they load. Without it, as in tests, both are whole.
 */
export function splitStringsPlugin(): Plugin {
  return {
    name: 'fivefold-split-strings',
    enforce: 'pre',
    load: {
      filter: { id: ENGLISH_FILE },
      handler(id) {
        const [, file, asText] = ENGLISH_FILE.exec(id) ?? [];
        const source = readFileSync(file, 'utf8');
        try {
          const json = JSON.stringify(partOf(JSON.parse(source), asText ? 'late' : 'early'));
          return asText ? `export default ${JSON.stringify(json)};` : json;
        } catch (error) {
          return this.error(`${file} is not valid JSON: ${(error as Error).message}`);
        }
      },
    },
  };
}
