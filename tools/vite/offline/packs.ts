import { basename } from 'node:path';
import type { Rolldown } from 'vite';
import { PAGE_FILE } from '../../../src/offline/protocol.ts';

type Output = Rolldown.OutputBundle[string];

const LANGUAGE = /^language-[a-z]+/;
/** The modules through which the builders' tools are entered. */
const TOOL_MODULE = /\/src\/(debug|bake)\//;
/** The editor's own files, and fonts in the format that no browser with WebGL 2 asks for. */
const NEVER_PLAYED = /^editor\/|\.woff$/;
const NAMES_OTHER_FILES = /\.(js|css)$/;

/** Says of each file of a build who needs it: `game` is all that a player can come to without opening a tool. */
export function packsOf(bundle: Rolldown.OutputBundle): Map<string, string> {
  const outputs = Object.values(bundle);
  const game = new Set(outputs.filter((output) => output.type === 'chunk' && output.isEntry));
  for (const output of game) for (const next of usedBy(output, bundle)) if (!isApart(next)) game.add(next);
  const packOf = (output: Output): string => languageOf(output) ?? (game.has(output) ? 'game' : 'extra');
  return new Map(outputs.map((output) => [output.fileName, packOf(output)] as const)).set(PAGE_FILE, 'game');
}

function languageOf({ fileName }: Output): string | undefined {
  return LANGUAGE.exec(basename(fileName))?.[0];
}

function isApart(output: Output): boolean {
  const isTool = output.type === 'chunk' && output.isDynamicEntry && TOOL_MODULE.test(output.facadeModuleId ?? '');
  return isTool || NEVER_PLAYED.test(output.fileName) || languageOf(output) !== undefined;
}

function usedBy(output: Output, bundle: Rolldown.OutputBundle): Output[] {
  if (!NAMES_OTHER_FILES.test(output.fileName)) return [];
  const text = output.type === 'chunk' ? output.code : Buffer.from(output.source).toString();
  // A script names the styles of all that it might import, to preload them, so styles are not found by name.
  const named = Object.values(bundle).filter(
    ({ type, fileName }) => type === 'asset' && !fileName.endsWith('.css') && text.includes(basename(fileName)),
  );
  const imported =
    output.type === 'chunk'
      ? [...output.imports, ...output.dynamicImports, ...(output.viteMetadata?.importedCss ?? [])]
      : [];
  return [...named, ...imported.flatMap((name) => bundle[name] ?? [])];
}
