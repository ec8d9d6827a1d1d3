import { copyVec } from '../../../core/vector.ts';
import { layZone } from '../../combat/zones.ts';
import type { RulesOf, Trait } from './trait.ts';

/** It goes off where it dies. One that is killed while exposed has been disarmed. */
export const volatile: Trait<RulesOf<'volatile'>> = {
  die(site, monster, { zone }) {
    if (monster.exposedTicksLeft > 0) return;
    copyVec(monster.action.aim, monster.position).y = monster.groundHeight;
    layZone(site, monster, zone);
  },
};
