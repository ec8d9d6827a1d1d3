import { computed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Dial } from './readings.ts';

// These bind signals straight to the page, so that a timer's running renders no component.

function useDerived<From>(source: ReadonlySignal<From>, derive: (value: From) => string): ReadonlySignal<string> {
  return useMemo(() => computed(() => derive(source.value)), [source]);
}

/** Hands a share to its style as `--share`. */
export function Gauge({ kind, share }: { kind: string; share: ReadonlySignal<number> }): JSX.Element {
  return <span class={kind} style={useDerived(share, (value) => `--share:${value}`)} />;
}

/** The radii of two strokes, in a circle of radius 20. A dial's lower stroke is wide enough to be a pie. */
const RINGS = { dial: { under: 10, over: 18.7 }, ring: { under: 15, over: 15 } };

/** Two strokes, which its style draws as far round as `--share` says. */
export function Ring({ kind, share }: { kind: keyof typeof RINGS; share: ReadonlySignal<number> }): JSX.Element {
  return (
    <svg
      class={kind}
      viewBox="-20 -20 40 40"
      aria-hidden="true"
      style={useDerived(share, (value) => `--share:${value}`)}
    >
      <circle class="under" pathLength="1" r={RINGS[kind].under} />
      <circle class="over" pathLength="1" r={RINGS[kind].over} />
    </svg>
  );
}

export function Countdown({ dial }: { dial: Dial }): JSX.Element {
  return (
    <span class="countdown">
      {useDerived(dial.tenthsLeft, (tenths) => (tenths > 0 ? (tenths / 10).toFixed(1) : ''))}
    </span>
  );
}
