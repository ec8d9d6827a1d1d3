import { announce, CHARGED, consume, FIERY, type ReactionRule, WET } from '../contact.ts';
import { harm, livingBearer } from '../harm.ts';
import { type Landing, schedule } from '../sequels.ts';
import type { Aura, SwirlElement } from '../state.ts';
import { ANYONE, tally } from '../tallies.ts';

const SWIRLED: Record<SwirlElement, readonly Aura[]> = { water: WET, fire: FIERY, lightning: CHARGED };

/** The rule by which wind lifts one element off its bearer, hurts the bearer with it and spreads it around. */
export function swirl(element: SwirlElement): ReactionRule {
  const name = `swirl-${element}` as const;
  return (field, bearer, contact) => {
    const { ratio, delayTicks, spreadTicks, restTicks, spreadGauge } = field.content.reactions.swirl;
    const windGauge = contact.gauge;
    const removed = consume(bearer, contact, SWIRLED[element], ratio);
    if (removed === 0) return;
    announce(field, name, bearer, contact);
    if (tally(field, bearer, 'rest', ANYONE, name, restTicks) > 1) return;
    schedule(field, name, 'damage', delayTicks, contact.source, bearer).direction = contact.direction;
    const spreading = schedule(field, name, 'spread', delayTicks + spreadTicks, contact.source, bearer);
    spreading.gauge = spreadGauge.perUnit * (contact.gauge > 0 ? removed : windGauge) + spreadGauge.base;
  };
}

/** A Swirl's damage to its own bearer. */
export const whirl: Landing = (field, sequel) => {
  const bearer = livingBearer(field, sequel);
  if (bearer) harm(field, sequel, bearer);
};
