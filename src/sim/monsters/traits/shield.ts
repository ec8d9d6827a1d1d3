import type { Monster, Shield } from '../../state.ts';
import type { Site } from '../../world/site.ts';
import type { RulesOf, Trait } from './trait.ts';

function become({ state, events }: Site, monster: Monster, shield: Shield, ticks: number): void {
  monster.shield = shield;
  monster.shieldTicksLeft = ticks;
  events.emit({ type: 'shieldChanged', tick: state.tick, target: monster.id, shield });
}

/** A shield that a parry knocks aside, and fire burns away. What it stops is decided where hits are received. */
export const shield: Trait<RulesOf<'shield'>> = {
  renew(_site, monster) {
    monster.shield = 'raised';
    monster.shieldTicksLeft = 0;
  },
  update(site, monster, { burnTicks }) {
    if (monster.shield === 'gone') return;
    const { fire, burning } = monster.elements.auras;
    const catches = burnTicks > 0 && fire + burning > 0 && monster.barrier.element === null;
    if (monster.shield !== 'burning' && catches) become(site, monster, 'burning', burnTicks);
    else if (monster.shieldTicksLeft > 0 && --monster.shieldTicksLeft === 0)
      become(site, monster, monster.shield === 'burning' ? 'gone' : 'raised', 0);
  },
  suffer(site, monster, { loweredTicks }, cause) {
    if (cause === 'parry' && monster.shield === 'raised') become(site, monster, 'lowered', loweredTicks);
  },
};
