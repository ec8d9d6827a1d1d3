import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vec3 } from '../../../src/core/vector.ts';
import { INKS, LOOKS } from '../../../src/render/overhead/popup-looks.ts';
import { MAX_POPUPS, Popups } from '../../../src/render/overhead/popups.ts';
import { recordingPainter, screenBehind } from './support.ts';

const MIDDLE = vec3(0, 1, 0);

function setUp() {
  const painter = recordingPainter();
  const popups = new Popups(painter, screenBehind(vec3()), { isCovering: () => false });
  const textsAt = (seconds) => {
    popups.paint(seconds);
    return painter.painted.splice(0).filter(({ text }) => text);
  };
  return { popups, textsAt };
}

test('a number drawn once looks as it would after every frame had been drawn', () => {
  const [stepped, played] = [setUp(), setUp()];
  for (const { popups } of [stepped, played]) popups.add('42', INKS.physical, LOOKS.blow, MIDDLE, 60);
  for (let tick = 60; tick < 80; tick++) played.textsAt(tick / 60);
  const shown = stepped.textsAt(80 / 60);
  expect(shown).toHaveLength(1);
  expect(shown).toEqual(played.textsAt(80 / 60));
  expect(stepped.textsAt(3)).toEqual([]);
});

test('however many blows land together, their numbers are few and apart', () => {
  const metres = fc.double({ min: -2, max: 2, noNaN: true });
  const blow = fc.record({
    x: metres,
    z: metres,
    amount: fc.integer({ min: 1, max: 9999 }),
    look: fc.constantFrom(...Object.values(LOOKS)),
  });
  fc.assert(
    fc.property(fc.array(blow, { minLength: 1, maxLength: 80, size: 'max' }), (blows) => {
      const { popups, textsAt } = setUp();
      for (const { x, z, amount, look } of blows) popups.add(String(amount), INKS.physical, look, vec3(x, 1, z), 0);
      const shown = textsAt(0.3);
      expect(shown.length).toBeGreaterThan(0);
      expect(shown.length).toBeLessThanOrEqual(MAX_POPUPS);
      const overlap = (a, b) =>
        Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.size + b.size) / 2;
      expect(shown.filter((a) => shown.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a flood of small numbers never hides a wound to the hero', () => {
  const { popups, textsAt } = setUp();
  popups.add('-9', INKS.wound, LOOKS.wound, MIDDLE, 0);
  for (let i = 0; i < 200; i++) popups.add('5', INKS.physical, LOOKS.blow, MIDDLE, 1);
  expect(textsAt(0.3).map(({ text }) => text)).toContain('-9');
});

test('a reaction across a pack is named once with a count, and one far off again', () => {
  const { popups, textsAt } = setUp();
  for (const x of [3, 3.5, 4, -6]) popups.say('Swirl', INKS.physical, LOOKS.reaction, vec3(x, 1, 3), 0);
  expect(textsAt(0.3).map(({ text }) => text)).toEqual(['Swirl', '×3', 'Swirl']);
});

test('of many different reactions at once, the latest few are named', () => {
  const { popups, textsAt } = setUp();
  for (const [x, name] of [...'ABCDEFG'].entries())
    popups.say(name, INKS.physical, LOOKS.reaction, vec3(x - 3, 1, 3), 0);
  expect(textsAt(0.3).map(({ text }) => text)).toEqual(['E', 'F', 'G']);
});

test('blows out of sight take no room from one in sight', () => {
  const { popups, textsAt } = setUp();
  popups.add('42', INKS.physical, LOOKS.blow, MIDDLE, 0);
  for (let i = 0; i < 30; i++) popups.add('5', INKS.physical, LOOKS.blow, vec3(0, 1, -20), 1);
  expect(textsAt(0.3).map(({ text }) => text)).toEqual(['42']);
});

test('nothing shows for a blow behind the camera', () => {
  const { popups, textsAt } = setUp();
  popups.add('42', INKS.physical, LOOKS.blow, vec3(0, 4, -12), 0);
  expect(textsAt(0.3)).toEqual([]);
});

test('a number takes a seat clear of the played fighter', () => {
  const seatOf = (hero) => {
    const { popups, textsAt } = setUp();
    if (hero) popups.keepClearOf(hero);
    popups.add('42', INKS.physical, LOOKS.blow, vec3(-0.6, 1.2, 1), 0);
    return textsAt(0.4)[0];
  };
  const hero = { position: vec3(), previousPosition: vec3(), rules: { radiusMetres: 0.35, heightMetres: 1.7 } };
  const gap = ({ x, width }) => Math.abs(x - 844 / 2) - width / 2;
  expect(gap(seatOf())).toBeLessThan(0);
  expect(gap(seatOf(hero))).toBeGreaterThan(20);
});
