import type { Element } from '../content/elements.ts';
import type { Button } from '../sim/intent.ts';

/** Something that is pressed, held and released. */
export type Action = keyof typeof Button;

/** Physical keys, as `KeyboardEvent.code`, so that they sit in the same place on every layout. */
type Keys = readonly string[];

// The keys of play are only defaults: `keymap.ts` has what the player made of them. The keys of screens are fixed.

export const ACTION_KEYS: Record<Action, Keys> = {
  attack: ['KeyJ'],
  skill: ['KeyE', 'KeyK'],
  blink: ['ShiftLeft', 'KeyL'],
  jump: ['Space'],
  guard: ['KeyR'],
  nextElement: ['KeyQ'],
  interact: ['KeyF'],
  lock: ['KeyT'],
  burst: ['KeyI'],
  swap: ['KeyC'],
  auto: ['KeyV'],
  tactics: ['KeyG'],
  quick1: ['KeyZ'],
  quick2: ['KeyX'],
};

export const QUICK_ACTIONS = ['quick1', 'quick2'] as const satisfies Action[];

export const ELEMENT_KEYS: Record<Element, string> = {
  water: 'Digit1',
  fire: 'Digit2',
  grass: 'Digit3',
  lightning: 'Digit4',
  wind: 'Digit5',
};

/** Pairs of keys that push a value towards -1 and 1. */
export const AXIS_KEYS = {
  moveRight: ['KeyA', 'KeyD'],
  moveForward: ['KeyS', 'KeyW'],
  lookRight: ['ArrowLeft', 'ArrowRight'],
  lookDown: ['ArrowUp', 'ArrowDown'],
  zoomOut: ['Equal', 'Minus'],
} as const;
export type Axis = keyof typeof AXIS_KEYS;

export const MENU_KEY = 'Escape';
export const SCREEN_KEYS = { map: 'KeyM', bag: 'KeyB', character: 'KeyP', journal: 'KeyN' } as const;
/** On the world map, which the keys that move, look and zoom also work. */
export const MAP_KEYS: Record<'choose' | 'previousWaystone' | 'nextWaystone' | 'hero' | 'finder' | 'clear', Keys> = {
  choose: ['Enter', 'NumpadEnter', 'Space'],
  previousWaystone: ['KeyQ'],
  nextWaystone: ['KeyE'],
  hero: ['KeyC'],
  finder: ['KeyF'],
  clear: ['KeyX', 'Delete', 'Backspace'],
};
/** The previous and the next tab of a screen. */
export const TAB_KEYS = ['KeyQ', 'KeyE'] as const;
/** Press a screen's buttons from anywhere on it. A pad has a button for each. */
export const SHORTCUT_KEYS = { main: 'KeyF', other: 'KeyR', first: 'KeyZ', second: 'KeyX' } as const;
/** On a screen these move, choose and press, whatever they are bound to in play. */
export const NAVIGATION_KEYS = /^(Arrow|Key[WASD]$|Digit|Tab$|Space$|(Numpad)?Enter$)/;
export const INSPECTOR_KEY = 'Backquote';

/** By `MouseEvent.button`: left, middle, right. */
export const MOUSE_ACTIONS: readonly (Action | undefined)[] = ['attack', 'lock', 'blink'];
