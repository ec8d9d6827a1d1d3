import type { BossNews } from '../../../sim/bosses/events.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { inkOf } from '../bodies.ts';
import * as bosses from '../looks/bosses.ts';
import type { Effect } from '../paint/recipe.ts';
import type { Stager } from '../stager.ts';

/** A ward and a defeat are drawn from the boss's state. */
const LOOKS: Partial<Record<GameEvent['type'], Effect>> = {
  bossEntered: bosses.AWAKENING,
  bossPhaseChanged: bosses.NEW_PHASE,
  bossRoared: bosses.ROAR,
  bossStaggered: bosses.STAGGER,
  bossGrounded: bosses.STAGGER,
  bossTookOff: bosses.DOWNDRAFT,
  bossLanded: bosses.CRASH,
  bossReset: bosses.VANISHING,
} satisfies Partial<Record<BossNews['type'], Effect>>;

/** The turns of a boss's fight. */
export function hearBosses(stager: Stager, event: GameEvent): void {
  const look = LOOKS[event.type];
  const boss = look && 'actor' in event ? stager.actor(event.actor) : undefined;
  if (!look || !boss) return;
  stager.show(look, boss.position, event.tick, {
    ink: inkOf(boss),
    scale: boss.rules.heightMetres / bosses.BOSS_METRES,
  });
}
