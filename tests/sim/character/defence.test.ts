import { describe, expect, test } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { awaitBlow } from '../../support/fighting.ts';
import { addSpecies, listen, press, run, runUntil, spawn, startArena } from '../../support/game.ts';

describe('defence', () => {
  async function facingCactus() {
    const { game, hero } = await startArena();
    const cactus = spawn(game, 'cactus', 0, 1.8);
    game.run({ type: 'hit', id: cactus.id, damage: 1 });
    return { game, hero, cactus };
  }

  test('a heavy blow stuns, and leaves half a second of invulnerable time', async () => {
    const { game, hero } = await facingCactus();
    const hits = listen(game, 'damaged');
    const recovered = listen(game, 'vulnerableAgain');
    runUntil(game, () => hits.length > 0);
    expect([hero.state, hero.battleTicksLeft > 0]).toEqual(['stunned', true]);
    expect(hits[0].amount).toBeCloseTo(80 * (100 / 110));
    run(game, 40);
    expect(recovered[0].tick - hits[0].tick).toBe(30);
  });

  test('a raised shield blocks at the cost of stamina, and breaks with none left', async () => {
    const { game, hero } = await facingCactus();
    const blocks = listen(game, 'blocked');
    runUntil(game, () => blocks.length > 0, { held: Button.guard });
    expect([hero.health.hp, hero.stamina, hero.state]).toEqual([1000, 82, 'guard']);
    while (blocks.length < 2) {
      hero.stamina = 10;
      run(game, 1, { held: Button.guard });
    }
    expect(hero.state).toBe('stunned');
  });

  test('a raised shield turns to the blow that is coming, and gives no rest', async () => {
    const { game, hero, cactus } = await facingCactus();
    addSpecies(game, 'bystander', 'cactus', { attacks: [], speeds: { patrol: 0, chase: 0 } });
    const bystander = spawn(game, 'bystander', 1.1, 0);
    run(game, 1, { pressed: Button.attack, moveX: 1 });
    expect(hero.targetId).toBe(bystander.id);
    const blocks = listen(game, 'blocked');
    runUntil(game, () => blocks.length === 3, { held: Button.guard });
    expect([hero.health.hp, hero.targetId, hero.stamina]).toEqual([1000, cactus.id, 46]);
  });

  test('wounds mend faster out of battle', async () => {
    const { game, hero } = await startArena();
    game.run({ type: 'hit', id: hero.id, damage: 550 });
    run(game, 180);
    expect(hero.health.hp).toBeCloseTo(506);
    run(game, 32 * 60);
    expect(hero.health.hp).toBe(1000);
  });

  test('a shield does not cover the back', async () => {
    const { game, hero, cactus } = await facingCactus();
    const ahead = spawn(game, 'dummy', 0, -3);
    run(game, 1, { lockId: ahead.id });
    awaitBlow(game, cactus, 1, { held: Button.guard });
    run(game, 8, { held: Button.guard });
    expect(hero.health.hp).toBeLessThan(1000);
  });

  test.each([
    [5, 'stunned'],
    [15, 'attack'],
  ])('a guard pressed %d ticks before the blow leaves the attacker in %s', async (early, state) => {
    const { game, hero, cactus } = await facingCactus();
    awaitBlow(game, cactus, early);
    run(game, 25, { pressed: Button.guard, held: Button.guard });
    expect([cactus.state, hero.health.hp]).toEqual([state, 1000]);
  });

  test('mashing the guard button does not keep the parry open', async () => {
    const { game, hero } = await startArena();
    let open = 0;
    for (let i = 0; i < 360; i++) {
      press(game, Button.guard);
      if (hero.control.parryTicksLeft > 0) open += 1;
    }
    expect(open).toBe(90);
  });

  test.each([
    [{ moveZ: -1, pullBackGuards: true }, 'guard'],
    [{ moveZ: -1, pullBackGuards: false }, 'run'],
    [{ moveX: 0.7, moveZ: -0.7, pullBackGuards: true }, 'run'],
    [{ moveZ: -1, pullBackGuards: true, held: Button.blink }, 'sprint'],
  ])('in battle, %o means %s', async (wish, state) => {
    const { game, hero } = await facingCactus();
    press(game, Button.attack);
    runUntil(game, () => hero.state === 'idle');
    run(game, 3, wish);
    expect(hero.state).toBe(state);
  });

  test.each([
    [2, { moveZ: 1, moveX: 0.2 }, true],
    [8, {}, true],
    [20, {}, false],
  ])('a blink %d ticks before a blow, with %o, slows the enemy: %s', async (early, wish, slows) => {
    const { game, hero, cactus } = await facingCactus();
    awaitBlow(game, cactus, early);
    press(game, Button.blink, wish);
    run(game, early + 8);
    expect([hero.health.hp, cactus.slowTicksLeft > 45]).toEqual([1000, slows]);
  });

  test('the fallen hero wakes at the start, whole, with all she owned', async () => {
    const { game, hero } = await startArena();
    game.state.progress.coins = 7;
    game.run({ type: 'teleport', x: 10, z: 10 });
    game.run({ type: 'hit', id: hero.id, element: 'fire', damage: 1e6 });
    run(game, 100, { moveX: 1, pressed: 255 });
    expect([hero.state, hero.health.hp, Math.round(hero.position.x)]).toEqual(['dead', 0, 10]);
    run(game, 81);
    expect([hero.state, hero.health.hp, hero.elements.auras.fire, game.state.progress.coins]).toEqual([
      'idle',
      1000,
      0,
      7,
    ]);
    expect(Math.hypot(hero.position.x, hero.position.z)).toBeLessThan(0.01);
  });
});

test('the Idle strategy stands whatever the player does, until Playable is given back', async () => {
  const { game, hero } = await startArena();
  game.run({ type: 'strategy', id: hero.id, strategy: 'idle' });
  run(game, 30, { moveZ: 1, pressed: Button.jump });
  expect(hero.position.z).toBeCloseTo(0);
  game.run({ type: 'strategy', id: hero.id, strategy: 'playable' });
  run(game, 30, { moveZ: 1 });
  expect(hero.position.z).toBeGreaterThan(2);
});
