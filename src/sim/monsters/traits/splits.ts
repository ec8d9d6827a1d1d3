import { TAU } from '../../../core/maths.ts';
import { copyVec } from '../../../core/vector.ts';
import { shove, speedToRise } from '../../combat/impact.ts';
import { MAX_MONSTERS, spawnMonster } from '../spawn.ts';
import type { RulesOf, Trait } from './trait.ts';

const FLUNG = { metres: 2, heightMetres: 1.2 };

/** Others spring from it as it dies. They belong to its camp, which is not cleared until they fall too. */
export const splits: Trait<RulesOf<'splits'>> = {
  die(site, parent, { into, count }) {
    const { navigator, state } = site;
    const { yaw, level, campIndex } = parent;
    const home = navigator.spotOf(parent, navigator.surface.createSpot());
    for (let rank = 0; rank < count && state.monsters.length < MAX_MONSTERS; rank++) {
      const child = spawnMonster(site, { kind: into, home, yaw, level, campIndex });
      copyVec(child.home, parent.home);
      shove(child, FLUNG.metres, yaw + ((rank + 0.5) / count) * TAU);
      child.velocity.y = speedToRise(FLUNG.heightMetres);
      child.grounded = false;
    }
  },
};
