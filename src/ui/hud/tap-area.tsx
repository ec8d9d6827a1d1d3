import type { JSX } from 'preact';
import { useLift } from '../kit/lift.ts';

/** Lets a finger press the readout that it lies over. It is a short cut, so the deed must have another way too. */
export function TapArea({ label, act }: { label: string; act(): void }): JSX.Element {
  return <button type="button" class="tap-area" tabIndex={-1} aria-label={label} {...useLift(act)} />;
}
