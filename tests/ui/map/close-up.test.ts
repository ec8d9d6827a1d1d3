import fc from 'fast-check';
import { expect, test } from 'vitest';
import { closeUpFor } from '../../../src/ui/map/close-up.ts';
import { MapView } from '../../../src/ui/map/view.ts';

const WHOLE = { stage: 'fine', extent: { x: 0, z: 0, spanMetres: 1024 }, side: 2048 };
const viewOf = (fields) => Object.assign(new MapView(1024), { width: 844, height: 390 }, fields);

test('a close-up is painted only when zoomed in, and again after a long pan', () => {
  expect(closeUpFor(viewOf({ pixelsPerMetre: 1 }), 2, [WHOLE])).toBeNull();
  const closeUp = closeUpFor(viewOf({ pixelsPerMetre: 5 }), 1, [WHOLE]);
  expect(closeUp.side / closeUp.extent.spanMetres).toBeCloseTo(5, 1);
  expect(closeUpFor(viewOf({ pixelsPerMetre: 5, x: 8 }), 1, [WHOLE, closeUp])).toBeNull();
  expect(closeUpFor(viewOf({ pixelsPerMetre: 5, x: 80 }), 1, [WHOLE, closeUp]).extent.x).toBe(80);
});

test('a view never asks twice', () => {
  const pixels = fc.integer({ min: 200, max: 4000 });
  const upTo = (max) => fc.double({ min: 0.3, max, noNaN: true });
  const views = fc.record({ width: pixels, height: pixels, pixelsPerMetre: upTo(12), x: upTo(500) }).map(viewOf);
  fc.assert(
    fc.property(views, upTo(3), (view, density) => {
      expect(closeUpFor(view, density, [closeUpFor(view, density, [])])).toBeNull();
    }),
    { seed: 1 },
  );
});
