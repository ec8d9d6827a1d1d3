/** One stop for each row: a group of radio buttons stops at the chosen one. */
const STOPS =
  ':is(button, a[href], textarea, input:not([type=radio]), input:checked, [tabindex]):not([tabindex="-1"], :disabled)';
/** The keys that go up and down a list. */
export const FOCUS_STEPS: Record<string, number> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };

export function stopsIn(root: Element | null | undefined): HTMLElement[] {
  return [...(root?.querySelectorAll<HTMLElement>(STOPS) ?? [])].filter((stop) => stop.getClientRects().length > 0);
}

/** Moves the focus round the stops of `root`. */
export function moveFocus(root: Element | null | undefined, step: number): void {
  const stops = stopsIn(root);
  const index = stops.indexOf(document.activeElement as HTMLElement);
  stops.at((index + step) % stops.length)?.focus();
}
