import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { Button } from '../../../src/sim/intent.ts';
import { cast, clipsOf, mash } from '../../support/fighting.ts';
import { listen, press, run, runUntil, spawn, startArena, structure } from '../../support/game.ts';

describe('the combo', () => {
  test('is four strikes that loop, each hitting once and only in its active frames', async () => {
    const { game, hero } = await startArena();
    spawn(game, 'dummy', 0, 2);
    const moves = listen(game, 'moveStarted');
    const stages = [];
    game.events.on('damaged', () => stages.push([hero.comboStep, hero.action.stage]));
    while (moves.length < 6) mash(game, 6);
    run(game, 60);
    expect(clipsOf(moves).slice(0, 5)).toEqual(['attack1', 'attack2', 'attack3', 'attack4', 'attack1']);
    expect(stages.slice(0, 5)).toEqual([1, 2, 3, 4, 1].map((step) => [step, 'active']));
    expect(stages).toHaveLength(moves.length);
  });

  test('one press makes one strike, and the stance ends 4 s later', async () => {
    const { game, hero } = await startArena();
    press(game, Button.attack);
    expect([hero.state, hero.comboStep]).toEqual(['attack', 1]);
    runUntil(game, () => hero.state !== 'attack');
    expect([hero.state, hero.comboStep]).toEqual(['idle', 0]);
    expect(runUntil(game, () => hero.battleTicksLeft === 0)).toBe(240);
  });

  test('keeps a mushroom within reach to the last strike', async () => {
    const { game } = await startArena();
    game.run({ type: 'invulnerable', on: true });
    spawn(game, 'mushroom', 0, 3.5);
    const hits = listen(game, 'damaged');
    mash(game, 102);
    expect(hits).toHaveLength(4);
  });

  test.each([
    ['jump', Button.jump],
    ['blink', Button.blink],
    ['skill', Button.skill],
    ['guard', Button.guard],
  ])('%s breaks into any frame of it and leaves nothing live', async (state, button) => {
    const { game, hero } = await startArena();
    for (let frame = 0; frame < 28; frame += 3) {
      press(game, Button.attack);
      run(game, frame);
      press(game, button);
      expect([hero.state, hero.comboStep]).toEqual([state, 0]);
      expect(hero.action.move?.clip).toBe(state === 'skill' ? 'skillWater' : undefined);
      run(game, 160);
      expect([hero.state, hero.action.stage, game.state.curtain]).toEqual(['idle', 'none', 'open']);
      game.run({ type: 'teleport', x: 0, z: 0 });
    }
  });

  test('does not reach through a wall', async () => {
    const { game } = await startArena();
    const { x, z } = structure(game, 'thin-wall');
    game.run({ type: 'teleport', x: x + 0.7, z });
    spawn(game, 'dummy', x - 1, z);
    const hits = listen(game, 'damaged');
    run(game, 20, { moveX: -1 });
    mash(game, 120);
    for (const element of ELEMENTS) cast(game, element);
    expect(hits).toEqual([]);
  });

  test('holding makes one charged attack, and a press in the air a plunge', async () => {
    const { game } = await startArena();
    const moves = listen(game, 'moveStarted');
    run(game, 200, { pressed: Button.attack, held: Button.attack });
    press(game, Button.jump);
    run(game, 15);
    press(game, Button.attack);
    run(game, 90);
    expect(clipsOf(moves)).toEqual(['attack1', 'charged', 'plungeLand']);
  });
});

describe('locking on', () => {
  test('an attack turns to the enemy that the stick points at', async () => {
    const { game, hero } = await startArena();
    const ahead = spawn(game, 'dummy', 0, 2);
    const aside = spawn(game, 'dummy', -3, 0);
    const hits = listen(game, 'damaged');
    press(game, Button.attack, { moveX: -1 });
    run(game, 40);
    expect([hero.targetId, hits[0].target]).toEqual([aside.id, aside.id]);
    run(game, 1, { lockId: ahead.id });
    press(game, Button.attack, { moveX: -1 });
    expect([hero.targetId, hero.lockedOn]).toEqual([ahead.id, true]);
  });

  test('a far enemy must be in view, and with none the button recentres', async () => {
    const { game, hero } = await startArena();
    const behind = spawn(game, 'dummy', 0, -9);
    const recentres = listen(game, 'recentre');
    press(game, Button.lock);
    expect([hero.targetId, recentres.length]).toEqual([0, 1]);
    press(game, Button.lock, { viewYaw: Math.PI });
    expect(hero.targetId).toBe(behind.id);
  });

  test('close to the target the hero steps sideways, facing it', async () => {
    const { game, hero } = await startArena();
    const dummy = spawn(game, 'dummy', 0, 2);
    press(game, Button.attack);
    run(game, 40);
    run(game, 25, { moveX: 1 });
    expect(hero.strafing).toBe(true);
    expect(hero.yaw).toBeCloseTo(
      Math.atan2(dummy.position.x - hero.position.x, dummy.position.z - hero.position.z),
      0.7,
    );
    expect(hero.velocity.x).toBeCloseTo(3.2);
  });
});
