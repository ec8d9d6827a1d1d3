import { cos, sin, TAU } from '../../core/maths.ts';
import { nextRandom, randomBetween, randomInteger } from '../../core/random.ts';
import { countDown, TICK_SECONDS, toTicks } from '../../core/time.ts';
import { copyVec, flatDistance } from '../../core/vector.ts';
import { heal, markPose } from '../combat/body.ts';
import type { Monster, WorldState } from '../state.ts';
import { type Behaviour, isThinking, type Mind } from './behaviour.ts';
import { advance, faceTravel, turn } from './locomotion.ts';
import { runTraits } from './traits/traits.ts';

// The states of a monster with nobody to fight.

const GLANCE = { everyTicks: 80, radians: 1.1, turnScale: 0.25 };
const ARRIVED_METRES = 0.6;
const STALLED_TICKS = 40;
const LONGEST_PATROL_TICKS = toTicks(12);
/** A home that is crowded or blocked is near enough from here. */
const NEAR_HOME_METRES = 3;
/** One that has not got home by then has a long way round or none, and is put back. */
const LONGEST_RETURN_TICKS = toTicks(20);
const HOME_SEARCH_METRES = 2;
const MEND_SHARE_PER_SECOND = 0.3;

/** Heals fast, so that a monster which cannot fight back is not worn down for free. */
export function mend(monster: Monster, ticks = 1): void {
  heal(monster, monster.stats.values.maxHp * MEND_SHARE_PER_SECOND * TICK_SECONDS * ticks);
}

/** Whether it patrols and notices, rather than standing until it is struck. */
export function isWatchful({ camps }: WorldState, { rules, campIndex }: Monster): boolean {
  return rules.temper === 'aggressive' && (campIndex < 0 || !camps[campIndex].rules.calm);
}

export const idle: Behaviour = {
  enter({ site }, monster) {
    monster.waitTicksLeft = randomInteger(site.state.random.monsters, ...monster.rules.idleTicks);
  },
  update(mind, monster) {
    const { patrolMetres } = monster.rules;
    advance(monster, 0);
    if (!isWatchful(mind.site.state, monster)) {
      if (monster.yaw !== monster.homeYaw) turn(monster, monster.homeYaw, GLANCE.turnScale);
      // Only a stray blast moves one of these from home.
      if (isThinking(mind, monster) && flatDistance(monster.position, monster.home) > NEAR_HOME_METRES)
        mind.change(monster, 'return', 'displaced');
      return;
    }
    if (monster.stateTicks === 1) monster.ringYaw = monster.yaw;
    if (monster.stateTicks % GLANCE.everyTicks === 0) {
      monster.ringYaw = monster.yaw + randomBetween(mind.site.state.random.monsters, -GLANCE.radians, GLANCE.radians);
    }
    turn(monster, monster.ringYaw, GLANCE.turnScale);
    if (isThinking(mind, monster)) mind.sensors.look(monster);
    if (monster.state !== 'idle') return;
    monster.waitTicksLeft = countDown(monster.waitTicksLeft);
    if (monster.waitTicksLeft === 0 && patrolMetres > 0) mind.change(monster, 'patrol', 'rested');
  },
};

export const patrol: Behaviour = {
  enter({ site, spot }, monster) {
    const { navigator, state } = site;
    const { home, rules } = monster;
    const bearing = nextRandom(state.random.monsters) * TAU;
    const metres = Math.sqrt(nextRandom(state.random.monsters)) * rules.patrolMetres;
    if (!navigator.reachable(monster, home, HOME_SEARCH_METRES, spot)) return;
    navigator.extend(spot, home.x + sin(bearing) * metres, home.z + cos(bearing) * metres);
    navigator.plan(monster, spot);
  },
  update(mind, monster) {
    const { position, route } = monster;
    mind.locomotion.follow(monster, monster.rules.speeds.patrol);
    faceTravel(monster);
    if (isThinking(mind, monster)) mind.sensors.look(monster);
    if (monster.state !== 'patrol') return;
    if (flatDistance(position, route.goal) < ARRIVED_METRES) mind.change(monster, 'idle', 'arrived');
    else if (route.stalledTicks > STALLED_TICKS) mind.change(monster, 'idle', 'stalled');
    else if (monster.stateTicks > LONGEST_PATROL_TICKS) mind.change(monster, 'idle', 'tooLong');
  },
};

function routeHome({ site: { navigator }, spot }: Mind, monster: Monster): void {
  // Cut off from home, as by a gate that has shut, it settles where it is.
  if (!navigator.reachable(monster, monster.home, HOME_SEARCH_METRES, spot)) navigator.spotOf(monster, spot);
  copyVec(monster.home, spot.position);
  navigator.plan(monster, spot);
}

export const goHome: Behaviour = {
  enter(mind, monster) {
    monster.targetId = 0;
    routeHome(mind, monster);
  },
  update(mind, monster) {
    const { site, spot } = mind;
    mend(monster);
    if (isThinking(mind, monster)) routeHome(mind, monster);
    mind.locomotion.follow(monster, monster.rules.speeds.chase);
    faceTravel(monster);
    const isPutBack =
      monster.stateTicks > LONGEST_RETURN_TICKS &&
      site.navigator.reachable(monster, monster.home, HOME_SEARCH_METRES, spot) !== null;
    if (isPutBack) {
      site.navigator.place(monster, spot);
      markPose(monster);
      monster.bornTick = site.state.tick;
    }
    const metres = flatDistance(monster.position, monster.home);
    if (metres > (monster.route.stalledTicks > STALLED_TICKS ? NEAR_HOME_METRES : ARRIVED_METRES)) return;
    heal(monster, Infinity);
    monster.poise = monster.rules.poise;
    monster.engaged = false;
    runTraits(site, monster, 'renew');
    mind.change(monster, 'idle', isPutBack ? 'putBack' : metres > ARRIVED_METRES ? 'nearHome' : 'home');
  },
};
