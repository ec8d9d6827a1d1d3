import { ACTION_KEYS, AXIS_KEYS, ELEMENT_KEYS, SCREEN_KEYS } from './bindings.ts';

/** What each control of play is bound to until the player says otherwise, in the order of the settings page. */
const DEFAULTS = {
  moveForward: [AXIS_KEYS.moveForward[1]],
  moveLeft: [AXIS_KEYS.moveRight[0]],
  moveBack: [AXIS_KEYS.moveForward[0]],
  moveRight: [AXIS_KEYS.moveRight[1]],
  ...ACTION_KEYS,
  ...listed(ELEMENT_KEYS),
  lookLeft: [AXIS_KEYS.lookRight[0]],
  lookRight: [AXIS_KEYS.lookRight[1]],
  lookUp: [AXIS_KEYS.lookDown[0]],
  lookDown: [AXIS_KEYS.lookDown[1]],
  zoomIn: [AXIS_KEYS.zoomOut[0]],
  zoomOut: [AXIS_KEYS.zoomOut[1]],
  ...listed(SCREEN_KEYS),
};

/** Anything in play that can be given another key. */
export type Control = keyof typeof DEFAULTS;
/** One or two physical keys for each control. The first is the one that hints show. */
export type Keymap = Readonly<Record<Control, readonly string[]>>;
/** What is stored: only the controls that differ from the defaults. */
export type KeyChanges = Partial<Keymap>;

export const CONTROLS = Object.keys(DEFAULTS) as Control[];
export const MOVE_CONTROLS: readonly Control[] = ['moveForward', 'moveLeft', 'moveBack', 'moveRight'];
export const TURN_CONTROLS: readonly Control[] = ['lookLeft', 'lookRight'];
export const KEYS_PER_CONTROL = 2;

/** Not Escape, which is always the way out, nor the inspector's key, nor any that the browser or the system keeps. */
const BINDABLE =
  /^(Key[A-Z]|Digit\d|Numpad\w+|Arrow(Up|Down|Left|Right)|Intl\w+|Bracket(Left|Right)|Page(Up|Down)|ShiftLeft|Space|Enter|Tab|Minus|Equal|Backslash|Semicolon|Quote|Comma|Period|Slash|Insert|Home|End)$/;

/** The two Shift keys count as one. */
export const keyOf = (code: string): string => (code === 'ShiftRight' ? 'ShiftLeft' : code);

export const keymapOf = (changes: KeyChanges): Keymap => ({ ...DEFAULTS, ...changes });

export function controlOf(keymap: Keymap, code: string): Control | undefined {
  return CONTROLS.find((control) => keymap[control].includes(keyOf(code)));
}

/** Whether, with these changes, every control has a key and no key has two jobs. */
export function areKeyChanges(value: unknown): value is KeyChanges {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  const isList = (keys: unknown): boolean => Array.isArray(keys) && keys.length > 0 && keys.length <= KEYS_PER_CONTROL;
  if (!Object.entries(value).every(([name, keys]) => Object.hasOwn(DEFAULTS, name) && isList(keys))) return false;
  const codes: unknown[] = Object.values(keymapOf(value)).flat();
  return new Set(codes).size === codes.length && codes.every((code) => typeof code === 'string' && BINDABLE.test(code));
}

export type Rebinding =
  | { outcome: 'bound'; changes: KeyChanges }
  /** `other` had the key. It has the one that was replaced now, or else goes on with the one it has left. */
  | { outcome: 'swapped' | 'taken'; changes: KeyChanges; other: Control }
  | { outcome: 'reserved' }
  /** `other` would be left with no key. */
  | { outcome: 'needed'; other: Control };

/** Puts a key in one of a control's places. */
export function rebind(changes: KeyChanges, control: Control, place: number, code: string): Rebinding {
  const key = keyOf(code);
  if (!BINDABLE.test(key)) return { outcome: 'reserved' };
  const keymap = { ...keymapOf(changes) };
  const replaced = keymap[control].at(place);
  const other = controlOf(keymap, key);
  if (other === control && !replaced) return { outcome: 'bound', changes };
  if (other) keymap[other] = keymap[other].flatMap((each) => (each === key ? (replaced ?? []) : each));
  keymap[control] = Object.assign([...keymap[control]], { [Math.min(place, keymap[control].length)]: key });
  if (!other || other === control) return { outcome: 'bound', changes: changesOf(keymap) };
  if (keymap[other].length === 0) return { outcome: 'needed', other };
  return { outcome: replaced ? 'swapped' : 'taken', changes: changesOf(keymap), other };
}

/** Takes a key from a control, unless it is the last. */
export function unbind(changes: KeyChanges, control: Control, place: number): KeyChanges {
  const keymap = keymapOf(changes);
  const left = keymap[control].filter((_, index) => index !== place);
  return left.length > 0 ? changesOf({ ...keymap, [control]: left }) : changes;
}

function changesOf(keymap: Keymap): KeyChanges {
  const changed = CONTROLS.filter((control) => keymap[control].join() !== DEFAULTS[control].join());
  return Object.fromEntries(changed.map((control) => [control, keymap[control]]));
}

function listed<Name extends string>(keys: Record<Name, string>): Record<Name, string[]> {
  return Object.fromEntries(Object.entries(keys).map(([name, code]) => [name, [code]])) as Record<Name, string[]>;
}
