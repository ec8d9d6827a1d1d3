import type { JSX } from 'preact';
import { SIGNAL_LISTS } from '../../../content/check/wiring.ts';
import { Button, Note, Row, Section, Segments } from '../../workbench/widgets.tsx';
import { keyOf } from '../document/json.ts';
import { cut } from '../model/edits.ts';
import type { SignalList } from '../model/references.ts';
import { nameOf } from '../model/things.ts';
import { type Link, linksOf } from '../model/wiring.ts';
import type { Props } from './props.ts';

const MEANINGS: Record<SignalList, string> = {
  all: 'The receiver waits for every sender.',
  any: 'Any one sender will do.',
  none: 'The receiver waits for the senders to be off.',
  order: 'The senders must come on in the order that you wire them.',
};
const MOST_LISTED = 40;

/** Wiring by picking, and the wires nearest to the middle of the view. */
export function WirePage({ editor }: Props): JSX.Element {
  const { sender, signalList, level, figures, bench } = editor;
  const metresTo = (link: Link): number => bench.eye.focus.distanceTo(figures.peek().of(level, link.sender).anchor);
  const links = linksOf(level).toSorted((a, b) => metresTo(a) - metresTo(b));
  return (
    <>
      <div class="bench-section">
        <p class="editor-hint">
          {sender.value
            ? `Pick what waits for ${nameOf(sender.value)}: a prop, a chest, a pool or a signal.`
            : 'Pick a sender: a prop, a camp or a signal.'}
        </p>
        <Row name="Waits for">
          <Segments
            name="Waits for"
            value={signalList.value}
            set={(list) => (signalList.value = list)}
            options={SIGNAL_LISTS}
          />
        </Row>
        <Note>{MEANINGS[signalList.value]}</Note>
      </div>
      <Section title="Wires" aside={`${links.length}, nearest first`}>
        {links.slice(0, MOST_LISTED).map((link) => {
          const words = `${nameOf(link.sender)} → ${nameOf(link.receiver)}`;
          return (
            <div key={keyOf(link.reference.path)} class="bench-list editor-line">
              <button type="button" onClick={() => editor.look([link.sender, link.receiver])}>
                <span class="editor-name">{words}</span>
                <span class="bench-faint">{link.field}</span>
              </button>
              <Button
                glyph="close"
                title={`Cut ${words}`}
                act={() => editor.make(`Cut ${words}`, (before) => ({ level: cut(before, link.reference), made: [] }))}
              />
            </div>
          );
        })}
      </Section>
    </>
  );
}
