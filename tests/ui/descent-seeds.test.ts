import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseOptions } from '../../src/app/options.ts';
import { linkTo, seedIn } from '../../src/ui/screens/descent/seeds.ts';

test('a link keeps the site’s folder, opens its seed, and can be pasted as one', () => {
  fc.assert(
    fc.property(fc.nat(0xffff_ffff), (seed) => {
      const link = new URL(linkTo(seed, 'http://127.0.0.1/games/fivefold/?debug&seed=4#top'));
      expect(link.pathname).toBe('/games/fivefold/');
      expect(parseOptions(link.search, ['descent'])).toMatchObject({ level: 'descent', seed, debug: 'off' });
      expect([seedIn(link.href), seedIn(` ${seed} `)]).toEqual([seed, seed]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each(['', '-1', '1.5', '12a', '4294967296', '?seed='])('"%s" is not a seed', (typed) => {
  expect(seedIn(typed)).toBeNull();
});
