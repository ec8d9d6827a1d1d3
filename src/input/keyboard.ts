import { ELEMENTS } from '../content/elements.ts';
import {
  ACTION_KEYS,
  type Action,
  AXIS_KEYS,
  type Axis,
  ELEMENT_KEYS,
  INSPECTOR_KEY,
  MENU_KEY,
  SCREEN_KEYS,
} from './bindings.ts';
import type { ControlEvent, Controls } from './controls.ts';

const ACTIONS = Object.keys(ACTION_KEYS) as Action[];
const AXES = Object.keys(AXIS_KEYS) as Axis[];
const SCREENS = Object.keys(SCREEN_KEYS) as (keyof typeof SCREEN_KEYS)[];
const AXIS_CODES = new Set<string>(Object.values(AXIS_KEYS).flat());
const TEXT_FIELDS = 'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])';

export function attachKeyboard(controls: Controls): void {
  const down = new Set<string>();

  function updateAxes(): void {
    for (const axis of AXES) {
      const [negative, positive] = AXIS_KEYS[axis];
      controls.axes[axis] = Number(down.has(positive)) - Number(down.has(negative));
    }
  }

  /** Returns whether the key means anything in play. */
  function play({ code, repeat }: KeyboardEvent): boolean {
    if (AXIS_CODES.has(code)) {
      down.add(code);
      updateAxes();
      return true;
    }
    const action = ACTIONS.find((each) => ACTION_KEYS[each].includes(code));
    const element = ELEMENTS.find((each) => ELEMENT_KEYS[each] === code);
    if (action && !repeat) controls.press(action, code);
    if (element && !repeat) controls.pick(element);
    return action !== undefined || element !== undefined;
  }

  window.addEventListener('keydown', (event) => {
    // macOS reports no key going up while Command is down.
    if (event.key === 'Meta') controls.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return;
    controls.use('keyboard');
    const request = requestOf(event.code, controls.suspended);
    if (request && !event.repeat) controls.events.emit(request);
    // A screen may have its own use for the key that dismisses a sign.
    if (request ? request.type !== 'dismiss' : !controls.suspended && play(event)) event.preventDefault();
  });

  window.addEventListener('keyup', ({ code }) => {
    controls.release(code);
    if (down.delete(code)) updateAxes();
  });

  controls.events.on('released', () => down.clear());
}

function requestOf(code: string, suspended: boolean): ControlEvent | null {
  if (code === MENU_KEY) return { type: 'menu' };
  if (code === INSPECTOR_KEY) return { type: 'inspector' };
  const name = SCREENS.find((each) => SCREEN_KEYS[each] === code);
  if (name) return { type: 'screen', name };
  return suspended && ACTION_KEYS.interact.includes(code) ? { type: 'dismiss' } : null;
}
