import { decayPerTick } from '../auras.ts';
import { announce, CHARGED, consume, type ReactionRule } from '../contact.ts';
import type { Aura } from '../state.ts';
import { reactionDamage } from '../strength.ts';

const GRASSY: readonly Aura[] = ['grass', 'fuel'];

/** Grass and lightning become an aura that strengthens later hits of either. A weaker one does not replace it. */
export const quicken: ReactionRule = (field, bearer, contact) => {
  const { ratio, lifeSeconds } = field.content.reactions.quicken;
  const gauge = consume(bearer, contact, contact.element === 'grass' ? CHARGED : GRASSY, ratio);
  if (gauge === 0) return;
  announce(field, 'quicken', bearer, contact);
  const { elements } = bearer;
  if (gauge < elements.auras.quicken) return;
  elements.auras.quicken = gauge;
  elements.decayPerTick.quicken = decayPerTick(gauge, gauge, lifeSeconds);
};

/** The rule of a reaction that adds to a hit on a quickened bearer, and uses up nothing. */
export function quickenedHit(name: 'aggravate' | 'spread'): ReactionRule {
  return (field, bearer, contact) => {
    if (bearer.elements.auras.quicken === 0) return;
    const { reactions } = field.content;
    contact.added += reactionDamage(reactions, reactions[name].coefficient, reactions.mastery.adding, contact.source);
    announce(field, name, bearer, contact);
  };
}
