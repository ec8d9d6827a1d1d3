import { type Actor, type Character, heroOf, type WorldState } from '../state.ts';
import type { Site } from '../world/site.ts';

const near: Actor[] = [];

/** A member of the party who has not fallen. */
export function isStanding({ membership, health }: Character): boolean {
  return membership === 'member' && health.life !== 'dead';
}

export function isPartyFallen({ characters }: WorldState): boolean {
  return !characters.some(isStanding);
}

/** Whether the fighter being played has a strategy that fights for the player. */
export function isOnAuto(state: WorldState): boolean {
  const { strategy } = heroOf(state);
  return strategy === 'offensive' || strategy === 'defensive';
}

/** The next standing member after the one being played, going round. */
export function nextInLine(state: WorldState): Character | undefined {
  const { characters } = state;
  const played = characters.indexOf(heroOf(state));
  for (let step = 1; step < characters.length; step++) {
    const character = characters[(played + step) % characters.length];
    if (isStanding(character)) return character;
  }
  return undefined;
}

/** Whether no monster within some distance of a character is fighting. */
export function isCalmRound({ crowd }: Site, { position }: Character, metres: number): boolean {
  return !crowd.within(position, metres, near).some(isFightingMonster);
}

function isFightingMonster({ type, targetId }: Actor): boolean {
  return type === 'monster' && targetId !== 0;
}
