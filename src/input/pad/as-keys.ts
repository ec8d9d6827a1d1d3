const fromPad = new WeakSet<Event>();
const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** Whether a key event is really a pad's button, standing in for that key on a screen. */
export const isFromPad = (event: Event): boolean => fromPad.has(event);

/** Gives the page a key. A browser does nothing of its own for a made-up one, so this works the focused control too. */
export function sendKey(type: 'keydown' | 'keyup', code: string, repeat = false): void {
  const target = document.activeElement ?? document.body;
  const event = new KeyboardEvent(type, { code, key: code, repeat, bubbles: true, cancelable: true });
  fromPad.add(event);
  if (!target.dispatchEvent(event) || type === 'keyup' || !(target instanceof HTMLElement)) return;
  const step = code === 'Enter' && !repeat ? 1 : STEPS[code];
  if (!step) return;
  if (target instanceof HTMLInputElement && target.type === 'radio') turnChoice(target, step);
  else if (code === 'Enter') target.click();
  else if (target instanceof HTMLInputElement && target.type === 'range') slide(target, step);
}

function slide(slider: HTMLInputElement, step: number): void {
  slider.stepUp(step);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

function turnChoice(radio: HTMLInputElement, step: number): void {
  const group = [...document.getElementsByName(radio.name)];
  const next = group.at((group.indexOf(radio) + step) % group.length);
  next?.focus();
  next?.click();
}

/** Scrolls the box that has the focus, or else the last one on the screen that has more than it shows. */
export function scrollScreen(pixels: number): void {
  const focused = document.activeElement;
  const boxes = [...(focused?.closest('[role$=dialog]')?.querySelectorAll('div, section, nav') ?? [])].filter(
    (box) => box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY === 'auto',
  );
  // A grid follows its own choice, so the stick is of more use on the card beside it.
  const box = boxes.findLast((each) => each.contains(focused) && each.role !== 'listbox') ?? boxes.at(-1);
  box?.scrollBy(0, pixels);
}

/** The cover and the advice have plain buttons and no keys of their own: any direction goes round them, and Enter presses one. */
export function workNotice(notice: HTMLElement, code: string): void {
  const buttons = [...notice.querySelectorAll('button')].filter((button) => button.getClientRects().length > 0);
  const index = buttons.indexOf(document.activeElement as HTMLButtonElement);
  const step = code === 'ArrowUp' || code === 'ArrowLeft' ? -1 : Number(code.startsWith('Arrow'));
  // A button that was being mashed as it came must not press what has not been read.
  if (index < 0) buttons.at(0)?.focus();
  else if (code === 'Enter') buttons[index].click();
  else buttons.at((index + step) % buttons.length)?.focus();
}
