import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';

/** A leaf that hands a share to its style as `--share`, so that nothing else renders when the share changes. */
export function Gauge({ kind, share }: { kind: string; share: ReadonlySignal<number> }): JSX.Element {
  return <span class={kind} style={{ '--share': share.value }} />;
}

export function Countdown({ tenthsLeft }: { tenthsLeft: ReadonlySignal<number> }): JSX.Element {
  const tenths = tenthsLeft.value;
  return <span class="countdown">{tenths > 0 ? (tenths / 10).toFixed(1) : ''}</span>;
}
