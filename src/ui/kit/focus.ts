import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../core/maths.ts';
import { MENU_KEY } from '../../input/bindings.ts';
import { isFromPad } from '../../input/pad/as-keys.ts';
import { type Box, DIRECTION_KEYS, type Direction, isVertical, nearestBox } from './nearest.ts';
import { moveFocus, stopsIn } from './stops.ts';

const LAYER = 'data-focus-layer';
const CHOSEN = '[aria-current=true], [aria-selected=true]';
/** A key still held from play must not press a button or walk about the menu. */
const HELD_IN_PLAY = ['Space', 'Enter', 'KeyW', 'KeyA', 'KeyS', 'KeyD'];
const LEAVE_A_FIELD = ['Tab', 'ArrowUp', 'ArrowDown'];
const TYPED_IN = 'textarea, input:is([type=text], [type=search], [type=url], :not([type]))';

/** While it shows, the keys are its own. */
const COVER = '#cover:not([hidden])';

function isTyping(event: KeyboardEvent): boolean {
  return !isFromPad(event) && !LEAVE_A_FIELD.includes(event.code) && document.activeElement?.matches(TYPED_IN) === true;
}

/** Whether an element is in the screen or box that has the keyboard: the last one in the page. */
export function hasKeyboard(element: Element | null): boolean {
  const top = [...document.querySelectorAll(`[${LAYER}]`)].at(-1);
  if (!element || element.closest('[inert]')) return false;
  return top === undefined || top.contains(element) || top.closest('[inert]') !== null;
}

/** Hears plain key presses while `root` has the keyboard. `obey` returns whether it used the key. */
export function useKeys(root: RefObject<Element | null>, obey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(obey);
  latest.current = obey;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (isTyping(event) || document.querySelector(COVER)) return;
      if (hasKeyboard(root.current) && latest.current(event)) event.preventDefault();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [root]);
}

/** While `back` is given, Escape calls it and goes no further. */
export function useBack(root: RefObject<Element | null>, back: (() => void) | undefined): void {
  const latest = useRef(back);
  latest.current = back;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== MENU_KEY || !latest.current || !hasKeyboard(root.current)) return;
      event.stopImmediatePropagation();
      if (!event.repeat) latest.current();
    };
    window.addEventListener('keydown', onKey, { capture: true });
    return () => window.removeEventListener('keydown', onKey, { capture: true });
  }, [root]);
}

/**
 * Gives a screen or a box the keyboard. Focus starts on `data-autofocus`, or else the first stop, and returns there
 * if its element goes. Tab never leaves, and the arrows go to the nearest stop that way.
 */
export function useKeyboardFocus<Root extends HTMLElement>(back?: () => void): RefObject<Root | null> {
  const root = useRef<Root | null>(null);
  useKeys(root, (event) => root.current !== null && navigate(root.current, event));
  useBack(root, back);
  useLayoutEffect(() => {
    const layer = root.current;
    if (!layer) return undefined;
    const before = document.activeElement as HTMLElement | null;
    const keepFocus = (): void => {
      if (hasKeyboard(layer) && !layer.contains(document.activeElement)) focusStart(layer);
    };
    layer.setAttribute(LAYER, '');
    keepFocus();
    const observer = new MutationObserver(keepFocus);
    observer.observe(layer, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      if (before?.isConnected) before.focus({ preventScroll: true });
    };
  }, []);
  return root;
}

function focusStart(root: HTMLElement): void {
  const stops = stopsIn(root);
  const start =
    stops.find((stop) => stop.matches('[data-autofocus]')) ?? stops.find((stop) => !stop.closest('.frame-head'));
  (start ?? stops[0])?.focus({ preventScroll: true });
}

function navigate(root: HTMLElement, { code, shiftKey, repeat }: KeyboardEvent): boolean {
  const focused = root.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
  const direction = DIRECTION_KEYS[code];
  if (repeat && HELD_IN_PLAY.includes(code)) return true;
  if (code === 'Tab') moveFocus(root, shiftKey ? -1 : 1);
  else if (code === 'Enter' && focused?.matches('[type=checkbox]')) focused.click();
  else if (!direction || (!isVertical(direction) && focused?.matches('[type=radio], [type=range]'))) return false;
  else if (focused) go(root, focused, direction);
  else focusStart(root);
  return true;
}

/** Up and down stay in a `data-column` while they can, and a column is entered at its chosen stop. */
function go(root: HTMLElement, focused: HTMLElement, direction: Direction): void {
  const column = focused.closest('[data-column]');
  const within = column && nearestStop(column, focused, direction);
  const stop = within ?? nearestStop(root, focused, direction);
  const entered = stop?.closest('[data-column]');
  const chosen = entered && entered !== column ? stopsIn(entered).find((each) => each.matches(CHOSEN)) : undefined;
  (chosen ?? stop)?.focus();
}

/** A neighbour in the same row comes first. Between rows, a field counts as being as wide as its row. */
function nearestStop(root: Element, focused: HTMLElement, direction: Direction): HTMLElement | undefined {
  const row = focused.closest('.row');
  const stops = stopsIn(root).filter((stop) => stop !== focused);
  const among = (some: HTMLElement[], bodyOf: (stop: Element) => Element): HTMLElement | undefined => {
    const boxOf = (stop: Element): Box => seenFrom(focused, bodyOf(stop));
    return some[nearestBox(boxOf(focused), some.map(boxOf), direction)];
  };
  const neighbours = stops.filter((stop) => row?.contains(stop));
  return among(neighbours, (stop) => stop) ?? among(stops, (stop) => stop.closest('.row') ?? stop);
}

/** From outside its list, a stop that has scrolled out of sight is at the list's edge. */
function seenFrom(focused: Element, stop: Element): Box {
  const box = stop.getBoundingClientRect();
  const list = stop.parentElement?.closest('.scroll');
  if (!list || list.contains(focused)) return box;
  const { top, bottom } = list.getBoundingClientRect();
  return { left: box.left, right: box.right, top: clamp(box.top, top, bottom), bottom: clamp(box.bottom, top, bottom) };
}
