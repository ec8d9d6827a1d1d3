import { createRandom, nextRandom, type Random, randomBetween, randomInteger } from '../../src/core/random.ts';

/** Seeded choices. */
export class Dice {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = createRandom(seed, 'soak');
  }

  chance(share: number): boolean {
    return nextRandom(this.random) < share;
  }

  between(min: number, max: number): number {
    return randomBetween(this.random, min, max);
  }

  whole(min: number, max: number): number {
    return randomInteger(this.random, min, max);
  }

  /** `undefined` if there is nothing to pick. */
  maybe<Option>(options: Iterable<Option>): Option | undefined {
    const list = Array.isArray(options) ? options : [...options];
    return list[this.whole(0, list.length - 1)];
  }

  pick<Option>(options: Iterable<Option>): Option {
    return this.maybe(options) as Option;
  }

  shuffled<Option>(options: readonly Option[]): Option[] {
    const left = [...options];
    return options.flatMap(() => left.splice(this.whole(0, left.length - 1), 1));
  }
}
