import { announce, consume, FIERY, type ReactionRule, WET } from '../contact.ts';
import { masteryFactor } from '../strength.ts';

/** Water on fire, or fire on water, multiplies the hit, however little aura was left. */
export const vaporize: ReactionRule = (field, bearer, contact) => {
  const { vaporize: rules, mastery } = field.content.reactions;
  const byWater = contact.element === 'water';
  const { ratio, multiplier } = byWater ? rules.water : rules.fire;
  if (consume(bearer, contact, byWater ? FIERY : WET, ratio) === 0) return;
  contact.multiplier = multiplier * masteryFactor(mastery.multiplying, contact.source);
  announce(field, 'vaporize', bearer, contact);
};
