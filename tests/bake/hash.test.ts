import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/bake/hash.ts';

test('a hash is of the bytes, wherever they lie and whether or not they came as text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(7), (text, offset) => {
      const shifted = Buffer.concat([Buffer.alloc(offset), Buffer.from(text)]).subarray(offset);
      expect(hashOf(shifted)).toBe(hashOf(text));
    }),
    { seed: 1 },
  );
});

test('any one or two bits, a length, and where parts meet all change it', () => {
  const BYTES = 23;
  const hashes = [];
  for (let first = 0; first < BYTES * 8; first++) {
    for (let second = first; second < BYTES * 8; second++) {
      const bytes = new Uint8Array(BYTES);
      for (const bit of [first, second]) bytes[bit >> 3] |= 1 << (bit & 7);
      hashes.push(hashOf(bytes));
    }
  }
  for (let length = 0; length <= BYTES; length++) hashes.push(hashOf(new Uint8Array(length)));
  hashes.push(hashOf('ab', 'c'), hashOf('a', 'bc'), hashOf('abc'));
  expect(new Set(hashes).size).toBe(hashes.length);
});
