import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Motion } from '../../../src/ui/map/motion.ts';
import { MapView } from '../../../src/ui/map/view.ts';

const createView = () => Object.assign(new MapView(1024), { width: 800, height: 400 });
const between = (min, max) => fc.double({ min, max, noNaN: true });

test('north is up, and a zoom keeps the place under the pointer', () => {
  const view = createView();
  expect([view.left(10), view.top(-10)]).toEqual([410, 190]);
  const keeps = (factor, left, top) => {
    const zoomed = createView();
    const place = zoomed.placeAt(left, top);
    zoomed.zoom(factor, left, top);
    expect([zoomed.left(place.x), zoomed.top(place.z)]).toEqual([expect.closeTo(left), expect.closeTo(top)]);
  };
  fc.assert(fc.property(between(0.5, 50), between(0, 800), between(0, 400), keeps), { seed: 1 });
});

test('no drags and zooms lose the level', () => {
  const stays = (moves) => {
    const view = createView();
    for (const [right, down, factor] of moves) {
      view.drag(right, down);
      view.zoom(factor, right, down);
    }
    expect(Math.max(Math.abs(view.x), Math.abs(view.z))).toBeLessThan(512);
    expect(view.pixelsPerMetre * 1024).toBeGreaterThan(370);
    expect(view.pixelsPerMetre).toBeLessThanOrEqual(5);
  };
  fc.assert(fc.property(fc.array(fc.tuple(between(-2e3, 2e3), between(-2e3, 2e3), between(0, 99))), stays), {
    seed: 1,
  });
});

test.each([
  [false, (frames) => frames > 10 && frames < 120],
  [true, (frames) => frames <= 2],
])('a glide comes to rest at its goal (less motion: %s)', (lessMotion, isFitting) => {
  const view = createView();
  const motion = new Motion(view, { lessMotion });
  motion.glideTo({ x: 9000, z: -40 });
  motion.zoomBy(2);
  let frames = 0;
  for (; motion.isMoving && frames < 600; frames++) motion.advance(1 / 60);
  expect([view.x, view.z, view.pixelsPerMetre]).toEqual([511, -40, 2].map((value) => expect.closeTo(value)));
  expect(frames).toSatisfy(isFitting);
});
