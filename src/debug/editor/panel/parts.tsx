import type { JSX } from 'preact';
import { Row, Segments } from '../../workbench/widgets.tsx';
import { GRIDS_METRES, gridMetres } from '../editor.ts';
import { GROUPS, type Group } from '../model/lists.ts';

export function Swatch({ group }: { group: Group }): JSX.Element {
  return <i class="editor-swatch" style={{ background: GROUPS[group].colour }} />;
}

export function Snapping(): JSX.Element {
  const options = GRIDS_METRES.map((value) => ({ value, label: value === 0 ? 'Off' : `${value}`.replace('0.', '.') }));
  return (
    <Row name="Snap, m">
      <Segments name="Snap" value={gridMetres.value} set={(metres) => (gridMetres.value = metres)} options={options} />
    </Row>
  );
}
