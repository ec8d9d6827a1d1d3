import { describe, expect, test } from 'vitest';
import { toTicks } from '../../../src/core/time.ts';
import { AURAS } from '../../../src/sim/elements/state.ts';
import { LEVEL_VALUE, openRange } from './range.ts';
// The expected values are the output of gcsim (github.com/genshinsim/gcsim, commit 3647a07, MIT licence),
// run at 60 steps a second with one attacker and one enemy.
import cases from './reaction-cases.json';

const BLOW = 100;
const ADDING = ['aggravate', 'spread'];

/** Plays a case's hits on a dummy, and reads the outcome from the game's events alone. */
async function play({ hits, readAt }) {
  const range = await openRange();
  const dummy = range.spawn();
  const stepTo = (seconds) => range.step(toTicks(seconds) - range.game.state.tick);
  const damage = {};
  const credit = (name, amount) => {
    damage[name] = (damage[name] ?? 0) + amount / LEVEL_VALUE;
  };
  let multiplier = 1;
  for (const { t, element, gauge, cooldownTag } of hits) {
    stepTo(t);
    const before = range.reactions().length;
    range.hit(dummy, element, gauge, { damage: BLOW, cooldownTag });
    const { amount } = range.wounds(dummy, null).at(-1);
    const adding = range
      .reactions()
      .slice(before)
      .find((name) => ADDING.includes(name));
    if (adding) credit(adding, amount - BLOW);
    multiplier = adding ? 1 : amount / BLOW;
  }
  stepTo(readAt);
  for (const { target, reaction, amount } of range.events('damaged')) {
    if (target === dummy.id && reaction) credit(reaction, amount);
  }
  const cores = range.game.state.elements.cores.length;
  return { reactions: range.reactions(), auras: dummy.elements.auras, multiplier, damage, cores };
}

describe('the reference cases', () => {
  test.each(cases)('$id', async (reference) => {
    const { reactions, auras, multiplier, damage, cores } = reference.expect;
    expect(await play(reference)).toEqual({
      reactions,
      auras: Object.fromEntries(AURAS.map((aura) => [aura, expect.closeTo(auras[aura] ?? 0, 3)])),
      multiplier: expect.closeTo(multiplier, 6),
      damage: Object.fromEntries(Object.entries(damage).map(([name, k]) => [name, expect.closeTo(k, 6)])),
      cores,
    });
  });
});
