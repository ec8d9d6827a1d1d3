import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { text } from '../text.ts';
import { useLift } from './lift.ts';

/** Opens the menu, and closes whichever screen is open. */
export function MenuButton({ open, toggle }: { open: boolean; toggle(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="menu-button"
      tabIndex={-1}
      data-control="menu"
      aria-label={text('action.menu')}
      aria-expanded={open}
      {...useLift(toggle)}
    >
      <Icon name={open ? 'close' : 'menu'} />
    </button>
  );
}
