import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { Button } from '../../../src/sim/intent.ts';
import { addSpecies, listen, press, run, runUntil, spawn, startArena, structure } from '../../support/game.ts';

const clipsOf = (events) => events.map(({ move }) => move.clip);

function mash(game, ticks) {
  for (let i = 0; i < ticks; i += 6) {
    press(game, Button.attack);
    run(game, 5);
  }
}

function cast(game, element) {
  run(game, 1, { element });
  press(game, Button.skill);
  run(game, 70);
}

/** Steps until a monster's blow is `ticks` from landing. */
function awaitBlow(game, monster, ticks, wish = {}) {
  const { action } = monster;
  runUntil(
    game,
    () => action.move?.strike && action.stage === 'windUp' && action.move.windUpTicks - action.frame <= ticks,
    wish,
  );
}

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

  test('quick presses keep cycling the element; after a pause the button cools', async () => {
    const { game, hero } = await startArena();
    const tap = (wait) => {
      press(game, Button.nextElement);
      run(game, wait);
      return hero.element;
    };
    expect([tap(8), tap(8), tap(30), tap(20), tap(8), tap(8)]).toEqual([
      'fire',
      'grass',
      'lightning',
      'lightning',
      'wind',
      'water',
    ]);
  });
});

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
