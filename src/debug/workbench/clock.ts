import { computed, effect, signal } from '@preact/signals';
import type { WorkbenchHost } from './host.ts';

const SPEEDS = [1, 0.5, 0.25, 0.1] as const;

/** Holds, steps and slows the game from outside it, so that no recording or hash can tell. */
export class Clock {
  readonly held = signal(false);
  /** Game seconds for each real one, while it is not held. */
  readonly speed = signal<number>(1);
  private readonly rate = computed(() => (this.held.value ? 0 : this.speed.value));
  private readonly stop: () => void;

  constructor(private readonly host: WorkbenchHost) {
    this.stop = effect(() => {
      host.loop.speed = this.rate.value;
    });
  }

  /** Holds the clock, and advances it by hand. */
  step(ticks = 1): void {
    this.held.value = true;
    this.host.step(ticks);
  }

  /** Goes on to the next slower speed, and from the slowest to the fastest. */
  cycleSpeed(): void {
    this.speed.value = SPEEDS.find((speed) => speed < this.speed.value) ?? SPEEDS[0];
  }

  dispose(): void {
    this.stop();
    this.host.loop.speed = 1;
  }
}
