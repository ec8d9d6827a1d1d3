import type { Element } from '../../content/elements.ts';
import type { Traits } from '../../content/props.ts';
import type { Battlefield } from '../battlefield.ts';
import { attach } from '../elements/auras.ts';
import type { Dose } from '../elements/contact.ts';
import { react } from '../elements/react.ts';
import { createSource } from '../elements/state.ts';
import { ANYONE, tally } from '../elements/tallies.ts';
import { actorById } from '../state.ts';
import { announce, destroy, isBurning, switchOff, switchOn, wake } from './phases.ts';
import type { Prop } from './state.ts';

/** A blow that lasts several ticks meets a prop once. */
const REST_TICKS = 18;
/** Shorter than the time between two strikes of a combo. */
const STRUCK_REST_TICKS = 12;
/** A torch's flame reacts as the aura of a hit this strong: wind takes some of it, and water all. */
const FLAME_GAUGE = 2;
const FUEL_GAUGE = 1;
const RELAY_TICKS = 8;

/** An element on its way to a prop. */
export interface Exposure {
  element: Element;
  gauge: number;
  sourceId: number;
  direction: number;
  /** For lightning, the tick at which it set out. */
  chargeTick: number;
}

const dose: Dose = { element: 'fire', gauge: 0, source: createSource(), direction: 0 };

function doseOf(field: Battlefield, prop: Prop, element: Element, gauge: number): Dose {
  const attacker = actorById(field.state, prop.sourceId);
  dose.element = element;
  dose.gauge = gauge;
  dose.source.id = prop.sourceId;
  dose.source.level = attacker?.level ?? 1;
  dose.source.mastery = attacker?.stats.values.mastery ?? 0;
  dose.source.against = attacker?.team === 'monsters' ? 'party' : 'monsters';
  return dose;
}

function isInert({ phase, settled }: Prop): boolean {
  return phase === 'gone' || settled;
}

/** An element meets a prop as it would a creature, and then the prop's traits answer. Returns whether it met it. */
export function expose(field: Battlefield, prop: Prop, exposure: Exposure): boolean {
  const { element, gauge, chargeTick } = exposure;
  const { elements, rules } = prop;
  if (isInert(prop) || (element === 'lightning' && chargeTick <= prop.chargeTick)) return false;
  wake(field, prop);
  if (tally(field, prop, 'rest', ANYONE, element, REST_TICKS) > 1) return false;
  if (exposure.sourceId !== 0) prop.sourceId = exposure.sourceId;
  if (rules.traits.switched) return flip(field, prop, rules.traits.switched, element);
  if (rules.traits.porous) return seep(field, prop, rules.traits.porous.holdTicks, exposure);
  const wasBurning = isBurning(prop);
  const wasWet = elements.auras.water > 0;
  const answers = isAttunedTo(prop, element);
  // A torch has its aura only while something meets it, so that it can sleep while it burns.
  if (rules.traits.torch && prop.phase === 'on') attach(elements, 'fire', FLAME_GAUGE, field.content.reactions);
  dose.direction = exposure.direction;
  react(field, prop, doseOf(field, prop, element, gauge));

  if (answers) switchOn(field, prop, 'attuned', rules.traits.attuned?.holdTicks);
  if (element === 'fire' && elements.auras.water === 0) heat(field, prop);
  else if (element === 'lightning') charge(field, prop, chargeTick, wasWet);
  else if (element === 'grass' && rules.traits.growing) switchOn(field, prop, 'grown', rules.traits.growing.holdTicks);
  else if (element === 'wind' && rules.traits.windDriven)
    switchOn(field, prop, 'spun', rules.traits.windDriven.holdTicks);
  else if (element === 'water') quenchFuse(field, prop);
  if (rules.traits.torch) settleFlame(field, prop, element);
  if (wasBurning && !isBurning(prop)) announce(field, prop, 'doused');
  return true;
}

/** It takes no aura, so that one cast is always enough. */
function flip(field: Battlefield, prop: Prop, { on, off }: NonNullable<Traits['switched']>, element: Element): true {
  if (element === on) switchOn(field, prop, 'switchedOn');
  else if (element === off) switchOff(field, prop, 'switchedOff');
  return true;
}

/** Its phase holds the water, which lightning would soon use up as an aura. */
function seep(field: Battlefield, prop: Prop, holdTicks: number, { element, chargeTick }: Exposure): true {
  if (element === 'water') switchOn(field, prop, 'switchedOn', holdTicks);
  else if (element === 'fire') switchOff(field, prop, 'switchedOff');
  else if (element === 'lightning') charge(field, prop, chargeTick, prop.phase === 'on');
  return true;
}

function isAttunedTo({ rules, elements: { auras } }: Prop, element: Element): boolean {
  const to = rules.traits.attuned?.to;
  if (!to?.includes(element)) return false;
  if (to.length === 1) return true;
  const other = to[0] === element ? to[1] : to[0];
  return other !== 'wind' && auras[other] > 0;
}

function heat(field: Battlefield, prop: Prop): void {
  const { torch, flammable, growing } = prop.rules.traits;
  if (torch) switchOn(field, prop, 'kindled', torch.holdTicks);
  lightFuse(field, prop);
  if (!flammable || isBurning(prop) || (growing && prop.phase === 'off')) return;
  // It is its own fuel: this sets off an ordinary Burning, which scorches its neighbours and which water ends.
  attach(prop.elements, 'fire', FUEL_GAUGE, field.content.reactions);
  react(field, prop, doseOf(field, prop, 'grass', FUEL_GAUGE));
  prop.elements.auras.grass = 0;
  announce(field, prop, 'kindled');
}

function lightFuse(field: Battlefield, prop: Prop): void {
  const { explosive } = prop.rules.traits;
  if (!explosive || prop.fuseTicksLeft > 0) return;
  prop.fuseTicksLeft = explosive.fuseTicks;
  announce(field, prop, 'fuseLit');
}

function quenchFuse(field: Battlefield, prop: Prop): void {
  if (prop.fuseTicksLeft > 0) announce(field, prop, 'doused');
  prop.fuseTicksLeft = 0;
}

function charge(field: Battlefield, prop: Prop, chargeTick: number, isWet: boolean): void {
  const { conductor } = prop.rules.traits;
  prop.chargeTick = chargeTick;
  lightFuse(field, prop);
  if (conductor || isWet) prop.relayTicksLeft = RELAY_TICKS;
  if (!conductor) return;
  // Its phase holds the charge. An aura would crackle on after that had gone.
  prop.elements.auras.lightning = 0;
  switchOn(field, prop, 'charged', conductor.holdTicks);
}

function settleFlame(field: Battlefield, prop: Prop, element: Element): void {
  const { auras } = prop.elements;
  if (prop.phase === 'on' && element !== 'fire' && auras.fire === 0) switchOff(field, prop, 'doused');
  auras.fire = 0;
}

/** A blow of any kind, or with `isBlast` an explosion, meets a prop. */
export function strike(field: Battlefield, prop: Prop, isBlast: boolean): void {
  const { breakable } = prop.rules.traits;
  const { tick } = field.state;
  if (!breakable || isInert(prop) || (!isBlast && tick - prop.struckTick < STRUCK_REST_TICKS)) return;
  prop.struckTick = tick;
  prop.blowsTaken += 1;
  if (isBlast || prop.blowsTaken === breakable.blows) destroy(field, prop, 'broken');
  else announce(field, prop, 'struck');
}
