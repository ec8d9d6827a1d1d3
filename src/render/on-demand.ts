import { toTicks } from '../core/time.ts';
import { breathe } from './slices.ts';
import type { ViewContext } from './view.ts';

/** What is not needed yet is not fetched in a level's first seconds, which are busy enough. */
export const FORESIGHT_FROM_TICK = toTicks(3);
/** Long enough that a failure's message does not fill the screen. */
const RETRY_MILLISECONDS = 15_000;

/** Things that are loaded by name when they are first wanted. One that fails is tried again after a while. */
export class OnDemand<Thing> {
  private readonly loading = new Map<string, Promise<Thing>>();
  readonly loaded = new Map<string, Thing>();

  constructor(
    private readonly later: ViewContext['later'],
    private readonly make: (name: string) => Promise<Thing>,
  ) {}

  /** The thing if it has come. Otherwise it is sent for, after the frame: many at once would make it late. */
  get(name: string): Thing | undefined {
    if (!this.loading.has(name))
      this.later(
        this.track(
          name,
          breathe().then(() => this.make(name)),
        ),
      );
    return this.loaded.get(name);
  }

  /** Lets a thing go, so that it is sent for again when it is next wanted. */
  forget(name: string): void {
    this.loading.delete(name);
    this.loaded.delete(name);
  }

  /** Acts on all that have come, and on those that are on their way as they do. */
  each(act: (thing: Thing) => void): void {
    for (const [name, loading] of this.loading) {
      const thing = this.loaded.get(name);
      if (thing === undefined) loading.then(act, () => {});
      else act(thing);
    }
  }

  load(name: string): Promise<Thing> {
    return this.loading.get(name) ?? this.track(name, this.make(name));
  }

  private track(name: string, loading: Promise<Thing>): Promise<Thing> {
    this.loading.set(name, loading);
    loading.then(
      (thing) => this.loaded.set(name, thing),
      () => setTimeout(() => this.loading.delete(name), RETRY_MILLISECONDS),
    );
    return loading;
  }
}
