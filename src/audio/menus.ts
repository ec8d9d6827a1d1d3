import type { Speaker } from './speaker.ts';

const MENUS = '[role="dialog"]';
/** A slider's tick rises by an octave from one end to the other. */
const SLIDER_PITCH = { lowest: 0.7, range: 2 };

/** Gives every control in every menu its sound, by listening to the page, so that a new menu needs nothing. */
export function soundMenus(page: Document, speaker: Speaker): void {
  const listen = (type: string, selector: string, sound: (control: HTMLInputElement) => void): void =>
    page.addEventListener(
      type,
      (event) => {
        const control = event.target instanceof Element ? event.target.closest<HTMLInputElement>(selector) : null;
        if (control?.closest(MENUS)) sound(control);
      },
      { capture: true, passive: true },
    );

  listen('click', 'button', () => speaker.play('press'));
  listen('focusin', 'button:focus-visible, input:focus-visible', () => speaker.play('move'));
  listen('input', 'input', ({ type, checked, valueAsNumber, min, max }) => {
    if (type !== 'range') return speaker.play(checked ? 'on' : 'off');
    const share = (valueAsNumber - Number(min)) / (Number(max) - Number(min));
    speaker.play('press', null, 1, SLIDER_PITCH.lowest * SLIDER_PITCH.range ** share);
  });
}
