import type { Element } from '../../content/elements.ts';
import type { HarmRules, ReactionRules } from '../../content/reactions.ts';
import { shorten } from '../../core/pool.ts';
import { copyVec, vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { blankDamage, dealDamage } from '../combat/damage.ts';
import { applyImpact } from '../combat/impact.ts';
import { type Toucher, touchGround } from '../combat/touch.ts';
import { type Actor, actorById } from '../state.ts';
import { NO_BOOST } from './contact.ts';
import type { HarmingReaction, Sequel } from './state.ts';
import { reactionDamage } from './strength.ts';
import { tally } from './tallies.ts';

/** The element of each reaction's damage, and its entry in the data. */
export const HARMS = {
  overloaded: { element: 'fire', rules: 'overloaded' },
  'electro-charged': { element: 'lightning', rules: 'electroCharged' },
  burning: { element: 'fire', rules: 'burning' },
  bloom: { element: 'grass', rules: 'bloom' },
  hyperbloom: { element: 'grass', rules: 'hyperbloom' },
  burgeon: { element: 'grass', rules: 'burgeon' },
  'swirl-water': { element: 'water', rules: 'swirl' },
  'swirl-fire': { element: 'fire', rules: 'swirl' },
  'swirl-lightning': { element: 'lightning', rules: 'swirl' },
} as const satisfies Record<HarmingReaction, { element: Element; rules: keyof ReactionRules }>;

const near: Actor[] = [];
const damage = blankDamage();
const toucher: Toucher = { gauge: 0, direction: 0, sourceId: 0 };

export function harmRules(field: Battlefield, { reaction }: Sequel): HarmRules {
  return field.content.reactions[HARMS[reaction].rules];
}

/** The sequel's bearer, unless it has died or left. */
export function livingBearer(field: Battlefield, sequel: Sequel): Actor | undefined {
  const bearer = actorById(field.state, sequel.bearerId);
  return bearer?.health.life === 'alive' ? bearer : undefined;
}

/** Those whom the sequel's radius reaches, on the sides that it can hurt. The list is reused. */
export function victimsOf(field: Battlefield, sequel: Sequel): readonly Actor[] {
  const { radiusMetres, ownSideShare } = harmRules(field, sequel);
  field.crowd.within(sequel.position, radiusMetres, near);
  let kept = 0;
  for (let i = 0; i < near.length; i++) {
    const { team, position, rules } = near[i];
    const metresAbove = position.y - sequel.position.y;
    const reached = metresAbove <= radiusMetres && -metresAbove <= radiusMetres + rules.heightMetres;
    if (reached && (team === sequel.source.against || ownSideShare > 0)) near[kept++] = near[i];
  }
  shorten(near, kept);
  return near;
}

/** Away from the sequel's centre; its own bearer goes the way of the hit. */
export function pushDirection(sequel: Sequel, victim: Actor): number {
  return victim.id === sequel.bearerId ? sequel.direction : yawTowards(sequel.position, victim.position);
}

/** Deals the reaction's damage to one victim. Returns false if the damage limit stopped it. */
export function harm(field: Battlefield, sequel: Sequel, victim: Actor, boost = NO_BOOST): boolean {
  const { reactions } = field.content;
  const { reaction, source } = sequel;
  const { coefficient, limit, ownSideShare, impact } = harmRules(field, sequel);
  if (limit && tally(field, victim, 'limit', source.id, reaction, reactions.limitTicks) > limit) return false;
  const isFoe = victim.team === source.against;
  const foeShare = victim.type === 'character' ? reactions.fighterShare : 1;
  const strength = reactionDamage(reactions, coefficient, reactions.mastery.harming, source);
  damage.sourceId = source.id;
  damage.amount = (strength + boost.added) * boost.multiplier * (isFoe ? foeShare : ownSideShare);
  damage.element = HARMS[reaction].element;
  damage.reaction = reaction;
  damage.origin = sequel.position;
  damage.direction = pushDirection(sequel, victim);
  dealDamage(field, victim, damage);
  // A shock each second must not keep a fighter flinching: only what throws her stops her.
  const isFelt = impact && isFoe && (victim.type === 'monster' || impact.knockbackMetres > 0);
  if (isFelt) applyImpact(field, victim, impact, damage.direction);
  return true;
}

export function announceBlast(field: Battlefield, sequel: Sequel): void {
  const { radiusMetres } = harmRules(field, sequel);
  const { tick } = field.state;
  field.events.emit({
    type: 'blast',
    tick,
    reaction: sequel.reaction,
    source: sequel.source.id,
    position: copyVec(vec3(), sequel.position),
    radiusMetres,
  });
}

/** Lets the world feel a reaction, with the gauge that it applies, if any. */
export function touchAround(field: Battlefield, sequel: Sequel, gauge: number): void {
  toucher.gauge = gauge;
  toucher.direction = sequel.direction;
  toucher.sourceId = sequel.source.id;
  touchGround(field, toucher, HARMS[sequel.reaction].element, sequel.position, harmRules(field, sequel).radiusMetres);
}

/** Hurts everyone within the reaction's radius, applying no element. */
export function blast(field: Battlefield, sequel: Sequel): void {
  announceBlast(field, sequel);
  const victims = victimsOf(field, sequel);
  for (let i = 0; i < victims.length; i++) harm(field, sequel, victims[i]);
  touchAround(field, sequel, 0);
}
