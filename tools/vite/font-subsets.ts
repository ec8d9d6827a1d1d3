import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** A Fontsource file of a whole script, such as `gowun-dodum-korean-400-normal.woff2`, imported for its address. */
const WHOLE_FONT = /([\w-]+)-(korean)-\d+-normal\.woff2\?url$/;
const LANGUAGE_OF_SCRIPT: Record<string, string> = { korean: 'ko' };

/** Every character in the strings and phrases of a language. */
function lettersOf(stringsFolder: string, code: string): string {
  const files = readdirSync(stringsFolder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    new RegExp(`(^|\\W)${code}\\.json$`).test(file),
  );
  return [...new Set(files.map((file) => readFileSync(join(stringsFolder, file), 'utf8')).join(''))].sort().join('');
}

/** Builds a language's fonts with only the letters that it uses, and names them as its other files are named. */
export function fontSubsetsPlugin(): Plugin {
  let stringsFolder = '';
  return {
    name: 'fivefold-font-subsets',
    apply: 'build',
    enforce: 'pre',
    configResolved({ root }) {
      stringsFolder = join(root, 'assets/strings');
    },
    load: {
      filter: { id: WHOLE_FONT },
      async handler(id) {
        const [, family, script] = WHOLE_FONT.exec(id) ?? [];
        const code = LANGUAGE_OF_SCRIPT[script];
        const whole = readFileSync(id.replace(/\?url$/, ''));
        const { default: subsetFont } = await import('subset-font');
        const source = await subsetFont(whole, lettersOf(stringsFolder, code), { targetFormat: 'woff2' });
        const file = this.emitFile({ type: 'asset', name: `language-${code}-${family}.woff2`, source });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
      },
    },
  };
}
