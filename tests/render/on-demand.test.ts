import { expect, test } from 'vitest';
import { OnDemand } from '../../src/render/on-demand.ts';

test('a thing that is still on its way when all are disposed of is disposed of as it comes', async () => {
  const things = new OnDemand(
    () => {},
    async (name) => name,
  );
  await things.load('here');
  const late = things.load('late');
  const disposed = [];
  things.each((thing) => disposed.push(thing));
  expect(disposed).toEqual(['here']);
  await late;
  expect(disposed).toEqual(['here', 'late']);
});

test('a thing that a frame asks for is sent for once, after that frame', async () => {
  const [asked, pending] = [[], []];
  const things = new OnDemand(
    (loading) => pending.push(loading),
    async (name) => asked.push(name) && name,
  );
  expect([things.get('cactus'), things.get('cactus'), asked]).toEqual([undefined, undefined, []]);
  await Promise.all(pending);
  expect([things.get('cactus'), asked]).toEqual(['cactus', ['cactus']]);
});
