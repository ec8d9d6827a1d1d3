import type { Element } from '../../content/elements.ts';
import { flatDistance, type Vec3 } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { attach } from './auras.ts';
import type { Boost, Contact, Dose, ReactionRule } from './contact.ts';
import { aggravate } from './reactions/aggravate.ts';
import { bloom, bloomQuicken } from './reactions/bloom.ts';
import { burgeon } from './reactions/burgeon.ts';
import { burning } from './reactions/burning.ts';
import { electroCharged } from './reactions/electro-charged.ts';
import { hyperbloom } from './reactions/hyperbloom.ts';
import { overloaded } from './reactions/overloaded.ts';
import { quicken } from './reactions/quicken.ts';
import { spread } from './reactions/spread.ts';
import { swirl } from './reactions/swirl.ts';
import { vaporize } from './reactions/vaporize.ts';
import { type Bearer, type Core, createSource } from './state.ts';

/** The reactions that each element tries, in order, until its gauge is spent. */
const ORDER: Record<Element, readonly ReactionRule[]> = {
  water: [vaporize, bloom, electroCharged],
  fire: [overloaded, vaporize, burning],
  grass: [spread, quicken, burning, bloom],
  lightning: [aggravate, overloaded, electroCharged, quicken],
  wind: [swirl('lightning'), swirl('fire'), swirl('water')],
};

const ON_CORES: Partial<Record<Element, (field: Battlefield, core: Core, dose: Dose) => void>> = {
  fire: burgeon,
  lightning: hyperbloom,
};

const contact: Contact = {
  element: 'water',
  gauge: 0,
  source: createSource(),
  direction: 0,
  consumed: false,
  multiplier: 1,
  added: 0,
};

/** A dose meets a bearer: it reacts, or stays as an aura. The result is reused by the next call. */
export function react(field: Battlefield, bearer: Bearer, dose: Dose): Boost {
  contact.element = dose.element;
  contact.gauge = dose.gauge;
  contact.source = dose.source;
  contact.direction = dose.direction;
  contact.consumed = false;
  contact.multiplier = 1;
  contact.added = 0;
  if (dose.gauge === 0) return contact;
  bearer.elements.active = true;
  const rules = ORDER[dose.element];
  for (let i = 0; i < rules.length && contact.gauge > 0; i++) rules[i](field, bearer, contact);
  if (!contact.consumed) attach(bearer.elements, dose.element, dose.gauge, field.content.reactions);
  bloomQuicken(field, bearer, contact);
  return contact;
}

function isNear({ content }: Battlefield, { position }: Core, centre: Vec3, radiusMetres: number): boolean {
  const reachMetres = radiusMetres + content.reactions.bloom.coreRadiusMetres;
  return flatDistance(position, centre) <= reachMetres && Math.abs(position.y - centre.y) <= reachMetres;
}

export function hasCoresNear(field: Battlefield, centre: Vec3, radiusMetres: number): boolean {
  const { cores } = field.state.elements;
  for (let i = 0; i < cores.length; i++) if (isNear(field, cores[i], centre, radiusMetres)) return true;
  return false;
}

/** A dose meets the cores near a point, each with its full gauge. */
export function reactWithCores(field: Battlefield, dose: Dose, centre: Vec3, radiusMetres: number): void {
  const setOff = ON_CORES[dose.element];
  const { cores } = field.state.elements;
  if (!setOff || dose.gauge === 0) return;
  for (let i = 0; i < cores.length; ) {
    const core = cores[i];
    if (!isNear(field, core, centre, radiusMetres)) {
      i++;
      continue;
    }
    cores.splice(i, 1);
    setOff(field, core, dose);
  }
}
