import type { StrikeRules } from '../../content/moves.ts';
import { cos, sin } from '../../core/maths.ts';
import { flatDistance, setVec, vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { touchCores } from '../elements/apply.ts';
import type { Actor } from '../state.ts';
import { receiveHit } from './damageable.ts';
import { createHit, type Hit } from './hit.ts';
import { chestOf, fanTouches, hasLineOfSight } from './shapes.ts';

const ENCHANT_GAUGE = 1;
const ENCHANT_TAG = 'enchant';
/** A narrow fan meets the cores in a circle this share of its range ahead, and as wide. */
const FAN_MIDDLE_SHARE = 0.6;

const near: Actor[] = [];
const chainable: Actor[] = [];
const fanMiddle = vec3();

/** One active frame of a strike. It hits each enemy once, however many frames it lasts. */
export function sweepStrike(field: Battlefield, actor: Actor, strike: StrikeRules, isFirstFrame: boolean): void {
  const { action } = actor;
  const hit = hitOf(actor, strike);
  for (const target of field.crowd.within(actor.position, strike.rangeMetres, near)) {
    if (target.team === actor.team || action.struckIds.includes(target.id)) continue;
    if (!fanTouches(actor, strike, target) || !hasLineOfSight(field, actor, target)) continue;
    const isFirstTarget = action.struckIds.push(target.id) === 1;
    hit.direction = yawTowards(actor.position, target.position);
    receiveHit(field, target, hit);
    // A parry ends the move at once.
    if (action.stage !== 'active') return;
    if (isFirstTarget && strike.chain) chain(field, actor, target, strike.chain);
  }
  if (isFirstFrame || action.move?.dashes) {
    const ahead = strike.arcDegrees < 270 ? strike.rangeMetres * FAN_MIDDLE_SHARE : 0;
    const { x, y, z } = actor.position;
    setVec(fanMiddle, x + sin(actor.yaw) * ahead, y, z + cos(actor.yaw) * ahead);
    touchCores(field, hit, fanMiddle, ahead || strike.rangeMetres);
  }
}

/** Plain attacks carry the element on the blade. */
function hitOf(actor: Actor, { blow }: StrikeRules): Hit {
  const hit = createHit(actor.id, actor.stats.values.damage, blow, actor.position, 'melee');
  if (actor.type === 'character' && actor.state === 'attack' && actor.enchant && !hit.element) {
    hit.element = actor.enchant;
    hit.gauge = ENCHANT_GAUGE;
    hit.cooldownTag = ENCHANT_TAG;
  }
  return hit;
}

function chain(field: Battlefield, actor: Actor, first: Actor, rules: NonNullable<StrikeRules['chain']>): void {
  const { struckIds } = actor.action;
  let from = first;
  for (let jump = 0; jump < rules.jumps; jump++) {
    const { position } = from;
    const next = field.crowd
      .within(position, rules.rangeMetres, chainable)
      .filter((other) => other.team !== actor.team && !struckIds.includes(other.id))
      .sort((a, b) => flatDistance(a.position, position) - flatDistance(b.position, position))
      .find((other) => hasLineOfSight(field, from, other));
    if (!next) return;
    struckIds.push(next.id);
    const hit = createHit(actor.id, actor.stats.values.damage, rules.blow, position, 'thrown');
    hit.direction = yawTowards(position, next.position);
    field.events.emit({
      type: 'chained',
      tick: field.state.tick,
      from: chestOf(from, vec3()),
      to: chestOf(next, vec3()),
      element: hit.element,
    });
    receiveHit(field, next, hit);
    from = next;
  }
}
