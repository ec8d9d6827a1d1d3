import type { Conditions, Tactic } from '../../../content/companions.ts';
import { gapTo, hasLineOfSight } from '../../combat/shapes.ts';
import { type Actor, actorById, type Character, type Monster } from '../../state.ts';
import type { Site } from '../../world/site.ts';

const RETHINK_TICKS = 15;
/** How far from the leader each strategy looks for an enemy. */
const REACH_METRES: Record<Tactic, number> = { offensive: 18, defensive: 11 };
/** Taken off a candidate's distance. */
const FAVOUR_METRES = { current: 2, leadersTarget: 6, leadersAttacker: 4 };
const CROWD_METRES = 4;

const near: Actor[] = [];

/** Whom a character is fighting, chosen afresh a few times a second. */
export function chooseFoe(site: Site, character: Character, leader: Character, tactic: Tactic): Actor | undefined {
  const { mind } = character;
  const { state } = site;
  const current = actorById(state, mind.foeId);
  if (state.tick < mind.rethinkTick && (mind.foeId === 0 || current?.health.life === 'alive')) return current;
  let best: Actor | undefined;
  let least = Infinity;
  for (const other of site.crowd.within(leader.position, REACH_METRES[tactic], near)) {
    if (other.type !== 'monster' || !isFairGame(other, character, leader)) continue;
    const cost = costOf(other, character, leader, tactic);
    if (cost >= least) continue;
    best = other;
    least = cost;
  }
  mind.foeId = best?.id ?? 0;
  mind.seesFoe = best !== undefined && hasLineOfSight(site, character, best);
  mind.rethinkTick = state.tick + RETHINK_TICKS;
  return best;
}

/** Companions never start a fight. A leader on auto-battle does, though never with a boss. */
function isFairGame(monster: Monster, character: Character, leader: Character): boolean {
  if (monster.health.life !== 'alive' || monster.state === 'return') return false;
  if (monster.rules.temper === 'inert')
    return character !== leader && monster.id === leader.targetId && leader.battleTicksLeft > 0;
  return monster.targetId !== 0 || (character === leader && !monster.rules.boss);
}

function costOf(monster: Monster, character: Character, leader: Character, tactic: Tactic): number {
  const loyalty = monster.id === character.mind.foeId ? FAVOUR_METRES.current : 0;
  if (tactic === 'offensive')
    return gapTo(character, monster) - loyalty - (monster.id === leader.targetId ? FAVOUR_METRES.leadersTarget : 0);
  return gapTo(leader, monster) - loyalty - (monster.targetId === leader.id ? FAVOUR_METRES.leadersAttacker : 0);
}

/** Whether a skill's conditions hold. */
export function holds(site: Site, when: Conditions, character: Character, leader: Character, foe: Actor): boolean {
  const { targetWithinMetres, crowdOf, allyHpBelow, leaderPressedWithinMetres } = when;
  if (targetWithinMetres !== undefined && (!character.mind.seesFoe || gapTo(character, foe) > targetWithinMetres))
    return false;
  if (allyHpBelow !== undefined && !isAnyoneBelow(site, allyHpBelow)) return false;
  if (crowdOf !== undefined && countEnemies(site, foe, CROWD_METRES) < crowdOf) return false;
  return leaderPressedWithinMetres === undefined || countEnemies(site, leader, leaderPressedWithinMetres) > 0;
}

function isAnyoneBelow({ state: { characters } }: Site, share: number): boolean {
  for (let i = 0; i < characters.length; i++) {
    const { health, stats } = characters[i];
    if (health.life === 'alive' && health.hp < stats.values.maxHp * share) return true;
  }
  return false;
}

function countEnemies({ crowd }: Site, about: Actor, metres: number): number {
  let count = 0;
  for (const other of crowd.within(about.position, metres, near)) if (other.type === 'monster') count += 1;
  return count;
}
