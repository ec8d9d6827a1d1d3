import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Buttons, matcher, Note, Search, Section } from '../../workbench/widgets.tsx';
import { GROUPS, type Group } from '../model/lists.ts';
import { type Entry, leastMarks, paletteOf } from '../model/palette.ts';
import { Snapping, Swatch } from './parts.tsx';
import type { Props } from './props.ts';

const isSameEntry = (a: Entry, b: Entry | null): boolean => a.noun === b?.noun && a.title === b.title;

/** The palette. */
export function PlacePage({ editor }: Props): JSX.Element {
  const search = useSignal('');
  const { level } = editor;
  const palette = useMemo(() => paletteOf(level, editor.catalogue), [level]);
  const matches = matcher(search.value);
  const found = palette.filter(({ title, noun, group }) => matches(`${title} ${noun} ${group}`));
  return (
    <>
      <div class="bench-section">
        <Search name="Find in the palette" text={search} />
        <Snapping />
      </div>
      {found.length === 0 && <Note>Nothing by that name can be placed in this level.</Note>}
      {(Object.keys(GROUPS) as Group[]).map((group) => {
        const entries = found.filter((entry) => entry.group === group);
        return (
          entries.length > 0 && (
            <Section key={group} title={GROUPS[group].title} aside={<Swatch group={group} />}>
              <Buttons>
                {entries.map((entry) => {
                  const isChosen = isSameEntry(entry, editor.entry.value);
                  return (
                    <Button
                      key={`${entry.noun} ${entry.title}`}
                      title={entry.noun}
                      pressed={isChosen}
                      act={() => editor.choose(isChosen ? null : entry)}
                    >
                      {entry.title}
                    </Button>
                  );
                })}
              </Buttons>
            </Section>
          )
        );
      })}
    </>
  );
}

function hintFor(entry: Entry | null, marks: number): string {
  if (!entry) return 'Choose something to place.';
  if (entry.gesture === 'point') return `Pick a place for the ${entry.title}.`;
  if (entry.gesture === 'span') return `Pick ${marks === 0 ? 'one end' : 'the other end'} of the ${entry.title}.`;
  return marks < leastMarks(entry) ? `Pick points along the ${entry.title}.` : 'Pick more points, or finish.';
}

/** What to do next. It stays in view while the palette scrolls. */
export function PlacingBar({ editor }: Props): JSX.Element {
  const [entry, { length }] = [editor.entry.value, editor.marks.value];
  return (
    <div class="editor-hint">
      <span>{hintFor(entry, length)}</span>
      {length > 0 && <Button glyph="close" title="Start again (Escape)" act={() => editor.back()} />}
      {entry?.gesture === 'course' && (
        <Button primary title="Enter" disabled={length < leastMarks(entry)} act={() => editor.finish()}>
          Finish
        </Button>
      )}
    </div>
  );
}
