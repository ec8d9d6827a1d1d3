import { atan2, TAU, wrapAngle } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { flatDistance, yawTowards } from '../../core/vector.ts';
import type { Character, Monster, WorldState } from '../state.ts';

const ATTACKERS_AT_ONCE = 2;
const TURN_CHECK_TICKS = 10;
/** One that has not struck by then gives its turn away. */
const TURN_TICKS = 240;
/** Each second of waiting counts as being this much nearer, up to a limit. */
const PATIENCE = { metresPerSecond: 0.5, seconds: 6 };
const RING_CHECK_TICKS = 30;
const FIRST_RING_METRES = 3.2;
const RING_GAP_METRES = 1.5;
/** Along a ring: shoulder to shoulder at the least, and no further apart than this angle. */
const PLACE_METRES = 1.6;
const WIDEST_PLACE = 1.25;

const pack: Monster[] = [];

/** Has those who are after each character take turns, and spreads the rest round it in rings. */
export function updatePacks(state: WorldState): void {
  if (state.tick % TURN_CHECK_TICKS !== 0) return;
  for (const target of state.characters) {
    let size = 0;
    for (const monster of state.monsters) if (monster.targetId === target.id) pack[size++] = monster;
    pack.length = size;
    giveTurn(state.tick, target);
    if (state.tick % RING_CHECK_TICKS === 0) formRings(target);
  }
}

function giveTurn(tick: number, target: Character): void {
  let attackers = 0;
  let next: Monster | undefined;
  let nextCost = Infinity;
  for (const monster of pack) {
    const waitedTicks = tick - monster.lastTurnTick;
    if (monster.state === 'chase' && waitedTicks > TURN_TICKS) monster.hasTurn = false;
    if (monster.hasTurn) attackers += 1;
    if (monster.hasTurn || monster.state !== 'chase' || monster.waitTicksLeft > 0) continue;
    const patience = Math.min(waitedTicks / TICKS_PER_SECOND, PATIENCE.seconds) * PATIENCE.metresPerSecond;
    const cost = flatDistance(monster.position, target.position) - patience;
    if (cost >= nextCost) continue;
    next = monster;
    nextCost = cost;
  }
  if (!next || attackers >= ATTACKERS_AT_ONCE) return;
  next.hasTurn = true;
  next.lastTurnTick = tick;
}

const byDistance = (a: Monster, b: Monster): number => a.ringMetres - b.ringMetres;
const byBearing = (a: Monster, b: Monster): number => a.ringYaw - b.ringYaw;

/** The nearest fill the innermost ring. */
function formRings(target: Character): void {
  for (const monster of pack) monster.ringMetres = flatDistance(monster.position, target.position);
  pack.sort(byDistance);
  for (let first = 0, metres = FIRST_RING_METRES; first < pack.length; metres += RING_GAP_METRES) {
    const places = Math.floor((TAU * metres) / PLACE_METRES);
    spread(pack.slice(first, first + places), target, metres);
    first += places;
  }
}

/** Places are dealt about the side that the monsters are on, in the order that they stand, so nobody crosses another. */
function spread(ring: Monster[], { position }: Character, metres: number): void {
  let x = 0;
  let z = 0;
  for (const monster of ring) {
    x += monster.position.x - position.x;
    z += monster.position.z - position.z;
  }
  const side = atan2(x, z);
  let lean = 0;
  for (const monster of ring) {
    monster.ringYaw = wrapAngle(yawTowards(position, monster.position) - side);
    lean += monster.ringYaw / ring.length;
  }
  ring.sort(byBearing);
  const apart = Math.min(TAU / ring.length, (WIDEST_PLACE * FIRST_RING_METRES) / metres);
  for (let rank = 0; rank < ring.length; rank++) {
    ring[rank].ringYaw = wrapAngle(side + lean + (rank - (ring.length - 1) / 2) * apart);
    ring[rank].ringMetres = metres;
  }
}
