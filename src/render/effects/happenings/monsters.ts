import { vec3 } from '../../../core/vector.ts';
import type { GameEvent } from '../../../sim/events.ts';
import type { Actor } from '../../../sim/state.ts';
import { bubbleMetres, FEET, MIDDLE, shieldOf } from '../bodies.ts';
import { SPAWN } from '../looks/blows.ts';
import * as monsters from '../looks/monsters.ts';
import type { Stager } from '../stager.ts';

const BARRIER_LOOKS = {
  barrierRaised: monsters.BARRIER_RAISED,
  barrierCracked: monsters.BARRIER_CRACKED,
  barrierBroken: monsters.BARRIER_BROKEN,
  barrierFaded: monsters.BARRIER_FADED,
};

const point = vec3();

const isBoss = (actor?: Actor): boolean => actor?.type === 'monster' && actor.rules.boss !== undefined;

/** What befalls a monster by its traits: its barrier, its shield, its weakness and its death. */
export function hearMonsters(stager: Stager, event: GameEvent): void {
  const { tick } = event;
  switch (event.type) {
    case 'spawned':
      if (!isBoss(stager.actor(event.actor))) stager.showOn(SPAWN, event.actor, FEET, tick);
      break;
    case 'barrierRaised':
    case 'barrierCracked':
    case 'barrierBroken':
    case 'barrierFaded': {
      const bearer = stager.actor(event.target);
      if (bearer)
        stager.showOn(BARRIER_LOOKS[event.type], bearer.id, MIDDLE, tick, {
          ink: event.element,
          scale: bubbleMetres(bearer),
        });
      break;
    }
    case 'absorbed':
      stager.show(monsters.ABSORBED, event.position, tick, { ink: stager.actor(event.target)?.element ?? 'steel' });
      break;
    case 'shieldChanged': {
      const bearer = event.shield === 'gone' ? stager.actor(event.target) : undefined;
      if (bearer) stager.show(monsters.SHIELD_SPLINTERS, shieldOf(point, bearer), tick);
      break;
    }
    case 'exposed':
    case 'enraged':
      stager.showOn(event.type === 'exposed' ? monsters.EXPOSED : monsters.ENRAGED, event.target, MIDDLE, tick);
      break;
    case 'died': {
      const fallen = stager.actor(event.target);
      if (fallen?.type === 'monster' && fallen.rules.traits.elemental && !fallen.rules.boss)
        stager.showOn(monsters.SPLAT, fallen.id, FEET, tick);
      break;
    }
  }
}
