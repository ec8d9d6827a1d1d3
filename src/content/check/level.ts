import type { Content } from '../content.ts';
import { type Level, levelSchema } from '../level.ts';
import { companionKinds } from '../load.ts';
import { type Complaint, ContentError } from '../problems.ts';
import { checkBounds, countThings, MAX_THINGS } from './bounds.ts';
import { Complaints } from './complaints.ts';
import { Findings } from './findings.ts';
import { checkShrine } from './shrine.ts';
import { checkVillage } from './village.ts';
import { checkWiring } from './wiring.ts';

/** What a level may name outside itself. */
export interface Surroundings {
  content: Content;
  levelNames: readonly string[];
}

/** Reads a level that a person wrote. It throws a `ContentError` with every problem, each as `file:line:column: field: cause`. */
export function readLevel(source: string | Uint8Array, file: string, surroundings: Surroundings): Level {
  const findings = new Findings();
  const level = surveyLevel(findings, file, () => source, surroundings);
  if (!level || !findings.isSound(file)) throw new ContentError(findings.problems());
  return level;
}

/** Gives a line and column to each problem in a level's text that has none, as those that the bake finds do. */
export function locate(source: string | Uint8Array, file: string, problems: readonly string[]): readonly string[] {
  if (problems.some((problem) => /^:\d/.test(problem.slice(file.length)))) return problems;
  const findings = new Findings();
  findings.open(file, () => source);
  for (const problem of problems) findings.addWorded(problem, file);
  return findings.problems();
}

/** Notes every fault of a level that needs no bake to find. The result has stand-ins for them, or is `null` if the file is illegible. */
export function surveyLevel(
  findings: Findings,
  file: string,
  read: () => Uint8Array | string,
  surroundings: Surroundings,
): Level | null {
  const data = findings.open(file, read);
  const things = countThings(data);
  const figure = (count: number): string => count.toLocaleString('en');
  if (things > MAX_THINGS)
    findings.refuse(file, `the level has ${figure(things)} things, over the limit of ${figure(MAX_THINGS)}`);
  if (!findings.isLegible(file)) return null;
  const level = findings.read(file, levelSchema, data);
  if (!findings.isLegible(file)) return null;
  const hasSize = findings.isSound(file, 'landscape', 'sizeMetres');
  for (const complaint of checkLevel(level, surroundings, hasSize)) findings.add(file, complaint);
  return level;
}

/** What a level's schema cannot see: repeated ids, unknown names, loose wiring, and places beyond the edge. */
export function checkLevel(level: Level, { content, levelNames }: Surroundings, hasSize = true): Complaint[] {
  const complaints = new Complaints();
  const { villagers, animals } = content.village;
  checkIds(level, complaints);
  if (hasSize) checkBounds(level, complaints);
  checkKinds(level, content, complaints);
  checkObjects(level, content, new Set(levelNames), complaints);
  checkWiring(level, complaints);
  checkVillage(level.village, new Set([...villagers.keys(), ...animals.keys()]), complaints);
  checkShrine(level, content, complaints);
  return complaints.list;
}

function checkIds(level: Level, complaints: Complaints): void {
  const { structures, regions, interior } = level.landscape;
  const ids = new Set<string>();
  for (const list of ['camps', 'objects', 'platforms', 'props', 'signals'] as const)
    complaints.expectUnique([list], level[list], 'id', ids);
  complaints.expectUnique(['landscape', 'structures'], structures, 'id', ids);
  complaints.expectUnique(['landscape', 'regions'], regions, 'id');
  complaints.expectUnique(['landscape', 'interior', 'rooms'], interior?.rooms ?? [], 'id');
  complaints.expectUnique(['pools'], level.pools, 'id');
  complaints.expectUnique(['companions'], level.companions, 'kind');
}

function checkKinds({ camps, props, companions }: Level, content: Content, complaints: Complaints): void {
  const recruits = new Set(companionKinds(content));
  for (const [camp, { members }] of camps.entries())
    for (const [rank, { species }] of members.entries())
      complaints.expect(['camps', camp, 'members', rank, 'species'], 'species', species, content.species);
  for (const [index, { kind }] of props.entries())
    complaints.expect(['props', index, 'kind'], 'kind of prop', kind, content.props);
  for (const [index, { kind }] of companions.entries())
    complaints.expect(['companions', index, 'kind'], 'companion', kind, recruits);
}

function checkObjects({ objects }: Level, { items }: Content, levels: Set<string>, complaints: Complaints): void {
  objects.forEach((object, index) => {
    const path = ['objects', index];
    if ('to' in object) complaints.expect([...path, 'to'], 'level', object.to, levels);
    if ('item' in object) complaints.expect([...path, 'item'], 'item', object.item, items.list);
    if ('reward' in object)
      complaints.expectKeys([...path, 'reward', 'items'], 'item', object.reward?.items, items.list);
  });
}
