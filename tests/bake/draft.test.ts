import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DraftBaker } from '../../src/bake/draft.ts';
import { hashOf } from '../../src/bake/hash.ts';
import { bake } from '../../tools/bake/bake.ts';
import { readResult } from '../../tools/bake/store.ts';
import { shippedResources } from '../support/content.ts';
import { chest, fromSite, wall, yard } from '../support/drafts.ts';

const served = readResult().edition;
const order = (name, text, playedTiles) => ({ served, name, text, levelNames: [name, 'island'], playedTiles });
const digestsOf = ({ made }) => Object.entries(made).map(([key, bytes]) => [key, hashOf(bytes)]);

test('after any edits, a level has the same bytes as when it is baked from nothing', async () => {
  const baker = new DraftBaker(fromSite);
  await baker.bake(order('yard', yard()));
  const metres = (min, max) => fc.integer({ min, max });
  await fc.assert(
    fc.asyncProperty(metres(-30, 30), metres(5, 34), metres(-26, -14), async (x, z, inWood) => {
      const text = yard({ structures: [wall(x, z)], objects: [chest(inWood, -20)] });
      const [edited, cold] = [
        await baker.bake(order('yard', text)),
        await new DraftBaker(fromSite).bake(order('yard', text)),
      ];
      expect(Object.keys(cold.made)).toHaveLength(6);
      expect(digestsOf(edited)).toEqual(digestsOf(cold));
    }),
    { seed: 1, numRuns: 3 },
  );
});

test('memory and the cache folder give the same files', async () => {
  const text = yard({ structures: [wall(3, 9)] });
  const { files, digests } = await new DraftBaker(fromSite).bake(order('draft-test', text));
  const { edition, problems } = await bake({ draft: { name: 'draft-test', text }, models: false });
  expect(problems).toEqual([]);
  expect(edition).toMatchObject({ files, digests });
});

test("an edit carries on from the server's bake: it makes only what is stale, and names the tiles that it touched", async () => {
  const fetched = [];
  const baker = new DraftBaker((address) => fetched.push(address) && fromSite(address));
  const arena = JSON.parse(readFileSync('levels/arena.json', 'utf8'));
  const bakeArena = (playedTiles = served.files['tiles/arena'].path) =>
    baker.bake({
      ...order('arena', JSON.stringify(arena), playedTiles),
      levelNames: shippedResources().names('levels'),
    });

  arena.title = 'Renamed';
  const renamed = await bakeArena();
  expect([Object.keys(renamed.made), renamed.tiles]).toEqual([['levels/arena'], []]);
  expect(fetched.filter((address) => address.includes('scenery'))).toEqual([]);

  arena.landscape.structures.push(wall(12, 12));
  const walled = await bakeArena();
  const square = { minX: 0, maxX: 32, minZ: 0, maxZ: 32 };
  expect(walled.tiles).toEqual([square]);
  expect(walled.made).not.toHaveProperty('heights/arena');

  arena.landscape.structures.pop();
  expect((await bakeArena(walled.files['tiles/arena'].path)).tiles).toEqual([square]);
});

test('an engine whose sines differ in the last bit bakes the same ground and solids', async () => {
  const level = JSON.parse(yard({ structures: [wall(3, 9)] }));
  level.landscape.landforms = [{ kind: 'plateau', at: [25, 25], radiusMetres: 12, heightMetres: 10 }];
  const bakeAfresh = async () => (await new DraftBaker(fromSite).bake(order('yard', JSON.stringify(level)))).digests;
  const here = await bakeAfresh();
  const { sin, cos } = Math;
  Object.assign(Math, { sin: (x) => sin(x) * (1 - Number.EPSILON), cos: (x) => cos(x) * (1 - Number.EPSILON) });
  const elsewhere = await bakeAfresh().finally(() => Object.assign(Math, { sin, cos }));
  expect([elsewhere, Object.keys(here).length]).toEqual([here, 5]);
});

test('a bad text, a buried thing and a lost download each come back as a problem of the file', async () => {
  const baker = new DraftBaker(fromSite);
  const problemsOf = async (text, of = baker) => (await of.bake(order('yard', text))).problems;
  expect(await problemsOf('{\n  "title" 1')).toEqual([expect.stringMatching(/^levels\/yard.json:2:\d+: /)]);
  expect(await problemsOf(yard({ structures: [wall(0, 9)], objects: [chest(1, 9)] }))).toEqual([
    expect.stringMatching(/^levels\/yard.json.* objects\[0\].at: The chest "chest" is buried/),
  ]);
  expect(await problemsOf(yard(), new DraftBaker(async () => new Uint8Array(3)))).toEqual([
    expect.stringMatching(/^levels\/yard.json.*has 3 bytes where/),
  ]);
});
