import type { JSX } from 'preact';
import { MENU_KEY } from '../../input/bindings.ts';
import type { Device } from '../../input/controls.ts';
import { MOVE_CONTROLS, TURN_CONTROLS } from '../../input/keymap.ts';
import { Icon } from '../icon.tsx';
import { PadGlyph } from '../keys/pad-glyph.tsx';
import { BoundKeys, Key } from '../keys.tsx';
import { Portrait } from '../portrait.tsx';
import { text } from '../text.ts';
import type { Notices, Toast } from './notices.ts';

export function Toasts({ notices }: { notices: Notices }): JSX.Element {
  return (
    <div class="toasts" role="status">
      {notices.toasts.value.map(({ id, look, words, caption, icon, name, speaker, leaving }) => (
        <div key={id} class={look} data-leaving={leaving}>
          {icon && <Icon name={icon} />}
          {name ? <Speech name={name} speaker={speaker} words={words} /> : words}
          {caption && <small>{caption}</small>}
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

/** What the buttons on screen do not already say. */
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
      <li>
        <BoundKeys of={MOVE_CONTROLS} />
        <span>{text('action.move')}</span>
      </li>
      <li>
        <BoundKeys of={TURN_CONTROLS} />
        <span>{text(device === 'pad' ? 'action.look' : 'hint.look')}</span>
      </li>
      <li>
        <BoundKeys of="lock" />
        <span>{text('action.lock')}</span>
      </li>
      <li>
        {device === 'pad' ? <PadGlyph sign="menu" /> : <Key code={MENU_KEY} />}
        <span>{text('hint.menu')}</span>
      </li>
    </ul>
  );
}

/** Each journey by waystone makes a new element, whose animation plays once. */
export function WarpFlash({ notices }: { notices: Notices }): JSX.Element | null {
  const journeys = notices.journeys.value;
  return journeys > 0 ? <div key={journeys} class="warp" /> : null;
}
