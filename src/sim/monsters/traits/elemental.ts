import type { Element } from '../../../content/elements.ts';
import type { Battlefield } from '../../battlefield.ts';
import { holdAura, keepOnly } from '../../elements/auras.ts';
import type { Monster } from '../../state.ts';
import type { RulesOf, Trait } from './trait.ts';

/** An aura is topped up this often, by different monsters in each tick. */
const TEND_TICKS = 10;

/** Changes what a monster's own blows carry, and with it the aura and immunity of one that is elemental. */
export function setElement(field: Battlefield, monster: Monster, element: Element | null): void {
  monster.element = element;
  const rules = monster.rules.traits.elemental;
  if (rules) regrow(field, monster, rules);
}

/** It sheds what would react with its aura, so that the aura's return never sets off a reaction. */
function regrow({ content }: Battlefield, monster: Monster, { gauge }: RulesOf<'elemental'>): void {
  const { element, elements } = monster;
  monster.bareTicks = 0;
  if (element === null || element === 'wind') return;
  const quicken = element === 'grass' || element === 'lightning' ? elements.auras.quicken : 0;
  keepOnly(elements, element);
  elements.auras.quicken = quicken;
  holdAura(elements, element, gauge, content.reactions);
}

/** A creature made of its element. Its immunity is read where damage is dealt. */
export const elemental: Trait<RulesOf<'elemental'>> = {
  renew: regrow,
  update(site, monster, rules) {
    if ((site.state.tick + monster.id) % TEND_TICKS !== 0) return;
    const { element } = monster;
    const { auras } = monster.elements;
    if (element === null || element === 'wind' || auras.burning > 0 || monster.barrier.element) return;
    if (auras[element] > 0) {
      const full = rules.gauge * site.content.reactions.aura.shareOfGauge;
      const regained = (full * TEND_TICKS) / (rules.regrowTicks + 1);
      if (auras[element] < full) auras[element] = Math.min(auras[element] + regained, full);
      monster.bareTicks = 0;
      return;
    }
    monster.bareTicks += TEND_TICKS;
    if (monster.bareTicks >= rules.regrowTicks) regrow(site, monster, rules);
  },
};
