import type { DOMAttributes } from 'preact';
import { useRef } from 'preact/hooks';

/** Closes a screen on a click outside it. The press must begin there too, or the tap that opened it would close it. */
export function useBackdrop(close: () => void): DOMAttributes<HTMLDivElement> {
  const pressed = useRef(false);
  return {
    onPointerDown(event) {
      pressed.current = event.target === event.currentTarget;
    },
    onClick(event) {
      if (pressed.current && event.target === event.currentTarget) close();
    },
  };
}
