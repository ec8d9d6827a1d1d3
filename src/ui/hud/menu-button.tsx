import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import { useLift } from '../kit/lift.ts';
import { text } from '../text.ts';

/** Opens the menu. Over the map, it is the way back. */
export function MenuButton({ open, toggle }: { open: boolean; toggle(): void }): JSX.Element {
  return (
    <button
      type="button"
      class={open ? 'menu-button frame-close' : 'menu-button'}
      tabIndex={-1}
      data-control="menu"
      aria-label={text(open ? 'kit.back' : 'action.menu')}
      {...useLift(toggle)}
    >
      <Icon name={open ? 'back' : 'menu'} />
    </button>
  );
}
