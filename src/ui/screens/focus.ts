import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** One stop for each row: a group of radio buttons stops at the chosen one. */
const STOPS = 'button, input:not([type=radio]), input:checked, [tabindex="0"]';
export const FOCUS_STEPS: Record<string, number> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };

export function stopsIn(root: Element | null | undefined): HTMLElement[] {
  return [...(root?.querySelectorAll<HTMLElement>(STOPS) ?? [])];
}

/** Moves the focus round the stops of `root`. */
export function moveFocus(root: Element | null | undefined, step: number): void {
  const stops = stopsIn(root);
  const index = stops.indexOf(document.activeElement as HTMLElement);
  stops.at((index + step) % stops.length)?.focus();
}

/**
 * Gives a screen the keyboard: focus starts on its first stop and Tab never leaves it.
 * Up and down move within the nearest `data-column`, and left and right between columns, unless a field uses them.
 */
export function useKeyboardFocus<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root | null>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (root.current && navigate(root.current, event)) event.preventDefault();
    };
    stopsIn(root.current)[0]?.focus();
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
  return root;
}

function navigate(root: HTMLElement, { code, shiftKey, repeat }: KeyboardEvent): boolean {
  const focused = root.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
  const column = focused?.closest('[data-column]') ?? root;
  // A key still held from play must not press a button or walk down the menu.
  if (repeat && ['Space', 'KeyW', 'KeyS'].includes(code)) return true;
  if (code === 'Tab') moveFocus(root, shiftKey ? -1 : 1);
  else if (code in FOCUS_STEPS) moveFocus(column, FOCUS_STEPS[code]);
  else if (focused?.matches('[type=radio], [type=range]')) return false;
  else if (code === 'Enter' && focused?.matches('[type=checkbox]')) focused.click();
  else if (code === 'ArrowRight') stopsIn(column.nextElementSibling)[0]?.focus();
  else if (code === 'ArrowLeft') root.querySelector<HTMLElement>('[aria-current=true]')?.focus();
  else return false;
  return true;
}
