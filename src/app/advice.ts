import { type TextKey, text } from '../ui/text.ts';
import { find } from './page.ts';

/** A player who is steering with a captured mouse or a gamepad cannot reach its buttons, so it leaves by itself. */
const STAY_MILLISECONDS = 20_000;

/** A bar over the game that offers a reload, and stops nothing. A journey is saved as the page goes. */
export class Advice {
  private readonly root = find('#advice');
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(message: TextKey): void {
    const button = (label: TextKey, onclick: () => void): HTMLElement =>
      Object.assign(document.createElement('button'), { type: 'button', textContent: text(label), onclick });
    this.root.hidden = false;
    this.root.replaceChildren(
      text(message),
      button('cover.reload', () => location.reload()),
      button('advice.later', this.hide),
    );
    clearTimeout(this.timer);
    this.timer = setTimeout(this.hide, STAY_MILLISECONDS);
  }

  private readonly hide = (): void => {
    this.root.hidden = true;
  };
}
