import { cos, sin } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Actor, Monster } from '../state.ts';

/** The force of a blow, apart from its damage. */
export interface Impact {
  poiseDamage: number;
  knockbackMetres: number;
  launchMetres: number;
  stunTicks: number;
}

/** Metres a second squared: more than the real thing, for a snappy jump. */
export const GRAVITY = 26;
const STEADFAST_TICKS = toTicks(2);
/** The share of knockback felt while poise holds. */
const BRACED_SHARE = 0.5;
/** A killing blow throws the body at least this far, clear of the lunge that follows. One that will go off stays put. */
const FELLING = { knockbackMetres: 2.4, launchMetres: 0.6 };

/** The upward speed that rises to a height. */
export function speedToRise(heightMetres: number): number {
  return Math.sqrt(2 * GRAVITY * heightMetres);
}

/** Pushes a body along a yaw. The push plays out over the next few ticks. */
export function shove(target: Actor, metres: number, direction: number): void {
  target.shove.x = sin(direction) * metres;
  target.shove.z = cos(direction) * metres;
}

/** Knocks a body back, and makes it reel: a character always, a monster when its poise breaks. */
export function applyImpact(field: Battlefield, target: Actor, impact: Impact, direction: number): void {
  if (target.health.life === 'dead') return;
  if (target.type === 'monster') {
    strainPoise(field, target, impact, direction);
    return;
  }
  if (impact.knockbackMetres > 0) shove(target, impact.knockbackMetres, direction);
  if (impact.poiseDamage > 0 || impact.stunTicks > 0) stagger(field, target, impact.stunTicks);
}

/** Asks whoever runs the target to stop what it is doing: a flinch, or a stun if `stunTicks` is above 0. */
export function stagger({ state, events }: Battlefield, target: Actor, stunTicks: number): void {
  events.emit({ type: 'staggered', tick: state.tick, target: target.id, stunTicks });
}

/** Whether blows and pulls can shift or shake a monster. A boss staggers by rules of its own. */
export function isMovable({ rules, barrier }: Monster): boolean {
  return rules.temper !== 'inert' && !rules.boss && barrier.element === null;
}

function strainPoise(field: Battlefield, monster: Monster, impact: Impact, direction: number): void {
  const { rules } = monster;
  if (!isMovable(monster)) return;
  if (monster.steadfastTicksLeft === 0) monster.poise -= impact.poiseDamage;
  const breaks = monster.poise <= 0;
  const yields = breaks || monster.health.life === 'dying' || monster.state === 'hit' || monster.state === 'stunned';
  const isThrown = monster.health.life === 'dying' && impact.knockbackMetres > 0 && !rules.traits.volatile;
  const knockbackMetres = Math.max(impact.knockbackMetres, isThrown ? FELLING.knockbackMetres : 0);
  const launchMetres = Math.max(impact.launchMetres, isThrown ? FELLING.launchMetres : 0);
  const metres = (knockbackMetres * (yields ? 1 : BRACED_SHARE)) / rules.weight;
  if (metres > 0) shove(monster, metres, direction);
  if (yields && launchMetres > 0) {
    monster.velocity.y = speedToRise(launchMetres / rules.weight);
    monster.grounded = false;
  }
  if (!breaks) return;
  monster.poise = rules.poise;
  monster.steadfastTicksLeft = rules.flinchTicks + impact.stunTicks + STEADFAST_TICKS;
  field.events.emit({ type: 'poiseBroken', tick: field.state.tick, target: monster.id });
  stagger(field, monster, impact.stunTicks);
}
