import { hostHasMovedOn } from '../offline/keeper.ts';
import { type TextKey, text } from '../ui/text.ts';
import { downloadEvents } from './downloads.ts';
import { find } from './page.ts';

/** A player who is steering with a captured mouse or a gamepad cannot reach its buttons, so it leaves by itself. */
const STAY_MILLISECONDS = 20_000;

/** A bar over the game that offers a reload, and stops nothing. A journey is saved as the page goes. */
export class Advice {
  private readonly root = find('#advice');
  private timer: ReturnType<typeof setTimeout> | undefined;

  get isShown(): boolean {
    return !this.root.hidden;
  }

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

/** Speaks up when a script does not come, or the host has lost a file by being updated. */
export function adviseOnMissingParts(advice: Advice): void {
  // A file that is tried again and again would bring the same advice each time.
  let hasMovedOn = false;
  async function askHost(): Promise<void> {
    if (hasMovedOn || !(await hostHasMovedOn())) return;
    hasMovedOn = true;
    advice.show('advice.movedOn');
  }
  downloadEvents.on('refused', () => void askHost());
  // Some browsers never ask again for a script that has failed, so only a reload is sure to bring it.
  const failed = new Set<string>();
  window.addEventListener('vite:preloadError', ({ payload }) => {
    const cause = String(payload).replace(/\?.*/, '');
    if (failed.has(cause)) return;
    failed.add(cause);
    advice.show(hasMovedOn ? 'advice.movedOn' : 'advice.missing');
    void askHost();
  });
}

/** A rejection does not break into a tick, so play goes on. It may have left a screen or a job half done, though. */
export function adviseOnRejections(advice: Advice): void {
  let hasAdvised = false;
  window.addEventListener('unhandledrejection', ({ reason }) => {
    // A browser refuses with a DOMException, and the console with a plain Error.
    const isRefusal = reason instanceof DOMException || ('game' in window && reason?.constructor === Error);
    if (isRefusal || hasAdvised || advice.isShown) return;
    hasAdvised = true;
    advice.show('advice.fault');
  });
}
