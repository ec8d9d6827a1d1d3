import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/core/random.ts';
import { progressSchema } from '../../../src/sim/progress.ts';
import { forceWeather, updateWeather, weatherSchema } from '../../../src/sim/world/weather.ts';
import { run, startGame } from '../../support/game.ts';

const MINUTE = 3600;
const place = { x: 0, y: 0, z: 0 };

/** The weather alone, over a level that is all one biome. */
function sky(seed = 1, biome = 'meadow', dryGrass = []) {
  const level = { climate: 'changing', dryGrass, landscape: { regions: [{ biome }] } };
  const state = { tick: 0, weather: weatherSchema.parse({}), random: { weather: createRandom(seed, 'weather') } };
  return {
    weather: state.weather,
    force: (kind) => forceWeather(state, level, place, kind),
    /** Returns the minutes during which something was true. */
    pass(minutes, isTrue = () => false) {
      let ticks = 0;
      for (let i = 0; i < minutes * MINUTE; i++, state.tick++) {
        updateWeather(state, level, place);
        if (isTrue(state.weather)) ticks++;
      }
      return ticks / MINUTE;
    },
  };
}

const isRaining = ({ rain }) => rain > 0;
const forSeeds = (check) => fc.assert(fc.property(fc.integer(), check), { seed: 3, numRuns: 6 });

describe('the clock', () => {
  test('goes round in twenty minutes, five of them night', () => {
    const { weather, pass } = sky();
    expect(pass(20, ({ hours }) => hours < 5 || hours >= 19.5)).toBeCloseTo(5, 2);
    expect(weather.hours).toBeCloseTo(9, 2);
  });

  test('outlasts a level, and stands still in the arena', async () => {
    const game = await startGame({ level: 'island' });
    game.provide((await startGame()).level);
    game.run({ type: 'time', hours: 22 });
    game.run({ type: 'weather', kind: 'rain' });
    run(game, 30);
    const { hours } = game.state.weather;
    expect(hours).toBeGreaterThan(22);
    game.run({ type: 'travel', level: 'arena' });
    run(game, 30);
    expect(game.state.weather).toMatchObject({ hours: 9, cloud: 0, rain: 0 });
    game.run({ type: 'travel', level: 'island' });
    expect(game.state.weather).toMatchObject({ hours, rain: 1 });
  });

  test('takes 24 for midnight, and refuses other hours and unknown weather', async () => {
    const game = await startGame();
    game.run({ type: 'time', hours: 24 });
    expect(game.state.weather.hours).toBe(0);
    for (const hours of [-1, 24.5, Number.NaN, '9']) expect(() => game.run({ type: 'time', hours })).toThrow(/hours/);
    expect(() => game.run({ type: 'weather', kind: 'hail' })).toThrow(/"clear"\|"rain"/);
  });
});

describe('rain', () => {
  test('spares the first eight minutes, even on the peaks', () =>
    forSeeds((seed) => sky(seed, 'highland').pass(8, ({ cloud }) => cloud > 0) === 0));

  test('comes and goes, more on the peaks and never in the desert', () => {
    const [desert, meadow, peaks] = ['desert', 'meadow', 'highland'].map((biome) => sky(1, biome).pass(120, isRaining));
    expect(desert).toBe(0);
    expect(meadow).toBeGreaterThan(5);
    expect(peaks).toBeGreaterThan(meadow * 1.3);
    expect(peaks).toBeLessThan(50);
  });

  test('falls only from a closed sky', () =>
    forSeeds((seed) => sky(seed, 'highland').pass(30, ({ rain, cloud }) => rain > 0 && cloud < 0.8) === 0));

  test('can be called and sent away at once, and the ground dries after it', () => {
    const { weather, force, pass } = sky();
    force('rain');
    expect(weather).toMatchObject({ cloud: 1, rain: 1, wetness: 1 });
    expect(pass(4, ({ rain, wetness }) => rain === 0 && wetness > 0)).toBeGreaterThan(0.5);
    force('rain');
    force('clear');
    expect(weather).toMatchObject({ cloud: 0, rain: 0, wetness: 0 });
  });
});

test('the weather depends on the seed alone, and can always be saved', () =>
  forSeeds((seed) => {
    const [first, again, other] = [sky(seed), sky(seed), sky(seed + 1)];
    for (const each of [first, again, other]) each.pass(9);
    expect(again.weather).toEqual(first.weather);
    expect(other.weather).not.toEqual(first.weather);
    expect(progressSchema.parse(JSON.parse(JSON.stringify({ weather: first.weather }))).weather).toEqual(first.weather);
  }));

test('rain passes parched grass by, and falls on other dry grass', () => {
  const rains = [true, false].map((parched) => {
    const { weather, force } = sky(1, 'meadow', [{ at: [30, 0], radiusMetres: 5, parched }]);
    force('rain');
    return weather.rain;
  });
  expect(rains).toEqual([0, 1]);
});
