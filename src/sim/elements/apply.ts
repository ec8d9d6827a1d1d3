import type { Element } from '../../content/elements.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Hit } from '../combat/hit.ts';
import { type Actor, actorById, type Team } from '../state.ts';
import { type Boost, type Dose, NO_BOOST } from './contact.ts';
import { react, reactWithCores } from './react.ts';
import { createSource } from './state.ts';
import { tally } from './tallies.ts';

const dose: Dose = { element: 'water', gauge: 0, source: createSource(), direction: 0 };

/**
 * Lets a hit's element act on its target. The hit's damage becomes `(amount + added) × multiplier`.
 * The result is reused by the next call.
 */
export function applyElement(field: Battlefield, target: Actor, hit: Hit): Readonly<Boost> {
  if (hit.element === null || hit.gauge === 0 || !passesCooldown(field, target, hit)) return NO_BOOST;
  return react(field, target, doseOf(field, hit, hit.element, target.team));
}

/**
 * Lets a blow meet the cores near a point. Call it after `applyElement` for each creature that the blow struck:
 * if the internal cooldown took its gauge on all of them, it sets off nothing.
 */
export function touchCores(field: Battlefield, hit: Hit, centre: Vec3, radiusMetres: number): void {
  const { blow, cores } = field.state.elements;
  const muted = isOnRecord(field, hit) && !blow.carried;
  blow.cooldownTag = null;
  if (hit.element === null || muted || cores.length === 0) return;
  // Only monsters leave a level, so an attacker who is gone was one.
  const against = actorById(field.state, hit.sourceId)?.team === 'party' ? 'monsters' : 'party';
  reactWithCores(field, doseOf(field, hit, hit.element, against), centre, radiusMetres);
}

function passesCooldown(field: Battlefield, target: Actor, hit: Hit): boolean {
  if (hit.cooldownTag === null) return true;
  const { windowTicks, everyHits, lastHit } = field.content.reactions.internalCooldown;
  const count = tally(field, target, 'cooldown', hit.sourceId, hit.cooldownTag, windowTicks);
  const carries = count <= lastHit && (count - 1) % everyHits === 0;
  const { blow } = field.state.elements;
  blow.carried = carries || (isOnRecord(field, hit) && blow.carried);
  blow.sourceId = hit.sourceId;
  blow.cooldownTag = hit.cooldownTag;
  return carries;
}

function isOnRecord(field: Battlefield, hit: Hit): boolean {
  const { blow } = field.state.elements;
  return hit.cooldownTag !== null && blow.cooldownTag === hit.cooldownTag && blow.sourceId === hit.sourceId;
}

function doseOf(field: Battlefield, hit: Hit, element: Element, against: Team): Dose {
  const attacker = actorById(field.state, hit.sourceId);
  dose.element = element;
  dose.gauge = hit.gauge;
  dose.direction = hit.direction;
  dose.source.id = hit.sourceId;
  dose.source.level = attacker?.level ?? 1;
  dose.source.mastery = attacker?.stats.values.mastery ?? 0;
  dose.source.against = against;
  return dose;
}
