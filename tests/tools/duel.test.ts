import { expect, test } from 'vitest';
import { adept, bystander, masher } from '../../tools/autopilot/fighters.ts';
import { readResult } from '../../tools/bake/store.ts';
import { duel, secondsToWin } from '../../tools/duel/duel.ts';

const SEEDS = Array.from({ length: 20 }, (_, i) => i + 1);
const fight = (opponent, duellist, seed) => duel(readResult().manifest, opponent, duellist, seed);

test.each(['camp', 'golem', 'wyrm'])(
  'elements and blinks beat the %s at least twice as fast as attack alone, on every seed',
  { timeout: 180_000 },
  async (opponent) => {
    for (const seed of SEEDS) {
      const [skilled, mashing] = [await fight(opponent, adept, seed), await fight(opponent, masher, seed)];
      expect(skilled.won, `seed ${seed}`).toBe(true);
      expect(skilled.seconds * 2, `seed ${seed}`).toBeLessThanOrEqual(secondsToWin(mashing));
      if (opponent === 'wyrm') expect(mashing.won, `seed ${seed}`).toBe(false);
    }
  },
);

test.each(['golem', 'wyrm'])('auto-battle alone hurts the %s and does not beat it', async (opponent) => {
  for (const seed of SEEDS.slice(0, 3)) {
    const { won, doneShare } = await fight(opponent, bystander, seed);
    expect(doneShare).toBeGreaterThan(0);
    expect(won).toBe(false);
  }
});
