import type { JSX } from 'preact';
import { ELEMENTS } from '../../../content/elements.ts';
import { MENU_KEY } from '../../../input/bindings.ts';
import type { Device } from '../../../input/controls.ts';
import { type Control, MOVE_CONTROLS, TURN_CONTROLS } from '../../../input/keymap.ts';
import { hands } from '../../hands.ts';
import { Icon, type IconName } from '../../icon.tsx';
import { keyName } from '../../keys/names.ts';
import { PadGlyph, type PadSign } from '../../keys/pad-glyph.tsx';
import { BoundKeys } from '../../keys.tsx';
import { type TextKey, text } from '../../text.ts';

interface Row {
  name: TextKey;
  /** None is the menu's own key, which cannot be changed. */
  of: readonly Control[];
  mouse?: TextKey;
  touch?: TextKey;
  icon?: IconName;
  pad?: TextKey;
  /** After the pad's signs for its controls, where those do not say it all. */
  signs?: PadSign[];
}

const ROWS: Row[] = [
  { name: 'action.move', of: MOVE_CONTROLS, touch: 'touch.move' },
  { name: 'action.look', of: [...TURN_CONTROLS, 'lookUp', 'lookDown'], mouse: 'mouse.move', touch: 'touch.look' },
  { name: 'controls.attack', of: ['attack'], mouse: 'mouse.left', touch: 'touch.tap', icon: 'attack' },
  { name: 'controls.skill', of: ['skill'], touch: 'touch.tap', icon: 'water' },
  { name: 'controls.burst', of: ['burst'], touch: 'touch.burst' },
  { name: 'controls.blink', of: ['blink'], mouse: 'mouse.right', touch: 'touch.tap', icon: 'blink' },
  { name: 'controls.jump', of: ['jump'], touch: 'touch.tap', icon: 'jump' },
  { name: 'controls.guard', of: ['guard'], touch: 'touch.guard', icon: 'guard', pad: 'pad.guard' },
  { name: 'action.nextElement', of: ['nextElement'], touch: 'touch.tap', icon: 'fire' },
  {
    name: 'action.pickElement',
    of: ELEMENTS,
    touch: 'touch.wheel',
    icon: 'fire',
    pad: 'pad.holdAndPoint',
    signs: ['rightStick'],
  },
  { name: 'action.swap', of: ['swap'], touch: 'touch.swap' },
  { name: 'action.tactics', of: ['tactics'], touch: 'touch.tap', icon: 'offensive', pad: 'pad.hold' },
  { name: 'action.auto', of: ['auto'], touch: 'touch.tap', icon: 'auto' },
  { name: 'action.lock', of: ['lock'], mouse: 'mouse.middle', touch: 'touch.lock' },
  { name: 'action.interact', of: ['interact'], touch: 'touch.interact' },
  {
    name: 'action.zoom',
    of: ['zoomIn', 'zoomOut'],
    mouse: 'mouse.wheel',
    touch: 'touch.zoom',
    pad: 'pad.holdAndPush',
    signs: ['L3', 'rightStick'],
  },
  { name: 'action.map', of: ['map'], touch: 'touch.map' },
  { name: 'action.quickSlots', of: ['quick1', 'quick2'], touch: 'touch.quickSlots' },
  { name: 'menu.bag', of: ['bag'], touch: 'touch.tap', icon: 'bag', pad: 'pad.hold' },
  { name: 'menu.character', of: ['character'], pad: 'pad.byMenu' },
  { name: 'menu.journal', of: ['journal'], pad: 'pad.byMenu' },
  { name: 'action.menu', of: [], signs: ['menu'] },
];

/** The controls of the device in hand. Rows take the focus, so that the keys can scroll them. */
export function ControlsPage({ device }: { device: Device }): JSX.Element {
  const How = { touch: ByTouch, keyboard: ByKeys, pad: ByPad }[device];
  return (
    <>
      {ROWS.filter((row) => device !== 'touch' || row.touch).map((row) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is how a keyboard reaches the end of the list
        <p key={row.name} class="row brief" tabIndex={0}>
          <span>{text(row.name)}</span>
          <How {...row} />
        </p>
      ))}
    </>
  );
}

function ByTouch({ touch, icon }: Row): JSX.Element {
  return (
    <span class="how">
      {touch && text(touch)}
      {icon && <Icon name={icon} />}
    </span>
  );
}

function ByKeys({ of, mouse }: Row): JSX.Element {
  const keymap = hands.keymap.value;
  const codes = of.length === 1 ? keymap[of[0]] : of.map((control) => keymap[control][0]);
  return (
    <span class="how">
      {mouse && text(mouse)}
      {(codes.length > 0 ? codes : [MENU_KEY]).map((code) => (
        <kbd key={code}>{keyName(code)}</kbd>
      ))}
    </span>
  );
}

function ByPad({ of, pad, signs }: Row): JSX.Element {
  return (
    <span class="how">
      {pad && text(pad)}
      <BoundKeys of={of} />
      {signs?.map((sign) => (
        <PadGlyph key={sign} sign={sign} />
      ))}
    </span>
  );
}
