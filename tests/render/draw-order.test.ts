import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortInPlace } from '../../src/render/sort-in-place.ts';

test('it gives the order that the built-in sort does, ties included', () => {
  const byRank = (a, b) => a.rank - b.rank;
  fc.assert(
    fc.property(fc.array(fc.nat(9), { maxLength: 90, size: 'max' }), (ranks) => {
      const draws = ranks.map((rank, id) => ({ rank, id }));
      const expected = draws.toSorted(byRank);
      expect(sortInPlace(draws, byRank)).toBe(draws);
      expect(draws).toEqual(expected);
    }),
    { seed: 1 },
  );
});
