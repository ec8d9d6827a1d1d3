import { execFileSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** Draws WebGL without a GPU. The sandbox is off because it cannot start as root or in most containers. */
export const SOFTWARE_GL_ARGS = [
  '--use-gl=angle',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--no-sandbox',
];

/** The browser named by `CHROME_PATH`, else the first on the PATH. Throws if `CHROME_PATH` names no program. */
export function installedChromium(environment: NodeJS.ProcessEnv = process.env): string | undefined {
  const { CHROME_PATH, PATH = '' } = environment;
  if (CHROME_PATH && !isProgram(CHROME_PATH))
    throw new Error(`CHROME_PATH is "${CHROME_PATH}", which is not a program.`);
  const folders = PATH.split(delimiter).filter(Boolean);
  return CHROME_PATH || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** The path of Chromium or Chrome. With neither to hand it installs one and says so; it throws if that fails. */
export function findChromium(): string {
  const found = installedChromium() ?? [chromium.executablePath()].find(isProgram);
  if (found) return found;
  const asDebianRoot = process.getuid?.() === 0 && isProgram('/usr/bin/apt-get');
  console.error(
    `No Chromium or Chrome in CHROME_PATH or on the PATH: installing ${asDebianRoot ? "Debian's" : "Playwright's"}.`,
  );
  try {
    return asDebianRoot ? installFromDebian() : installFromPlaywright();
  } catch (cause) {
    throw new Error('Chromium could not be installed. Install Chromium or Chrome, or set CHROME_PATH to one.', {
      cause,
    });
  }
}

/** That browser, headless and drawing in software. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: SOFTWARE_GL_ARGS });
}

function installFromDebian(): string {
  run('apt-get', ['update']);
  run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium']);
  const path = installedChromium();
  if (!path) throw new Error('The package put no chromium on the PATH');
  return path;
}

function installFromPlaywright(): string {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  return chromium.executablePath();
}

/** Its output goes to stderr, since a caller's stdout may be data. */
function run(program: string, args: string[]): void {
  execFileSync(program, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
