import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { WRITE_PATH } from '../../src/debug/workshop/types.ts';
import { CACHE, readResult } from '../../tools/bake/store.ts';
import { copyProject } from '../../tools/project-copy.ts';
import { GamePage, skipDrawing } from './support/game-page.ts';

/** The copy's libraries are outside it. */
const SERVE = `const server = await (await import('vite')).createServer({ logLevel: 'error', server: { fs: { strict: false } } });
await new Promise((listening) => server.httpServer.listen(0, '127.0.0.1', listening));
process.send(server.httpServer.address().port);`;

let folder = '';
let server = null;
let site = '';

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = mkdtempSync(join(tmpdir(), 'fivefold-live-'));
  copyProject(folder);
  for (const { path } of Object.values(readResult().edition.files))
    cpSync(join(CACHE, path), join(folder, '.cache', path));
  writeFileSync(join(folder, 'serve.js'), SERVE);
  const env = { ...process.env, NODE_ENV: 'development' };
  server = spawn(process.execPath, ['serve.js'], { cwd: folder, env, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  site = `http://127.0.0.1:${(await once(server, 'message'))[0]}/`;
});

test.afterAll(async () => {
  if (server?.kill()) await once(server, 'exit');
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});

function edit(file, change) {
  const path = join(folder, file);
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

test('saved files update the running game, and a bad one shows its error over the last good state', async ({
  page,
}) => {
  const game = new GamePage(page);
  await skipDrawing(page);
  await page.goto(`${site}?level=arena&seed=7&quality=low&manual&debug`);
  await game.ready();
  let loads = 0;
  page.on('load', () => loads++);
  await game.call('teleport', 6, 4);
  await game.call('spawn', 'cactus', 0, 25);
  await page.keyboard.down('ArrowLeft');
  const before = await game.step(10);
  await page.keyboard.up('ArrowLeft');
  const cactusHp = async () => (await game.call('state')).actors.findLast(({ kind }) => kind === 'cactus').maxHp;
  const setHp = (hp) =>
    edit('assets/data/species/cactus.json', (text) => text.replace(/"maxHp": [^,]+/, `"maxHp": ${hp}`));
  const problems = page.locator('#notices [data-look=problems]');
  const hpBefore = await cactusHp();

  setHp('"<b>lots</b>"');
  await expect(problems).toContainText(/assets\/data\/species\/cactus\.json:\d+:\d+/, { timeout: 90_000 });
  expect([(await game.call('state')).tick, await cactusHp()]).toEqual([before.tick, hpBefore]);

  setHp(7777);
  await expect(problems).toBeHidden({ timeout: 90_000 });
  const after = await game.call('state');
  expect(await cactusHp()).toBe(7777);
  expect([after.hero.position[0], after.hero.position[2]]).toEqual([6, 4]);
  expect([after.camera.yaw, before.camera.yaw !== 0]).toEqual([before.camera.yaw, true]);

  // A level, written as the editor writes it.
  const arena = JSON.parse(readFileSync(join(folder, 'levels/arena.json'), 'utf8'));
  arena.landscape.structures.push({
    kind: 'block',
    id: 'wall',
    at: [0, 9],
    widthMetres: 8,
    lengthMetres: 1,
    heightMetres: 3,
  });
  const request = { method: 'PUT', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(arena) };
  expect(await page.evaluate(async (args) => (await fetch(...args)).status, [`${WRITE_PATH}arena`, request])).toBe(204);
  await expect
    .poll(async () => (await game.call('path', [0, 0, 4], [0, 0, 14])).length, { timeout: 90_000 })
    .toBeGreaterThan(2);

  await expect(page.locator('#inspector > *').first()).toBeAttached();
  await expect(page.locator('#cover')).toBeHidden();
  expect([loads, game.faults.filter((fault) => !fault.startsWith(`Fetched ${site}`))]).toEqual([0, []]);
});
