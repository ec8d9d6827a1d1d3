import { clamp } from '../../../core/maths.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { FEET, MIDDLE } from '../bodies.ts';
import * as finds from '../looks/finds.ts';
import * as movement from '../looks/movement.ts';
import { CATCHING_UP } from '../looks/party.ts';
import { GLIDER_OPENING, SCUFF, SPLASH } from '../looks/traversal.ts';
import type { Stager } from '../stager.ts';

/** A landing at this speed raises dust of the drawn size; one under half of it raises none. */
const LANDING_METRES_PER_SECOND = 8;
const LARGEST_LANDING = 1.8;
/** A dive at this speed splashes at the drawn size; wading out of her depth splashes not at all. */
const DIVE = { metresPerSecond: 12, least: 0.25, most: 1.7 };

/** Getting about, and finding things. */
export function hearMovement(stager: Stager, event: GameEvent): void {
  const { tick } = event;
  switch (event.type) {
    case 'jumped':
      stager.showOn(movement.JUMP, event.actor, FEET, tick);
      break;
    case 'landed': {
      const scale = clamp(event.metresPerSecond / LANDING_METRES_PER_SECOND, 0, LARGEST_LANDING);
      if (scale > 0.5) stager.showOn(movement.LANDING, event.actor, FEET, tick, { scale });
      break;
    }
    case 'gripped':
    case 'leapt':
      stager.showOn(SCUFF, event.actor, FEET, tick);
      break;
    case 'gliderOpened':
      stager.showOn(GLIDER_OPENING, event.actor, FEET, tick);
      break;
    case 'splashed': {
      const scale = Math.min(Math.sqrt(event.metresPerSecond / DIVE.metresPerSecond), DIVE.most);
      if (scale > DIVE.least) stager.show(SPLASH, event.position, tick, { scale });
      break;
    }
    case 'blinked':
      stager.show(movement.BLINK, event.from, tick, { yaw: event.yaw });
      break;
    case 'perfectBlink':
      stager.showOn(movement.PERFECT_BLINK, event.actor, MIDDLE, tick);
      break;
    case 'teleported':
      if (event.cause !== 'command')
        stager.showOn(event.cause === 'catchUp' ? CATCHING_UP : movement.ARRIVAL, event.actor, FEET, tick);
      break;
    case 'waystoneAwakened':
      stager.show(finds.AWAKENING, event.position, tick);
      break;
    case 'waystoneRested':
    case 'warped':
      stager.showOn(movement.ARRIVAL, stager.game.state.heroId, FEET, tick);
      break;
    case 'viewpointVisited':
      stager.show(finds.SURVEY, event.position, tick);
      break;
    case 'gathered':
      stager.show(finds.GATHERING[event.kind], event.position, tick);
      break;
    case 'chestOpened':
      stager.show(movement.CHEST, event.position, tick);
      break;
  }
}
