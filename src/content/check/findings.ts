import type { z } from 'zod';
import { judge } from '../issues.ts';
import { JsonText } from '../json-text.ts';
import { checkSize, decodeText } from '../parse.ts';
import { type Complaint, type Path, pathOf, problemsOf } from '../problems.ts';
import { isFields, Salvage } from './salvage.ts';

/** A file with more has one cause for most of them. */
export const MOST_PROBLEMS = 200;

const WORDED = /^(?:((?:[a-z$][\w-]*|\[\d+\]|\["[^"]*"\])(?:\.[\w-]+|\[\d+\])*): )?(.*)$/s;
const UNKNOWN_NAME = /^There is no [^"]+("[^"]+")/;

/** Where a field is really written, for a file that takes fields from others. */
export type Origin = (path: Path) => [file: string, path: Path];

interface Source {
  json: JsonText | null;
  /** Problems of the whole file, and of its syntax. */
  refusals: string[];
  complaints: Complaint[];
  /** Fields that hold a stand-in, so that nothing more can be said of them. */
  spoilt: PathSet;
  origin?: Origin;
}

/** Reads files and gathers all that is wrong with them. A fault never stops it, and what merely follows from one is left out. */
export class Findings {
  private readonly sources = new Map<string, Source>();

  /** What a file holds, or the best guess at it. `read` may throw, if the file is missing or too large. */
  open(file: string, read: () => Uint8Array | string): unknown {
    const source = this.sourceOf(file);
    try {
      const given = read();
      const bytes = typeof given === 'string' ? new TextEncoder().encode(given) : given;
      checkSize(file, bytes.length);
      source.json = new JsonText(decodeText(bytes, file), file);
      source.refusals.push(...source.json.slips);
    } catch (error) {
      source.refusals.push(...problemsOf(error));
    }
    if (!source.json?.isLegible) source.spoilt.add([]);
    const data = source.json?.data;
    if (!isFields(data)) return data;
    const { $schema: _, ...fields } = data;
    return fields;
  }

  /** Data through its schema. If it has faults they are noted, and the result holds stand-ins. */
  read<Schema extends z.ZodType>(file: string, schema: Schema, data: unknown): z.output<Schema> {
    const { value, issues } = judge(schema, data);
    if (!issues) return value;
    for (const issue of issues) this.add(file, issue);
    for (const { path, kind } of issues)
      if (kind === 'shape') this.spoil(file, path.at(-1) === 'kind' ? path.slice(0, -1) : path);
    const salvage = new Salvage();
    const salvaged = salvage.of(schema, data);
    for (const issue of salvage.brokenRules) this.add(file, issue);
    return salvaged as z.output<Schema>;
  }

  add(file: string, complaint: Complaint): void {
    if (this.sourceOf(file).spoilt.touches(complaint.path)) return;
    const [origin, path] = this.sourceOf(file).origin?.(complaint.path) ?? [file, complaint.path];
    const source = this.sourceOf(origin);
    if (!source.spoilt.touches(path)) source.complaints.push({ ...complaint, path });
  }

  /** Takes a problem that is worded as `file: field.path: cause`, and gives it its line. Any other is laid to `file`. */
  addWorded(problem: string, file = problem.slice(0, problem.indexOf(': '))): void {
    const [, field = '', message] = WORDED.exec(problem.replace(`${file}: `, '')) as RegExpExecArray;
    this.add(file, { path: pathOf(field), message });
  }

  /** Refuses a whole file, of which nothing more is then said. */
  refuse(file: string, cause: string): void {
    this.sourceOf(file).refusals.push(`${file}: ${cause}`);
    this.spoil(file, []);
  }

  /** From now on, drops what is said of a field, of its parts and of what holds it. */
  spoil(file: string, path: Path): void {
    this.sourceOf(file).spoilt.add(path);
  }

  /** The same for every field that has a complaint. */
  spoilFaulty(file: string): void {
    for (const { path } of this.sourceOf(file).complaints) this.spoil(file, path);
  }

  setOrigin(file: string, origin: Origin): void {
    this.sourceOf(file).origin = origin;
  }

  files(): string[] {
    return [...this.sources.keys()];
  }

  /** Whether what was read from a file is all that it says. */
  isLegible(file: string): boolean {
    return !this.sourceOf(file).spoilt.hasRoot;
  }

  /** Whether nothing is wrong with a file so far, or with one of its fields. */
  isSound(file: string, ...field: Path): boolean {
    const { refusals, complaints, spoilt } = this.sourceOf(file);
    if (spoilt.touches(field) || (field.length === 0 && refusals.length > 0)) return false;
    return !complaints.some(({ path }) => field.every((key, depth) => path[depth] === key));
  }

  /** Every problem, as `file:line:column: field: cause`, file by file and from the top down. */
  problems(isWanted: (file: string) => boolean = () => true): string[] {
    const illegible = [...this.sources.values()].flatMap(({ json }) => (json && !json.isLegible ? json.text : []));
    // A name may well be defined in the part of a file that a slip has hidden.
    const isInDoubt = ({ message }: Complaint): boolean => {
      const name = UNKNOWN_NAME.exec(message)?.[1];
      return (
        name !== undefined && illegible.some((text) => text.includes(`${name}:`) || text.includes(`"id": ${name}`))
      );
    };
    return [...this.sources].flatMap(([file, source]) =>
      isWanted(file)
        ? problemsIn(
            file,
            source,
            source.complaints.filter((each) => !isInDoubt(each)),
          )
        : [],
    );
  }

  private sourceOf(file: string): Source {
    const source = this.sources.get(file) ?? { json: null, refusals: [], complaints: [], spoilt: new PathSet() };
    this.sources.set(file, source);
    return source;
  }
}

function problemsIn(file: string, { json, refusals }: Source, complaints: Complaint[]): string[] {
  const distinct = [...new Map(complaints.map((each) => [`${each.path.map(String)} ${each.message}`, each])).values()];
  const worded = distinct
    .slice(0, MOST_PROBLEMS)
    .map(
      (each) =>
        json?.word(each) ?? [file, ...(each.path.length > 0 ? [each.path.join('.')] : []), each.message].join(': '),
    );
  const lineOf = (problem: string): number => Number.parseInt(problem.slice(file.length + 1), 10) || 0;
  const rest = distinct.length > MOST_PROBLEMS ? [`${file}: and ${distinct.length - MOST_PROBLEMS} more`] : [];
  return [...[...refusals, ...worded].sort((a, b) => lineOf(a) - lineOf(b)), ...rest];
}

/** Paths, kept as a tree so that a file with thousands of faults is still quick. */
class PathSet {
  hasRoot = false;
  private readonly branches = new Map<PropertyKey, PathSet>();

  add([key, ...rest]: Path): void {
    if (key === undefined) {
      this.hasRoot = true;
      return;
    }
    if (!this.branches.has(key)) this.branches.set(key, new PathSet());
    this.branches.get(key)?.add(rest);
  }

  /** Whether a path leads to, through or towards one of these. The empty path stands for the file, not for its fields. */
  touches(path: Path): boolean {
    let node: PathSet | undefined = this;
    for (const key of path) {
      if (node.hasRoot) return true;
      node = node.branches.get(key);
      if (!node) return false;
    }
    return node.hasRoot || node !== this;
  }
}
