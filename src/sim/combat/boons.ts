import type { Element } from '../../content/elements.ts';
import type { Boon } from '../../content/moves.ts';
import type { Battlefield } from '../battlefield.ts';
import { resetElementalState } from '../elements/state.ts';
import type { Actor } from '../state.ts';
import { raiseBarrier } from './barrier.ts';
import { heal } from './body.ts';
import { addModifiers } from './stats.ts';

const near: Actor[] = [];

/** Gives a move's boon to its maker, and to the allies within its radius. */
export function grantBoon(field: Battlefield, maker: Actor, boon: Boon): void {
  bless(field, maker, boon, maker.id, maker.element);
  if (boon.radiusMetres === 0) return;
  field.crowd.within(maker.position, boon.radiusMetres, near);
  for (let i = 0; i < near.length; i++) {
    const ally = near[i];
    if (ally === maker || ally.team !== maker.team || Math.abs(ally.position.y - maker.position.y) > boon.radiusMetres)
      continue;
    bless(field, ally, boon, maker.id, maker.element);
  }
}

/** Gives a boon to one body. `element` is what a barrier is made of. */
export function bless(field: Battlefield, target: Actor, boon: Boon, sourceId: number, element: Element | null): void {
  const { health } = target;
  const { tick } = field.state;
  const isApart =
    target.type === 'monster' ? target.rules.boss && target.id !== sourceId : target.membership === 'waiting';
  if (health.life !== 'alive' || isApart) return;
  const before = health.hp;
  heal(target, target.stats.values.maxHp * boon.healShare);
  if (health.hp > before)
    field.events.emit({ type: 'healed', tick, target: target.id, source: sourceId, amount: health.hp - before });
  if (boon.cleanses) resetElementalState(target.elements);
  if (boon.buff) {
    addModifiers(field, target, boon.buff.name, boon.buff.modifiers, boon.buff.ticks);
    field.events.emit({ type: 'buffed', tick, target: target.id, name: boon.buff.name });
  }
  if (!boon.barrier || target.type !== 'monster' || element === null || element === 'wind') return;
  // Another's barrier would put out the aura that it lives by.
  const clashes = target.rules.traits.elemental !== undefined && target.element !== element;
  if (!clashes && target.barrier.element === null) raiseBarrier(field, target, { element, ...boon.barrier });
}
