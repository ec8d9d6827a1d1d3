import { relative, resolve } from 'node:path';
import { BANK } from '../assets/sounds/index.ts';
import { checkSounds } from '../src/audio/check.ts';
import { type BakeOptions, bake } from './bake/bake.ts';
import { readSource } from './bake/sources.ts';
import { checkPlaces } from './check/places.ts';
import { runCommand } from './command.ts';
import { ROOT } from './paths.ts';

const USAGE = `Usage: npm run check-content [-- FILE...]
With no file it checks all content. A file under an assets/data or assets/strings folder is checked in place of the
project's own at that path, a model.glb with all that use it, and any other file as a level.`;
const ASSET = /(?:^|\/)(assets\/(?:data|strings)\/.+\.json)$/;

const posixPath = (path: string): string => path.replaceAll('\\', '/');

/** Some files, against the rest of the project's content. If there are levels among them, only those are baked. */
function optionsFor(files: string[]): BakeOptions {
  const drafts = new Map<string, Uint8Array>();
  const levelFiles: string[] = [];
  for (const file of files) {
    const asset = ASSET.exec(posixPath(resolve(file)))?.[1];
    if (asset) drafts.set(asset, readSource(file, file));
    else if (posixPath(relative(ROOT, file)).startsWith('assets/models/')) readSource(file, file, Infinity);
    else if (file.endsWith('.glb'))
      throw new Error(`${file}: To be checked, a model must be at assets/models/NAME/model.glb`);
    else levelFiles.push(file);
  }
  const hasAssets = levelFiles.length < files.length;
  return { levelFiles: hasAssets && levelFiles.length === 0 ? undefined : levelFiles, drafts, models: hasAssets };
}

// npm runs a script in the project's folder; the files are named from where the person stood.
process.chdir(resolve(process.env.INIT_CWD ?? '.'));
const files = [...new Set(process.argv.slice(2))];
await runCommand(async () => {
  if (files.some((file) => file.startsWith('-'))) throw new Error(USAGE);
  const { problems, notes } = await bake({ ...(files.length > 0 && optionsFor(files)), checkBaked: checkPlaces });
  if (files.length === 0) problems.push(...checkSounds(BANK));
  for (const note of notes) console.log(note);
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) process.exitCode = 1;
  else console.log(files.length > 0 ? `No problems in ${files.join(', ')}.` : 'No problems in the content.');
});
