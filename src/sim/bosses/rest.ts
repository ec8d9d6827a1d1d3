import { approach } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { flatDistance } from '../../core/vector.ts';
import { dropBarrier } from '../combat/barrier.ts';
import { heal, markPose, play } from '../combat/body.ts';
import { dismissAttacks } from '../combat/moves.ts';
import { expireModifiers, removeModifiers } from '../combat/stats.ts';
import { resetElementalState } from '../elements/state.ts';
import { isThinking } from '../monsters/behaviour.ts';
import type { Brain } from '../monsters/brain.ts';
import { advance, faceTravel } from '../monsters/locomotion.ts';
import { setElement } from '../monsters/traits/elemental.ts';
import { isPartyFallen } from '../party/members.ts';
import { heroOf, type Monster } from '../state.ts';
import { beatWings } from './flight.ts';
import { PHASE_MODIFIERS } from './ground.ts';
import { announce, type Stage } from './stage.ts';
import { type BossFight, FRESH_FIGHT } from './state.ts';

// The stages of a boss with nobody to fight.

const HOME = { arrivedMetres: 1, searchMetres: 2, longestTicks: toTicks(20) };
const SINK_METRES_PER_TICK = 0.1;
/** It lies down by playing its entrance backwards, from before the roar. */
const SETTLE = { fromPhase: 0.46, ticks: 100 };
/** A hero this far above or below is passing over, not coming to fight. */
const WAKE_HEIGHT_METRES = 8;

/** How far the hero is from the middle of a boss's arena. */
export function heroMetresFrom({ site }: Brain, { home }: Monster): number {
  return flatDistance(heroOf(site.state).position, home);
}

/** Undoes all that a fight did to a boss, and takes away all that it threw or laid. */
function restore({ site }: Brain, fight: BossFight, boss: Monster): void {
  dismissAttacks(site, boss.id);
  dropBarrier(site, boss);
  resetElementalState(boss.elements);
  expireModifiers(site, boss, Infinity);
  removeModifiers(site, boss, PHASE_MODIFIERS);
  heal(boss, Infinity);
  boss.attackReadyTicks.fill(0);
  setElement(site, boss, boss.rules.element ?? null);
  Object.assign(boss, { engaged: false, targetId: 0, waitTicksLeft: 0, unreachableTicks: 0, canReach: true });
  Object.assign(fight, FRESH_FIGHT);
}

export const dormant: Stage = {
  enter(brain, fight, boss) {
    restore(brain, fight, boss);
    boss.health.damageShare = 1;
    play(boss, 'dormant');
  },
  update(brain, fight, boss) {
    const { state } = brain.site;
    const { arenaMetres, entrance } = fight.rules;
    const metres = isPartyFallen(state) ? Infinity : heroMetresFrom(brain, boss);
    const isLevel = Math.abs(heroOf(state).position.y - boss.position.y) < WAKE_HEIGHT_METRES;
    const isHurt = boss.health.hp < boss.stats.values.maxHp;
    boss.health.damageShare = metres <= arenaMetres ? 1 : 0;
    if (metres <= entrance.wakeMetres && isLevel) return { to: 'entrance', why: 'approached' };
    return metres <= arenaMetres && isHurt ? { to: 'entrance', why: 'provoked' } : undefined;
  },
};

export const withdrawing: Stage = {
  enter(brain, fight, boss) {
    brain.change(boss, 'return', 'directed');
    restore(brain, fight, boss);
    boss.health.damageShare = 0;
    announce(brain, boss, { type: 'bossReset' });
  },
  update(brain, fight, boss) {
    const { site, spot } = brain;
    if (boss.hoverMetres > 0) {
      advance(boss, 0);
      beatWings(boss);
      boss.hoverMetres = approach(boss.hoverMetres, 0, SINK_METRES_PER_TICK);
      return undefined;
    }
    play(boss, 'locomotion');
    if (flatDistance(boss.position, boss.home) < HOME.arrivedMetres) return { to: 'settling', why: 'home' };
    const isLate = fight.stageTicks > HOME.longestTicks;
    const hasWay =
      (isLate || isThinking(brain, boss)) && site.navigator.reachable(boss, boss.home, HOME.searchMetres, spot);
    if (hasWay && isLate) {
      site.navigator.place(boss, spot);
      markPose(boss);
    } else if (hasWay) site.navigator.plan(boss, spot);
    if (isLate) return { to: 'settling', why: 'putBack' };
    brain.locomotion.follow(boss, boss.rules.speeds.chase);
    faceTravel(boss);
    return undefined;
  },
};

export const settling: Stage = {
  enter(brain, _fight, boss) {
    brain.change(boss, 'idle', 'directed');
    advance(boss, 0);
    play(boss, 'entrance');
    boss.animation.phase = boss.animation.previousPhase = SETTLE.fromPhase;
  },
  update(_brain, { stageTicks }, boss) {
    boss.animation.phase = SETTLE.fromPhase * (1 - stageTicks / SETTLE.ticks);
    return stageTicks >= SETTLE.ticks ? { to: 'dormant', why: 'playedOut' } : undefined;
  },
};

export const defeated: Stage = {
  enter(brain, _fight, boss) {
    const { site } = brain;
    const { defeated: beaten } = site.state.progress.bosses;
    const first = !beaten.includes(boss.kind);
    if (first) beaten.push(boss.kind);
    dismissAttacks(site, boss.id);
    dropBarrier(site, boss);
    announce(brain, boss, { type: 'bossDefeated', first });
  },
  update(_brain, _fight, boss) {
    boss.hoverMetres = approach(boss.hoverMetres, 0, SINK_METRES_PER_TICK);
    return undefined;
  },
};
