import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import daylight from '../../../assets/data/daylight.json';
import { placeLights } from '../../../src/render/sky/orbits.ts';
import { NIGHT_INDEX, PALETTE_FLOATS, Palettes } from '../../../src/render/sky/palette.ts';

const STEP_HOURS = 0.01;
const HOURS = Array.from({ length: 24 / STEP_HOURS }, (_, step) => step * STEP_HOURS);
const palettes = new Palettes(daylight);

function paletteAt(hours, cloud = 0) {
  const palette = new Float32Array(PALETTE_FLOATS);
  palettes.mix(palette, { hours: hours % 24, cloud });
  return palette;
}

function lightsAt(hours) {
  const lights = { sun: new Vector3(), moon: new Vector3(), light: new Vector3() };
  placeLights(lights, hours % 24, 54);
  return lights;
}

test('no colour jumps at any hour, midnight included', () => {
  const jumps = HOURS.map((hours) => {
    const next = paletteAt(hours + STEP_HOURS);
    return Math.max(...paletteAt(hours).map((value, i) => Math.abs(value - next[i])));
  });
  expect(Math.max(...jumps)).toBeLessThan(0.03);
});

test('night is night under any cloud', () => {
  expect([paletteAt(9)[NIGHT_INDEX], paletteAt(0)[NIGHT_INDEX], paletteAt(0, 1)[NIGHT_INDEX]]).toEqual([0, 1, 1]);
});

test('the sun stands on the bearing of the level at nine, and the moon is up at midnight', () => {
  const { sun, light } = lightsAt(9);
  expect((Math.atan2(sun.x, sun.z) * 180) / Math.PI).toBeCloseTo(54);
  expect(light.distanceTo(sun)).toBeCloseTo(0);
  expect(lightsAt(0).sun.y).toBeLessThan(0);
  expect(lightsAt(0).moon.y).toBeGreaterThan(0.2);
});

test('light never jumps or grazes the ground, and turns fast only while it casts next to no shadow', () => {
  for (const hours of HOURS) {
    const { light } = lightsAt(hours);
    const turn = light.angleTo(lightsAt(hours + STEP_HOURS).light);
    expect(light.y).toBeGreaterThan(0.2);
    expect(turn).toBeLessThan(paletteAt(hours)[NIGHT_INDEX - 2] > 0.1 ? 0.005 : 0.1);
  }
});
