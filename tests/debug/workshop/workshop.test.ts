import { afterEach, expect, test, vi } from 'vitest';
import { Loader } from '../../../src/app/loader.ts';
import { DraftBaker } from '../../../src/bake/draft.ts';
import { manifestOf } from '../../../src/bake/edition.ts';
import { hashOf } from '../../../src/bake/hash.ts';
import { vec3 } from '../../../src/core/vector.ts';
import { renew } from '../../../src/debug/workshop/renewal.ts';
import { Workshop } from '../../../src/debug/workshop/workshop.ts';
import { createGame } from '../../../src/sim/game.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { readResult } from '../../../tools/bake/store.ts';
import { chest, fromSite, wall, yard } from '../../support/drafts.ts';

const WALLED = yard({ structures: [wall(0, 9)] });
const RENAMED = yard({ title: 'Renamed' });

const baker = new DraftBaker(fromSite);
const madeFiles = new Map();
const fetchBlob = fetch;

afterEach(() => vi.unstubAllGlobals());

/** What the server has baked once these levels are on disk. */
async function editionWith(levels) {
  const edition = structuredClone(readResult().edition);
  for (const [name, text] of Object.entries(levels)) {
    const { files, digests, made } = await baker.bake({ served: readResult().edition, name, text, levelNames: [name] });
    for (const [key, bytes] of Object.entries(made)) madeFiles.set(files[key].path, bytes);
    Object.assign(edition.files, files);
    Object.assign(edition.digests, digests);
  }
  return edition;
}

/** The yard being played, with the page's own loader and renewal, and no scene. */
async function openYard({ canWrite = true, saver = null } = {}) {
  const read = async (path) => madeFiles.get(path) ?? fromSite(path);
  vi.stubGlobal('fetch', async (path) => (path.startsWith('blob:') ? fetchBlob(path) : new Response(await read(path))));
  const served = await editionWith({ yard: yard() });
  const cover = { loading: vi.fn() };
  const loader = new Loader(manifestOf(served), cover);
  const [content, level] = [await loader.fetchContent(), await loader.fetchLevel('yard', 'The test')];
  const game = await createGame({ content, level, seed: 1, buildId: loader.manifest.buildId });
  cover.loading.mockClear();
  const buildScene = vi.fn(() => loader.buildScene({ enter() {}, draw() {} }, game));
  const pauses = { stopReading() {}, open() {} };
  const parts = { game, loader, pauses, saver, buildScene, whileLoading: (job) => job() };
  const desk = { canWrite, write: vi.fn(async () => ({ kind: 'written' })), download: vi.fn() };
  const oven = { bake: vi.fn((order) => baker.bake(order)) };
  const workshop = new Workshop({ served, oven, desk, read, renew: (...to) => renew(parts, ...to) });
  const changes = [];
  workshop.events.on('fileChanged', ({ level }) => changes.push(level));
  return { workshop, game, loader, desk, oven, cover, buildScene, changes };
}

const goesRoundWall = (game) => game.path(vec3(0, 0, 4), vec3(0, 0, 14)).length > 2;

test('a draft is played where the hero stood, with no cover, and dropped once it is the file again', async () => {
  const { workshop, game, cover } = await openYard();
  const { buildId } = game;
  game.run({ type: 'teleport', x: 12, z: 3 });
  const { problems, tiles } = await workshop.play('yard', WALLED);
  expect([problems, tiles.length, goesRoundWall(game), workshop.hasDraft('yard')]).toEqual([[], 2, true, true]);
  expect(heroOf(game.state).position).toMatchObject({ x: 12, z: 3 });
  expect([await workshop.source('yard'), await workshop.fileSource('yard')]).toEqual([WALLED, yard()]);
  expect(game.buildId).not.toBe(buildId);
  expect(cover.loading).not.toHaveBeenCalled();

  await workshop.play('yard', yard());
  expect([game.buildId, goesRoundWall(game), workshop.hasDraft('yard')]).toEqual([buildId, false, false]);
});

test('a bad draft changes nothing, and of quick edits only the last is baked', async () => {
  const saver = { stop: vi.fn() };
  const { workshop, game, oven } = await openYard({ saver });
  const { state } = game;
  expect((await workshop.play('yard', yard({ objects: [chest(900, 0)] }))).problems).toHaveLength(1);
  expect((await workshop.play('../yard', yard())).problems).toEqual([expect.stringContaining("A level's name")]);
  expect([game.state === state, saver.stop.mock.calls.length]).toEqual([true, 0]);

  oven.bake.mockClear();
  await Promise.all([WALLED, '{', RENAMED].map((text) => workshop.play('yard', text)));
  expect([oven.bake.mock.calls.length, game.level.title]).toEqual([1, 'Renamed']);
});

test('the journey is saved for the last time before anything edited is played', async () => {
  const titles = [];
  const { workshop, game } = await openYard({ saver: { stop: () => titles.push(game.level.title) } });
  await workshop.play('yard', RENAMED);
  expect(titles).toEqual(['Yard']);
});

test("the page's own save comes back under the same build id, and disturbs neither play nor later edits", async () => {
  const { workshop, game, desk, changes } = await openYard();
  await workshop.play('yard', WALLED);
  const { state, buildId } = game;
  expect(await workshop.save('yard', WALLED)).toEqual({ kind: 'written' });
  expect([desk.write.mock.lastCall[2], workshop.hasDraft('yard')]).toEqual([{ digest: hashOf(yard()) }, false]);
  const saved = await editionWith({ yard: WALLED });
  await workshop.takeUp(saved);
  expect([game.state === state, manifestOf(saved).buildId]).toEqual([true, buildId]);

  await workshop.save('yard', RENAMED);
  expect(desk.write.mock.lastCall[2]).toEqual({ digest: hashOf(WALLED) });
  await workshop.play('yard', yard());
  await workshop.takeUp(await editionWith({ yard: RENAMED }));
  expect([game.level.title, workshop.hasDraft('yard'), changes]).toEqual(['Yard', true, []]);
});

test('a file changed by someone else is taken up, unless there is a draft, whose save then names the old file', async () => {
  const { workshop, game, desk, changes } = await openYard();
  await workshop.takeUp(await editionWith({ yard: RENAMED }));
  expect([game.level.title, changes]).toEqual(['Renamed', ['yard']]);

  await workshop.play('yard', WALLED);
  await workshop.takeUp(await editionWith({ yard: yard() }));
  expect([goesRoundWall(game), changes]).toEqual([true, ['yard', 'yard']]);
  await workshop.save('yard', WALLED);
  expect(desk.write.mock.lastCall[2]).toEqual({ digest: hashOf(RENAMED) });
});

test('a change to another level leaves this visit alone', async () => {
  const { workshop, game, loader, buildScene } = await openYard();
  const { state, buildId } = game;
  const served = await editionWith({ yard: yard(), annex: RENAMED });
  await workshop.takeUp(served);
  expect([game.state === state, buildScene.mock.calls.length]).toEqual([true, 0]);
  expect([JSON.parse(game.recording()).buildId, game.buildId]).toEqual([buildId, manifestOf(served).buildId]);
  expect(loader.levels).toContain('annex');
});

test('a game whose level is deleted plays on', async () => {
  const { workshop, game } = await openYard();
  const { state, buildId } = game;
  await expect(workshop.takeUp(await editionWith({}))).rejects.toThrow('levels/yard');
  expect([game.state === state, game.buildId]).toEqual([true, buildId]);
});

test('a new level is entered at its start, and without a write path it is downloaded', async () => {
  const { workshop, game, desk } = await openYard({ canWrite: false });
  const text = yard({ start: { at: [20, 5] } });
  await workshop.play('annex', text);
  expect([game.level.name, heroOf(game.state).position.x]).toEqual(['annex', 20]);
  expect(await workshop.save('annex', text)).toEqual({ kind: 'downloaded' });
  expect([desk.download.mock.calls, desk.write.mock.calls]).toEqual([[['annex', text]], []]);
});
