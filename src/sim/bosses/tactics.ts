import type { Attack } from '../../content/species.ts';
import { angleBetween, radians } from '../../core/maths.ts';
import { TICK_SECONDS, toTicks } from '../../core/time.ts';
import { yawTowards } from '../../core/vector.ts';
import { heal } from '../combat/body.ts';
import { gapTo, isLevelWith } from '../combat/shapes.ts';
import { isThinking } from '../monsters/behaviour.ts';
import type { Brain } from '../monsters/brain.ts';
import { canWalkTo } from '../monsters/chase.ts';
import { advance, paceOf, turn } from '../monsters/locomotion.ts';
import { type Character, heroOf, type Monster } from '../state.ts';
import { type BossFight, phaseOf } from './state.ts';

/** An attack with no arc of its own waits until the target is about ahead. */
const AHEAD = { directionDegrees: 0, widthDegrees: 130 };
/** It turns on the spot until its target is within this angle, and only then walks. */
const WALKING_RADIANS = radians(50);
/** How far it looks for the walkable place nearest to its target. */
const APPROACH_METRES = 10;
const MEND = { afterTicks: toTicks(4), sharePerSecond: 0.08 };

/** Rests a boss between attacks, and then starts the one among `names` that fits and has waited longest. */
export function tryAttack(brain: Brain, fight: BossFight, boss: Monster, names: readonly string[]): boolean {
  const { state } = brain.site;
  const { attacks } = boss.rules;
  const ready = boss.attackReadyTicks;
  const target = heroOf(state);
  boss.targetId = target.id;
  boss.waitTicksLeft = Math.max(boss.waitTicksLeft - paceOf(boss) / phaseOf(fight).restScale, 0);
  if (boss.waitTicksLeft > 0) return false;
  let best = -1;
  for (let i = 0; i < attacks.length; i++) {
    if (ready[i] > state.tick || (best >= 0 && ready[i] >= ready[best])) continue;
    if (names.includes(attacks[i].name ?? '') && fits(attacks[i], boss, target)) best = i;
  }
  if (best < 0) return false;
  boss.attackIndex = best;
  brain.change(boss, 'attack', 'inRange');
  return true;
}

/** It needs no line of sight, and throws from however near at a target that it cannot walk to. */
function fits({ rangeMetres, arc = AHEAD, moves }: Attack, boss: Monster, target: Character): boolean {
  const byHand = moves[0].strike !== undefined;
  const metres = Math.max(gapTo(boss, target), 0);
  if (metres > rangeMetres[1] || (metres < rangeMetres[0] && (boss.canReach || byHand))) return false;
  if (byHand && !isLevelWith(boss, target)) return false;
  const side = boss.yaw + radians(arc.directionDegrees);
  return angleBetween(yawTowards(boss.position, target.position), side) <= radians(arc.widthDegrees) / 2;
}

/** Turns to the hero, and returns how far round she still is. */
export function face({ site }: Brain, boss: Monster): number {
  const bearing = yawTowards(boss.position, heroOf(site.state).position);
  turn(boss, bearing);
  return angleBetween(bearing, boss.yaw);
}

/** Walks up to the hero. It turns slowly, so that its back can be reached. */
export function stalk(brain: Brain, { rules }: BossFight, boss: Monster): void {
  const { site, spot } = brain;
  const hero = heroOf(site.state);
  const isWalking = boss.velocity.x !== 0 || boss.velocity.z !== 0;
  // It sets off a body's width later than it stops, or it would shuffle after her every step.
  const nearMetres = rules.standOffMetres + (isWalking ? 0 : boss.rules.radiusMetres / 2);
  if (face(brain, boss) > WALKING_RADIANS || gapTo(boss, hero) < nearMetres) {
    advance(boss, 0);
    return;
  }
  if (isThinking(brain, boss) && site.navigator.reachable(boss, hero.position, APPROACH_METRES, spot))
    site.navigator.plan(boss, spot);
  brain.locomotion.follow(boss, boss.rules.speeds.chase);
}

/** Heals a boss whose foe stays where it cannot walk, so that it is not worn down from a perch. */
export function mendIfOutOfReach(brain: Brain, boss: Monster): void {
  if (isThinking(brain, boss)) boss.canReach = canWalkTo(brain, boss, heroOf(brain.site.state));
  // Stepping down for a moment does not start the count afresh.
  boss.unreachableTicks = boss.canReach
    ? Math.max(boss.unreachableTicks - 1, 0)
    : Math.min(boss.unreachableTicks + 1, MEND.afterTicks);
  if (boss.unreachableTicks === MEND.afterTicks)
    heal(boss, boss.stats.values.maxHp * MEND.sharePerSecond * TICK_SECONDS);
}
