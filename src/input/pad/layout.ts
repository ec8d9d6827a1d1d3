import { type Action, MAP_KEYS, MENU_KEY, SHORTCUT_KEYS, TAB_KEYS } from '../bindings.ts';

/** In the order of the standard mapping, and named by their places on an Xbox pad. */
export const PAD_BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'],
  ...['view', 'menu', 'L3', 'R3', 'up', 'down', 'left', 'right'],
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** Down for as long as the button is. */
export const PAD_ACTIONS = {
  attack: 'X',
  skill: 'Y',
  burst: 'LB',
  blink: 'B',
  jump: 'A',
  guard: 'LT',
  interact: 'RT',
  lock: 'R3',
  quick1: 'left',
  quick2: 'right',
  swap: 'up',
} as const satisfies Partial<Record<Action, PadButton>>;

/** These do one thing on a tap and another when held. */
export const PAD_TAPS = { nextElement: 'RB', auto: 'down', map: 'view' } as const;
export const PAD_HOLDS = { wheel: 'RB', tactics: 'down', bag: 'view' } as const;

/** On a screen, each button stands in for a key. */
export const PAD_KEYS: Partial<Record<PadButton, string>> = {
  A: 'Enter',
  B: MENU_KEY,
  X: SHORTCUT_KEYS.main,
  Y: SHORTCUT_KEYS.other,
  LB: TAB_KEYS[0],
  RB: TAB_KEYS[1],
  LT: SHORTCUT_KEYS.first,
  RT: SHORTCUT_KEYS.second,
  R3: MAP_KEYS.hero[0],
};

/** Whose signs are printed on a pad. */
export type PadMake = 'xbox' | 'playstation' | 'nintendo';

/** Browsers put the maker's USB number, or the pad's name, in its id. */
export function makeOf(id: string): PadMake {
  if (/\b054c\b|dualshock|dualsense|playstation/i.test(id)) return 'playstation';
  return /\b057e\b|joy-con|pro controller/i.test(id) ? 'nintendo' : 'xbox';
}
