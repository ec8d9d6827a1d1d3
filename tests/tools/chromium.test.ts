import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { installedChromium } from '../../tools/chromium.ts';
import { scratchFolder } from '../support/scratch.ts';

const root = scratchFolder();

function file(folder, name, mode = 0o755) {
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, name), '', { mode });
  return join(root, folder, name);
}

test('CHROME_PATH comes before the PATH, and a wrong one is an error', () => {
  const chosen = file('chosen', 'browser');
  file('bin', 'chromium');
  const PATH = join(root, 'bin');
  expect(installedChromium({ CHROME_PATH: chosen, PATH })).toBe(chosen);
  expect(() => installedChromium({ CHROME_PATH: join(root, 'absent'), PATH })).toThrow(/CHROME_PATH is ".*absent"/);
  expect(() => installedChromium({ CHROME_PATH: root, PATH })).toThrow(/not a program/);
});

test('the PATH is searched for a program, not just a file', () => {
  file('first', 'chromium', 0o644);
  const chrome = file('second', 'google-chrome');
  expect(installedChromium({ PATH: [join(root, 'first'), join(root, 'second')].join(delimiter) })).toBe(chrome);
  expect(installedChromium({ PATH: join(root, 'first') })).toBeUndefined();
});
