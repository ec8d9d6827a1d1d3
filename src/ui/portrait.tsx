import type { JSX } from 'preact';
import { nameOf } from './text.ts';

const PICTURES = import.meta.glob<string>('./portraits/*.svg', { eager: true, query: '?no-inline', import: 'default' });

/** A fighter's face, from `portraits/KIND.svg`. One without a picture shows its initial. */
export function Portrait({ kind }: { kind: string }): JSX.Element {
  const address = PICTURES[`./portraits/${kind}.svg`];
  if (!address) return <span class="portrait">{nameOf('fighter', kind).charAt(0)}</span>;
  return <img class="portrait" src={address} alt="" draggable={false} />;
}
