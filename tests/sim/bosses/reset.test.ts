import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Button } from '../../../src/sim/intent.ts';
import { updraftAt } from '../../../src/sim/props/updrafts.ts';
import { listen, run, runUntil, spawn } from '../../support/game.ts';
import { breakWard, enterPhase, hazardsOf, startFight } from './support.ts';

const WAYS_OUT = {
  dies({ game, hero }) {
    game.run({ type: 'invulnerable', on: false });
    game.run({ type: 'hit', id: hero.id, damage: 1e5 });
  },
  'steps outside': ({ game, fight }) => game.run({ type: 'teleport', x: 0, z: 8 - fight.rules.arenaMetres - 2 }),
  teleports: ({ game }) => game.run({ type: 'teleport', x: 0, z: -48 }),
};

/** All of a boss that a fight can change. */
function condition(boss, { stageTicks, current, ...fight }) {
  const { health, stats, elements, barrier, element, hoverMetres, engaged, targetId, attackReadyTicks, action } = boss;
  const body = [health.hp, health.damageShare, stats.values, stats.applied, elements.auras, barrier.element, element];
  return structuredClone([body, hoverMetres, engaged, targetId, attackReadyTicks, action.move, boss.state, fight]);
}

const midFight = fc.record({
  kind: fc.constantFrom('golem', 'wyrm'),
  seed: fc.integer({ min: 1, max: 1000 }),
  phases: fc.nat(2),
  breaksWard: fc.boolean(),
  ticks: fc.nat(700),
});

async function fightUntil({ kind, seed, phases, breaksWard, ticks }) {
  const bout = await startFight(kind, seed);
  const { game, boss, fight } = bout;
  if (phases > 0) {
    fight.phase = Math.min(phases, fight.rules.phases.length - 1) - 1;
    enterPhase(bout, fight.phase + 1);
  }
  if (breaksWard) breakWard(game, boss);
  for (const element of ['grass', 'fire']) game.run({ type: 'hit', id: boss.id, element, damage: 20 });
  run(game, ticks, { pressed: Button.skill });
  return bout;
}

it('leaves nothing of a fight, whenever and however the hero leaves it', async () => {
  await fc.assert(
    fc.asyncProperty(midFight, fc.constantFrom(...Object.keys(WAYS_OUT)), async (moment, way) => {
      const bout = await fightUntil(moment);
      const { game, boss, fight } = bout;
      const resets = listen(game, 'bossReset');
      WAYS_OUT[way](bout);
      runUntil(game, () => resets.length > 0, {}, 200);
      expect(hazardsOf(game, boss)).toEqual([]);
      expect(boss.health.hp).toBe(boss.stats.values.maxHp);
      runUntil(game, () => fight.stage === 'dormant');

      const fresh = spawn(game, moment.kind, 20, 20);
      const [, freshFight] = game.state.bosses.fights;
      expect(condition(boss, fight)).toEqual(condition(fresh, { ...freshFight, actorId: boss.id }));
      expect(Math.hypot(boss.position.x - boss.home.x, boss.position.z - boss.home.z)).toBeLessThan(1.5);
      expect([resets.length, updraftAt(game.state, fight.current)]).toEqual([1, 0]);
      game.dispose();
    }),
    { seed: 4, numRuns: 20 },
  );
});

it('leaves nothing of a fight after a journey', async () => {
  await fc.assert(
    fc.asyncProperty(midFight, async (moment) => {
      const { game } = await fightUntil(moment);
      game.run({ type: 'travel', level: 'arena' });
      const { bosses, zones, projectiles, progress } = game.state;
      expect([bosses.fights, zones, projectiles, progress.bosses.defeated]).toEqual([[], [], [], []]);
      game.dispose();
    }),
    { seed: 4, numRuns: 4 },
  );
});

it('goes on if the hero steps back into the arena in time', async () => {
  const bout = await startFight('golem');
  WAYS_OUT['steps outside'](bout);
  run(bout.game, 100);
  bout.game.run({ type: 'teleport', x: 0, z: 0 });
  run(bout.game, 300);
  expect(bout.fight.stage).toBe('fighting');
});
