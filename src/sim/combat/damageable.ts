import { angleBetween, radians } from '../../core/maths.ts';
import { nextRandom } from '../../core/random.ts';
import { yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { applyElement } from '../elements/apply.ts';
import { type Actor, actorById } from '../state.ts';
import { contactPoint, dealDamage } from './damage.ts';
import type { Hit } from './hit.ts';
import { applyImpact } from './impact.ts';
import { addModifiers } from './stats.ts';

/** The defence that halves ordinary damage. */
const HALVING_DEFENCE = 100;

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
  wound(field, target, hit, critical ? source.criticalDamage : 1);
  applyImpact(field, target, hit.blow, hit.direction);
  freeze(field, target, hit);
  const { ailment } = hit.blow;
  if (ailment) addModifiers(field, target, ailment.name, ailment.modifiers, ailment.ticks);
  // A cloud must not shelter its victim from real blows.
  if (hit.delivery !== 'lingering') health.invulnerableTicksLeft = target.rules.invulnerableTicks;
}

/** Applies a hit's element, and deals its damage through the target's defence. */
export function wound(field: Battlefield, target: Actor, hit: Hit, criticalFactor: number): void {
  const { multiplier, added } = applyElement(field, target, hit);
  const defenceFactor = HALVING_DEFENCE / (HALVING_DEFENCE + target.stats.values.defence);
  const amount = (hit.amount + added) * multiplier * criticalFactor * defenceFactor;
  if (amount <= 0) return;
  dealDamage(field, target, {
    sourceId: hit.sourceId,
    amount,
    element: hit.element,
    critical: criticalFactor > 1,
    reaction: null,
    origin: hit.origin,
    direction: hit.direction,
    stopsCamera: hit.blow.stopsCamera,
  });
}

function deflection(target: Actor, hit: Hit): 'blocked' | 'parried' | null {
  const { hurtArc } = target.rules;
  const guarding = target.type === 'character' && target.state === 'guard';
  if (hit.delivery === 'lingering' || (!guarding && hurtArc.widthDegrees === 360)) return null;
  const bearing = yawTowards(target.position, hit.origin);
  if (guarding && angleBetween(bearing, target.yaw) <= radians(target.rules.guard.arcDegrees) / 2) {
    return hit.delivery === 'melee' && target.control.parryTicksLeft > 0 ? 'parried' : 'blocked';
  }
  const offArc = angleBetween(bearing, target.yaw + radians(hurtArc.directionDegrees));
  return offArc > radians(hurtArc.widthDegrees) / 2 ? 'blocked' : null;
}

/** Hit-stop: the target, and an attacker in contact with it, hold still for a moment. */
function freeze({ state }: Battlefield, target: Actor, { blow, delivery, sourceId }: Hit): void {
  target.hitStopTicksLeft = Math.max(target.hitStopTicksLeft, blow.hitStopTicks);
  const source = delivery === 'melee' ? actorById(state, sourceId) : undefined;
  if (source) source.hitStopTicksLeft = Math.max(source.hitStopTicksLeft, blow.hitStopTicks);
}
