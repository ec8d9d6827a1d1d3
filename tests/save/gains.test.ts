import { expect, test } from 'vitest';
import { gainsOf } from '../../src/save/gains.ts';
import { progressSchema } from '../../src/sim/progress.ts';

function isGain(change) {
  const progress = progressSchema.parse({
    bag: { energy: 1 },
    regrowing: [{ key: 'island/herb', ticksLeft: 60 }],
    items: { meals: [{ item: 'apple', ticksLeft: 60 }] },
    descent: { run: { seed: 1, fighters: { hero: { hpShare: 1, energy: 0 } } } },
  });
  const before = gainsOf(progress);
  change(progress);
  return gainsOf(progress) !== before;
}

test.each([
  ['the clock', (progress) => progress.playedTicks++],
  ['the weather', ({ weather }) => weather.hours++],
  ['a wound', ({ whereabouts }) => Object.assign(whereabouts.hp, { hero: 5 })],
  ['a herb growing', ({ regrowing }) => regrowing[0].ticksLeft--],
  ['a meal wearing off', ({ items }) => items.meals[0].ticksLeft--],
  ["a run's clock", ({ descent }) => descent.run.ticks++],
  ["a run's energy", ({ descent }) => descent.run.fighters.hero.energy++],
])('%s is no gain', (_, change) => expect(isGain(change)).toBe(false));

test.each([
  ['a herb gathered', ({ regrowing }) => regrowing.push({ key: 'island/other', ticksLeft: 60 })],
  ['a meal eaten', ({ items }) => items.meals.push({ item: 'loaf', ticksLeft: 60 })],
  ['an ember', ({ descent }) => descent.run.embers++],
  ['an item that is named like a timer', ({ bag }) => bag.energy++],
])('%s is a gain', (_, change) => expect(isGain(change)).toBe(true));
