import type { Link } from './link.ts';
import type { Orders } from './orders.ts';

/** Browsers differ in which of these lets sound start. A finger's going down never does. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend', 'click', 'gamepadconnected'];

/** What the output needs of the browser. */
export interface Platform {
  gestures: Pick<EventTarget, 'addEventListener'>;
  page: Pick<Document, 'hidden' | 'addEventListener'>;
  /** Whether the player has used the page yet, where the browser says. */
  hasBeenUsed(): boolean | undefined;
  createContext(): AudioContext;
  link(context: AudioContext, onFailure: () => void): Promise<Link>;
}

const ignore = (): void => {};

/** Gets sound out of the browser whenever it will allow that. The game plays on without, if it never does. */
export class Output {
  private context: AudioContext | null = null;
  private link: Link | null = null;

  constructor(private readonly platform: Platform) {
    const { gestures, page } = platform;
    for (const type of GESTURES) gestures.addEventListener(type, () => this.wake(), { capture: true, passive: true });
    page.addEventListener('visibilitychange', () => {
      if (page.hidden) this.context?.suspend().catch(ignore);
      else if (this.context) this.wake();
    });
    if (platform.hasBeenUsed()) this.wake();
  }

  /** Orders that cannot be heard now are dropped, never queued. */
  send(orders: Orders): void {
    if (!this.link || this.context?.state !== 'running') return;
    if (orders.count > 0) this.link.port.postMessage(orders.numbers);
    this.link.tend();
  }

  /** From any state but `running`: iOS has an `interrupted` one, after a call or the home button. */
  private wake(): void {
    // Escape and the modifier keys do not count as using the page, and trying then would log a warning.
    if (this.platform.page.hidden || this.platform.hasBeenUsed() === false) return;
    if (this.context?.state === 'closed') this.drop(this.context);
    this.context ??= this.open();
    if (this.context && this.context.state !== 'running') this.context.resume().catch(ignore);
  }

  private open(): AudioContext | null {
    let context: AudioContext;
    try {
      context = this.platform.createContext();
    } catch {
      return null;
    }
    const fail = (): void => this.drop(context);
    context.addEventListener('statechange', () => {
      // The system may start it again by itself when a call ends.
      if (context.state === 'running' && this.platform.page.hidden) context.suspend().catch(ignore);
    });
    this.platform.link(context, fail).then((link) => {
      if (context === this.context) this.link = link;
      else link.close();
    }, fail);
    return context;
  }

  /** The next gesture starts anew. */
  private drop(context: AudioContext): void {
    if (context !== this.context) return;
    this.link?.close();
    this.link = this.context = null;
    if (context.state !== 'closed') context.close().catch(ignore);
  }
}
