import { radians, turnTowards } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { distance, yawTowards } from '../../core/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Character } from '../state.ts';
import { release } from './control.ts';

const WITHIN_METRES = { notice: 7, stir: 60 };
const TURN_RADIANS_PER_SECOND = radians(150);

/** One who waits far from the player is not simulated at all. */
export function isDozing({ membership, position }: Character, leader: Character): boolean {
  return membership === 'waiting' && distance(position, leader.position) > WITHIN_METRES.stir;
}

/** One who waits turns to see who is coming. */
export function watch(character: Character, leader: Character): void {
  if (distance(character.position, leader.position) > WITHIN_METRES.notice) return;
  const bearing = yawTowards(character.position, leader.position);
  character.yaw = turnTowards(character.yaw, bearing, TURN_RADIANS_PER_SECOND * TICK_SECONDS);
}

export function recruit(field: Battlefield, character: Character): void {
  const { state, events } = field;
  character.membership = 'member';
  character.health.ward = 'none';
  release(field, character);
  state.progress.party.recruited.push(character.kind);
  state.party.promptId = 0;
  events.emit({ type: 'recruited', tick: state.tick, actor: character.id, kind: character.kind });
}
