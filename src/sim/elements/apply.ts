import type { Element } from '../../content/elements.ts';
import { addScaled, alongYaw, copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Hit } from '../combat/hit.ts';
import { touchGround } from '../combat/touch.ts';
import { type Actor, actorById, type Team } from '../state.ts';
import { type Boost, type Dose, NO_BOOST } from './contact.ts';
import { hasCoresNear, react, reactWithCores } from './react.ts';
import { createSource } from './state.ts';
import { tally } from './tallies.ts';

const LANE_STEP_RADII = 1.5;
const MOST_LANE_CIRCLES = 16;

const heading = vec3();
const alongLane = vec3();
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
 * Lets a blow meet the cores and the world near a point. Call it after `applyElement` for each creature that the blow
 * struck: if the internal cooldown took its gauge on all of them, it sets off no core.
 */
export function touchCores(field: Battlefield, hit: Hit, centre: Vec3, radiusMetres: number): void {
  if (hit.element !== null && hasCoresNear(field, centre, radiusMetres)) {
    const attacker = actorById(field.state, hit.sourceId);
    // Only monsters leave a level, so an attacker who is gone was one.
    const against = attacker?.team === 'party' ? 'monsters' : 'party';
    // A blow that met no creature is counted on its maker, so that it is under the cooldown all the same.
    const carries = isOnRecord(field, hit)
      ? field.state.elements.blow.carried
      : !attacker || passesCooldown(field, attacker, hit);
    if (carries) reactWithCores(field, doseOf(field, hit, hit.element, against), centre, radiusMetres);
  }
  field.state.elements.blow.cooldownTag = null;
  // To the world, a blow without gauge is only a blow.
  touchGround(field, hit, hit.gauge > 0 ? hit.element : null, centre, radiusMetres);
}

/** The same for a lane from a point along the hit's direction, as a row of circles. */
export function touchLane(field: Battlefield, hit: Hit, from: Vec3, lengthMetres: number, radiusMetres: number): void {
  const count = Math.min(Math.ceil(lengthMetres / (radiusMetres * LANE_STEP_RADII)), MOST_LANE_CIRCLES);
  alongYaw(heading, hit.direction);
  for (let i = 0; i < count; i++) {
    addScaled(copyVec(alongLane, from), heading, ((i + 0.5) * lengthMetres) / count);
    touchCores(field, hit, alongLane, radiusMetres);
  }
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
  const isUnaided =
    attacker?.type === 'character' && (attacker.id !== field.state.heroId || field.state.party.outmatched);
  dose.source.share = isUnaided ? attacker.rules.unaided.reactionShare : 1;
  dose.source.against = against;
  return dose;
}
