import type { Battlefield } from '../battlefield.ts';
import type { Actor } from '../state.ts';
import { decay, hasAura } from './auras.ts';
import { blast } from './harm.ts';
import { burstRipeCores, sproutCore } from './reactions/bloom.ts';
import { pulseBurning } from './reactions/burning.ts';
import { drainCharge, pulseCharge, shock } from './reactions/electro-charged.ts';
import { whirl } from './reactions/swirl.ts';
import { type Landing, runSequels } from './sequels.ts';
import { scorch, spreadSwirl } from './splash.ts';
import { type Bearer, type HarmingReaction, resetElementalState, type Sequel } from './state.ts';
import { closeTallies } from './tallies.ts';

const DAMAGE: Record<HarmingReaction, Landing> = {
  overloaded: blast,
  'electro-charged': shock,
  burning: scorch,
  bloom: blast,
  hyperbloom: blast,
  burgeon: blast,
  'swirl-water': whirl,
  'swirl-fire': whirl,
  'swirl-lightning': whirl,
};

const STEPS: Record<Sequel['step'], Landing> = {
  damage: (field, sequel) => DAMAGE[sequel.reaction](field, sequel),
  spread: spreadSwirl,
  sprout: sproutCore,
  drain: drainCharge,
};

const land: Landing = (field, sequel) => STEPS[sequel.step](field, sequel);

/** One tick of the elements, before anyone acts: every aura decays, then whatever is due lands. */
export function updateElements(field: Battlefield): void {
  const { elements, characters, monsters } = field.state;
  elements.clock += 1;
  elements.blow.cooldownTag = null;
  updateActors(field, characters);
  updateActors(field, monsters);
  burstRipeCores(field);
  runSequels(field, land);
}

function updateActors(field: Battlefield, actors: readonly Actor[]): void {
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[i];
    if (!actor.elements.active) continue;
    if (actor.health.life === 'alive') updateBearer(field, actor);
    else resetElementalState(actor.elements);
  }
}

/** One tick of the auras on a creature or an object. */
export function updateBearer(field: Battlefield, bearer: Bearer): void {
  const { elements } = bearer;
  decay(elements, field.content.reactions);
  closeTallies(elements, field.state.elements.clock);
  pulseCharge(field, bearer);
  pulseBurning(field, bearer);
  elements.active = hasAura(elements) || elements.tallies.length > 0;
}
