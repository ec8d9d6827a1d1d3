import { basename, join, posix, resolve } from 'node:path';
import { readContent } from '../../src/content/check/data.ts';
import { DataFiles, dataFile, nameFault } from '../../src/content/check/data-files.ts';
import { Findings } from '../../src/content/check/findings.ts';
import { surveyLevel } from '../../src/content/check/level.ts';
import type { Content } from '../../src/content/content.ts';
import type { Level } from '../../src/content/level.ts';
import { HERO_KIND } from '../../src/content/load.ts';
import { modelNames } from '../bake/model-files.ts';
import { filesIn, readSource } from '../bake/sources.ts';
import { ROOT } from '../paths.ts';
import { checkDescent } from './descent.ts';
import type { Everything } from './everything.ts';
import { checkItems } from './items.ts';
import { checkModels } from './models.ts';
import { checkQuests } from './quests.ts';
import { checkStrings, readStrings } from './strings.ts';
import { checkTrades } from './trades.ts';

const CHECKS = [checkModels, checkItems, checkTrades, checkQuests, checkDescent];
const STRAY_MODEL_FILE = /^assets\/models\/(?![^/]+\/model\.glb$).*\.(glb|gltf|fbx)$/i;

export interface CheckOptions {
  /** The levels to report on in place of those in `levels/`, by their paths from the working folder. */
  levelFiles?: readonly string[];
  /** Texts to read as if they had been saved, by their paths from the project's root. */
  drafts?: ReadonlyMap<string, string | Uint8Array>;
}

/** A level that is sound enough to bake, if only to find what else is wrong with it. */
export interface BakeableLevel {
  name: string;
  file: string;
  bytes: Uint8Array;
  level: Level;
}

export interface Checked {
  /** Fit to play only if `isDataSound`. */
  content: Content;
  isDataSound: boolean;
  levels: BakeableLevel[];
  /** What the bake finds goes here too. */
  findings: Findings;
  problems(): string[];
}

/** Makes every check that needs no bake. No fault stops it. */
export function checkContent({ levelFiles, drafts = new Map() }: CheckOptions = {}): Checked {
  const findings = new Findings();
  const jsonIn = (folder: string): string[] =>
    [...new Set([...filesIn(folder), ...drafts.keys()])].filter(
      (file) => file.startsWith(`${folder}/`) && file.endsWith('.json'),
    );
  const read = (file: string, path = join(ROOT, file)): Uint8Array => {
    const draft = drafts.get(file);
    return draft === undefined ? readSource(path, file) : Buffer.from(draft);
  };

  const dataFiles = jsonIn('assets/data');
  const keys = dataFiles.map((file) => posix.relative('assets/data', file).slice(0, -'.json'.length));
  const content = readContent(new DataFiles(findings, keys, read));
  const strings = readStrings(findings, jsonIn('assets/strings'), read);
  for (const file of filesIn('assets/models').filter((each) => STRAY_MODEL_FILE.test(each)))
    findings.refuse(file, 'Nothing reads this file. A model is one binary glTF, at assets/models/NAME/model.glb');

  const asked = levelFiles ?? jsonIn('levels');
  const unasked = jsonIn('levels').filter((file) => !asked.some((each) => nameOf(each) === nameOf(file)));
  const levelNames = [...new Set([...asked, ...unasked].map(nameOf))].sort();
  const surveyed = [...asked, ...unasked].flatMap((file): BakeableLevel | [] => {
    let bytes: Uint8Array = new Uint8Array();
    const path = levelFiles?.includes(file) ? resolve(file) : undefined;
    const level = surveyLevel(findings, file, () => (bytes = read(file, path)), { content, levelNames });
    const misnamed = !path && nameFault(nameOf(file));
    if (misnamed) findings.add(file, { path: [], message: misnamed });
    return level ? { name: nameOf(file), file, bytes, level } : [];
  });

  const isLegible = (...starts: string[]): boolean =>
    starts.every((start) =>
      start === 'levels'
        ? surveyed.length === asked.length + unasked.length
        : findings.files().every((file) => !file.startsWith(start) || findings.isLegible(file)),
    );
  const levels = new Map(surveyed.map((each) => [each.name, each]));
  const all: Everything = { content, levels, levelNames, modelNames: modelNames(), isLegible };
  for (const problem of [...CHECKS.flatMap((check) => check(all)), ...checkStrings(all, strings)])
    findings.addWorded(problem);
  return {
    content,
    isDataSound: findings.files().every((file) => !file.startsWith('assets/data/') || findings.isSound(file)),
    levels: surveyed.flatMap((each) => (asked.includes(each.file) && bakeable(each, content, findings)) || []),
    findings,
    problems: () => findings.problems((file) => !unasked.includes(file)),
  };
}

const nameOf = (file: string): string => basename(file, '.json');

/** The bake can judge where things stand as long as the ground is sound. It is to say nothing of those that are faulty already. */
function bakeable(surveyed: BakeableLevel, content: Content, findings: Findings): BakeableLevel | null {
  const { file, level } = surveyed;
  const hasGround = findings.isSound(file, 'landscape') && findings.isSound(file, 'start');
  if (!hasGround || !findings.isLegible(dataFile(`fighters/${HERO_KIND}`))) return null;
  findings.spoilFaulty(file);
  const [anyKind] = content.props.keys();
  const props = level.props.map((prop, index) => {
    const isKnown = content.props.has(prop.kind);
    if (isKnown && !findings.isSound(dataFile(`props/${prop.kind}`))) findings.spoil(file, ['props', index]);
    return isKnown ? prop : { ...prop, kind: anyKind };
  });
  return { ...surveyed, level: { ...level, props } };
}
