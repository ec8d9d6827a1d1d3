import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { copyProject } from '../project-copy.ts';
import { type Row, RUNS } from './table.ts';

/** How long `npm start` takes to give an address that serves the baked manifest. */
async function secondsToServe(folder: string): Promise<number> {
  const start = performance.now();
  // In a group of its own, so that npm and Vite can be ended together.
  const server = spawn('npm', ['start'], { cwd: folder, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  try {
    let said = '';
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
      said += stripVTControlCharacters(String(chunk));
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(said)?.[0];
      if (!address) continue;
      await (await fetch(`${address}@id/virtual:baked`)).text();
      return (performance.now() - start) / 1000;
    }
    throw new Error(`npm start ended without serving:\n${said}`);
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
    // The pipe closes only when Vite has gone too, and has stopped writing to the folder.
    server.stdout.resume();
    await closed;
  }
}

/** Measured in a copy of the project, so that the real cache is left alone. */
export async function* startRows(): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-bench-'));
  try {
    copyProject(folder);
    yield { measure: '`npm start`, cold bake', value: await secondsToServe(folder), target: 60, unit: 's' };
    yield { measure: '`npm start`, warm', value: await secondsToServe(folder), target: 3, unit: 's' };
    const file = join(folder, 'levels/island.json');
    const level = JSON.parse(readFileSync(file, 'utf8'));
    const seconds: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      level.objects[run].at[0] += 1;
      writeFileSync(file, JSON.stringify(level));
      seconds.push(await secondsToServe(folder));
    }
    yield { measure: '`npm start`, after moving one object', value: seconds, target: 2, unit: 's' };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
