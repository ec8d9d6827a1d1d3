import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { run, startGame } from '../support/game.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();

/** Runs a script from the scratch folder, with files written there first. */
function npmRun(script, files) {
  for (const [name, data] of Object.entries(files)) if (data) writeFileSync(join(folder, name), JSON.stringify(data));
  return spawnSync('npm', ['--prefix', ROOT, 'run', '--silent', script, '--', ...Object.keys(files)], {
    cwd: folder,
    encoding: 'utf8',
  });
}

test('check-content passes a sound level, and names the file, place and cause of each fault', () => {
  const arena = JSON.parse(readFileSync('levels/arena.json', 'utf8'));
  expect(npmRun('check-content', { 'arena.json': arena })).toMatchObject({ status: 0, stderr: '' });
  const { status, stderr } = npmRun('check-content', {
    'arena.json': { ...arena, start: { at: [94, 94] } },
    'untitled.json': { ...arena, title: 5 },
    'gated.json': { ...arena, objects: [{ kind: 'gate', id: 'way', at: [0, 9], to: 'moon' }] },
    'absent.json': null,
  });
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/^arena\.json:1:\d+: start\.at: There is no walkable ground at 94, 94/),
    expect.stringMatching(/^untitled\.json:1:10: title: Expected text/),
    expect.stringMatching(/^gated\.json.*moon.*eyrie/),
    'absent.json: there is no such file',
  ]);
});

test('replay prints the final hash, and fails where a hash differs', async () => {
  const game = await startGame();
  run(game, 130, { moveX: 1 });
  const recording = JSON.parse(game.recording());
  expect(npmRun('replay', { 'walk.json': recording })).toMatchObject({ status: 0, stdout: `${game.hash()}\n` });
  expect(npmRun('replay', { 'walk.json': { ...recording, seed: 2 } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('at tick 60'),
  });
  expect(npmRun('replay', { 'walk.json': { ...recording, buildId: '0123' } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('recorded on build 0123'),
  });
});
