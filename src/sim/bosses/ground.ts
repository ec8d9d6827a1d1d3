import { countDown, TICK_SECONDS } from '../../core/time.ts';
import { dropBarrier, raiseBarrier } from '../combat/barrier.ts';
import { play } from '../combat/body.ts';
import { addModifiers } from '../combat/stats.ts';
import type { Brain } from '../monsters/brain.ts';
import { advance } from '../monsters/locomotion.ts';
import { setElement } from '../monsters/traits/elemental.ts';
import { heroOf, type Monster } from '../state.ts';
import { announce, playOut, reaches, type Stage } from './stage.ts';
import { type BossFight, phaseOf } from './state.ts';
import { face, mendIfOutOfReach, stalk, tryAttack } from './tactics.ts';

// The stages of a boss on its feet.

/** The source of a phase's modifiers. */
export const PHASE_MODIFIERS = 'boss-phase';
/** The phases of their clips at which an entrance and a roar are at their height. */
const PEAKS = { entrance: 0.58, roar: 0.54 };
/** It turns to the hero from this share of its entrance, once it has a head to turn. */
const AWAKE_SHARE = 0.4;

function startPhase({ site }: Brain, fight: BossFight, boss: Monster, phase: number): void {
  Object.assign(fight, { phase, elementCount: 0, wardTicksLeft: 0, flightTicksLeft: 0 });
  dropBarrier(site, boss);
  addModifiers(site, boss, PHASE_MODIFIERS, phaseOf(fight).modifiers);
}

function isFlightDue(fight: BossFight): boolean {
  return phaseOf(fight).flight !== undefined && fight.flightTicksLeft === 0;
}

/** The height of a roar: it takes its next element, and a ward of it unless it is about to fly. */
function bellow(brain: Brain, fight: BossFight, boss: Monster): void {
  const { ward } = phaseOf(fight);
  announce(brain, boss, { type: 'bossRoared' });
  if (!ward) return;
  const element = ward.elements[fight.elementCount++ % ward.elements.length];
  setElement(brain.site, boss, element);
  if (isFlightDue(fight)) return;
  fight.wardTicksLeft = ward.renewTicks;
  fight.stagger = 0;
  raiseBarrier(brain.site, boss, { element, strength: ward.strength, breaksTo: 'any' });
  announce(brain, boss, { type: 'bossWarded', element });
}

export const entrance: Stage = {
  enter(brain, fight, boss) {
    boss.engaged = true;
    boss.targetId = heroOf(brain.site.state).id;
    startPhase(brain, fight, boss, 0);
    play(boss, 'entrance');
    announce(brain, boss, { type: 'bossEntered', ticks: fight.rules.entrance.ticks });
  },
  update(brain, fight, boss) {
    const { ticks } = fight.rules.entrance;
    if (boss.animation.phase > AWAKE_SHARE) face(brain, boss);
    if (reaches(fight, PEAKS.entrance, ticks)) bellow(brain, fight, boss);
    return playOut(fight, boss, ticks) ? { to: 'fighting', why: 'playedOut' } : undefined;
  },
};

export const roaring: Stage = {
  enter(_brain, _fight, boss) {
    advance(boss, 0);
    play(boss, 'roar');
  },
  update(brain, fight, boss) {
    const { roarTicks } = fight.rules;
    face(brain, boss);
    if (reaches(fight, PEAKS.roar, roarTicks)) bellow(brain, fight, boss);
    return playOut(fight, boss, roarTicks) ? { to: 'fighting', why: 'playedOut' } : undefined;
  },
};

export const fighting: Stage = {
  enter: (brain, _fight, boss) => brain.change(boss, 'chase', 'directed'),
  update(brain, fight, boss) {
    const { phases, stagger } = fight.rules;
    const isWarded = boss.barrier.element !== null;
    fight.stagger = Math.max(fight.stagger - stagger.fadePerSecond * TICK_SECONDS, 0);
    fight.flightTicksLeft = countDown(fight.flightTicksLeft);
    if (!isWarded) fight.wardTicksLeft = countDown(fight.wardTicksLeft);
    mendIfOutOfReach(brain, boss);
    if (boss.state !== 'chase') return undefined;

    const next = phases[fight.phase + 1];
    if (next && boss.health.hp <= next.fromHpShare * boss.stats.values.maxHp) {
      startPhase(brain, fight, boss, fight.phase + 1);
      announce(brain, boss, { type: 'bossPhaseChanged', phase: fight.phase });
      return { to: 'roaring', why: 'nextPhase' };
    }
    if (!isWarded && isFlightDue(fight)) return { to: 'rising', why: 'flightDue' };
    if (!isWarded && phaseOf(fight).ward && fight.wardTicksLeft === 0) return { to: 'roaring', why: 'wardDue' };
    if (!tryAttack(brain, fight, boss, phaseOf(fight).attacks)) stalk(brain, fight, boss);
    return undefined;
  },
};

export const staggered: Stage = {
  enter(brain, fight, boss) {
    const { ticks, damageScale } = fight.rules.stagger;
    // Longer than the stage, so that the brain leaves the getting up to it.
    boss.reelTicks = ticks * 2;
    brain.change(boss, 'stunned', 'directed');
    play(boss, 'toppled');
    boss.health.damageShare = damageScale;
    fight.stagger = 1;
  },
  update(_brain, fight, boss) {
    const isOver = playOut(fight, boss, fight.rules.stagger.ticks);
    fight.stagger = 1 - boss.animation.phase;
    return isOver ? { to: 'fighting', why: 'playedOut' } : undefined;
  },
  exit(_brain, fight, boss) {
    boss.health.damageShare = 1;
    fight.stagger = 0;
  },
};
