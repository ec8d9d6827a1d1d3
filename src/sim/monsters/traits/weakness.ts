import { countDown } from '../../../core/time.ts';
import { stagger } from '../../combat/impact.ts';
import type { RulesOf, Trait } from './trait.ts';

/** The right thing done to it stuns it, and lays it open to more damage. */
export const weakness: Trait<RulesOf<'weakness'>> = {
  update(_site, monster) {
    monster.exposedTicksLeft = countDown(monster.exposedTicksLeft);
  },
  suffer(site, monster, { to, stunTicks, restTicks }, cause) {
    const { tick } = site.state;
    if (tick < monster.weaknessReadyTick || monster.barrier.element || !to.includes(cause)) return;
    monster.exposedTicksLeft = stunTicks;
    monster.weaknessReadyTick = tick + stunTicks + restTicks;
    site.events.emit({ type: 'exposed', tick, target: monster.id });
    stagger(site, monster, stunTicks);
  },
};
