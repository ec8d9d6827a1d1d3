import type { Character, CharacterState } from '../state.ts';

const FREE = ['idle', 'walk', 'run', 'sprint'] as const;
const AIRBORNE = ['jump', 'fall'] as const;
const FIGHTING = ['attack', 'charge', 'skill', 'guard'] as const;
/** A swimmer takes a blow without reeling. */
const UNHURT = [...FREE, ...AIRBORNE, ...FIGHTING, 'plunge', 'blink', 'climb', 'glide'] as const;

/** For each state, those that it may take over from: burst over all, jump and blink over skill, skill over combo. */
const TAKES_OVER_FROM: Record<CharacterState, readonly CharacterState[]> = {
  idle: [...FREE, ...AIRBORNE],
  walk: [...FREE, ...AIRBORNE],
  run: [...FREE, ...AIRBORNE],
  sprint: [...FREE, ...AIRBORNE, 'guard'],
  fall: [...FREE, 'jump', 'guard', 'charge'],
  jump: [...FREE, 'fall', ...FIGHTING, 'climb'],
  blink: [...FREE, ...AIRBORNE, ...FIGHTING, 'plunge', 'hit'],
  skill: [...FREE, ...FIGHTING],
  burst: [...FREE, ...FIGHTING, 'blink', 'hit'],
  attack: [...FREE, ...FIGHTING, 'plunge'],
  charge: ['attack'],
  plunge: [...AIRBORNE, 'glide'],
  guard: [...FREE, 'attack', 'charge'],
  climb: [...FREE, ...AIRBORNE, 'glide', 'swim'],
  glide: AIRBORNE,
  swim: [...UNHURT, 'burst', 'hit', 'stunned'],
  hit: [...UNHURT, 'hit'],
  stunned: [...UNHURT, 'hit', 'stunned'],
  dead: [...UNHURT, 'burst', 'hit', 'stunned', 'swim'],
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

/** Playing a move from its frame data. */
export function playsMove(state: CharacterState): state is 'attack' | 'skill' | 'burst' {
  return state === 'attack' || state === 'skill' || state === 'burst';
}

/** Climbing, gliding or swimming, each of which needs both hands. */
export function isTraversing(state: CharacterState): state is 'climb' | 'glide' | 'swim' {
  return state === 'climb' || state === 'glide' || state === 'swim';
}

/** Steeper faces are fallen past, not slid down. */
const SLIDES_FROM_UP = 0.25;
/** A shorter slip is not worth turning round for. */
const SLIDES_FROM_METRES_PER_SECOND = 2.5;

/** Falling, but with her feet on a slope. */
export function isSliding({ state, control, velocity }: Character): boolean {
  const isUnderWay = state === 'fall' && velocity.y < -SLIDES_FROM_METRES_PER_SECOND;
  return isUnderWay && control.sliding && control.groundNormal.y > SLIDES_FROM_UP;
}
