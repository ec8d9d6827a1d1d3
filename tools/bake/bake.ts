import { basename, join, posix } from 'node:path';
import { editionOf, manifestOf } from '../../src/bake/edition.ts';
import { bakeLevel } from '../../src/bake/level.ts';
import { Store } from '../../src/bake/store.ts';
import type { Content } from '../../src/content/content.ts';
import type { Fighter } from '../../src/content/fighter.ts';
import type { Level } from '../../src/content/level.ts';
import { HERO_KIND, loadContent, parseLevel } from '../../src/content/load.ts';
import { ContentError, problemsOf } from '../../src/content/problems.ts';
import { checkReferences } from '../check/index.ts';
import { ROOT } from '../paths.ts';
import { codeHash, filesIn, levelCodeHashes, readSource } from './sources.ts';
import { type BakeResult, bakedResources, cacheShelf } from './store.ts';

const MODEL_FILE = /^assets\/models\/([^/]+)\/model\.(ts|glb)$/;
const MAX_MODEL_BYTES = 32 * 1024 * 1024;

export interface BakeOptions {
  /** Level files to bake in place of those in `levels/`, by their paths from the working folder. */
  levelFiles?: string[];
  /** A level to bake as if it had been saved in `levels/`. */
  draft?: { name: string; text: string };
  /** The simulation needs none. */
  models?: boolean;
  report?: (key: string, seconds: number) => void;
}

/** Checks all content and bakes what is stale. One file's problem does not stop the others. */
export async function bake({
  levelFiles,
  draft,
  models = true,
  report = () => {},
}: BakeOptions = {}): Promise<BakeResult> {
  const store = new Store(cacheShelf, report);
  const code = levelCodeHashes();
  const problems: string[] = [];
  const attempt = async (file: string, work: () => Promise<void>): Promise<void> => {
    try {
      await work();
    } catch (error) {
      problems.push(
        ...problemsOf(error).map((text) =>
          /^\S+\.\w+:/.test(text) || text.startsWith(file) ? text : `${file}: ${text}`,
        ),
      );
    }
  };
  const jsonIn = (folder: string): string[] => filesIn(folder).filter((file) => file.endsWith('.json'));

  const modelNames = [...new Set(filesIn('assets/models').flatMap((file) => MODEL_FILE.exec(file)?.[1] ?? []))];
  for (const file of jsonIn('assets/data')) {
    await attempt(file, () =>
      store.copy(posix.relative('assets', file).slice(0, -5), 'json', readSource(join(ROOT, file), file)),
    );
  }
  let content: Content | undefined;
  await attempt('assets/data', async () => {
    content = await loadContent(bakedResources(store.files));
    if (models) problems.push(...missingModels(content, modelNames));
  });

  const speciesNames = bakedResources(store.files).names('data/species');
  const draftFile = draft && `levels/${draft.name}.json`;
  const ownLevels = [...new Set(jsonIn('levels').concat(draftFile ?? []))];
  const levelNames = [...new Set([...ownLevels, ...(levelFiles ?? [])].map((file) => basename(file, '.json')))];
  const levels = new Map<string, { file: string; level: Level }>();
  for (const file of levelFiles ?? ownLevels) {
    await attempt(file, async () => {
      const name = basename(file, '.json');
      const bytes =
        draft && file === draftFile ? Buffer.from(draft.text) : readSource(levelFiles ? file : join(ROOT, file), file);
      const level = parseLevel(bytes, file, speciesNames, bakedResources(store.files).names('data/fighters'));
      levels.set(name, { file, level });
      checkGates(file, level, levelNames);
      // What can be reached depends on the hero and the props, whose own problems have been reported.
      const hero = content?.fighters.get(HERO_KIND) as Fighter;
      if (content) await bakeLevel(store, { name, file, level, hero, props: content.props, code });
      await store.copy(`levels/${name}`, 'json', bytes);
    });
  }
  if (content) problems.push(...checkReferences({ content, levels, modelNames }));
  for (const name of models ? modelNames : []) await attempt(`assets/models/${name}`, () => storeModel(store, name));

  const edition = await editionOf(store, code);
  return { manifest: manifestOf(edition), edition, problems };
}

/** An artist's `model.glb` replaces the recipe beside it. */
async function storeModel(store: Store, name: string): Promise<void> {
  const folder = `assets/models/${name}`;
  const files = filesIn(folder);
  const hash = codeHash('tools/bake/models/index.ts', ...files);
  await store.ensure({ [`models/${name}`]: 'glb' }, hash, async () => {
    const glb = `${folder}/model.glb`;
    if (files.includes(glb)) return [readSource(join(ROOT, glb), glb, MAX_MODEL_BYTES)];
    const { bakeModel } = await import('./models/index.ts');
    return [await bakeModel(join(ROOT, folder, 'model.ts'))];
  });
}

function checkGates(file: string, { objects }: Level, levelNames: string[]): void {
  const problems = objects.flatMap((object, index) =>
    object.kind === 'gate' && !levelNames.includes(object.to)
      ? `${file}: objects[${index}].to: There is no level "${object.to}". There are: ${levelNames.join(', ')}`
      : [],
  );
  if (problems.length > 0) throw new ContentError(problems);
}

function missingModels(content: Content, modelNames: string[]): string[] {
  return (['fighters', 'species'] as const).flatMap((folder) =>
    [...content[folder]]
      .filter(([, { model }]) => !modelNames.includes(model))
      .map(
        ([name, { model }]) =>
          `assets/data/${folder}/${name}.json: model: There is no model "${model}". There are: ${modelNames.join(', ')}`,
      ),
  );
}
