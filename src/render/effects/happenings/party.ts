import { vec3 } from '../../../core/vector.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { FEET, inkOf, MIDDLE, pointOn } from '../bodies.ts';
import * as party from '../looks/party.ts';
import type { Effect } from '../paint/recipe.ts';
import type { Stager } from '../stager.ts';
import type { Heard } from './heard.ts';

const from = vec3();
const to = vec3();

/** Energy, swapping, falling and getting up; and boons, whichever side has them. */
export function hearParty(stager: Stager, event: GameEvent): void {
  const { tick } = event;
  switch (event.type) {
    case 'burstReady':
      stager.showOn(party.ENERGY_FILLED, event.actor, FEET, tick);
      break;
    case 'swapped':
      stager.showOn(party.TAKING_OVER, event.to, FEET, tick);
      join(stager, party.HANDOVER, event.from, event.to, tick);
      break;
    case 'recruited':
      stager.showOn(party.RECRUITMENT, event.actor, FEET, tick);
      break;
    case 'died':
      if (stager.actor(event.target)?.type === 'character') stager.showOn(party.FALLING, event.target, FEET, tick);
      break;
    case 'gotUp':
      stager.showOn(party.GETTING_UP, event.actor, FEET, tick);
      break;
    case 'healed':
      healed(stager, event);
      break;
    case 'buffed':
      stager.showOn(party.BUFFED, event.target, FEET, tick);
      break;
  }
}

/** A ray shows which monster is the healer. */
function healed(stager: Stager, { target, source, tick }: Heard<'healed'>): void {
  stager.showOn(party.HEALED, target, FEET, tick);
  if (source !== target && stager.actor(source)?.type === 'monster')
    join(stager, party.MENDING_RAY, source, target, tick);
}

function join(stager: Stager, beam: Effect, fromId: number, toId: number, tick: number): void {
  const giver = stager.actor(fromId);
  const taker = stager.actor(toId);
  if (!giver || !taker) return;
  stager.show(beam, pointOn(from, giver, MIDDLE), tick, { end: pointOn(to, taker, MIDDLE), ink: inkOf(taker) });
}
