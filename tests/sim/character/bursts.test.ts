import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { Button } from '../../../src/sim/intent.ts';
import { cast, mash } from '../../support/fighting.ts';
import { listen, press, run, runUntil, spawn, startArena } from '../../support/game.ts';
import { kill, spawnAngry, startParty } from '../../support/party.ts';

const fill = (game) => game.run({ type: 'energy', amount: 100 });
const total = (hits) => hits.reduce((sum, { amount }) => sum + amount, 0);

describe('energy', () => {
  test('comes from hits, once for a blow however many it strikes, and faster from reactions', async () => {
    const { game, hero } = await startArena();
    for (const x of [-0.8, 0, 0.8]) spawn(game, 'dummy', x, 1.8);
    press(game, Button.attack);
    run(game, 60);
    expect(hero.energy).toBe(1.5);
    cast(game, 'water');
    const before = hero.energy;
    cast(game, 'fire');
    expect(hero.energy - before).toBeGreaterThan(5);
  });

  test('is announced once when full, and a press before then does nothing', async () => {
    const { game, hero } = await startArena();
    const ready = listen(game, 'burstReady');
    spawn(game, 'dummy', 0, 1.8);
    game.run({ type: 'energy', amount: 99 });
    press(game, Button.burst);
    expect(hero.state).toBe('idle');
    mash(game, 120);
    expect([hero.energy, ready.length]).toEqual([100, 1]);
  });
});

describe('a burst', () => {
  test.each(ELEMENTS)('of %s is worth four skills, and does not pay for the next', async (element) => {
    const { game, hero } = await startArena();
    const hits = listen(game, 'damaged');
    spawn(game, 'dummy', 0, 3);
    fill(game);
    press(game, Button.burst, { element });
    expect([hero.state, game.state.curtain, hero.energy]).toEqual(['burst', 'black', 0]);
    run(game, 750);
    expect([hero.state, game.state.curtain, game.state.zones.length]).toEqual(['idle', 'open', 0]);
    expect(new Set(hits.map((hit) => hit.element))).toEqual(new Set([element]));
    expect(total(hits)).toBeGreaterThan(4 * 2.5 * hero.stats.values.damage);
    expect(hero.energy).toBeLessThan(25);
  });

  test.each(['ranger', 'mage'])('of the %s hits as hard', async (played) => {
    const party = await startParty({ recruited: [played], played });
    const { game } = party;
    game.run({ type: 'strategy', id: party.hero.id, strategy: 'idle' });
    const hits = listen(game, 'damaged');
    spawn(game, 'dummy', 0, 6);
    fill(game);
    press(game, Button.burst);
    run(game, 750);
    expect(total(hits)).toBeGreaterThan(200);
  });

  test('cannot be hurt or cut short, and then gives way to a press that waited', async () => {
    const { game, hero } = await startArena();
    spawnAngry(game, 'cactus', 0, 1.8);
    fill(game);
    press(game, Button.burst, { element: 'wind' });
    for (const button of [Button.jump, Button.blink, Button.guard, Button.skill]) {
      press(game, button);
      run(game, 15);
      expect([hero.state, hero.health.invulnerableTicksLeft > 0]).toEqual(['burst', true]);
    }
    runUntil(game, () => hero.state !== 'burst');
    expect([hero.state, hero.health.hp]).toEqual(['skill', 1000]);
  });

  test('pressed in a jump, comes on landing', async () => {
    const { game, hero } = await startArena();
    fill(game);
    press(game, Button.jump);
    press(game, Button.burst);
    runUntil(game, () => hero.grounded);
    run(game, 1);
    expect(hero.state).toBe('burst');
  });

  test.each([
    ['death', (game, hero) => kill(game, hero)],
    ['a teleport', (game) => game.run({ type: 'teleport', x: 5, z: 5 })],
  ])('ended by %s opens the curtain', async (_, end) => {
    const { game, hero } = await startArena();
    fill(game);
    press(game, Button.burst);
    run(game, 20);
    end(game, hero);
    expect([game.state.curtain, hero.action.move]).toEqual(['open', null]);
  });
});
