import { TICKS_PER_SECOND } from '../../core/time.ts';
import { flatDistance } from '../../core/vector.ts';
import type { Character, Monster, WorldState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { isSupport } from './attacks.ts';
import { isFoe, retarget } from './behaviour.ts';
import { FIRST_RING_METRES, formRings } from './rings.ts';

/** How many may be attacking one character at once. */
const TURNS = { melee: 2, ranged: 1 };
/** A pack with this many shooters lets one more shoot at a time. */
const MANY_SHOOTERS = 4;
const TURN_CHECK_TICKS = 10;
/** One that has not struck by then gives its turn away. */
const TURN_TICKS = 240;
/** Each second of waiting counts as being this much nearer, up to a limit. */
const PATIENCE = { metresPerSecond: 0.5, seconds: 6 };
const RING_CHECK_TICKS = 30;
/** Shooters stand no nearer than this, and each no nearer than it likes. */
const SHOOTERS_RING_METRES = 7;
/** What counts as distance when a monster chooses whom to go for. */
const ATTENTION_METRES = { eachRival: 2.5, present: -2, played: -4.5, outOfReach: 12 };

/** Each holds as many as its count says, and stale entries beyond. */
const melee: Monster[] = [];
const ranged: Monster[] = [];
/** How many are after each character. */
const followers: number[] = [];

/** Shares the monsters out among the characters, has those after each take turns, and spreads the rest round it. */
export function updatePacks(site: Site): void {
  const { state } = site;
  const { tick, characters, monsters } = state;
  if (tick % TURN_CHECK_TICKS !== 0) return;
  const regroups = tick % RING_CHECK_TICKS === 0;
  if (regroups && characters.length > 1) shareAttention(site);
  for (let index = 0; index < characters.length; index++) {
    const target = characters[index];
    let fighters = 0;
    let shooters = 0;
    for (let i = 0; i < monsters.length; i++) {
      const { targetId, rules } = monsters[i];
      if (targetId !== target.id || rules.boss) continue;
      if (rules.traits.aloof) ranged[shooters++] = monsters[i];
      else melee[fighters++] = monsters[i];
    }
    giveTurn(tick, target, melee, fighters, TURNS.melee);
    giveTurn(tick, target, ranged, shooters, TURNS.ranged + (shooters >= MANY_SHOOTERS ? 1 : 0));
    if (!regroups) continue;
    const beyondMetres = formRings(target, melee, fighters, FIRST_RING_METRES);
    formRings(target, ranged, shooters, Math.max(beyondMetres, SHOOTERS_RING_METRES));
  }
}

function indexOf(characters: readonly Character[], id: number): number {
  for (let i = 0; i < characters.length; i++) if (characters[i].id === id) return i;
  return -1;
}

/** Each that is waiting goes for a near character who has few after her. */
function shareAttention(site: Site): void {
  const { state } = site;
  const { characters, monsters } = state;
  for (let i = 0; i < characters.length; i++) followers[i] = 0;
  for (let i = 0; i < monsters.length; i++) {
    const index = indexOf(characters, monsters[i].targetId);
    if (index >= 0) followers[index] += 1;
  }
  for (let i = 0; i < monsters.length; i++) {
    const monster = monsters[i];
    const present = indexOf(characters, monster.targetId);
    if (present < 0 || monster.state !== 'chase' || monster.hasTurn || monster.rules.boss) continue;
    followers[present] -= 1;
    const chosen = chooseFoe(state, monster, present);
    followers[chosen] += 1;
    retarget(site, monster, characters[chosen], 'sharedOut');
  }
}

function chooseFoe({ characters, heroId }: WorldState, monster: Monster, present: number): number {
  let chosen = present;
  let least = Infinity;
  for (let i = 0; i < characters.length; i++) {
    const metres = flatDistance(monster.position, characters[i].position);
    if (metres > monster.rules.chaseMetres || !isFoe(characters[i])) continue;
    let cost = metres + followers[i] * ATTENTION_METRES.eachRival;
    if (characters[i].id === heroId) cost += ATTENTION_METRES.played;
    if (i === present) cost += monster.unreachableTicks > 0 ? ATTENTION_METRES.outOfReach : ATTENTION_METRES.present;
    if (cost >= least) continue;
    chosen = i;
    least = cost;
  }
  return chosen;
}

function giveTurn(tick: number, target: Character, pack: readonly Monster[], count: number, turns: number): void {
  let attackers = 0;
  let next: Monster | undefined;
  let nextCost = Infinity;
  for (let i = 0; i < count; i++) {
    const monster = pack[i];
    const waitedTicks = tick - monster.lastTurnTick;
    if (monster.state === 'chase' && waitedTicks > TURN_TICKS) monster.hasTurn = false;
    if (monster.hasTurn) attackers += 1;
    if (monster.hasTurn || monster.state !== 'chase' || monster.waitTicksLeft > 0) continue;
    // Distance is nothing to a shooter, so they go strictly in turn.
    const cost = monster.rules.traits.aloof
      ? -waitedTicks
      : flatDistance(monster.position, target.position) -
        Math.min(waitedTicks / TICKS_PER_SECOND, PATIENCE.seconds) * PATIENCE.metresPerSecond;
    if (cost >= nextCost || !hasAttackReady(tick, monster)) continue;
    next = monster;
    nextCost = cost;
  }
  if (!next || attackers >= turns) return;
  next.hasTurn = true;
  next.lastTurnTick = tick;
}

function hasAttackReady(tick: number, { attackReadyTicks, rules }: Monster): boolean {
  for (let i = 0; i < attackReadyTicks.length; i++)
    if (attackReadyTicks[i] <= tick && !isSupport(rules.attacks[i])) return true;
  return false;
}
