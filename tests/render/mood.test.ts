import { expect, test } from 'vitest';
import { createLighting } from '../../src/render/lighting.ts';
import { updateMood } from '../../src/render/mood.ts';

const position = { x: 0, y: 0, z: 0 };
const hero = { id: 1, position, previousPosition: position, battleTicksLeft: 0 };

function dimmingAfter(...spells) {
  const lighting = createLighting();
  const mood = { vignette: 0, battle: 0 };
  for (const [curtain, seconds, frames] of spells) {
    const frame = { alpha: 1, seconds: 0, deltaSeconds: seconds / frames };
    for (let i = 0; i < frames; i++) updateMood(mood, lighting, { heroId: 1, characters: [hero], curtain }, frame);
  }
  return lighting.uCurtain.value;
}

test('the curtain is as far closed after one long frame as after many short ones', () => {
  expect(dimmingAfter(['closed', 0.1, 1])).toBeGreaterThan(0.5);
  expect(dimmingAfter(['closed', 0.1, 1])).toBeCloseTo(dimmingAfter(['closed', 0.1, 12]), 9);
});

test('a burst is darker than a skill, and the light comes back from it too', () => {
  expect(dimmingAfter(['black', 0.3, 1])).toBeGreaterThan(1.9);
  expect(dimmingAfter(['black', 1, 1], ['open', 1.5, 1])).toBeLessThan(0.001);
});

test('a vignette dims only faintly, and the light comes back afterwards', () => {
  expect(dimmingAfter(['vignette', 1, 1])).toBeLessThan(0.2);
  expect(dimmingAfter(['closed', 1, 1], ['open', 1.5, 1])).toBeLessThan(0.001);
});
