import type { CharacterState } from '../state.ts';

const FREE = ['idle', 'walk', 'run', 'sprint'] as const;
const AIRBORNE = ['jump', 'fall'] as const;
const FIGHTING = ['attack', 'charge', 'skill', 'guard'] as const;
const UNHURT = [...FREE, ...AIRBORNE, ...FIGHTING, 'plunge', 'blink'] as const;

/** For each state, those that it may take over from: jump and blink over skill, skill over combo. */
const TAKES_OVER_FROM: Record<CharacterState, readonly CharacterState[]> = {
  idle: [...FREE, ...AIRBORNE],
  walk: [...FREE, ...AIRBORNE],
  run: [...FREE, ...AIRBORNE],
  sprint: [...FREE, ...AIRBORNE, 'guard'],
  fall: [...FREE, 'jump', 'guard', 'charge'],
  jump: [...FREE, 'fall', ...FIGHTING],
  blink: [...FREE, ...AIRBORNE, ...FIGHTING, 'plunge', 'hit'],
  skill: [...FREE, ...FIGHTING],
  attack: [...FREE, ...FIGHTING, 'plunge'],
  charge: ['attack'],
  plunge: AIRBORNE,
  guard: [...FREE, 'attack', 'charge'],
  hit: [...UNHURT, 'hit'],
  stunned: [...UNHURT, 'hit', 'stunned'],
  dead: [...UNHURT, 'hit', 'stunned'],
};

export function mayEnter(next: CharacterState, current: CharacterState): boolean {
  return TAKES_OVER_FROM[next].includes(current);
}

/** On the ground, and doing nothing but moving. */
export function isFree(state: CharacterState): boolean {
  return (FREE as readonly CharacterState[]).includes(state);
}

export function isAirborne(state: CharacterState): boolean {
  return state === 'jump' || state === 'fall';
}
