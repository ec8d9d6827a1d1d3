import type { Clip } from './recipe.ts';
import { type Ease, keyed } from './timing.ts';

type Amount = number | readonly number[];

/** A gesture at a phase, and the ease that leads to it. */
type Beat<Stance> = readonly [phase: number, gesture: Partial<Stance>, ease?: Ease];

interface Gestures<Stance> {
  /** Lays gestures over each other, by adding them to the rest. */
  layered(...gestures: Partial<Stance>[]): Stance;
  /** A motion through some gestures. */
  beats(...list: Beat<Stance>[]): (phase: number) => Stance;
}

/** Ways to combine gestures, each of which names only what leaves a stance of zeros. */
export function gesturesFrom<Stance extends Record<keyof Stance, Amount>>(rest: Stance): Gestures<Stance> {
  const layered = (...gestures: Partial<Stance>[]): Stance => {
    const sum: Record<string, Amount> = { ...rest };
    for (const [name, value] of gestures.flatMap((gesture) => Object.entries(gesture) as [string, Amount][])) {
      const before = sum[name];
      sum[name] = typeof before === 'number' ? before + Number(value) : before.map((n, i) => n + [value].flat()[i]);
    }
    return sum as Stance;
  };
  return {
    layered,
    beats(...list) {
      const keys = list.map(([phase, gesture, ease]) => [phase, layered(gesture), ease] as const);
      return (phase) => keyed(phase, keys) as Stance;
    },
  };
}

/** The phase some seconds earlier, for what trails behind the body. */
export function momentBefore({ seconds, loop }: Omit<Clip, 'pose'>, phase: number, lagSeconds: number): number {
  const earlier = phase - lagSeconds / seconds;
  return loop ? (earlier + 1) % 1 : Math.max(earlier, 0);
}
