import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { Button } from '../../../src/sim/intent.ts';
import { cast } from '../../support/fighting.ts';
import { listen, press, run, runUntil, spawn, startArena } from '../../support/game.ts';

describe('skills', () => {
  test.each(ELEMENTS)('%s deals its element and enchants the blade for 6 s', async (element) => {
    const { game, hero } = await startArena();
    const dummy = spawn(game, 'dummy', 0, 2.5);
    const hits = listen(game, 'damaged');
    const released = listen(game, 'moveActive');
    cast(game, element);
    expect(hits.map((hit) => hit.element)).toContain(element);
    if (element !== 'wind') expect(dummy.elements.auras[element]).toBeGreaterThan(1.4);
    run(game, 1, { element: element === 'fire' ? 'water' : 'fire' });
    hits.length = 0;
    press(game, Button.attack, { moveZ: dummy.position.z > hero.position.z ? 1 : -1 });
    run(game, 20);
    expect(hits.map((hit) => hit.element)).toContain(element);
    runUntil(game, () => hero.enchant === null);
    expect(game.state.tick - released[0].tick).toBe(361);
  });

  test('each cools for 6 s on its own, or 1 s with no enemy near', async () => {
    const { game, hero } = await startArena();
    cast(game, 'water');
    expect(hero.skillCooldowns.water.totalTicks).toBe(60);
    spawn(game, 'dummy', 0, 5);
    run(game, 10);
    const casts = listen(game, 'skill');
    for (const element of ['water', 'water', 'fire']) cast(game, element);
    expect(casts.map(({ element }) => element)).toEqual(['water', 'fire']);
    expect(hero.skillCooldowns.water.totalTicks).toBe(360);
  });

  test('the curtain closes at most once in 8 s, and opens however the skill ends', async () => {
    const { game, hero } = await startArena();
    press(game, Button.skill);
    expect(game.state.curtain).toBe('closed');
    press(game, Button.jump);
    expect([game.state.curtain, hero.skillCooldowns.water.ticksLeft]).toEqual(['open', 0]);
    run(game, 60);
    press(game, Button.skill);
    expect(game.state.curtain).toBe('vignette');
    run(game, 420);
    press(game, Button.skill);
    expect(game.state.curtain).toBe('closed');
    game.run({ type: 'hit', id: hero.id, damage: 1e6 });
    expect([hero.state, game.state.curtain]).toEqual(['dead', 'open']);
  });

  test('holding the button aims', async () => {
    const { game } = await startArena();
    run(game, 50, { pressed: Button.skill, held: Button.skill, viewYaw: Math.PI / 2 });
    expect(game.state.projectiles).toEqual([]);
    run(game, 3, { viewYaw: Math.PI / 2 });
    expect(game.state.projectiles[0].velocity.x).toBeCloseTo(12, 1);
  });

  test('lightning chains, and wind gathers', async () => {
    const { game, hero } = await startArena();
    const far = [spawn(game, 'cactus', 0, 3), spawn(game, 'cactus', 4, 5), spawn(game, 'cactus', -4, 7)];
    cast(game, 'lightning');
    expect(far.slice(0, 2).map(({ elements }) => elements.auras.lightning > 0)).toEqual([true, true]);
    game.run({ type: 'teleport', x: -20, z: 0 });
    hero.yaw = 0;
    const pair = [
      spawn(game, 'mushroom', -23.5, 3.5),
      spawn(game, 'mushroom', -16.5, 3.5),
      spawn(game, 'dummy', -20, 1.2),
    ];
    cast(game, 'wind');
    expect(Math.abs(pair[0].position.x - pair[1].position.x)).toBeLessThan(3);
  });

  test('quick presses keep cycling the element; one during the cooldown waits for it', async () => {
    const { game, hero } = await startArena();
    const tap = (wait) => {
      press(game, Button.nextElement);
      run(game, wait);
      return hero.element;
    };
    expect([tap(8), tap(8), tap(30), tap(8)]).toEqual(['fire', 'grass', 'lightning', 'lightning']);
    run(game, 10);
    expect(hero.element).toBe('wind');
  });

  test('a skill pressed while a switch waits is of the new element', async () => {
    const { game } = await startArena();
    const casts = listen(game, 'skill');
    press(game, Button.nextElement);
    run(game, 25);
    press(game, Button.nextElement);
    press(game, Button.skill);
    expect(casts.map(({ element }) => element)).toEqual(['grass']);
  });
});
