import { signal } from '@preact/signals';
import type { Activity } from '../../sim/state.ts';
import type { InterfaceHost, ScreenName } from '../host.ts';
import type * as Registry from './registry.ts';

const REMARK_MILLISECONDS = 3000;

type Arrival = { state: 'awaited' | 'failed' } | { state: 'here'; registry: typeof Registry };

/** Which screen is open, which ones led to it, and whether their code has come. */
export class Stack {
  readonly screen = signal<ScreenName | null>(null);
  readonly activity = signal<Activity | null>(null);
  readonly arrival = signal<Arrival>({ state: 'awaited' });
  readonly revision = signal(0);
  readonly remark = signal('');
  /** The host that screens are given: it notes their commands, since not all of them emit an event. */
  readonly host: InterfaceHost;
  readonly memory = new Map<string, unknown>();
  cameBackFrom: ScreenName | null = null;
  private trail: ScreenName[] = [];
  private isStale = false;
  private fetching: Promise<void> | null = null;
  private remarkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    host: InterfaceHost,
    private readonly load: () => Promise<typeof Registry>,
  ) {
    const ask: InterfaceHost['ask'] = (command) => {
      this.isStale = true;
      return host.ask(command);
    };
    this.host = Object.assign(Object.create(host), { ask });
    host.game.events.onAny(() => {
      this.isStale = true;
    });
  }

  update(): void {
    const open = this.host.screen();
    const { activity } = this.host.game.state;
    if (open !== this.screen.peek()) this.follow(open);
    this.activity.value = activity;
    if (this.isStale && (open || activity)) this.revision.value += 1;
    this.isStale = false;
  }

  readonly back = (): void => this.host.open(this.trail.at(-2) ?? null);

  readonly say = (words: string): void => {
    this.remark.value = words;
    clearTimeout(this.remarkTimer);
    this.remarkTimer = setTimeout(() => {
      this.remark.value = '';
    }, REMARK_MILLISECONDS);
  };

  /** Does nothing while a fetch is under way, or once one has succeeded. */
  readonly fetch = (): Promise<void> => {
    this.fetching ??= this.fetchAnew();
    return this.fetching;
  };

  private async fetchAnew(): Promise<void> {
    this.arrival.value = { state: 'awaited' };
    try {
      this.arrival.value = { state: 'here', registry: await this.load() };
    } catch {
      this.fetching = null;
      this.arrival.value = { state: 'failed' };
    }
  }

  /** Opening a screen that is already on the trail goes back to it, so the trail never loops. */
  private follow(open: ScreenName | null): void {
    const index = open ? this.trail.indexOf(open) : 0;
    this.cameBackFrom = open && index >= 0 ? this.screen.peek() : null;
    this.trail = [...(index < 0 ? this.trail : this.trail.slice(0, index)), ...(open ? [open] : [])];
    this.screen.value = open;
    this.remark.value = '';
  }
}
