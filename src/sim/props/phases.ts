import { toTicks } from '../../core/time.ts';
import type { Battlefield } from '../battlefield.ts';
import { middleOf } from '../elements/contact.ts';
import { resetElementalState } from '../elements/state.ts';
import type { PropChange } from './events.ts';
import { firstPhase, type Prop } from './state.ts';

/** How long a prop that is gone, put out or pushed away waits before it is as it began. */
export const RETURN_TICKS = toTicks(30);

export function returnTicksOf({ rules }: Prop): number {
  return rules.traits.returning?.afterTicks ?? RETURN_TICKS;
}

/** Has a prop looked at in each tick, until nothing is going on with it. */
export function wake({ state }: Battlefield, prop: Prop): void {
  if (prop.awake) return;
  prop.awake = true;
  state.props.awake.push(prop.index);
}

export function announce(field: Battlefield, prop: Prop, change: PropChange): void {
  const { index, rules } = prop;
  const { tick } = field.state;
  field.events.emit({ type: 'propChanged', tick, change, index, kind: rules.kind, position: middleOf(prop) });
}

function enter(field: Battlefield, prop: Prop, phase: Prop['phase'], change: PropChange, ticks: number): void {
  prop.ticksLeft = ticks;
  wake(field, prop);
  if (prop.phase === phase) return;
  prop.phase = phase;
  prop.phaseTick = field.state.tick;
  announce(field, prop, change);
}

/** One that is on already starts its time afresh. */
export function switchOn(field: Battlefield, prop: Prop, change: PropChange, holdTicks = 0): void {
  enter(field, prop, 'on', change, holdTicks);
}

export function switchOff(field: Battlefield, prop: Prop, change: PropChange = 'stopped'): void {
  enter(field, prop, 'off', change, prop.rules.on && !prop.rules.traits.switched ? returnTicksOf(prop) : 0);
}

/** What grows goes back to seed; anything else is gone for a while. */
export function destroy(field: Battlefield, prop: Prop, change: PropChange): void {
  mend(prop);
  if (prop.rules.traits.growing) switchOff(field, prop, change);
  else enter(field, prop, 'gone', change, returnTicksOf(prop));
}

export function restore(field: Battlefield, prop: Prop): void {
  mend(prop);
  enter(field, prop, firstPhase(prop.rules), prop.phase === 'on' ? 'stopped' : 'returned', 0);
}

function mend(prop: Prop): void {
  resetElementalState(prop.elements);
  prop.burntTicks = prop.fuseTicksLeft = prop.blowsTaken = 0;
}

export function isBurning({ rules, elements }: Prop): boolean {
  return rules.traits.flammable !== undefined && elements.auras.burning > 0;
}
