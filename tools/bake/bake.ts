import { editionOf, manifestOf } from '../../src/bake/edition.ts';
import { bakeLevel } from '../../src/bake/level.ts';
import { Store } from '../../src/bake/store.ts';
import type { Content } from '../../src/content/content.ts';
import { CONTENT_KEY, encodeContent } from '../../src/content/digest.ts';
import type { Fighter } from '../../src/content/fighter.ts';
import { HERO_KIND } from '../../src/content/load.ts';
import { problemsOf } from '../../src/content/problems.ts';
import { checkClips, type ModelFacts } from '../check/clips.ts';
import { type BakeableLevel, type Checked, type CheckOptions, checkContent } from '../check/index.ts';
import { modelNames, modelSource } from './model-files.ts';
import { factsOf } from './models/facts.ts';
import { levelCodeHashes } from './sources.ts';
import { type BakeResult, cacheShelf } from './store.ts';

export interface BakeOptions extends CheckOptions {
  /** A level to bake as if it had been saved in `levels/`. */
  draft?: { name: string; text: string };
  /** The simulation needs none. */
  models?: boolean;
  /** Finds more problems in each baked level, with checks that are too slow to make on every edit. */
  checkBaked?: (store: Store, level: BakeableLevel, content: Content) => Promise<string[]>;
  report?: (key: string, seconds: number) => void;
}

/** Checks all content and bakes what is stale. One problem does not stop the search for others. */
export async function bake(options: BakeOptions = {}): Promise<BakeResult & { notes: string[] }> {
  const { levelFiles, draft, models = true, report = () => {} } = options;
  const store = new Store(cacheShelf, report);
  const code = levelCodeHashes();
  const drafts = new Map(options.drafts);
  if (draft) drafts.set(`levels/${draft.name}.json`, draft.text);
  const checked = checkContent({ levelFiles, drafts });
  const { content, findings } = checked;
  if (checked.isDataSound) await store.copy(CONTENT_KEY, 'json', encodeContent(content));

  const hero = content.fighters.get(HERO_KIND) as Fighter;
  for (const { name, file, level, bytes } of checked.levels) {
    await attempt(checked, file, async () => {
      await bakeLevel(store, { name, file, level, hero, props: content.props, code });
      if (findings.isSound(file)) await store.copy(`levels/${name}`, 'json', bytes);
    });
  }
  for (const level of checked.levels)
    for (const problem of (await options.checkBaked?.(store, level, content)) ?? []) findings.addWorded(problem);
  const notes = models ? await bakeModels(store, checked) : [];

  const edition = await editionOf(store, code);
  return { manifest: manifestOf(edition), edition, problems: checked.problems(), notes };
}

async function attempt({ findings }: Checked, file: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    for (const problem of problemsOf(error)) findings.addWorded(problem, file);
  }
}

/** Returns what is worth knowing about them that is no problem. */
async function bakeModels(store: Store, checked: Checked): Promise<string[]> {
  const facts = new Map<string, ModelFacts>();
  for (const name of modelNames()) {
    const { file, hash, bake: make } = modelSource(name);
    await attempt(checked, file, async () => {
      await store.ensure({ [`models/${name}`]: 'glb' }, hash(), async () => [await make()]);
      facts.set(name, { file, ...factsOf(await store.read(`models/${name}`)) });
    });
  }
  const { problems, notes } = checkClips(checked.content, (name) => facts.get(name));
  for (const problem of problems) checked.findings.addWorded(problem);
  return notes;
}
