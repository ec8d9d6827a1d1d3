import type { Complaint, Path } from '../problems.ts';
import { noSuch } from '../unknown.ts';
import { MOST_PROBLEMS } from './findings.ts';

type Names = ReadonlySet<string> | ReadonlyMap<string, unknown>;

/** The faults of one file, as its checks find them. */
export class Complaints {
  readonly list: Complaint[] = [];

  add(path: Path, message: string): void {
    this.list.push({ path, message });
  }

  /** Complains of a name that is given and not known, and says whether it is known. */
  expect(path: Path, what: string, name: string | undefined, known: Names): boolean {
    if (name === undefined || known.has(name)) return true;
    // Those past the limit are only counted, and the search for a near name is slow in a large level.
    this.add(path, noSuch(what, name, this.list.length < 2 * MOST_PROBLEMS ? known.keys() : []));
    return false;
  }

  /** The same for the keys of a table. */
  expectKeys(path: Path, what: string, table: object | undefined, known: Names): void {
    for (const key of Object.keys(table ?? {})) this.expect([...path, key], what, key, known);
  }

  /** Complains of each thing whose `field` repeats one in `seen`, and adds the others to that. */
  expectUnique<Field extends string>(
    path: Path,
    things: readonly Record<Field, string>[],
    field: Field,
    seen = new Set<string>(),
  ): void {
    things.forEach(({ [field]: name }, index) => {
      if (seen.has(name)) this.add([...path, index, field], `"${name}" is used twice`);
      seen.add(name);
    });
  }
}
