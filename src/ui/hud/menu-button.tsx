import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../icon.tsx';
import { text } from '../text.ts';

/** It acts as the finger lifts, since there is no click while another finger holds the stick. */
export function MenuButton({ open, toggle }: { open: boolean; toggle(): void }): JSX.Element {
  const pressed = useRef(false);
  return (
    <button
      type="button"
      class="menu-button"
      tabIndex={-1}
      data-control="menu"
      aria-label={text('action.menu')}
      aria-expanded={open}
      onPointerDown={(event) => {
        event.preventDefault();
        pressed.current = true;
      }}
      onPointerUp={() => {
        if (pressed.current) toggle();
        pressed.current = false;
      }}
    >
      <Icon name={open ? 'close' : 'menu'} />
    </button>
  );
}
