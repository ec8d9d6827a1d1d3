import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { createElementalState, resetElementalState } from '../../../src/sim/elements/state.ts';
import { runUntil } from '../../support/game.ts';
import { openRange } from './range.ts';

const DUMMIES = 4;
/** The strongest aura that these hits can spread, fading at the weakest one's rate, is gone by then. */
const CALM_TICKS = 160 * 60;

const barrages = fc.array(
  fc.record({
    target: fc.nat(DUMMIES - 1),
    element: fc.constantFrom(...ELEMENTS),
    gauge: fc.constantFrom(0, 0.3, 1, 2, 4),
    cooldownTag: fc.constantFrom(undefined, undefined, 'blade', 'overloaded'),
    waitTicks: fc.oneof(fc.constant(0), fc.nat(20)),
  }),
  { minLength: 10, maxLength: 60 },
);

async function play(barrage, check = () => {}) {
  const range = await openRange();
  const dummies = Array.from({ length: DUMMIES }, (_, index) => range.spawn(index * 1.2));
  for (const { target, element, gauge, cooldownTag, waitTicks } of barrage) {
    range.hit(dummies[target], element, gauge, { cooldownTag });
    check(range, dummies);
    range.step(waitTicks);
    check(range, dummies);
  }
  return { range, dummies };
}

test('only auras that can coexist ever do', async () => {
  const check = (range, dummies) => {
    expect(range.game.state.elements.cores.length).toBeLessThanOrEqual(5);
    for (const { elements } of dummies) {
      const { water, fire, grass, lightning, quicken, burning, fuel } = elements.auras;
      expect(Math.min(water, fire, grass, lightning, quicken, burning, fuel)).toBeGreaterThanOrEqual(0);
      expect(water * (fire + burning + grass + quicken) + lightning * (fire + burning + grass)).toBe(0);
      expect(fuel > 0).toBe(burning > 0);
    }
  };
  await fc.assert(
    fc.asyncProperty(barrages, async (barrage) => {
      await play(barrage, check);
    }),
    { seed: 11, numRuns: 30 },
  );
});

test('every chain ends, and leaves no record behind', async () => {
  await fc.assert(
    fc.asyncProperty(barrages, async (barrage) => {
      const { range, dummies } = await play(barrage);
      const { cores, sequels } = range.game.state.elements;
      const isCalm = () => cores.length + sequels.length === 0 && dummies.every(({ elements }) => !elements.active);
      runUntil(range.game, isCalm, {}, CALM_TICKS);
      const { auras } = createElementalState();
      for (const { elements } of dummies) expect(elements).toMatchObject({ auras, tallies: [] });
    }),
    { seed: 12, numRuns: 6 },
  );
});

test('the same hits give the same state, whatever was played before', async () => {
  await fc.assert(
    fc.asyncProperty(barrages, async (barrage) => {
      const first = (await play(barrage)).range.game.hash();
      expect((await play(barrage)).range.game.hash()).toBe(first);
    }),
    { seed: 13, numRuns: 8 },
  );
});

test('a bearer that is reset equals a new one', async () => {
  await fc.assert(
    fc.asyncProperty(barrages, async (barrage) => {
      for (const { elements } of (await play(barrage)).dummies) {
        resetElementalState(elements);
        expect(elements).toEqual(createElementalState());
      }
    }),
    { seed: 14, numRuns: 8 },
  );
});
