import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeScenery, encodeScenery } from '../../src/content/scenery.ts';

test('scenery survives its file, wherever the bytes lie in their buffer', () => {
  const shape = fc.record({
    name: fc.string(),
    positions: fc.float32Array({ noNaN: true }),
    normals: fc.int8Array(),
    colours: fc.uint8Array(),
    indices: fc.uint16Array(),
  });
  const scenery = fc.record({ ground: fc.uint8Array(), shapes: fc.array(shape) });
  const property = fc.property(scenery, fc.nat(7), (original, padding) => {
    const shifted = Uint8Array.from([...new Uint8Array(padding), ...encodeScenery(original)]).subarray(padding);
    expect(decodeScenery(shifted)).toEqual(original);
  });
  fc.assert(property, { seed: 1 });
});
