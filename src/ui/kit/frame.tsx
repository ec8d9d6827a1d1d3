import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconSource } from '../icon.tsx';
import { figure, text } from '../text.ts';
import { useKeyboardFocus } from './focus.ts';
import { useLift } from './lift.ts';

interface Props {
  title: string;
  /** Its name to a screen reader, where the title is only that of a page. */
  label?: string;
  icon?: IconSource;
  /** A class for the screen's own styles. */
  name?: string;
  coins?: number;
  /** In the head, where the coins are: another currency, say. */
  aside?: ComponentChildren;
  tabs?: ComponentChildren;
  /** `clear` lets the scene show through. */
  look?: 'night' | 'clear';
  /** Called by the button in the corner and by Escape. */
  close(): void;
  children: ComponentChildren;
}

/** A whole screen. Its children stand side by side, or one above the other on an upright screen. */
export function Frame({
  title,
  label = title,
  icon,
  name = '',
  coins,
  aside,
  tabs,
  look,
  close,
  children,
}: Props): JSX.Element {
  const root = useKeyboardFocus<HTMLDivElement>(close);
  return (
    <div class={`screen frame ${name}`} data-look={look} role="dialog" aria-modal="true" aria-label={label} ref={root}>
      <header class="frame-head">
        <BackButton back={close} />
        <h2>
          {icon && <Icon name={icon} />}
          <span>{title}</span>
        </h2>
        {tabs}
        <div class="frame-aside">
          {aside}
          {coins !== undefined && <Purse icon="coins" amount={coins} label={text('hud.coins', { coins })} />}
        </div>
      </header>
      <div class="frame-body">{children}</div>
    </div>
  );
}

/** The way back, in the corner where the HUD has the menu's button. */
export function BackButton({ back }: { back(): void }): JSX.Element {
  const { onPointerDown, onPointerUp } = useLift(back);
  return (
    <button
      type="button"
      class="frame-close"
      data-control="menu"
      aria-label={text('kit.back')}
      onClick={back}
      // A second finger makes no click, and her thumb may still be where the stick was.
      onPointerDown={(event) => !event.isPrimary && onPointerDown?.(event)}
      onPointerUp={onPointerUp}
    >
      <Icon name="back" />
    </button>
  );
}

/** How much the player has of a currency. */
export function Purse({ icon, amount, label }: { icon: IconSource; amount: number; label: string }): JSX.Element {
  return (
    <span class="purse" role="img" aria-label={label}>
      <Icon name={icon} />
      <span key={amount}>{figure(amount)}</span>
    </span>
  );
}
