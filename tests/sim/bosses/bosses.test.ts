import { describe, expect, it } from 'vitest';
import { speciesSchema } from '../../../src/content/species.ts';
import { fightOf, phaseOf } from '../../../src/sim/bosses/state.ts';
import { Button } from '../../../src/sim/intent.ts';
import { updraftAt } from '../../../src/sim/props/updrafts.ts';
import { listen, press, run, runUntil, spawn, startArena, structure } from '../../support/game.ts';
import { towards } from '../../support/party.ts';
import { breakWard, enterPhase, hazardsOf, startFight } from './support.ts';

/** Stands the hero so far round from a boss's front, and facing it. */
function standBy({ game, hero, boss }, radians, metres) {
  const yaw = boss.yaw + radians;
  const { x, z } = boss.position;
  game.run({ type: 'teleport', x: x + Math.sin(yaw) * metres, z: z + Math.cos(yaw) * metres });
  hero.yaw = yaw - Math.PI;
}

function strikeFrom(bout, radians) {
  const { game, hero, boss } = bout;
  standBy(bout, radians, boss.rules.radiusMetres + 1);
  run(game, 3);
  hero.stats.values.criticalRate = 0;
  const wounds = listen(game, 'damaged');
  press(game, Button.attack);
  runUntil(game, () => wounds.length > 0, {}, 60);
  return wounds[0];
}

describe('a boss', () => {
  it('sleeps until the hero comes near, and attacks only after its entrance', async () => {
    const { game } = await startArena();
    const boss = spawn(game, 'golem', 0, 20);
    const entrances = listen(game, 'bossEntered');
    run(game, 120);
    expect([boss.animation.clip, entrances.length]).toEqual(['dormant', 0]);
    game.run({ type: 'teleport', x: 0, z: 16 });
    const ticks = runUntil(game, () => boss.state === 'attack');
    expect(entrances).toMatchObject([{ actor: boss.id, kind: 'golem' }]);
    expect(ticks).toBeGreaterThanOrEqual(boss.rules.boss.entrance.ticks);
  });

  it('is woken by a blow from inside its arena, and takes nothing from outside', async () => {
    const { game } = await startArena();
    const boss = spawn(game, 'golem', 0, 20);
    const fight = fightOf(game.state, boss.id);
    const strikeFromZ = (z) => {
      game.run({ type: 'teleport', x: 0, z });
      run(game, 1);
      game.run({ type: 'hit', id: boss.id, damage: 100 });
      run(game, 1);
      return [fight.stage, boss.health.hp < boss.stats.values.maxHp];
    };
    expect(strikeFromZ(-20)).toEqual(['dormant', false]);
    expect(strikeFromZ(0)).toEqual(['entrance', true]);
  });

  it.each(['golem', 'wyrm'])('%s uses the attacks of each phase, and no others', async (kind) => {
    const bout = await startFight(kind);
    const { game, boss, fight } = bout;
    for (const [phase, { attacks }] of fight.rules.phases.entries()) {
      if (phase > 0) enterPhase(bout, phase);
      fight.flightTicksLeft = 100_000;
      const used = boss.rules.attacks.filter(({ rangeMetres, arc }, index) => {
        runUntil(game, () => fight.stage === 'fighting' && boss.state === 'chase');
        const isBehind = arc?.directionDegrees === 180;
        boss.yaw = Math.atan2(-boss.position.x, -boss.position.z) + (isBehind ? Math.PI : 0);
        standBy(bout, isBehind ? Math.PI : 0, rangeMetres[0] + 3);
        boss.attackReadyTicks.fill(Infinity)[index] = 0;
        boss.waitTicksLeft = 0;
        run(game, 2);
        return boss.state === 'attack';
      });
      expect(used.map(({ name }) => name).sort()).toEqual([...attacks].sort());
    }
  });

  it('never staggers or gives ground under plain blows from the front', async () => {
    const { game, boss, fight } = await startFight('golem');
    runUntil(game, () => boss.position.z < 5);
    const states = new Set();
    for (let tap = 0; tap < 150; tap++) {
      press(game, Button.attack);
      run(game, 7);
      states.add(boss.state);
    }
    expect(boss.health.hp).toBeLessThan(boss.stats.values.maxHp);
    expect([[...states].sort(), fight.stagger]).toEqual([['attack', 'chase'], 0]);
  });

  it('is hurt more, and strained, at its weak point', async () => {
    const front = strikeFrom(await startFight('golem'), 0);
    const bout = await startFight('golem');
    const back = strikeFrom(bout, Math.PI);
    expect(back.amount).toBeCloseTo(front.amount * bout.boss.rules.weakArc.damageScale);
    expect(bout.fight.stagger).toBeGreaterThan(0);
  });

  it('flinches from a parry, and falls to several', async () => {
    const { game, boss, fight } = await startFight('golem');
    const falls = listen(game, 'bossStaggered');
    const parries = listen(game, 'parried');
    let afterFirst = null;
    while (falls.length === 0 && game.state.tick < 6000) {
      runUntil(game, () => boss.action.move?.strike && boss.action.move.windUpTicks - boss.action.frame === 4);
      press(game, Button.guard);
      run(game, 12, { held: Button.guard });
      if (parries.length === 1) afterFirst ??= [boss.state, fight.stage];
    }
    expect(afterFirst).toEqual(['hit', 'fighting']);
    expect(falls).toMatchObject([{ cause: 'parry' }]);
    expect(parries.length).toBeGreaterThan(1);
  });

  it('falls to reactions, is hurt more while down, and gets up', async () => {
    const { game, boss, fight } = await startFight('golem');
    const wounds = listen(game, 'damaged');
    game.run({ type: 'hit', id: boss.id, damage: 10 });
    runUntil(game, () => {
      for (const element of ['fire', 'water']) game.run({ type: 'hit', id: boss.id, element });
      return fight.stage === 'staggered';
    });
    game.run({ type: 'hit', id: boss.id, damage: 10 });
    expect(wounds.at(-1).amount).toBeCloseTo(wounds[0].amount * fight.rules.stagger.damageScale);
    expect(runUntil(game, () => boss.state !== 'stunned')).toBe(fight.rules.stagger.ticks);
    expect([fight.stagger, boss.health.damageShare]).toEqual([0, 1]);
  });

  it('mends while the hero stays where it cannot walk, and still throws at her', async () => {
    const { game, hero } = await startArena();
    const { x, z } = structure(game, 'refuge');
    game.run({ type: 'teleport', x, z });
    const boss = spawn(game, 'golem', x - 6, z + 6);
    game.run({ type: 'hit', id: boss.id, damage: 1000 });
    runUntil(game, () => hero.health.hp < hero.stats.values.maxHp);
    game.run({ type: 'invulnerable', on: true });
    game.run({ type: 'teleport', x, z });
    run(game, 600);
    expect(boss.health.hp).toBe(boss.stats.values.maxHp);
  });

  it('takes its hazards with it when it dies, and is remembered', async () => {
    const { game, boss } = await startFight('golem');
    const defeats = listen(game, 'bossDefeated');
    runUntil(game, () => hazardsOf(game, boss).length > 0);
    game.run({ type: 'hit', id: boss.id, damage: 1e5 });
    run(game, 1);
    expect(hazardsOf(game, boss)).toEqual([]);
    run(game, boss.rules.corpseTicks + 20);
    expect(game.state.bosses.fights).toEqual([]);
    game.run({ type: 'travel', level: 'arena' });
    game.run({ type: 'hit', id: spawn(game, 'golem', 0, 8).id, damage: 1e5 });
    expect(defeats.map(({ first }) => first)).toEqual([true, false]);
    expect(game.state.progress.bosses.defeated).toEqual(['golem']);
  });
});

describe('the wyrm', () => {
  it('is unhurt until reactions break its ward, and then takes another element', async () => {
    const { game, boss, fight } = await startFight('wyrm');
    const { elements } = phaseOf(fight).ward;
    const before = boss.health.hp;
    for (let blow = 0; blow < 20; blow++) game.run({ type: 'hit', id: boss.id, element: elements[0], damage: 100 });
    expect([boss.health.hp, boss.barrier.element]).toEqual([before, elements[0]]);
    breakWard(game, boss);
    expect(fight.stage).toBe('staggered');
    runUntil(game, () => boss.barrier.element !== null);
    expect([boss.element, boss.barrier.element]).toEqual([elements[1], elements[1]]);
  });

  it.each([0, 45])(
    'stays aloft and unhurt until the hero rides its current, glides %i ticks and plunges',
    async (ticks) => {
      const bout = await startFight('wyrm');
      const { game, hero, boss, fight } = bout;
      const driftTo = ({ x, z }) => {
        const metres = Math.max(Math.hypot(x - hero.position.x, z - hero.position.z), 1);
        return { moveX: (x - hero.position.x) / metres, moveZ: (z - hero.position.z) / metres };
      };
      enterPhase(bout, 1);
      run(game, 1500);
      const before = boss.health.hp;
      game.run({ type: 'hit', id: boss.id, element: 'fire', damage: 100 });
      expect([fight.stage, boss.health.hp]).toEqual(['aloft', before]);

      game.run({ type: 'teleport', x: fight.current.x, z: fight.current.z });
      run(game, 5);
      for (let tap = 0; tap < 3 && hero.state !== 'glide'; tap++) {
        press(game, Button.jump);
        run(game, 15);
      }
      runUntil(game, () => hero.position.y > boss.position.y + 4, {}, 600);
      run(game, ticks, driftTo(boss.position));
      press(game, Button.attack);
      runUntil(game, () => fight.stage === 'staggered', {}, 120);
      expect(boss.health.hp).toBeLessThan(before);
      expect([boss.hoverMetres, updraftAt(game.state, fight.current)]).toEqual([0, 0]);
    },
  );

  it('beats a hero who only walks up and presses attack', async () => {
    const { game, hero, boss } = await startFight('wyrm');
    game.run({ type: 'invulnerable', on: false });
    while (hero.health.life === 'alive' && game.state.tick < 10_000) {
      run(game, 8, { ...towards(hero.position, boss.position), pressed: Button.attack });
    }
    expect([hero.health.life, boss.health.life]).toEqual(['dead', 'alive']);
  });
});

describe('a boss block', () => {
  const boss = {
    name: 'Old Prickle',
    title: 'Terror of the Dunes',
    arenaMetres: 20,
    entrance: { wakeMetres: 8, ticks: 30 },
    standOffMetres: 1.5,
    stagger: { parry: 1, reaction: 0.5, ticks: 60 },
    phases: [{ fromHpShare: 1, attacks: ['punch'] }],
  };
  const cactusWith = async (changes) => {
    const { elite, ...cactus } = (await import('../../../assets/data/species/cactus.json')).default;
    return { ...cactus, attacks: [{ ...cactus.attacks[0], name: 'punch' }], boss: { ...boss, ...changes } };
  };

  it('makes a third boss with no code', async () => {
    const { game, hero } = await startArena();
    game.content.species.set('old-prickle', speciesSchema.parse(await cactusWith({})));
    const entrances = listen(game, 'bossEntered');
    spawn(game, 'old-prickle', 0, 6);
    runUntil(game, () => hero.health.hp < hero.stats.values.maxHp);
    expect(entrances).toHaveLength(1);
  });

  it.each([
    [{ phases: [{ fromHpShare: 1, attacks: ['kick'] }] }, 'no attack named "kick". There are: punch'],
    [{ phases: [{ fromHpShare: 0.5, attacks: ['punch'] }] }, 'The first phase starts from a share of 1'],
    [{ phases: [...boss.phases, ...boss.phases] }, 'each later one from a smaller share'],
    [{ entrance: { wakeMetres: 25, ticks: 30 } }, 'must wake within its arena'],
  ])('is refused with its cause: %j', async (changes, cause) => {
    expect(speciesSchema.safeParse(await cactusWith(changes)).error.issues[0].message).toContain(cause);
  });
});
