import { WADING_METRES } from '../../content/solids.ts';
import { angleBetween, cos, radians, sin } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { copyVec, distance, flatDistance, setVec, type Vec3, vec3, yawTowards } from '../../core/vector.ts';
import { postOf } from '../character/strategies/follow.ts';
import { footingOf } from '../character/strategies/wayfinding.ts';
import { FLOAT_METRES } from '../character/water.ts';
import { chestOf, isExposed } from '../combat/shapes.ts';
import { waterLevelAt } from '../props/pools.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';

/** The view, as far as the simulation is concerned: a cone from a point behind and above the leader. */
const VIEW = { backMetres: 6, upMetres: 2.5, halfAngle: radians(55), metres: 45 };
/** A companion is left behind from this far: off the navmesh, on it, and in a fight. */
const BEHIND_METRES = { cutOff: 6, following: 14, fighting: 26 };
/** One who has been stuck this long catches up even while watched. */
const STUCK_TICKS = toTicks(3);
/** Shares of the way to its post that are tried off the navmesh, and how far the ground there may be from the leader's. */
const PERCH = { shares: [1, 0.6, -1, -0.6], riseMetres: 0.8 };
const LEAST_ROOM_METRES = 0.8;
const WAIST_METRES = 0.9;

const [eye, post, chest] = [vec3(), vec3(), vec3()];

/** Whether a companion should be brought to the leader at once, rather than make its own way. */
export function isLeftBehind(site: Site, character: Character, leader: Character, viewYaw: number): boolean {
  const { mind, position } = character;
  const metres = distance(position, leader.position);
  if (metres < BEHIND_METRES.cutOff) return false;
  if (metres > VIEW.metres || mind.stalledTicks > STUCK_TICKS) return true;
  const isCutOff = mind.going === 'direct' && leader.grounded && mind.foeId === 0;
  if (!isCutOff && metres < (mind.foeId === 0 ? BEHIND_METRES.following : BEHIND_METRES.fighting)) return false;
  const { x, y, z } = leader.position;
  setVec(eye, x - sin(viewYaw) * VIEW.backMetres, y + VIEW.upMetres, z - cos(viewYaw) * VIEW.backMetres);
  if (angleBetween(yawTowards(eye, position), viewYaw) > VIEW.halfAngle) return true;
  return !isExposed(site, setVec(eye, x, y + VIEW.upMetres, z), character);
}

/**
 * Sets `out` to a place for a companion by the leader: on her ground, in her water or in her air.
 * `backMetres` moves it back along the view, to arrive unseen. There is none beside a climber, or on too small a perch.
 */
export function findPlaceBy(
  site: Site,
  character: Character,
  leader: Character,
  viewYaw: number,
  backMetres: number,
  out: Vec3,
): boolean {
  if (!leader.grounded && leader.state !== 'swim' && leader.state !== 'glide') return false;
  postOf(site.state, character, leader, viewYaw, post);
  const footing = leader.grounded ? footingOf(site, leader) : null;
  if (footing) {
    site.navigator.extend(footing, post.x - sin(viewYaw) * backMetres, post.z - cos(viewYaw) * backMetres);
    copyVec(out, footing.position);
    if (flatDistance(out, leader.position) > LEAST_ROOM_METRES && !isFilled(site, out)) return true;
  }
  const { x, y, z } = leader.position;
  return PERCH.shares.some((share) =>
    settle(site, character, leader, setVec(out, x + (post.x - x) * share, y, z + (post.z - z) * share)),
  );
}

/** The navmesh, and water, run on under a prop that moves, such as a floating tower. A ray that starts in a solid meets it at once. */
function isFilled({ terrain }: Site, { x, y, z }: Vec3): boolean {
  return terrain.groundBelow(x, y + WAIST_METRES, z) > y + WAIST_METRES / 2;
}

/** Whether a place level with the leader will do, which it then brings to the ground if she stands on any. */
function settle(site: Site, { rules }: Character, leader: Character, place: Vec3): boolean {
  const { terrain, level, state } = site;
  const { sizeMetres } = level.landscape;
  const waterLevelMetres = waterLevelAt(state, place.x, place.z);
  chestOf(leader, chest);
  if (Math.max(Math.abs(place.x), Math.abs(place.z)) > sizeMetres / 2 - 1) return false;
  if (terrain.sweep(chest, setVec(eye, place.x, chest.y, place.z), rules.radiusMetres) < 1) return false;
  const ground = terrain.groundBelow(place.x, chest.y, place.z);
  if (!leader.grounded) {
    place.y = Math.max(place.y, ground, waterLevelMetres - FLOAT_METRES);
    return !isFilled(site, place);
  }
  place.y = ground;
  return Math.abs(ground - leader.position.y) < PERCH.riseMetres && ground > waterLevelMetres - WADING_METRES;
}
