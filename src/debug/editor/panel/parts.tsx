import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Row, Segments } from '../../workbench/widgets.tsx';
import { GRIDS_METRES, gridMetres } from '../editor.ts';
import { GROUPS, type Group } from '../model/lists.ts';

export function Swatch({ group }: { group: Group }): JSX.Element {
  return <i class="editor-swatch" style={{ background: GROUPS[group].colour }} />;
}

export function Search({ name, text }: { name: string; text: Signal<string> }): JSX.Element {
  return (
    <input
      type="search"
      aria-label={name}
      placeholder={name}
      autocapitalize="off"
      value={text.value}
      onInput={({ currentTarget }) => (text.value = currentTarget.value)}
    />
  );
}

/** Whether some words hold every word of a search. */
export function matcher(search: string): (words: string) => boolean {
  const wanted = search.toLowerCase().split(' ');
  return (words) => wanted.every((word) => words.toLowerCase().includes(word));
}

export function Snapping(): JSX.Element {
  const options = GRIDS_METRES.map((value) => ({ value, label: value === 0 ? 'Off' : `${value}`.replace('0.', '.') }));
  return (
    <Row name="Snap, m">
      <Segments name="Snap" value={gridMetres.value} set={(metres) => (gridMetres.value = metres)} options={options} />
    </Row>
  );
}
