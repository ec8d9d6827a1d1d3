import { elementOf, type StrikeRules } from '../../content/moves.ts';
import { cos, radians, sin } from '../../core/maths.ts';
import { shorten } from '../../core/pool.ts';
import { copyVec, flatDistance, setVec, vec3, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { touchCores, touchLane } from '../elements/apply.ts';
import type { Actor } from '../state.ts';
import { receiveHit } from './damageable.ts';
import { blankHit, loadHit } from './hit.ts';
import { chestOf, fanTouches, hasLineOfSight } from './shapes.ts';

type Chain = NonNullable<StrikeRules['chain']>;

const ENCHANT_GAUGE = 1;
const ENCHANT_TAG = 'enchant';
/** A fan narrower than this meets the cores in a circle a share of its range ahead, and as wide. */
const NARROW_FAN = { degrees: 270, middleShare: 0.6 };

const near: Actor[] = [];
const chainable: Actor[] = [];
const struckOnce: number[] = [];
const fanMiddle = vec3();
const hit = blankHit('melee');
const chainedHit = blankHit('thrown');

/** One active frame of a move's own strike. It hits each enemy once, however many frames it lasts. */
export function sweepStrike(field: Battlefield, actor: Actor, strike: StrikeRules, isFirstFrame: boolean): void {
  const { action } = actor;
  if (hitEnemies(field, actor, strike, action.struckIds) && (isFirstFrame || action.move?.dashes))
    coverGround(field, actor, strike);
}

/** A strike that lasts one tick, whomever its move has hit already. */
export function strikeOnce(field: Battlefield, actor: Actor, strike: StrikeRules): void {
  shorten(struckOnce);
  if (hitEnemies(field, actor, strike, struckOnce)) coverGround(field, actor, strike);
}

/** Returns false if the move was ended meanwhile, as by a parry. */
function hitEnemies(field: Battlefield, actor: Actor, strike: StrikeRules, struckIds: number[]): boolean {
  loadStrike(actor, strike);
  field.crowd.within(actor.position, strike.rangeMetres + (strike.widthMetres ?? 0) / 2, near);
  for (let i = 0; i < near.length; i++) {
    const target = near[i];
    if (target.team === actor.team || struckIds.includes(target.id)) continue;
    if (!fanTouches(actor, strike, target) || !hasLineOfSight(field, actor, target)) continue;
    const isFirstTarget = struckIds.push(target.id) === 1;
    hit.direction = yawTowards(actor.position, target.position);
    receiveHit(field, target, hit);
    if (actor.action.stage !== 'active') return false;
    if (isFirstTarget && strike.chain) chain(field, actor, target, strike.chain, struckIds);
  }
  return true;
}

/** Plain attacks carry the element on the blade. */
function loadStrike(actor: Actor, { blow }: StrikeRules): void {
  loadHit(hit, actor.id, actor.stats.values.damage, blow, elementOf(blow, actor));
  copyVec(hit.origin, actor.position);
  if (actor.type === 'character' && actor.state === 'attack' && actor.enchant && !hit.element) {
    hit.element = actor.enchant;
    hit.gauge = ENCHANT_GAUGE;
    hit.cooldownTag = ENCHANT_TAG;
  }
}

function coverGround(field: Battlefield, { position, yaw }: Actor, strike: StrikeRules): void {
  hit.direction = yaw + radians(strike.directionDegrees);
  if (strike.widthMetres) {
    touchLane(field, hit, position, strike.rangeMetres, strike.widthMetres / 2);
    return;
  }
  const ahead = strike.arcDegrees < NARROW_FAN.degrees ? strike.rangeMetres * NARROW_FAN.middleShare : 0;
  setVec(fanMiddle, position.x + sin(hit.direction) * ahead, position.y, position.z + cos(hit.direction) * ahead);
  touchCores(field, hit, fanMiddle, ahead || strike.rangeMetres);
}

function chain(field: Battlefield, actor: Actor, first: Actor, rules: Chain, struckIds: number[]): void {
  const { element } = loadHit(
    chainedHit,
    actor.id,
    actor.stats.values.damage,
    rules.blow,
    elementOf(rules.blow, actor),
  );
  let from = first;
  for (let jump = 0; jump < rules.jumps; jump++) {
    const next = nextInChain(field, from, rules, struckIds);
    if (!next) return;
    struckIds.push(next.id);
    copyVec(chainedHit.origin, from.position);
    chainedHit.direction = yawTowards(from.position, next.position);
    const { tick } = field.state;
    field.events.emit({ type: 'chained', tick, from: chestOf(from, vec3()), to: chestOf(next, vec3()), element });
    receiveHit(field, next, chainedHit);
    from = next;
  }
}

/** The nearest of its side that it can see, and that has not been struck. */
function nextInChain(field: Battlefield, from: Actor, rules: Chain, struckIds: readonly number[]): Actor | undefined {
  let nearest: Actor | undefined;
  let least = Infinity;
  field.crowd.within(from.position, rules.rangeMetres, chainable);
  for (let i = 0; i < chainable.length; i++) {
    const other = chainable[i];
    const metres = flatDistance(other.position, from.position);
    if (metres >= least || other.team !== from.team || struckIds.includes(other.id)) continue;
    if (!hasLineOfSight(field, from, other)) continue;
    nearest = other;
    least = metres;
  }
  return nearest;
}
