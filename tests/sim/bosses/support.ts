import { fightOf } from '../../../src/sim/bosses/state.ts';
import { runUntil, spawn, startArena } from '../../support/game.ts';

/** A boss that has just finished its entrance, 8 m in front of a hero who cannot be hurt. */
export async function startFight(kind, seed = 1) {
  const { game, hero } = await startArena(seed);
  game.run({ type: 'invulnerable', on: true });
  const boss = spawn(game, kind, 0, 8);
  const fight = fightOf(game.state, boss.id);
  runUntil(game, () => fight.stage === 'fighting');
  return { game, hero, boss, fight };
}

/** Sets off reactions until the ward is down. */
export function breakWard(game, boss) {
  runUntil(game, () => {
    const { element } = boss.barrier;
    if (element) game.run({ type: 'hit', id: boss.id, element: element === 'fire' ? 'water' : 'fire' });
    return element === null;
  });
}

/** Wears a boss down to the start of a phase, and waits for it to begin. */
export function enterPhase({ game, boss, fight }, phase) {
  boss.health.hp = fight.rules.phases[phase].fromHpShare * boss.stats.values.maxHp;
  runUntil(game, () => fight.phase === phase);
}

export function hazardsOf({ state }, boss) {
  return [...state.zones, ...state.projectiles].filter(({ ownerId }) => ownerId === boss.id);
}
