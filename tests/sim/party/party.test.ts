import { describe, expect, test } from 'vitest';
import { flatDistance } from '../../../src/core/vector.ts';
import { Button } from '../../../src/sim/intent.ts';
import { listen, press, run, runUntil, spawn, startGame } from '../../support/game.ts';
import { kill, spawnAngry, startParty } from '../../support/party.ts';

describe('recruiting', () => {
  test('both wait in the arena, and with nothing to say join at the interact button', async () => {
    const game = await startGame();
    for (const companion of game.state.characters.slice(1)) {
      expect(flatDistance(companion.position, { x: 0, z: 0 })).toBeGreaterThan(30);
      game.run({ type: 'teleport', x: companion.position.x + 1.2, z: companion.position.z });
      run(game, 30);
      expect([companion.membership, companion.state]).toEqual(['waiting', 'idle']);
      press(game, Button.interact);
      expect(companion.membership).toBe('member');
    }
    expect(game.state.progress.party.recruited).toEqual(['ranger', 'mage']);
  });

  test('who is recruited and played, and their strategies, carry into another level', async () => {
    const game = await startGame();
    game.run({ type: 'recruit', kind: 'mage' });
    press(game, Button.swap);
    press(game, Button.tactics);
    game.run({ type: 'travel', level: 'arena' });
    expect(game.state.characters.map(({ kind, membership, strategy }) => [kind, membership, strategy])).toEqual([
      ['hero', 'member', 'defensive'],
      ['mage', 'member', 'playable'],
      ['ranger', 'waiting', 'idle'],
    ]);
  });

  test('refusals name their cause, and progress that names an unknown fighter is passed over', async () => {
    const game = await startGame({ progress: { party: { recruited: ['bard'], played: 'bard' } } });
    const [hero, ranger] = game.state.characters;
    expect(game.state.heroId).toBe(hero.id);
    expect(() => game.run({ type: 'recruit', kind: 'bard' })).toThrow('There are: ranger, mage');
    expect(() => game.run({ type: 'swap', id: ranger.id })).toThrow('has not been recruited');
    game.run({ type: 'recruit', kind: 'ranger' });
    kill(game, ranger);
    expect(() => game.run({ type: 'swap', id: ranger.id })).toThrow('has fallen');
  });
});

describe('swapping', () => {
  test('goes round the party, and hands each its strategy and its strength back', async () => {
    const { game, hero, ranger, mage } = await startParty();
    game.run({ type: 'strategy', id: ranger.id, strategy: 'defensive' });
    const softened = ranger.stats.values.damage;
    const strategies = () => {
      press(game, Button.swap);
      return [hero, ranger, mage].map(({ strategy }) => strategy);
    };
    expect(strategies()).toEqual(['offensive', 'playable', 'defensive']);
    expect(ranger.stats.values).toEqual(ranger.stats.base);
    expect(strategies()).toEqual(['offensive', 'defensive', 'playable']);
    expect(strategies()).toEqual(['playable', 'defensive', 'defensive']);
    expect(ranger.stats.values.damage).toBe(softened);
  });

  test('opens the curtain of a skill, but waits for a burst', async () => {
    const { game, ranger, mage, played } = await startParty();
    press(game, Button.skill);
    press(game, Button.swap);
    expect([played(), game.state.curtain]).toEqual([ranger, 'open']);
    game.run({ type: 'energy', amount: 100 });
    press(game, Button.burst);
    press(game, Button.swap);
    expect(runUntil(game, () => played() === mage)).toBeGreaterThan(60);
    expect(game.state.curtain).toBe('open');
  });

  test('keeps the lock, and gives back the element that the player had chosen', async () => {
    const { game, hero, ranger } = await startParty();
    const foe = spawnAngry(game, 'cactus', 0, 4);
    foe.health.ward = 'undying';
    run(game, 1, { lockId: foe.id, element: 'fire' });
    press(game, Button.swap);
    expect([ranger.targetId, ranger.lockedOn]).toEqual([foe.id, true]);
    runUntil(game, () => hero.element !== 'fire');
    game.run({ type: 'swap', id: hero.id });
    expect(hero.element).toBe('fire');
  });

  test('gives no fresh breath', async () => {
    const { game, hero, ranger } = await startParty();
    run(game, 120, { moveZ: 1, held: Button.blink });
    const { stamina } = hero;
    press(game, Button.swap);
    expect(ranger.stamina).toBeCloseTo(stamina, 0);
    expect(stamina).toBeLessThan(90);
  });

  test.each(['ranger', 'mage'])('the %s, played, has a combo, a charged attack and three skills', async (kind) => {
    const { game, hero, played } = await startParty({ recruited: [kind], played: kind });
    game.run({ type: 'strategy', id: hero.id, strategy: 'idle' });
    spawn(game, 'dummy', 0, 6);
    const moves = listen(game, 'moveActive');
    const hits = listen(game, 'damaged');
    runUntil(game, () => moves.length === 4, { pressed: Button.attack });
    run(game, 120);
    run(game, 120, { pressed: Button.attack, held: Button.attack });
    expect(hits.length).toBeGreaterThanOrEqual(6);
    for (let i = 0; i < 3; i++) {
      press(game, Button.skill);
      run(game, 60);
      press(game, Button.nextElement);
    }
    expect(new Set(moves.map(({ move }) => move.clip))).toEqual(
      new Set(['attack1', 'attack2', 'attack3', 'attack4', 'charged', 'skill1', 'skill2', 'skill3']),
    );
    expect(played().ownSlot).toBe(0);
  });
});

describe('falling', () => {
  test('control passes on, and the fallen gets up only after the battle', async () => {
    const { game, hero, ranger, played } = await startParty();
    const cactus = spawnAngry(game, 'cactus', 0, 4);
    cactus.health.ward = 'undying';
    kill(game, hero);
    expect(runUntil(game, () => played() === ranger)).toBeLessThan(60);
    game.run({ type: 'invulnerable', on: true });
    run(game, 500);
    expect(hero.state).toBe('dead');
    cactus.health.ward = 'none';
    kill(game, cactus);
    runUntil(game, () => hero.state !== 'dead', {}, 400);
    expect([hero.health.hp, hero.strategy]).toEqual([350, 'offensive']);
  });

  test('a fallen party wakes together, whole', async () => {
    const { game, hero, ranger, mage } = await startParty();
    const [fell, woke] = [listen(game, 'partyFell'), listen(game, 'partyWoke')];
    game.run({ type: 'teleport', x: 20, z: 0 });
    for (const member of [hero, ranger, mage]) kill(game, member);
    runUntil(game, () => woke.length > 0);
    expect(fell).toHaveLength(1);
    for (const { position, health, stats, state } of [hero, ranger, mage]) {
      expect(flatDistance(position, { x: 0, z: 0 })).toBeLessThan(4);
      expect([state, health.hp]).toEqual(['idle', stats.values.maxHp]);
    }
  });
});
