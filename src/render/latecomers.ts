import { Emitter } from '../core/events.ts';

/** Keeps track of what the views load during play. */
export class Latecomers {
  readonly events = new Emitter<{ type: 'arrived' } | { type: 'failed'; error: unknown }>();
  private readonly pending = new Set<Promise<void>>();

  readonly expect = (loading: Promise<unknown>): void => {
    const done = loading
      .then(
        () => this.events.emit({ type: 'arrived' }),
        (error) => this.events.emit({ type: 'failed', error }),
      )
      .finally(() => this.pending.delete(done));
    this.pending.add(done);
  };

  /** Waits for all that is on its way, and says whether there was any. */
  async settle(): Promise<boolean> {
    return (await Promise.all(this.pending)).length > 0;
  }
}
