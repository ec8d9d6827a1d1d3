import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { scratchFolder } from '../support/scratch.ts';

const PACKAGE = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const FOR_EVER = 'public, max-age=31536000, immutable';
const FILES = [
  ['index.html', 'text/html', 'no-cache', 'gzip'],
  ['sw.js', 'text/javascript', 'no-cache', 'gzip'],
  ['manifest.webmanifest', 'application/manifest+json', 'no-cache', 'gzip'],
  ['assets/index-1.js', 'text/javascript', FOR_EVER, 'gzip'],
  ['assets/rapier-1.wasm', 'application/wasm', FOR_EVER, 'gzip'],
  ['assets/font-1.woff2', 'font/woff2', FOR_EVER, null],
  ['baked/models.hero.1.glb', 'model/gltf-binary', FOR_EVER, 'gzip'],
  ['baked/heights.island.1.bin', 'application/octet-stream', FOR_EVER, 'gzip'],
];
const bodyOf = (file) => file.repeat(500);

/** The package as an install leaves it: away from the checkout, with its dependencies and no others. */
function install(files) {
  const folder = mkdtempSync(join(scratch, 'install-'));
  const place = (file) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    return join(folder, file);
  };
  for (const file of ['bin', 'package.json']) cpSync(join(ROOT, file), place(file), { recursive: true });
  for (const name of Object.keys(PACKAGE.dependencies))
    symlinkSync(join(ROOT, 'node_modules', name), place(`node_modules/${name}`), 'junction');
  for (const file of files) writeFileSync(place(`dist/${file}`), bodyOf(file));
  return join(folder, PACKAGE.bin.fivefold);
}

async function start(...options) {
  const server = spawn(process.execPath, [command, '--port', '0', ...options]);
  servers.push(server);
  let said = '';
  server.stdout.on('data', (words) => {
    said += words;
  });
  while (!said.includes('Ctrl+C')) await once(server.stdout, 'data');
  return { said, address: /http:\/\/127\.0\.0\.1:\d+\//.exec(said)[0] };
}

const run = (script, ...options) => spawnSync(process.execPath, [script, ...options], { encoding: 'utf8' });

const scratch = scratchFolder();
const servers = [];
let [command, address] = ['', ''];
beforeAll(async () => {
  command = install(FILES.map(([file]) => file));
  ({ address } = await start());
});
afterAll(() => {
  for (const server of servers) server.kill();
});

test.each(FILES)('%s is served as %s, with "%s", in %s', async (file, type, caching, encoding) => {
  const response = await fetch(address + file);
  expect(response.headers.get('content-type')).toContain(type);
  expect(['cache-control', 'content-encoding'].map((name) => response.headers.get(name))).toEqual([caching, encoding]);
  expect(await response.text()).toBe(bodyOf(file));
});

test('the page is at any options, and is not sent again while it is unchanged', async () => {
  const { headers } = await fetch(`${address}?level=arena`);
  expect((await fetch(address, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
});

test('odd requests get nothing from outside the build, and do not end it', async () => {
  const statusOf = async (path, headers = {}) => {
    const [response] = await once(get({ host: '127.0.0.1', port: new URL(address).port, path, headers }), 'response');
    return response.resume().statusCode;
  };
  for (const path of ['/../package.json', '/%2e%2e/package.json', '/%', '/a%00b', '/assets', '/assets/gone.js'])
    expect(await statusOf(path), path).toBe(404);
  expect((await fetch(address, { method: 'PUT' })).status).toBe(405);
  expect(await statusOf('/sw.js', { range: 'bytes=9-2' })).toBe(200);
});

test('--host says where the network finds it, and still serves this machine', async () => {
  const open = await start('--host');
  expect(open.said).toMatch(/On the network: http|on no network/);
  expect((await fetch(open.address)).status).toBe(200);
});

test('--help lists the options, and each mistake is named', () => {
  expect(run(command, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port N') });
  for (const [result, words] of [
    [run(command, '--port', '70000'), 'from 0 to 65535, not "70000"'],
    [run(command, '--port', '80a'), 'not "80a"'],
    [run(command, '--prot'), "'--prot'"],
    [run(command, '--port', new URL(address).port), 'is in use'],
    [run(install([])), 'has not been built'],
  ])
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
});

test('every version is pinned, and the lock file agrees', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  for (const [name, version] of Object.entries({ ...PACKAGE.dependencies, ...PACKAGE.devDependencies }))
    expect(version, name).toBe(packages[`node_modules/${name}`].version);
});
