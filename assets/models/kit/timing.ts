import { clamp, lerp, smoothstep, TAU } from '../../../src/core/maths.ts';

export type Ease = (share: number) => number;

export const linear: Ease = (share) => share;
/** Starts slowly and arrives at speed. */
export const easeIn: Ease = (share) => share * share;
/** Starts at speed and settles. */
export const easeOut: Ease = (share) => 1 - (1 - share) ** 2.5;
export const easeInOut: Ease = (share) => smoothstep(0, 1, share);
/** Goes a little too far and comes back. */
export const overshoot: Ease = (share) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

/** A sine of the phase. `delay` is a share of one wave. */
export function wave(phase: number, cycles = 1, delay = 0): number {
  return Math.sin((phase * cycles - delay) * TAU);
}

/** Rises from 0 at `from` to 1 at `peak`, and is 0 again at `to`. */
export function pulse(phase: number, from: number, peak: number, to: number): number {
  return phase < peak ? smoothstep(from, peak, phase) : smoothstep(to, peak, phase);
}

/** A value at a phase. The ease, if any, shapes the way there from the key before. */
export type Key<Value> = readonly [phase: number, value: Value, ease?: Ease];

type Widened<Value> = Value extends number ? number : Value;

/**
 * The value between keys: numbers, or lists or records of them to any depth. Without an ease it follows a curve
 * that flows through the keys, never overshoots, and rests at both ends.
 */
export function keyed<Value>(phase: number, keys: readonly Key<Value>[]): Widened<Value> {
  const next = keys.findIndex(([at]) => at > phase);
  if (next <= 0) return keys.at(next)?.[1] as Widened<Value>;
  const around = [next - 2, next - 1, next, next + 1].map((index) => keys[clamp(index, 0, keys.length - 1)]);
  const times = around.map(([at]) => at);
  const share = (phase - times[1]) / (times[2] - times[1]);
  const ease = keys[next][2];
  const between = (values: number[]): number =>
    ease ? lerp(values[1], values[2], ease(share)) : flow(times, values, share);
  return combine(
    around.map(([, value]) => value),
    between,
  ) as Widened<Value>;
}

/** Like `keyed`, over keys that each name only what differs from `base`. */
export function varying<Value extends object>(
  base: Value,
  keys: readonly Key<Partial<Value>>[],
): (phase: number) => Value {
  const whole = keys.map(([phase, change, ease]) => [phase, { ...base, ...change }, ease] as const);
  return (phase) => keyed(phase, whole) as Value;
}

function combine(values: unknown[], between: (numbers: number[]) => number): unknown {
  const [first] = values;
  if (typeof first === 'number') return between(values as number[]);
  const field = (key: string): unknown =>
    combine(
      values.map((value) => (value as Record<string, unknown>)[key]),
      between,
    );
  const keys = Object.keys(first as object);
  return Array.isArray(first) ? keys.map(field) : Object.fromEntries(keys.map((key) => [key, field(key)]));
}

/** A monotone cubic between the middle two of four keys. */
function flow(times: number[], values: number[], share: number): number {
  const slopes = [0, 1, 2].map((index) => (values[index + 1] - values[index]) / (times[index + 1] - times[index] || 1));
  const tangent = (a: number, b: number): number => (a * b > 0 ? ((2 * a * b) / (a + b)) * (times[2] - times[1]) : 0);
  const [leaving, arriving] = [tangent(slopes[0], slopes[1]), tangent(slopes[1], slopes[2])];
  return (
    lerp(values[1], values[2], easeInOut(share)) + share * (1 - share) * (leaving * (1 - share) - arriving * share)
  );
}

export interface Footfall {
  /** Along the way of travel, from the middle of the foot's time on the ground. */
  aheadMetres: number;
  /** 0 on the ground, rising to 1 halfway through the swing. */
  lift: number;
  /** From 0 to 1 while it is on the ground, then from 1 to 2 through the air. */
  stage: number;
}

/**
 * A foot that lands at phase 0 and stays down for `groundShare` of the cycle, moving back at exactly the speed of
 * the ground. Give the other foot `phase + 0.5`.
 */
export function footfall(phase: number, strideMetres: number, groundShare: number): Footfall {
  const cycle = phase - Math.floor(phase);
  const reach = (strideMetres * groundShare) / 2;
  if (cycle <= groundShare) return { aheadMetres: reach - cycle * strideMetres, lift: 0, stage: cycle / groundShare };
  const swing = (cycle - groundShare) / (1 - groundShare);
  return { aheadMetres: lerp(-reach, reach, easeInOut(swing)), lift: Math.sin(swing * Math.PI), stage: 1 + swing };
}
