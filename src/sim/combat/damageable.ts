import { angleBetween, radians } from '../../core/maths.ts';
import { nextRandom } from '../../core/random.ts';
import { type Vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { applyElement } from '../elements/apply.ts';
import { type Actor, actorById, type Monster } from '../state.ts';
import { absorption, blankDamage, contactPoint, dealDamage } from './damage.ts';
import type { Hit } from './hit.ts';
import { applyImpact } from './impact.ts';
import { isInArc } from './shapes.ts';
import { addModifiers } from './stats.ts';

/** The defence that halves ordinary damage. */
const HALVING_DEFENCE = 100;

const damage = blankDamage();

/** Brings a blow to its target: through invulnerable time, shield and hurt arc, then to wound and stagger it. */
export function receiveHit(field: Battlefield, target: Actor, hit: Hit): void {
  const { state, events } = field;
  const { health } = target;
  if (health.life === 'dead') return;

  const stopped = health.invulnerableTicksLeft > 0 ? null : deflection(target, hit);
  if (stopped) {
    // A guard keeps the element off; a side that cannot be hurt does not.
    if (target.state !== 'guard') applyElement(field, target, hit);
    freeze(field, target, hit);
    const position = contactPoint(target, hit.origin);
    events.emit({ type: stopped, tick: state.tick, target: target.id, source: hit.sourceId, position });
    return;
  }
  if (health.invulnerableTicksLeft > 0 || health.ward === 'immune') {
    events.emit({ type: 'hitWhileInvulnerable', tick: state.tick, target: target.id, delivery: hit.delivery });
    return;
  }

  const source = actorById(state, hit.sourceId)?.stats.values;
  const critical =
    source !== undefined && source.criticalRate > 0 && nextRandom(state.random.combat) < source.criticalRate;
  const isFelt = wound(field, target, hit, critical ? source.criticalDamage : 1);
  if (isFelt) applyImpact(field, target, hit.blow, hit.direction);
  freeze(field, target, hit);
  const { ailment } = hit.blow;
  if (isFelt && ailment) addModifiers(field, target, ailment.name, ailment.modifiers, ailment.ticks);
  // A cloud must not shelter its victim from real blows.
  if (hit.delivery !== 'lingering') health.invulnerableTicksLeft = target.rules.invulnerableTicks;
}

/** Applies a hit's element, and deals its damage through the target's defence. Returns false if it was absorbed. */
export function wound(field: Battlefield, target: Actor, hit: Hit, criticalFactor: number): boolean {
  // The element comes first, so that the blow which breaks a barrier also gets through it.
  const { multiplier, added } = applyElement(field, target, hit);
  const by = absorption(target, hit.element);
  if (by) {
    const position = contactPoint(target, hit.origin);
    field.events.emit({
      type: 'absorbed',
      tick: field.state.tick,
      target: target.id,
      source: hit.sourceId,
      by,
      position,
    });
    return false;
  }
  const weakArc = target.type === 'monster' && isAimed(hit) ? target.rules.weakArc : undefined;
  const weakFactor = weakArc && isInArc(target, weakArc, hit.origin) ? weakArc.damageScale : 1;
  const defenceFactor = HALVING_DEFENCE / (HALVING_DEFENCE + target.stats.values.defence);
  damage.amount = (hit.amount + added) * multiplier * criticalFactor * weakFactor * defenceFactor;
  damage.sourceId = hit.sourceId;
  damage.element = hit.element;
  damage.critical = criticalFactor > 1;
  damage.weakPoint = weakFactor > 1;
  damage.origin = hit.origin;
  damage.direction = hit.direction;
  damage.stopsCamera = hit.blow.stopsCamera;
  if (damage.amount > 0) dealDamage(field, target, damage);
  return true;
}

/** Whether it comes from one side, and not up from the ground. */
function isAimed({ delivery }: Hit): boolean {
  return delivery === 'melee' || delivery === 'thrown';
}

function deflection(target: Actor, hit: Hit): 'blocked' | 'parried' | null {
  if (!isAimed(hit) || hit.blow.unblockable) return null;
  if (target.type === 'monster') {
    if (isShielded(target) && faces(target, target.rules.traits.shield?.arcDegrees ?? 0, hit.origin)) return 'blocked';
  } else if (target.state === 'guard' && faces(target, target.rules.guard.arcDegrees, hit.origin)) {
    return hit.delivery === 'melee' && target.control.parryTicksLeft > 0 ? 'parried' : 'blocked';
  }
  return isInArc(target, target.rules.hurtArc, hit.origin) ? null : 'blocked';
}

/** Whether a monster has a shield up, and the wits to hold it there. */
export function isShielded({ shield, state }: Monster): boolean {
  return (shield === 'raised' || shield === 'burning') && state !== 'stunned';
}

function faces({ position, yaw }: Actor, arcDegrees: number, point: Vec3): boolean {
  return angleBetween(yawTowards(position, point), yaw) <= radians(arcDegrees) / 2;
}

/** Hit-stop: the target, and an attacker in contact with it, hold still for a moment. */
function freeze({ state }: Battlefield, target: Actor, { blow, delivery, sourceId }: Hit): void {
  target.hitStopTicksLeft = Math.max(target.hitStopTicksLeft, blow.hitStopTicks);
  const source = delivery === 'melee' ? actorById(state, sourceId) : undefined;
  if (source) source.hitStopTicksLeft = Math.max(source.hitStopTicksLeft, blow.hitStopTicks);
}
