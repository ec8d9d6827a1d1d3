import { ContentError, problemsOf } from '../src/content/problems.ts';
import type { Manifest } from '../src/content/resources.ts';

/** Runs a command. If it throws, the causes are printed a line each, with no stack, and the exit code is 1. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(problemsOf(error).join('\n'));
    process.exitCode = 1;
  }
}

/** What a bake made, for a command that has no use for one with problems: it throws those. */
export function soundManifest({ manifest, problems }: { manifest: Manifest; problems: string[] }): Manifest {
  if (problems.length > 0) throw new ContentError(problems);
  return manifest;
}

/** Reads a command's arguments. What is wrong with them is followed by its usage. */
export function withUsage<Options>(usage: string, read: () => Options): Options {
  try {
    return read();
  } catch (error) {
    throw new ContentError([...problemsOf(error), usage]);
  }
}

/** An argument as a whole number within limits. `name` is what the usage calls it. */
export function wholeNumber(name: string, text: string, least: number, most = 999_999_999): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`${name} takes a whole number from ${least} to ${most}, not "${text}"`);
}
