import type { JSX } from 'preact';
import type { Color } from 'three';
import { clamp } from '../../../core/maths.ts';
import type { Bench } from '../../workbench/bench.ts';
import { toneOf } from '../colours.ts';
import type { Findings } from '../findings.ts';
import type { Key } from '../layers.ts';

/** What the inspector's panels are given. */
export interface Parts {
  bench: Bench;
  findings: Findings;
}

export function StateChip({ state }: { state: string }): JSX.Element {
  return (
    <span class="inspector-chip" style={{ '--tone': toneOf(state) }}>
      {state}
    </span>
  );
}

/** How a thing is drawn in the scene. */
export function Swatch({ mark, colour }: { mark: Key[0]; colour: Color | string }): JSX.Element {
  return (
    <i
      class="inspector-swatch"
      data-mark={mark}
      style={{ color: typeof colour === 'string' ? colour : colour.getStyle() }}
    />
  );
}

/** A bar that is `share` full, with its figures beside it. */
export function Meter({ share, colour, children }: { share: number; colour: string; children: string }): JSX.Element {
  return (
    <>
      <span class="inspector-meter">
        <i style={{ width: `${clamp(share, 0, 1) * 100}%`, background: colour }} />
      </span>
      <span class="inspector-reading">{children}</span>
    </>
  );
}

export function Link({ act, children }: { act(): void; children: string }): JSX.Element {
  return (
    <button type="button" class="inspector-link" onClick={() => act()}>
      {children}
    </button>
  );
}
