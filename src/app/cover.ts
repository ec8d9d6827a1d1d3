import { problemsOf } from '../content/problems.ts';
import { Emitter } from '../core/events.ts';
import { type TextKey, text, translated } from '../ui/text.ts';
import { find } from './page.ts';

declare global {
  interface Window {
    /** Set by `index.html`. */
    onEarlyError: (event: Event) => void;
    /** Set by `index.html`. Unless it is called again soon, a loading screen says that it is slow and offers to reload. */
    expectProgress: () => void;
  }
}

/** The screen that hides the game while it loads, or says why it cannot go on. */
export class Cover {
  readonly events = new Emitter<{ type: 'failed' }>();
  /** Called at the first failure, to offer more ways on than a reload. */
  onFailure: (() => void) | null = null;

  private readonly root = find('#cover');
  private readonly title = find('#cover h1');
  private readonly message = find('#cover p');
  private readonly details = find('#cover pre');
  private readonly bar = find<HTMLProgressElement>('#cover progress');
  private readonly buttons = find('#cover nav');
  private hasPlayed = false;
  private standsBack = false;
  /** What a loading screen is headed with. */
  private heading = text('game.title');
  /** The first failure is the cause, so it stays. `index.html` may have met one already. */
  private hasFailed = this.root.dataset.mode === 'notice';

  /** What the player sees. */
  get shows(): 'cover' | 'title' | 'game' {
    return !this.root.hidden ? 'cover' : this.standsBack ? 'title' : 'game';
  }

  /** From here on, any uncaught error of the page's own is shown. Rejections are not: the console refuses with them. */
  catchErrors(): void {
    window.removeEventListener('error', window.onEarlyError, true);
    window.addEventListener('error', ({ error, filename }) => {
      // Extensions throw in the page too, and ResizeObserver reports harmless delays as errors.
      if (error && !/^[\w-]+-extension:/.test(filename)) this.fail(error);
    });
  }

  loading(step: TextKey, share: number): void {
    window.expectProgress();
    this.bar.value = share;
    // A notice stays until the cover lifts.
    const hasNotice = !this.root.hidden && this.root.dataset.mode === 'notice';
    if (!this.standsBack && !hasNotice) this.show('loading', this.heading, text(step));
  }

  /** Makes way for the title, whose picture it keeps afterwards. */
  standBack(on: boolean): void {
    window.expectProgress();
    this.standsBack = on;
    if (!this.hasFailed) this.root.hidden = on;
    this.root.dataset.look = 'picture';
  }

  /** Closes over the game on the way to a place, and settles once nothing shows through. */
  async closeOver(place: string, fades: boolean): Promise<void> {
    this.heading = place;
    this.root.dataset.look = fades ? 'fade' : 'cut';
    this.loading('loading.downloading', 0);
    await Promise.allSettled(this.root.getAnimations().map(({ finished }) => finished));
  }

  notice(title: TextKey, message: TextKey): void {
    this.show('notice', text(title), text(message));
  }

  lift(): void {
    if (this.hasFailed) return;
    this.hasPlayed = true;
    this.root.hidden = true;
  }

  fail(error: unknown, title: TextKey = this.hasPlayed ? 'failure.play' : 'failure.start'): void {
    if (this.hasFailed) return;
    this.show('notice', text(title), '', problemsOf(error).map(translated).join('\n'));
    if (title === 'failure.address') {
      // Loading the same address again would only fail again.
      Object.assign(find('#cover button'), {
        textContent: text('failure.plainAddress'),
        onclick: () => location.assign(location.pathname),
      });
    }
    // First, since stopping the game may throw if it is the game that is broken.
    this.onFailure?.();
    this.endPlay();
  }

  /** Changes the line under a notice's title. */
  explain(message: TextKey): void {
    this.message.textContent = text(message);
  }

  /** Ends play for good, though nothing has gone wrong. */
  stop(title: TextKey, message: TextKey): void {
    this.notice(title, message);
    this.endPlay();
  }

  /** Adds a button to a notice. */
  offer(label: TextKey, onclick: () => void): void {
    this.buttons.append(
      Object.assign(document.createElement('button'), { type: 'button', textContent: text(label), onclick }),
    );
  }

  private endPlay(): void {
    this.hasFailed = true;
    this.events.emit({ type: 'failed' });
  }

  private show(mode: 'loading' | 'notice', title: string, message: string, details = ''): void {
    if (this.hasFailed) return;
    this.root.hidden = false;
    this.root.dataset.mode = mode;
    this.bar.ariaLabel = text('cover.loading');
    if (mode === 'notice') find('#cover button').textContent = text('cover.reload');
    // It is an alert, so writing the same words again would have them read out again.
    if (this.title.textContent !== title) this.title.textContent = title;
    if (this.message.textContent !== message) this.message.textContent = message;
    this.details.textContent = details;
  }
}
