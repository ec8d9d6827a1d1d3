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
