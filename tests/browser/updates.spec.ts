import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildSmallSite, Host, storedFiles } from './support/hosts.ts';

test.use({ serviceWorkers: 'allow' });

let folder = '';
const builds = {};
let host: Host;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'fivefold-'));
  for (const version of ['old', 'new']) builds[version] = await buildSmallSite(join(folder, version), version);
});
test.afterAll(() => rmSync(folder, { recursive: true }));
test.beforeEach(async () => {
  host = await Host.serving(builds.old);
});
test.afterEach(() => host.close());

const expectState = (page, state) => expect.poll(() => page.evaluate('window.state')).toBe(state);
const part = (page, name) => page.evaluate((name) => window.part(name), name);
const versions = async (page) => [await page.evaluate('window.version'), await part(page, 'late')];
const stored = async (page, word) => (await storedFiles(page)).filter((file) => file.includes(word));

async function visit(context, state = 'ready') {
  const page = await context.newPage();
  await page.goto(`${host.address}?any=option`);
  await expectState(page, state);
  return page;
}

/** Looks for an update, and gives the state in which its worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, active } = await (await navigator.serviceWorker.getRegistration()).update();
    const worker = installing ?? active;
    while (!['activated', 'redundant'].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });

test('an open tab keeps its build while a new tab gets the next, and the old files go once it has closed', async ({
  context,
}) => {
  const first = await visit(context);
  host.deploy(builds.new);
  host.asked = [];
  await update(first);
  await expectState(first, 'outdated');
  expect(host.asked.join(), 'what has not changed is not fetched again').not.toContain('shared');

  host.close();
  const second = await visit(context);
  expect(await versions(second)).toEqual(['new', 'new']);
  expect(await versions(first)).toEqual(['old', 'old']);
  expect(await stored(second, 'late')).toHaveLength(2);

  await first.close();
  await second.reload();
  await expectState(second, 'ready');
  expect(await stored(second, 'late')).toHaveLength(1);
  expect(await versions(second)).toEqual(['new', 'new']);
});

const MISHAPS = {
  'a file is missing': (file, response) => file.includes('late') && response.writeHead(404).end(),
  'a file is cut short': (file, response) => file.includes('late') && response.end('export def'),
  'the page is still the old one': (file, response) =>
    file === 'index.html' && response.end(readFileSync(join(builds.old, file))),
};

for (const [mishap, meddle] of Object.entries(MISHAPS)) {
  test(`an update is not taken up while ${mishap}, and is finished later`, async ({ context }) => {
    const page = await visit(context);
    host.deploy(builds.new);
    host.meddle = meddle;
    expect(await update(page)).toBe('redundant');
    await page.reload();
    expect(await versions(page)).toEqual(['old', 'old']);

    host.meddle = () => false;
    host.asked = [];
    await expect.poll(() => update(page).then(() => page.evaluate('window.state'))).toBe('outdated');
    expect(host.asked.join(), 'what had come is kept').not.toMatch(/index-/);
    await page.reload();
    expect(await versions(page)).toEqual(['new', 'new']);
  });
}

test('a first visit that is cut off says so, and is finished when the connection is back', async ({ context }) => {
  host.meddle = MISHAPS['a file is missing'];
  const page = await visit(context, 'incomplete');
  // Some hosts send a page's full name on to its folder.
  host.meddle = (file, response) => file === 'index.html' && response.writeHead(308, { Location: './' }).end();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expectState(page, 'ready');
  host.close();
  await page.goto(`${host.address}index.html`);
  expect(await versions(page)).toEqual(['old', 'old']);
});

test('a language is stored for those who read it, updates included, and a tool only once it is used', async ({
  context,
}) => {
  const page = await visit(context);
  expect([...(await stored(page, 'language-')), ...(await stored(page, 'tool'))]).toEqual([]);
  expect(await part(page, 'tool')).toBe('old');
  await expect.poll(() => stored(page, 'tool')).toHaveLength(1);

  await page.evaluate(() => document.documentElement.setAttribute('lang', 'ko'));
  await expect.poll(() => stored(page, 'language-ko')).toHaveLength(1);
  expect(await page.evaluate('hostHasMovedOn()')).toBe(false);
  host.deploy(builds.new);
  expect(await page.evaluate('hostHasMovedOn()')).toBe(true);
  await update(page);
  host.close();
  await page.reload();
  expect([await part(page, 'korean'), await part(page, 'tool')]).toEqual(['new', 'missing']);
});
