import type { Element } from '../../content/elements.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { drain, reduced } from './auras.ts';
import type { Aura, Bearer, Core, Reaction, Source } from './state.ts';

/** An element arriving somewhere. */
export interface Dose {
  element: Element;
  gauge: number;
  source: Source;
  /** The yaw along which it pushes. */
  direction: number;
}

/** How reactions change the hit that set them off: its damage becomes `(damage + added) × multiplier`. */
export interface Boost {
  multiplier: number;
  added: number;
}

export const NO_BOOST: Readonly<Boost> = { multiplier: 1, added: 0 };

/** A dose working its way through one bearer's auras. Its `gauge` is what it has left. */
export interface Contact extends Dose, Boost {
  /** Once it has used up any aura, it leaves none of its own. */
  consumed: boolean;
}

/** Sets a reaction off if the bearer has the aura for it. */
export type ReactionRule = (field: Battlefield, bearer: Bearer, contact: Contact) => void;

/** A burning bearer counts as one that carries fire. */
export const FIERY: readonly Aura[] = ['fire', 'burning'];
export const WET: readonly Aura[] = ['water'];
export const CHARGED: readonly Aura[] = ['lightning'];

/** Spends the contact's gauge on the auras, each unit of it removing `ratio` units. Returns how much aura went. */
export function consume(bearer: Bearer, contact: Contact, auras: readonly Aura[], ratio: number): number {
  const removed = drain(bearer.elements, auras, contact.gauge * ratio);
  if (removed === 0) return 0;
  contact.gauge = reduced(contact.gauge, removed / ratio);
  contact.consumed = true;
  return removed;
}

/** A new vector, fit for an event. */
export function middleOf({ position, rules }: Bearer): Vec3 {
  return vec3(position.x, position.y + rules.heightMetres / 2, position.z);
}

export function announce(field: Battlefield, name: Reaction, bearer: Bearer, { element, source }: Dose): void {
  const { tick } = field.state;
  field.events.emit({
    type: 'reaction',
    tick,
    name,
    target: bearer.id,
    source: source.id,
    element,
    position: middleOf(bearer),
  });
}

/** A core is no actor, so the event names the one that it came from. */
export function announceAtCore(field: Battlefield, name: Reaction, core: Core, { element, source }: Dose): void {
  const { tick } = field.state;
  field.events.emit({
    type: 'reaction',
    tick,
    name,
    target: core.bearerId,
    source: source.id,
    element,
    position: copyVec(vec3(), core.position),
  });
}
