import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { ROOT } from '../paths.ts';

const LICENCES_FILE = 'licences.txt';
const PACKAGE_FOLDER = /node_modules\/(?!.*node_modules)((?:@[^/]+\/)?[^/.][^/]*)/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** What reaches a build by another road than an import, with what its package does not say. */
const UNSEEN: Record<string, string> = {
  '@iconify-json/game-icons':
    'Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured, under https://creativecommons.org/licenses/by/3.0/',
  meshoptimizer: 'Its decoder is in the copy of three.',
  'recast-navigation':
    'It holds Recast and Detour, by Mikko Mononen, under the zlib licence: https://github.com/recastnavigation/recastnavigation',
};

/** A package's name, version and licence, with the full text if it comes with one. */
function noticeOf(name: string): string {
  const folder = join(ROOT, 'node_modules', name);
  const { version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const by = `Copyright ${author?.name ?? author ?? 'its authors'}. Its terms: https://spdx.org/licenses/${license}`;
  return [`${name} ${version} (${license})`, UNSEEN[name], ...(texts.length > 0 ? texts : [by])]
    .filter(Boolean)
    .join('\n\n');
}

/** Packages with the same terms share one copy of them. */
function listOf(names: Iterable<string>): string {
  const byTerms = new Map<string, string[]>();
  for (const name of [...names].sort()) {
    const [heading, ...rest] = noticeOf(name).split('\n\n');
    const terms = rest.join('\n\n');
    byTerms.set(terms, [...(byTerms.get(terms) ?? []), heading]);
  }
  const notices = [...byTerms].map(([terms, headings]) => `${headings.join('\n')}\n\n${terms}`);
  return `${['Fivefold includes the following, each under its own licence.', ...notices].join(RULE)}\n`;
}

/**
 * Writes the licences of all that a build holds. Vite's own list leaves out fonts and what only a worker imports,
 * so `inWorker` goes among the workers' plugins.
 */
export function licencePlugins(): { inPage: Plugin; inWorker: Plugin } {
  const names = new Set(Object.keys(UNSEEN));
  function survey(_options: unknown, bundle: Rolldown.OutputBundle): void {
    for (const output of Object.values(bundle)) {
      for (const source of output.type === 'chunk' ? output.moduleIds : output.originalFileNames) {
        const name = PACKAGE_FOLDER.exec(source)?.[1];
        if (name) names.add(name);
      }
    }
  }
  return {
    inWorker: { name: 'fivefold-worker-licences', generateBundle: survey },
    inPage: {
      name: 'fivefold-licences',
      generateBundle(options, bundle) {
        survey(options, bundle);
        // The mark tells a browser that it is UTF-8 where the host does not.
        this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: `\uFEFF${listOf(names)}` });
      },
    },
  };
}
