import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon, type IconSource } from '../icon.tsx';
import { Key } from '../keys.tsx';
import { useKeys } from './focus.ts';

export interface ButtonProps {
  onClick(): void;
  /** `primary` is for the one thing that the player most likely wants. */
  look?: 'primary' | 'plain' | 'danger';
  icon?: IconSource;
  /** A key that presses it from anywhere on the screen, as `KeyboardEvent.code`. */
  code?: string;
  /** It still takes the focus, so that the keyboard does not lose its place. */
  disabled?: boolean;
  pressed?: boolean;
  autofocus?: boolean;
  /** Names a button that has no words. */
  label?: string;
  children?: ComponentChildren;
}

/** A pill, or a disc if it has no words. */
export function Button(props: ButtonProps): JSX.Element {
  const { look = 'plain', icon, code, disabled, label, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  const press = (): void => {
    if (!disabled) props.onClick();
  };
  useKeys(button, (event) => {
    if (event.code === code && !event.repeat) press();
    return event.code === code;
  });
  return (
    <button
      type="button"
      class="button"
      ref={button}
      data-look={look}
      data-round={children === undefined}
      data-autofocus={props.autofocus || undefined}
      aria-disabled={disabled}
      aria-pressed={props.pressed}
      aria-label={label}
      title={label}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
      {code && (
        <span class="shortcut" aria-hidden="true">
          <Key code={code} />
        </span>
      )}
    </button>
  );
}
