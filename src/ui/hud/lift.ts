import type { DOMAttributes } from 'preact';
import { useRef } from 'preact/hooks';

/** Makes a button act as the finger lifts, since there is no click while another finger holds the stick. */
export function useLift(act: () => void): DOMAttributes<HTMLButtonElement> {
  const pressed = useRef(false);
  return {
    onPointerDown(event) {
      event.preventDefault();
      pressed.current = true;
    },
    onPointerUp() {
      if (pressed.current) act();
      pressed.current = false;
    },
  };
}
