import { addModifiers, removeModifiers } from '../../combat/stats.ts';
import type { RulesOf, Trait } from './trait.ts';

const SOURCE = 'rage';

/** Badly hurt, it fights harder. */
export const rage: Trait<RulesOf<'rage'>> = {
  renew(site, monster) {
    if (monster.enraged) removeModifiers(site, monster, SOURCE);
    monster.enraged = false;
  },
  update(site, monster, { belowShare, modifiers }) {
    if (monster.enraged || monster.health.hp > monster.stats.values.maxHp * belowShare) return;
    monster.enraged = true;
    addModifiers(site, monster, SOURCE, modifiers);
    site.events.emit({ type: 'enraged', tick: site.state.tick, target: monster.id });
  },
};
