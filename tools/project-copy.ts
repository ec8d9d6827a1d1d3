import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

const NOT_COPIED = /^(\.|node_modules$|dist$|docs$|tests$|test-results$)/;

/** Fills a folder with a copy of the project that can be edited and started, with nothing baked. */
export function copyProject(folder: string): void {
  for (const name of readdirSync(ROOT))
    if (!NOT_COPIED.test(name)) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
}
