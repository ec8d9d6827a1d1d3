import type { JSX } from 'preact';
import { ACTION_KEYS, AXIS_KEYS, ELEMENT_KEYS, MENU_KEY, SCREEN_KEYS } from '../../../input/bindings.ts';
import type { Device } from '../../../input/controls.ts';
import { MOVE_KEYS } from '../../hud/messages.tsx';
import { Icon, type IconName } from '../../icon.tsx';
import { keyName } from '../../keys.tsx';
import { type TextKey, text } from '../../text.ts';

interface Row {
  name: TextKey;
  keys: readonly string[];
  mouse?: TextKey;
  touch?: TextKey;
  icon?: IconName;
}

const ROWS: Row[] = [
  { name: 'action.move', keys: MOVE_KEYS, touch: 'touch.move' },
  {
    name: 'action.look',
    keys: [...AXIS_KEYS.lookRight, ...AXIS_KEYS.lookDown],
    mouse: 'mouse.move',
    touch: 'touch.look',
  },
  { name: 'controls.attack', keys: ACTION_KEYS.attack, mouse: 'mouse.left', touch: 'touch.tap', icon: 'attack' },
  { name: 'controls.skill', keys: ACTION_KEYS.skill, touch: 'touch.tap', icon: 'water' },
  { name: 'controls.burst', keys: ACTION_KEYS.burst, touch: 'touch.burst' },
  { name: 'controls.blink', keys: ACTION_KEYS.blink, mouse: 'mouse.right', touch: 'touch.tap', icon: 'blink' },
  { name: 'controls.jump', keys: ACTION_KEYS.jump, touch: 'touch.tap', icon: 'jump' },
  { name: 'controls.guard', keys: ACTION_KEYS.guard, touch: 'touch.guard', icon: 'guard' },
  { name: 'action.nextElement', keys: ACTION_KEYS.nextElement, touch: 'touch.tap', icon: 'fire' },
  { name: 'action.pickElement', keys: Object.values(ELEMENT_KEYS), touch: 'touch.wheel', icon: 'fire' },
  { name: 'action.swap', keys: ACTION_KEYS.swap, touch: 'touch.swap' },
  { name: 'action.tactics', keys: ACTION_KEYS.tactics, touch: 'touch.tap', icon: 'offensive' },
  { name: 'action.auto', keys: ACTION_KEYS.auto, touch: 'touch.tap', icon: 'auto' },
  { name: 'action.lock', keys: ACTION_KEYS.lock, mouse: 'mouse.middle', touch: 'touch.lock' },
  { name: 'action.interact', keys: ACTION_KEYS.interact, touch: 'touch.interact' },
  { name: 'action.zoom', keys: AXIS_KEYS.zoomOut, mouse: 'mouse.wheel', touch: 'touch.zoom' },
  { name: 'action.map', keys: [SCREEN_KEYS.map], touch: 'touch.map' },
  { name: 'action.quickSlots', keys: [...ACTION_KEYS.quick1, ...ACTION_KEYS.quick2], touch: 'touch.quickSlots' },
  { name: 'menu.bag', keys: [SCREEN_KEYS.bag], touch: 'touch.tap', icon: 'bag' },
  { name: 'menu.character', keys: [SCREEN_KEYS.character] },
  { name: 'menu.journal', keys: [SCREEN_KEYS.journal] },
  { name: 'action.menu', keys: [MENU_KEY] },
];

/** The controls of the device in hand. Rows take the focus, so that the keys can scroll them. */
export function ControlsPage({ device }: { device: Device }): JSX.Element {
  return (
    <>
      {ROWS.filter((row) => device !== 'touch' || row.touch).map((row) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is how a keyboard reaches the end of the list
        <p key={row.name} class="row brief" tabIndex={0}>
          <span>{text(row.name)}</span>
          {device === 'touch' ? <ByTouch {...row} /> : <ByKeys {...row} />}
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

function ByKeys({ keys, mouse }: Row): JSX.Element {
  return (
    <span class="how">
      {mouse && text(mouse)}
      {[...new Set(keys.map(keyName))].map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}
