import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DrawQueue } from '../../src/render/draw-order.ts';

test('each pass has its own draws alone, in the order that the built-in sort gives, ties included', () => {
  const byRank = (a, b) => a.rank - b.rank;
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(9), { maxLength: 90, size: 'max' })), (passes) => {
      const queue = new DrawQueue(byRank);
      for (const ranks of passes) {
        const draws = ranks.map((rank, id) => ({ rank, id }));
        for (const draw of draws) queue.add(draw);
        queue.close();
        expect(queue.draws).toEqual(draws.toSorted(byRank));
      }
    }),
    { seed: 1 },
  );
});
