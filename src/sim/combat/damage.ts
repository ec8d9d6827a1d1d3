import type { Element } from '../../content/elements.ts';
import { length2 } from '../../core/maths.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Bearer, Reaction } from '../elements/state.ts';
import type { Actor } from '../state.ts';

/** Damage that has already got past guard, arc and defence. */
export interface Damage {
  sourceId: number;
  amount: number;
  element: Element | null;
  critical: boolean;
  weakPoint?: boolean;
  reaction: Reaction | null;
  origin: Vec3;
  direction: number;
  stopsCamera: boolean;
}

const CHEST_HEIGHT_SHARE = 0.55;
const STEEP_RESISTANCE = 0.75;

/** A weakness counts half, and a high resistance never quite reaches immunity. */
function resistanceFactor(resistance: number): number {
  if (resistance < 0) return 1 - resistance / 2;
  return resistance < STEEP_RESISTANCE ? 1 - resistance : 1 / (4 * resistance + 1);
}

export function chestHeight(actor: Bearer): number {
  return actor.position.y + actor.rules.heightMetres * CHEST_HEIGHT_SHARE;
}

/** A record to be filled in for each wound. */
export function blankDamage(): Damage {
  return {
    sourceId: 0,
    amount: 0,
    element: null,
    critical: false,
    weakPoint: false,
    reaction: null,
    origin: vec3(),
    direction: 0,
    stopsCamera: false,
  };
}

/** The point on a body's side that faces `origin`. */
export function contactPoint(target: Actor, origin: Vec3): Vec3 {
  const { x, z } = target.position;
  const share = target.rules.radiusMetres / Math.max(length2(origin.x - x, origin.z - z), target.rules.radiusMetres);
  return vec3(x + (origin.x - x) * share, chestHeight(target), z + (origin.z - z) * share);
}

/** What keeps damage of an element from a body altogether, if anything does. */
export function absorption(target: Actor, element: Element | null): 'barrier' | 'immunity' | null {
  if (target.type !== 'monster') return null;
  if (target.barrier.element) return 'barrier';
  return element !== null && element === target.element && target.rules.traits.elemental?.immune ? 'immunity' : null;
}

function frailty(target: Actor): number {
  const weakness = target.type === 'monster' && target.exposedTicksLeft > 0 ? target.rules.traits.weakness : undefined;
  return target.health.damageShare * (weakness?.damageScale ?? 1);
}

/** Takes hit points, less resistance, and returns how many. A fatal blow leaves its target dying until the tick ends. */
export function dealDamage({ state, events }: Battlefield, target: Actor, damage: Damage): number {
  const { health } = target;
  if (health.life === 'dead' || health.ward === 'immune' || health.damageShare === 0) return 0;
  if (absorption(target, damage.element)) return 0;
  const resistance = target.rules.resistances[damage.element ?? 'physical'] ?? 0;
  const amount = damage.amount * resistanceFactor(resistance) * frailty(target);
  health.hp = Math.max(health.hp - amount, health.ward === 'undying' ? 1 : 0);
  health.lastHurtTick = state.tick;
  if (health.hp === 0) health.life = 'dying';
  events.emit({
    type: 'damaged',
    tick: state.tick,
    target: target.id,
    source: damage.sourceId,
    amount,
    element: damage.element,
    critical: damage.critical,
    weakPoint: damage.weakPoint === true,
    reaction: damage.reaction,
    position: contactPoint(target, damage.origin),
    direction: damage.direction,
    stopsCamera: damage.stopsCamera,
  });
  return amount;
}
