import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { hashOf } from '../../src/bake/hash.ts';
import { conditionOf } from '../../src/debug/workshop/desk.ts';
import { WRITE_PATH } from '../../src/debug/workshop/types.ts';
import { isFromOwnPage, writePath } from '../../tools/bake/write-path.ts';
import { scratchFolder } from '../support/scratch.ts';

const MAX_BYTES = 1024 * 1024;
const OLD = '{ "title": "Old" }\n';
const NEW = '{ "title": "새" }\r\n';

const project = scratchFolder();
const folder = join(project, 'levels');
const file = join(folder, 'yard.json');
let check = async () => [];
const middleware = writePath({ folder, maxBytes: MAX_BYTES, problemsOf: (...level) => check(...level) });
const server = createServer((asked, response) => middleware(asked, response, () => response.writeHead(404).end()));

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  server.close();
});
beforeEach(() => {
  check = async () => [];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  writeFileSync(file, OLD);
});

/** A request as the page makes it, but for what is given. A header given as `null` is left out. */
async function put({
  name = 'yard',
  body = NEW,
  method = 'PUT',
  replacing = { digest: hashOf(OLD) },
  ...changes
} = {}) {
  const { port } = server.address();
  const usual = { host: `127.0.0.1:${port}`, origin: `http://127.0.0.1:${port}`, 'content-type': 'application/json' };
  const given = Object.entries({ ...usual, ...conditionOf(replacing), ...changes });
  const headers = Object.fromEntries(given.filter(([, value]) => value !== null));
  const sent = request({ host: '127.0.0.1', port, path: WRITE_PATH + name, method, headers, agent: false });
  const [response] = await once(sent.on('error', () => {}).end(body), 'response');
  return { status: response.statusCode, said: (await response.toArray()).join('') };
}

function expectUntouched() {
  expect(readdirSync(project, { recursive: true })).toEqual(['levels', join('levels', 'yard.json')]);
  expect(readFileSync(file, 'utf8')).toBe(OLD);
}

test('a valid level is checked, and written byte for byte', async () => {
  const checked = [];
  check = async (...level) => checked.push(level) && [];
  expect((await put()).status).toBe(204);
  expect((await put({ name: 'new-2', replacing: 'nothing' })).status).toBe(204);
  expect(checked).toEqual([
    ['yard', NEW],
    ['new-2', NEW],
  ]);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([NEW, NEW]);
});

test('a level with problems is refused with them all', async () => {
  check = async () => ['levels/yard.json:1:1: one', 'levels/yard.json:2:1: two'];
  expect(await put()).toEqual({ status: 422, said: 'levels/yard.json:1:1: one\nlevels/yard.json:2:1: two' });
  expect((await put({ body: Buffer.from([0xff, 0xfe, 0x7b, 0]) })).said).toContain('not UTF-8');
  check = () => Promise.reject(new Error('The check broke'));
  expect(await put()).toEqual({ status: 500, said: 'The check broke' });
  expectUntouched();
});

test.each([
  ['no origin', { origin: null }, 403],
  ['a sandboxed page', { origin: 'null' }, 403],
  ['another site', { origin: 'https://elsewhere.example' }, 403],
  ['a page on another port', { origin: 'http://127.0.0.1:1' }, 403],
  ['a name that resolves to this machine', { host: 'localhost.example', origin: 'http://localhost.example' }, 403],
  ['the address on the LAN', { host: '192.0.2.1:5173', origin: 'http://192.0.2.1:5173' }, 403],
  ['a tunnel', { 'x-forwarded-for': '192.0.2.7' }, 403],
  ['a browser that says cross-site', { 'sec-fetch-site': 'cross-site' }, 403],
  ['a form', { method: 'POST' }, 405],
  ['a deletion', { method: 'DELETE', body: '' }, 405],
  ['plain text', { 'content-type': 'text/plain' }, 415],
  ['too much, declared', { body: ' '.repeat(MAX_BYTES + 1) }, 413],
  ['too much, streamed', { body: ' '.repeat(MAX_BYTES + 1), 'transfer-encoding': 'chunked' }, 413],
])('%s is refused', async (_, changes, status) => {
  expect((await put(changes)).status).toBe(status);
  expectUntouched();
});

test('only a peer on loopback is its own page, whatever it claims', () => {
  const headers = { host: 'localhost:5173', origin: 'http://localhost:5173' };
  const isOwn = (remoteAddress) => isFromOwnPage({ socket: { remoteAddress }, headers });
  expect(['127.0.0.1', '::1', '::ffff:127.0.0.1'].filter(isOwn)).toHaveLength(3);
  expect(['192.0.2.7', '::ffff:192.0.2.7', '2001:db8::1', '::10', '10.127.0.1', undefined].filter(isOwn)).toEqual([]);
});

test('no name leads out of the folder', async () => {
  const harmless = fc.constantFrom('', 'a', 'yard');
  const harmful = fc.constantFrom('../', '..%2f', '/', '\\', '%5c', '.', '.json', '%00', '?', ':', '_', 'a'.repeat(65));
  await fc.assert(
    fc.asyncProperty(harmless, harmful, harmless, async (...parts) => {
      expect((await put({ name: parts.join(''), replacing: 'anything' })).status).toBe(400);
    }),
    { seed: 1, numRuns: 40 },
  );
  expectUntouched();
});

test('a link is neither followed nor replaced', async () => {
  symlinkSync(file, join(folder, 'link.json'));
  expect((await put({ name: 'link', replacing: 'anything' })).said).toContain('is a link');
  rmSync(join(folder, 'link.json'));
  expectUntouched();
});

test('a file that changed, came or went since it was read is replaced only on purpose', async () => {
  expect((await put({ replacing: { digest: hashOf('earlier') } })).status).toBe(412);
  expect((await put({ replacing: 'nothing' })).status).toBe(412);
  expect((await put({ name: 'deleted' })).status).toBe(412);
  expectUntouched();
  expect((await put({ replacing: 'anything' })).status).toBe(204);
});

test('a file that is saved while the level is being checked is kept', async () => {
  check = async () => writeFileSync(file, 'by hand') ?? [];
  expect((await put()).status).toBe(412);
  expect(readFileSync(file, 'utf8')).toBe('by hand');
});

test('of two saves of one version, one wins', async () => {
  const results = await Promise.all([put({ body: '1' }), put({ body: '2' })]);
  expect(results.map(({ status }) => status).sort()).toEqual([204, 412]);
  expect(readFileSync(file, 'utf8')).toBe(results[0].status === 204 ? '1' : '2');
});

test('an upload that breaks off writes nothing', async () => {
  const { port } = server.address();
  const headers = { origin: `http://127.0.0.1:${port}`, 'content-type': 'application/json', 'content-length': 100 };
  const sent = request({ host: '127.0.0.1', port, path: `${WRITE_PATH}yard`, method: 'PUT', headers });
  sent.on('error', () => {}).write('{}');
  const [, response] = await once(server, 'request');
  sent.destroy();
  await expect.poll(() => response.writableEnded).toBe(true);
  expectUntouched();
});
