import type { JSX } from 'preact';
import { ACTION_KEYS, AXIS_KEYS, MENU_KEY } from '../../input/bindings.ts';
import type { Device } from '../../input/controls.ts';
import { Icon } from '../icon.tsx';
import { Key } from '../keys.tsx';
import { Portrait } from '../portrait.tsx';
import { type TextKey, text } from '../text.ts';
import type { Notices, Toast } from './notices.ts';

const [LEFT, RIGHT] = AXIS_KEYS.moveRight;
const [BACK, FORWARD] = AXIS_KEYS.moveForward;
export const MOVE_KEYS = [FORWARD, LEFT, BACK, RIGHT];

/** What the buttons on screen do not already say. */
const KEY_HINTS: [TextKey, readonly string[]][] = [
  ['action.move', MOVE_KEYS],
  ['hint.look', AXIS_KEYS.lookRight],
  ['action.lock', ACTION_KEYS.lock],
  ['hint.menu', [MENU_KEY]],
];

export function Toasts({ notices }: { notices: Notices }): JSX.Element {
  return (
    <div class="toasts" role="status">
      {notices.toasts.value.map(({ id, look, words, icon, name, speaker, leaving }) => (
        <div key={id} class={look} data-leaving={leaving}>
          {icon && <Icon name={icon} />}
          {name ? <Speech name={name} speaker={speaker} words={words} /> : words}
        </div>
      ))}
    </div>
  );
}

function Speech({ name, speaker, words }: Pick<Toast, 'name' | 'speaker' | 'words'>): JSX.Element {
  return (
    <>
      {speaker ? <Portrait kind={speaker} /> : <span class="portrait">{name?.charAt(0)}</span>}
      <span>
        <strong>{name}</strong>
        {words}
      </span>
    </>
  );
}

export function Hint({ notices, device }: { notices: Notices; device: Device }): JSX.Element {
  const shown = notices.hinting.value;
  if (device === 'touch') {
    return (
      <div class="hint touch-hint" data-shown={shown}>
        <span>{text('hint.dragToMove')}</span>
        <span>{text('hint.dragToLook')}</span>
      </div>
    );
  }
  return (
    <ul class="hint key-hint" data-shown={shown}>
      {KEY_HINTS.map(([name, codes]) => (
        <li key={name}>
          {codes.map((code) => (
            <Key key={code} code={code} />
          ))}
          <span>{text(name)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Each journey by waystone makes a new element, whose animation plays once. */
export function WarpFlash({ notices }: { notices: Notices }): JSX.Element | null {
  const journeys = notices.journeys.value;
  return journeys > 0 ? <div key={journeys} class="warp" /> : null;
}
