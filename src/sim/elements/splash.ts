import type { Battlefield } from '../battlefield.ts';
import type { Actor } from '../state.ts';
import type { Boost, Dose } from './contact.ts';
import { announceBlast, HARMS, harm, harmRules, pushDirection, touchAround, victimsOf } from './harm.ts';
import { react, reactWithCores } from './react.ts';
import { createSource, type Sequel } from './state.ts';
import { tally } from './tallies.ts';

// The two sequels that carry an element, and so can set off further reactions. Neither carries wind or grass,
// so each uses up auras that only a fresh blow can restore, and every chain ends.

const dose: Dose = { element: 'fire', gauge: 0, source: createSource(), direction: 0 };

/** One pulse of Burning scorches everyone beside its bearer, and now and then sets them alight. */
export function scorch(field: Battlefield, sequel: Sequel): void {
  const { fireGauge, fireRestTicks } = field.content.reactions.burning;
  const victims = victimsOf(field, sequel);
  let kindled = false;
  for (let i = 0; i < victims.length; i++) {
    const kindles = tally(field, victims[i], 'rest', sequel.source.id, sequel.reaction, fireRestTicks) === 1;
    harm(field, sequel, victims[i], splashOn(field, sequel, victims[i], kindles ? fireGauge : 0));
    kindled ||= kindles;
  }
  if (kindled) splashOnCores(field, sequel, fireGauge);
}

/** A Swirl carries its element to everyone near its bearer. Spread water does no damage. */
export function spreadSwirl(field: Battlefield, sequel: Sequel): void {
  announceBlast(field, sequel);
  const victims = victimsOf(field, sequel);
  for (let i = 0; i < victims.length; i++) {
    if (victims[i].id === sequel.bearerId) continue;
    const boost = splashOn(field, sequel, victims[i], sequel.gauge);
    if (sequel.reaction !== 'swirl-water') harm(field, sequel, victims[i], boost);
  }
  splashOnCores(field, sequel, sequel.gauge);
}

function splashOn(field: Battlefield, sequel: Sequel, victim: Actor, gauge: number): Boost {
  return react(field, victim, doseOf(sequel, gauge, pushDirection(sequel, victim)));
}

function splashOnCores(field: Battlefield, sequel: Sequel, gauge: number): void {
  const { radiusMetres } = harmRules(field, sequel);
  reactWithCores(field, doseOf(sequel, gauge, sequel.direction), sequel.position, radiusMetres);
  touchAround(field, sequel, gauge);
}

function doseOf(sequel: Sequel, gauge: number, direction: number): Dose {
  dose.element = HARMS[sequel.reaction].element;
  dose.gauge = gauge;
  dose.source = sequel.source;
  dose.direction = direction;
  return dose;
}
