import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { decodeSolids, encodeSolids } from '../../src/content/solids-file.ts';
import { bake } from '../../tools/bake/bake.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();

const islet = (x, z, heightMetres = 2, radiusMetres = 8) => ({
  kind: 'terrace',
  at: [x, z],
  radiusMetres,
  heightMetres,
  blendMetres: 2,
});
const chest = (id, x, z, more = {}) => ({ kind: 'chest', id, at: [x, z], coins: 1, ...more });

/** The problems of a sea with some land in it, as `id fault`. The hero starts on an islet in the west. */
async function faultsOf(landforms, things, structures = []) {
  const file = join(folder, 'placement-test.json');
  const ground = { heightMetres: -6, rollMetres: 0, coastMetres: 8 };
  const landscape = {
    sizeMetres: 320,
    waterLevelMetres: 0,
    ground,
    landforms: [islet(-120, 0, 2, 24), ...landforms],
    structures,
  };
  writeFileSync(file, JSON.stringify({ title: 'Test', start: { at: [-120, 0] }, landscape, ...things }));
  const { problems } = await bake({ levelFiles: [file], models: false });
  return problems.map(
    (problem) =>
      /"(.+)" (?:is|has) (buried|floating|out of reach|no walkable)/.exec(problem)?.slice(1).join(' ') ?? problem,
  );
}

test('the bake names what is buried or floating', async () => {
  const block = { kind: 'block', id: 'block', at: [-110, 10], widthMetres: 6, lengthMetres: 6, heightMetres: 2 };
  const objects = [
    chest('fine', -125, 5),
    chest('on-top', -111.5, 10, { elevationMetres: 2 }),
    chest('walled-in', -108.5, 10),
    chest('sunk', -60, 0),
    { kind: 'waystone', id: 'aloft', title: 'Aloft', at: [-125, -8], elevationMetres: 1.5 },
  ];
  const camps = [{ id: 'adrift', at: [0, 60], members: [{ species: 'dummy' }] }];
  expect(await faultsOf([], { objects, camps }, [block])).toEqual([
    'adrift no walkable',
    'walled-in buried',
    'sunk buried',
    'aloft floating',
  ]);
});

test('a swim or a climb may be as long as one ring of stamina, and no longer', async () => {
  const land = [islet(-132, 0, 32, 5), islet(-120, -88, 2, 4), islet(-120, -100, 90, 4), islet(130, -120)];
  const objects = [chest('near-isle', -120, -87), chest('crag', -132, 0), chest('spire', -120, -100)];
  const camps = [{ id: 'far-isle', at: [130, -120], radiusMetres: 1, members: [{ species: 'dummy' }] }];
  expect(await faultsOf(land, { objects, camps })).toEqual(['far-isle out of reach', 'spire out of reach']);
});

test('an islet too far to swim to can be reached by a glide from a height', async () => {
  const objects = [chest('beyond', 45, 0)];
  expect(await faultsOf([islet(45, 0)], { objects })).toEqual(['beyond out of reach']);
  expect(await faultsOf([islet(45, 0), islet(-104, 0, 40, 5)], { objects })).toEqual([]);
});

test('a placed hull comes out of the solids file where it was put', () => {
  const metres = (min, max) => fc.tuple(...Array(3).fill(fc.double({ min, max, noNaN: true })));
  const mould = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0.3, 0.2, 1];
  const property = fc.property(
    metres(-500, 500),
    metres(0.2, 10),
    metres(0.1, 1),
    fc.nat(6),
    (position, size, axis, angle) => {
      const turn = new Quaternion().setFromAxisAngle(new Vector3(...axis).normalize(), angle);
      const [{ points }] = decodeSolids(
        encodeSolids([{ shape: 'moulded', mould, position, size, turn: turn.toArray() }]),
      );
      const corner = new Vector3(0.3, 0.2, 1)
        .multiply(new Vector3(...size))
        .applyQuaternion(turn)
        .add(new Vector3(...position));
      expect(corner.distanceTo(new Vector3().fromArray(points, 9))).toBeLessThan(0.04);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('the bake checks props too: their kinds, their places and their traits', async () => {
  const prop = (kind, id, x, z, more = {}) => ({ kind, id, at: [x, z], ...more });
  const props = [
    prop('torch', 'fine', -125, 5),
    prop('raft', 'afloat', -90, 0),
    prop('torch', 'drowned', -90, 10),
    prop('crate', 'aloft', -125, -5, { elevationMetres: 2 }),
    prop('lily', 'ashore', -120, 10),
    prop('door', 'unwired', -120, -10),
    prop('raft', 'adrift', 140, 0),
  ];
  expect(await faultsOf([], { props })).toEqual([
    'drowned buried',
    'aloft floating',
    expect.stringContaining('props[4]: The lily "ashore" is aground'),
    expect.stringContaining('The door "unwired" is a mechanism, and needs a "when"'),
    'adrift out of reach',
  ]);
  expect(await faultsOf([], { props: [prop('brazier', 'odd', -125, 5)] })).toEqual([
    expect.stringContaining('props[0].kind: There is no kind of prop "brazier". There are: altar,'),
  ]);
});
