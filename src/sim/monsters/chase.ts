import { cos, length2, sin, turnTowards } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { flatDistance, yawTowards } from '../../core/vector.ts';
import { isShielded } from '../combat/damageable.ts';
import { gapTo } from '../combat/shapes.ts';
import { actorById, type Character, type Monster } from '../state.ts';
import { type Behaviour, isFoe, isThinking, type Mind, retarget } from './behaviour.ts';
import { faceTravel, turn } from './locomotion.ts';
import { mend } from './peace.ts';

/** A target this near to ground that the monster can walk on, and no higher above it than a jump, is within reach. */
const REACH = { acrossMetres: 1.3, upMetres: 1.6 };
/** How far it looks for the walkable place nearest to a target out of reach. */
const APPROACH_METRES = 8;
const MEND_AFTER_TICKS = toTicks(1);
const GIVE_UP_TICKS = toTicks(3);
/** It goes round to its place by at most this angle at a time, so that it circles the target and does not cross it. */
const CIRCLING_RADIANS = 0.5;
/** Within this distance of its place it sidles, facing the target. */
const SIDLE_METRES = 2;
const SIDLE_SPEED_SCALE = 1.5;
/** Until the pack gives it a place. */
const WAITING_METRES = 3.2;
/** However large the pack, it waits within this share of its chase range. */
const OUTERMOST_SHARE = 0.9;
/** In a pack large enough to have rings this far out, those in them decide less often. They still move every tick. */
const BACK_ROWS = { metres: 10, everyTicks: 3 };
/** Within this distance of its target, one with a shield up keeps it to the front. */
const WARY_METRES = 8;
const CLOSE_IN_METRES = 0.45;

/** The one whom it is after while she lives and is within its chase range, or else the nearest who is. */
function foeOf({ site }: Mind, monster: Monster): Character | undefined {
  const { characters } = site.state;
  const present = actorById(site.state, monster.targetId);
  const isNear = present && flatDistance(present.position, monster.position) <= monster.rules.chaseMetres;
  if (isNear && present.type === 'character' && isFoe(present)) return present;
  let nearest: Character | undefined;
  let least = monster.rules.chaseMetres;
  for (let i = 0; i < characters.length; i++) {
    const metres = flatDistance(characters[i].position, monster.position);
    if (metres > least || !isFoe(characters[i])) continue;
    nearest = characters[i];
    least = metres;
  }
  return nearest;
}

/** Whether the monster could walk up to a target. If so, the mind's spot is then the ground by that target. */
export function canWalkTo({ site, spot }: Mind, monster: Monster, { position }: Character): boolean {
  return (
    site.navigator.reachable(monster, position, REACH.acrossMetres, spot) !== null &&
    position.y - spot.position.y < REACH.upMetres
  );
}

export function isPastLeash({ position, home, rules }: Monster): boolean {
  return flatDistance(position, home) > rules.leashMetres;
}

export const chase: Behaviour = {
  update(mind, monster) {
    const ticks = monster.ringMetres > BACK_ROWS.metres && !monster.hasTurn ? BACK_ROWS.everyTicks : 1;
    if ((mind.site.state.tick + monster.id) % ticks !== 0) return;
    const target = foeOf(mind, monster);
    if (!target) return mind.change(monster, 'return', 'noFoe');
    if (isPastLeash(monster)) return mind.change(monster, 'return', 'leashed');
    if (monster.unreachableTicks > GIVE_UP_TICKS) return mind.change(monster, 'return', 'unreachable');
    retarget(mind.site, monster, target, 'nearestFoe');
    monster.waitTicksLeft = Math.max(monster.waitTicksLeft - ticks, 0);
    if (monster.stateTicks === 1 || isThinking(mind, monster)) think(mind, monster, target);
    if (monster.unreachableTicks > 0) monster.unreachableTicks += ticks;
    if (monster.unreachableTicks > MEND_AFTER_TICKS) mend(monster, ticks);

    walk(mind, monster, target, ticks);
    if (monster.grounded && isReadyToAct(mind, monster, target)) mind.sensors.measure(monster, target);
  },
};

function walk({ locomotion }: Mind, monster: Monster, target: Character, ticks: number): void {
  const { position, route } = monster;
  const { speeds, traits } = monster.rules;
  const isPlaced = route.corners.length > 0 && (!monster.hasTurn || traits.aloof !== undefined);
  const sidles = isPlaced && length2(route.corners[0] - position.x, route.corners[2] - position.z) < SIDLE_METRES;
  locomotion.follow(monster, sidles ? Math.min(speeds.patrol * SIDLE_SPEED_SCALE, speeds.chase) : speeds.chase, ticks);
  const watches =
    sidles || (traits.shield !== undefined && gapTo(monster, target) < WARY_METRES && isShielded(monster));
  if (watches || !faceTravel(monster, ticks)) turn(monster, yawTowards(position, target.position), ticks);
}

function isReadyToAct(mind: Mind, monster: Monster, target: Character): boolean {
  if (monster.hasTurn) return isThinking(mind, monster) || gapTo(monster, target) < WAITING_METRES;
  return monster.waitTicksLeft === 0 && isThinking(mind, monster);
}

/** Chooses where to go: up to the target on its turn, unless it can shoot from afar, and otherwise to its place in the ring. */
function think(mind: Mind, monster: Monster, target: Character): void {
  const {
    site: { navigator },
    spot,
  } = mind;
  const { position } = target;
  monster.canReach = canWalkTo(mind, monster, target);
  const canFight = monster.canReach || mind.sensors.canShoot(monster, target);
  monster.unreachableTicks = canFight ? 0 : Math.max(monster.unreachableTicks, 1);

  if (!monster.canReach) {
    // With a clear shot it stays where it is.
    if (canFight || !navigator.reachable(monster, position, APPROACH_METRES, spot)) navigator.spotOf(monster, spot);
  } else {
    const bearing = yawTowards(position, monster.position);
    const { aloof } = monster.rules.traits;
    const waits = !monster.hasTurn || (aloof !== undefined && mind.sensors.canShoot(monster, target));
    const yaw = waits && monster.ringMetres > 0 ? turnTowards(bearing, monster.ringYaw, CIRCLING_RADIANS) : bearing;
    const touching = monster.rules.radiusMetres + target.rules.radiusMetres + CLOSE_IN_METRES;
    const metres = waits
      ? Math.min(monster.ringMetres || aloof?.metres || WAITING_METRES, monster.rules.chaseMetres * OUTERMOST_SHARE)
      : touching;
    navigator.extend(spot, position.x + sin(yaw) * metres, position.z + cos(yaw) * metres);
  }
  navigator.plan(monster, spot);
}
