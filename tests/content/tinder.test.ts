import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DRY, decodeTinder, encodeTinder } from '../../src/content/tinder.ts';

test('any dry grass comes back from its file unchanged', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, DRY), { maxLength: 200 }), (bytes) => {
      expect([...decodeTinder(encodeTinder(Uint8Array.from(bytes)))]).toEqual(bytes);
    }),
    { seed: 1 },
  );
});
