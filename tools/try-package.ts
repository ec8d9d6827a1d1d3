import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { noSuch } from '../src/content/unknown.ts';
import { runCommand } from './command.ts';
import { ROOT } from './paths.ts';

// Installs the package outside the checkout, as a user would, and fetches every file of the game from its command.
// An install from git bakes everything afresh and needs the registry, which is why this is not among the tests.

const scratch = mkdtempSync(join(tmpdir(), 'fivefold-'));
const npm = (cwd: string, ...args: string[]): string =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });

const SOURCES: Record<string, () => string> = {
  tarball: () => join(scratch, JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', scratch))[0].filename),
  git: () =>
    `git+${pathToFileURL(ROOT)}#${execFileSync('git', ['rev-parse', 'HEAD'], { cwd: ROOT }).toString().trim()}`,
};

async function fetchAll(address: string, dist: string): Promise<number> {
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) => /\.\w+$/.test(file));
  if (!files.includes('sw.js')) throw new Error('The package has no worker');
  for (const file of files) {
    const served = Buffer.from(await (await fetch(address + file)).arrayBuffer());
    if (!served.equals(readFileSync(join(dist, file)))) throw new Error(`${file} was not served as it is`);
  }
  return files.length;
}

async function tryInstalling(source: string): Promise<void> {
  const folder = join(scratch, source);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', SOURCES[source]());
  const packages = npm(folder, 'ls', '--all', '--parseable').trim().split('\n').length - 1;
  const server = spawn(join(folder, 'node_modules/.bin/fivefold'), ['--port', '0'], { stdio: ['ignore', 'pipe', 2] });
  try {
    const [said] = await Promise.race([once(server.stdout as NodeJS.ReadableStream, 'data'), once(server, 'exit')]);
    const address = /http:\S+/.exec(String(said))?.[0];
    if (!address) throw new Error('The command did not start');
    const files = await fetchAll(address, join(folder, 'node_modules/fivefold/dist'));
    console.log(`From ${source}: ${packages} packages installed, and ${files} files served.`);
  } finally {
    server.kill();
  }
}

const sources = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
await runCommand(async () => {
  const stranger = sources.find((source) => !Object.hasOwn(SOURCES, source));
  if (stranger) throw new Error(noSuch('source', stranger, Object.keys(SOURCES)));
  for (const source of sources) await tryInstalling(source);
});
rmSync(scratch, { recursive: true });
