/** A fault in what the game was given, worded for the person who can mend it. One problem a line. */
export class ContentError extends Error {
  override name = 'ContentError';

  constructor(readonly problems: readonly string[]) {
    super(problems.join('\n'));
  }
}

/** The keys and indices that lead to a field. */
export type Path = readonly PropertyKey[];

/** A fault at a place in a file's data. */
export interface Complaint {
  path: Path;
  message: string;
  /** The fault is in the field's name, not its value. */
  isOfKey?: boolean;
}

/** A path as a problem spells it: `camps[2].members`. */
export function pathText(path: Path): string {
  const steps = path.map((key) =>
    typeof key === 'string' && /^[a-z$][\w-]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return steps.join('').replace(/^\./, '');
}

/** The path that `pathText` spelt. */
export function pathOf(text: string): (string | number)[] {
  return Array.from(text.matchAll(/\[(\d+)\]|\["([^"]*)"\]|[^.[]+/g), ([key, index, quoted]) =>
    index ? Number(index) : (quoted ?? key),
  );
}

/** The problems that an error stands for. */
export function problemsOf(error: unknown): readonly string[] {
  if (error instanceof ContentError) return error.problems;
  return [error instanceof Error ? error.message : String(error)];
}

/** Like `Promise.all`, but a failure reports every task's problems at once. */
export async function allOrProblems<const Tasks extends readonly unknown[]>(
  tasks: Tasks,
): Promise<{ -readonly [Index in keyof Tasks]: Awaited<Tasks[Index]> }> {
  const results = await Promise.allSettled<readonly unknown[]>(tasks);
  const problems = results.flatMap((result) => (result.status === 'rejected' ? problemsOf(result.reason) : []));
  if (problems.length > 0) throw new ContentError([...new Set(problems)]);
  return Promise.all(tasks);
}
