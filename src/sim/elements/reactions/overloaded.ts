import { announce, CHARGED, consume, FIERY, type ReactionRule } from '../contact.ts';
import { schedule } from '../sequels.ts';
import { ANYONE, tally } from '../tallies.ts';

/** Fire and lightning explode. */
export const overloaded: ReactionRule = (field, bearer, contact) => {
  const { ratio, delayTicks, restTicks } = field.content.reactions.overloaded;
  if (consume(bearer, contact, contact.element === 'fire' ? CHARGED : FIERY, ratio) === 0) return;
  announce(field, 'overloaded', bearer, contact);
  if (tally(field, bearer, 'rest', ANYONE, 'overloaded', restTicks) > 1) return;
  schedule(field, 'overloaded', 'damage', delayTicks, contact.source, bearer).direction = contact.direction;
};
