import { useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren, DOMAttributes, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Action } from '../../input/bindings.ts';
import type { Controls } from '../../input/controls.ts';
import { Icon, type IconSource } from '../icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { type TextKey, text } from '../text.ts';
import { Countdown, Ring } from './gauge.tsx';
import type { Dial } from './readings.ts';

/** Takes the place of pressing and releasing the action, for a button that is dragged from. */
export interface Gesture {
  /** In CSS pixels from where the finger came down. */
  move(right: number, down: number): void;
  end(how: 'lifted' | 'cancelled'): void;
}

interface Props {
  controls: Controls;
  action: Action;
  /** Its `data-control`, where that is not the action's name. */
  control?: string;
  icon: IconSource;
  /** In place of the icon. */
  picture?: ComponentChildren;
  /** Names a button whose words are not shown. */
  title?: string;
  colour?: string;
  dial?: Dial;
  /** Shows the dial's seconds too. */
  countsDown?: boolean;
  charges?: { count: number; max: number };
  gesture?: Gesture;
  /** For a button that switches something on and off. */
  on?: boolean;
  /** For a button that must be charged before it can be used. */
  ready?: boolean;
  /** Words beside the icon, which also name the button. */
  label?: string;
  /** What it does just now, where that is not its usual action. */
  name?: TextKey;
  children?: ComponentChildren;
}

/** Every action button: icon, radial cooldown, charges, and press, hold and release. It is inert during a pause. */
export function ActionButton(props: Props): JSX.Element {
  const { action, dial, charges, label } = props;
  const { down, handlers } = usePress(props);
  return (
    <button
      type="button"
      class="action"
      tabIndex={-1}
      aria-label={label ?? props.title ?? text(props.name ?? `action.${action}`)}
      data-control={props.control ?? action}
      aria-pressed={props.on}
      data-ready={props.ready}
      data-down={down}
      style={{ '--colour': props.colour }}
      {...handlers}
    >
      <Face {...props} usable={charges !== undefined && charges.count > 0} />
      {dial && props.countsDown && <Countdown dial={dial} />}
      {charges && <Charges {...charges} />}
      {label && <span class="label">{label}</span>}
      <BoundKeys of={action} />
      {props.children}
    </button>
  );
}

/** `usable` keeps it bright while its dial runs, as with a charge in hand. */
function Face({
  icon,
  picture,
  dial,
  usable,
}: Pick<Props, 'icon' | 'picture' | 'dial'> & { usable: boolean }): JSX.Element {
  const running = dial?.running.value === true;
  return (
    <span class="face" data-waiting={running && !usable}>
      {picture ?? <Icon name={icon} />}
      {dial && running && <Ring kind="dial" share={dial.share} />}
    </span>
  );
}

function Charges({ count, max }: { count: number; max: number }): JSX.Element {
  return (
    <span class="charges">
      {Array.from({ length: max }, (_, index) => (
        <i key={index} data-full={index < count} />
      ))}
    </span>
  );
}

/** Pointer events, not clicks: a browser sends no click for a second or third finger. */
function usePress({ controls, action, gesture }: Props): {
  down: { value: boolean };
  handlers: DOMAttributes<HTMLButtonElement>;
} {
  const finger = useSignal<{ id: number; x: number; y: number } | null>(null);
  const latestGesture = useRef(gesture);
  latestGesture.current = gesture;
  const holder = `button:${action}`;

  function end(how: 'lifted' | 'cancelled'): void {
    if (!finger.peek()) return;
    finger.value = null;
    controls.release(holder);
    latestGesture.current?.end(how);
  }

  useEffect(() => {
    const stopListening = controls.events.on('released', () => end('cancelled'));
    return () => {
      stopListening();
      end('cancelled');
    };
  }, [controls]);

  const isOurs = (event: PointerEvent): boolean => finger.peek()?.id === event.pointerId;
  return {
    down: useComputed(() => finger.value !== null),
    handlers: {
      onPointerDown(event) {
        event.preventDefault();
        if (controls.suspended) return;
        // A finger stays with the element that it came down on by itself; a mouse must be told to.
        if (event.pointerType === 'mouse') event.currentTarget.setPointerCapture(event.pointerId);
        finger.value = { id: event.pointerId, x: event.clientX, y: event.clientY };
        if (!gesture) controls.press(action, holder);
      },
      onPointerMove(event) {
        const start = finger.peek();
        if (start && isOurs(event)) gesture?.move(event.clientX - start.x, event.clientY - start.y);
      },
      onPointerUp: (event) => isOurs(event) && end('lifted'),
      onPointerCancel: (event) => isOurs(event) && end('cancelled'),
    },
  };
}
