import { angleBetween, radians } from '../../core/maths.ts';
import { type Vec3, yawTowards } from '../../core/vector.ts';
import { fightOf } from '../bosses/state.ts';
import { gapTo, hasLineOfSight } from '../combat/shapes.ts';
import { Button, type Intent } from '../intent.ts';
import { markedProp } from '../props/state.ts';
import { type Actor, actorById, type Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import { headingOf, pushOf } from './stick.ts';

// A candidate's cost is its distance in metres, plus these.
const OFF_STICK_METRES_PER_RADIAN = 5;
const OFF_FACING_METRES_PER_RADIAN = 1;
const OUT_OF_VIEW_METRES = 3;
const INERT_METRES = 2;
const LOYALTY_METRES = 2.5;
/** Taken off, while the shield is up, for one whose blow is on its way: the more, the sooner it lands. */
const THREAT_METRES = 8;
/** Beyond this, an enemy must be in view. */
const SENSED_METRES = 5;
/** An attack goes where the stick points, if the best enemy is further round than this and not close by. */
const STICK_CONE = radians(100);
const RETHINK_TICKS = 10;
/** A lock, and facing the target, last out to this many times the range at which they begin. */
const KEEP_SCALE = 1.3;

const near: Actor[] = [];

/** Keeps a character's lock: a hard one chosen by the player, or else a soft one during battle stance. */
export function updateTarget(site: Site, character: Character, intent: Intent): void {
  const { lock } = character.rules;
  const current = actorById(site.state, character.targetId);
  const range = (character.lockedOn ? lock.hardMetres : lock.softMetres) * KEEP_SCALE;
  const lost = character.targetId !== 0 && (current?.health.life !== 'alive' || gapTo(character, current) > range);
  if (lost)
    setTarget(
      character,
      character.lockedOn ? bestTarget(site, character, intent, lock.softMetres, false) : undefined,
      character.lockedOn,
    );

  if (intent.lockId !== 0) pickLock(site, character, intent.lockId);
  else if (intent.pressed & Button.lock) toggleLock(site, character, intent);

  if (character.state === 'dead' || (!character.lockedOn && character.battleTicksLeft === 0))
    setTarget(character, undefined, false);
  else if (!character.lockedOn && !character.action.move && (lost || site.state.tick % RETHINK_TICKS === 0)) {
    setTarget(character, bestTarget(site, character, intent, lock.softMetres, false), false);
  }

  const target = actorById(site.state, character.targetId);
  const faceMetres = lock.faceMetres * (character.strafing ? KEEP_SCALE : 1);
  character.strafing = target !== undefined && character.battleTicksLeft > 0 && gapTo(character, target) < faceMetres;
}

/** Chooses the target for a move that is starting, favouring the stick's direction. */
export function aimMove(site: Site, character: Character, intent: Intent): void {
  if (!character.lockedOn)
    setTarget(character, bestTarget(site, character, intent, character.rules.lock.softMetres, true), false);
}

/** Where the marked prop is, for the played fighter's move that has no enemy, unless the stick points away from it. */
export function markedPlace({ state }: Site, character: Character, intent: Intent): Vec3 | undefined {
  const place = character.id === state.heroId ? markedProp(state)?.position : undefined;
  if (!place) return undefined;
  const bearing = yawTowards(character.position, place);
  return angleBetween(headingOf(intent, bearing), bearing) <= STICK_CONE / 2 ? place : undefined;
}

function setTarget(character: Character, target: Actor | undefined, lockedOn: boolean): void {
  character.targetId = target?.id ?? 0;
  character.lockedOn = lockedOn && target !== undefined;
}

function pickLock(site: Site, character: Character, id: number): void {
  const picked = actorById(site.state, id);
  if (picked?.health.life !== 'alive' || picked.team === character.team) return;
  if (gapTo(character, picked) > character.rules.lock.hardMetres) return;
  setTarget(character, picked, !(character.lockedOn && character.targetId === id));
}

function toggleLock(site: Site, character: Character, intent: Intent): void {
  if (character.lockedOn) {
    character.lockedOn = false;
    return;
  }
  setTarget(character, bestTarget(site, character, intent, character.rules.lock.hardMetres, false), true);
  if (!character.lockedOn && character.id === site.state.heroId)
    site.events.emit({ type: 'recentre', tick: site.state.tick });
}

function bestTarget(
  site: Site,
  character: Character,
  intent: Intent,
  rangeMetres: number,
  byStick: boolean,
): Actor | undefined {
  const steered = byStick && pushOf(intent) > 0;
  const heading = steered ? headingOf(intent, 0) : character.yaw;
  let best: Actor | undefined;
  let bestCost = Infinity;
  for (const other of site.crowd.within(character.position, rangeMetres, near)) {
    if (other.team === character.team || other.health.life !== 'alive') continue;
    const metres = gapTo(character, other);
    // A sleeping boss is left alone, unless she goes up and strikes it.
    if (fightOf(site.state, other.id)?.stage === 'dormant' && !(byStick && metres <= SENSED_METRES)) continue;
    const isCurrent = other.id === character.targetId;
    const urgency = character.state === 'guard' ? THREAT_METRES * threatOf(other) : 0;
    if (metres - LOYALTY_METRES - urgency >= bestCost) continue;
    const bearing = yawTowards(character.position, other.position);
    const inView = angleBetween(bearing, intent.viewYaw) <= radians(character.rules.lock.viewDegrees) / 2;
    const offHeading = angleBetween(bearing, heading);
    if (metres > SENSED_METRES && ((!inView && !isCurrent) || (steered && offHeading > STICK_CONE))) continue;
    const cost =
      metres +
      offHeading * (steered ? OFF_STICK_METRES_PER_RADIAN : OFF_FACING_METRES_PER_RADIAN) +
      (inView ? 0 : OUT_OF_VIEW_METRES) +
      (other.type === 'monster' && other.rules.temper === 'inert' ? INERT_METRES : 0) -
      urgency -
      (isCurrent ? LOYALTY_METRES : 0);
    if (cost >= bestCost || !hasLineOfSight(site, character, other)) continue;
    best = other;
    bestCost = cost;
  }
  return best;
}

/** From 0 to 1: how near a blow is to landing. */
function threatOf({ action: { move, stage, frame } }: Actor): number {
  return move && !move.zone && stage !== 'recovery' ? Math.min(frame / move.windUpTicks, 1) : 0;
}
