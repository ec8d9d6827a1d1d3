import type { DOMAttributes } from 'preact';
import { useRef } from 'preact/hooks';

/** A finger that lifts farther than this from where it came down was swiping. */
const TAP_PIXELS = 24;

/** Makes a button act as the finger lifts, since there is no click while another finger holds the stick. */
export function useLift(act: () => void): DOMAttributes<HTMLButtonElement> {
  const pressed = useRef<{ x: number; y: number } | null>(null);
  return {
    onPointerDown(event) {
      event.preventDefault();
      pressed.current = { x: event.clientX, y: event.clientY };
    },
    onPointerUp({ clientX, clientY }) {
      const from = pressed.current;
      pressed.current = null;
      if (from && Math.hypot(clientX - from.x, clientY - from.y) < TAP_PIXELS) act();
    },
    // Or the tap would go on to click whatever it has just opened.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
  };
}
