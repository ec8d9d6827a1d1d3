import type { Element as GameElement } from '../content/elements.ts';
import {
  ACTION_KEYS,
  type Action,
  type Axis,
  ELEMENT_KEYS,
  INSPECTOR_KEY,
  MENU_KEY,
  NAVIGATION_KEYS,
  SCREEN_KEYS,
} from './bindings.ts';
import type { Controls } from './controls.ts';
import { type Control, controlOf } from './keymap.ts';
import { isFromPad } from './pad/as-keys.ts';

/** The controls that push each axis towards -1 and 1. */
const AXES: Record<Axis, [Control, Control]> = {
  moveRight: ['moveLeft', 'moveRight'],
  moveForward: ['moveBack', 'moveForward'],
  lookRight: ['lookLeft', 'lookRight'],
  lookDown: ['lookUp', 'lookDown'],
  zoomOut: ['zoomIn', 'zoomOut'],
};
const TEXT_FIELDS = 'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])';

const isAction = (control: Control): control is Action => control in ACTION_KEYS;
const isElement = (control: Control): control is GameElement => control in ELEMENT_KEYS;
const isScreen = (control: Control): control is keyof typeof SCREEN_KEYS => control in SCREEN_KEYS;

export function attachKeyboard(controls: Controls): void {
  /** The keys that are down, with what each pushes. */
  const down = new Map<string, Control>();

  function updateAxes(): void {
    const held = [...down.values()];
    for (const axis of Object.keys(AXES) as Axis[]) {
      const [negative, positive] = AXES[axis];
      controls.axes[axis] = Number(held.includes(positive)) - Number(held.includes(negative));
    }
  }

  function play(control: Control, event: KeyboardEvent): void {
    event.preventDefault();
    if (isAction(control) || isElement(control) || isScreen(control)) {
      if (event.repeat) return;
      if (isAction(control)) controls.press(control, event.code);
      else if (isElement(control)) controls.pick(control);
      else controls.events.emit({ type: 'screen', name: control });
    } else {
      down.set(event.code, control);
      updateAxes();
    }
  }

  const leftToScreens = hearLast((event) => {
    const control = controlOf(controls.keymap, event.code);
    if (control === 'interact') controls.events.emit({ type: 'dismiss' });
    else if (control && isScreen(control)) play(control, event);
  });

  window.addEventListener('keydown', (event) => {
    const { code, repeat } = event;
    // macOS reports no key going up while Command is down.
    if (event.key === 'Meta') controls.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isFromPad(event) ? code !== MENU_KEY : isTyping(event)) return;
    if (!isFromPad(event)) controls.use('keyboard');
    const control = controlOf(controls.keymap, code);
    if (code === MENU_KEY || code === INSPECTOR_KEY) {
      event.preventDefault();
      if (!repeat) controls.events.emit({ type: code === MENU_KEY ? 'menu' : 'inspector' });
    } else if (control && !controls.suspended) play(control, event);
    else if (control && !repeat && !NAVIGATION_KEYS.test(code)) leftToScreens.add(event);
  });

  window.addEventListener('keyup', (event) => {
    if (isFromPad(event)) return;
    controls.release(event.code);
    if (down.delete(event.code)) updateAxes();
  });

  controls.events.on('released', () => down.clear());
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}

/**
 * Calls back for the presses put in the returned set, if no screen has had a use for them.
 * So whatever the player binds, every screen can still be worked.
 */
function hearLast(obey: (event: KeyboardEvent) => void): WeakSet<Event> {
  const waiting = new WeakSet<Event>();
  const listener = (event: KeyboardEvent): void => {
    if (waiting.has(event) && !event.defaultPrevented) obey(event);
  };
  const goToTheBack = (): void => {
    window.removeEventListener('keydown', listener);
    window.addEventListener('keydown', listener);
  };
  window.addEventListener('keydown', goToTheBack, { capture: true });
  return waiting;
}
