import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** An empty folder outside the checkout, which goes when the file or the `describe` that asked for it is done. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
