import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Buttons, matcher, Note, Row, Search, Section, Toggle } from '../../workbench/widgets.tsx';
import { keyOf, listAt, withItemMoved } from '../document/json.ts';
import { hiddenGroups } from '../editor.ts';
import { GROUPS, type Group, LISTS, type Noun } from '../model/lists.ts';
import { placesIn } from '../model/places.ts';
import { canSend, nameOf, sortOf, type Thing, thingsOf } from '../model/things.ts';
import { addSignal } from '../model/wiring.ts';

import { showsNavmesh } from '../view/layers.ts';
import { Form } from './form.tsx';
import { Snapping, Swatch } from './parts.tsx';
import type { Props } from './props.ts';

const MOST_LISTED = 60;
/** Each of these covers or follows those before it in its list. */
const ORDERED = new Set<Noun>(['landform', 'region', 'room', 'feature', 'signal']);

const search = signal('');

/** What is selected, or with nothing selected all that could be. */
export function SelectPage({ editor }: Props): JSX.Element {
  const things = editor.selected.value;
  if (things.length === 0) return <Outline editor={editor} />;
  const [thing] = things;
  const close = <Button glyph="close" title="Select nothing (Escape)" act={() => editor.select([])} />;
  return (
    <>
      <Section title={things.length === 1 ? titleOf(thing) : `${things.length} things`} aside={close}>
        <Actions editor={editor} />
      </Section>
      <div class="bench-section">
        {things.length === 1 ? (
          <Form key={keyOf(thing.path)} editor={editor} path={thing.path} />
        ) : (
          <Listing editor={editor} things={things} />
        )}
        {things.length === 1 && ORDERED.has(thing.noun) && <Reorder editor={editor} thing={thing} />}
      </div>
      <Options editor={editor} />
    </>
  );
}

function titleOf(thing: Thing): string {
  return nameOf(thing).startsWith(thing.noun) ? nameOf(thing) : `${thing.noun}: ${nameOf(thing)}`;
}

function Actions({ editor }: Props): JSX.Element {
  const things = editor.selected.value;
  const ids = things.map(({ value }) => value.id as string);
  return (
    <Buttons>
      <Button glyph="focus" title="Look at it (F)" act={() => editor.look()} />
      <Button
        title="Turn (R)"
        disabled={things.every(({ value }) => placesIn(value).length === 0)}
        act={() => editor.turn(1)}
      >
        Turn
      </Button>
      <Button title="Ctrl+D" act={() => editor.duplicate()}>
        Duplicate
      </Button>
      <Button glyph="bin" title="Delete" act={() => editor.delete()}>
        {editor.point.value && 'Point'}
      </Button>
      {things.every(canSend) && (
        <Button
          title="A signal that waits for all of these"
          act={() => editor.make('Make a signal', (level) => addSignal(level, ids, 'all'))}
        >
          Signal
        </Button>
      )}
    </Buttons>
  );
}

function Reorder({ editor, thing: { path } }: Props & { thing: Thing }): JSX.Element {
  const [list, index] = [path.slice(0, -1), path.at(-1) as number];
  const button = (word: string, to: number): JSX.Element => (
    <Button
      title="Its place in the file, which decides what covers what"
      disabled={to < 0 || to >= listAt(editor.level, list).length}
      act={() =>
        editor.make(editor.deedOn('Reorder'), (level) => ({
          level: withItemMoved(level, list, index, to),
          made: [[...list, to]],
        }))
      }
    >
      {word}
    </Button>
  );
  return (
    <Row name="In the file">
      {button('Earlier', index - 1)}
      {button('Later', index + 1)}
    </Row>
  );
}

function Outline({ editor }: Props): JSX.Element {
  const { level, bench, figures } = editor;
  const matches = matcher(search.value);
  const { x, z } = bench.eye.focus;
  const found = thingsOf(level)
    .filter((thing) =>
      search.value
        ? matches(`${nameOf(thing)} ${sortOf(thing)} ${thing.noun}`)
        : !hiddenGroups.value.has(LISTS[thing.noun].group),
    )
    .map((thing) => ({ thing, anchor: figures.peek().of(level, thing).anchor }))
    .map(({ thing, anchor }) => ({ thing, metres: Math.hypot(anchor.x - x, anchor.z - z) }))
    .sort((a, b) => a.metres - b.metres)
    .map(({ thing }) => thing);
  return (
    <>
      <Options editor={editor} />
      <Section title="Things" aside={`${found.length}, nearest first`}>
        <Search name="Find a thing" text={search} />
        <Listing editor={editor} things={found} />
      </Section>
    </>
  );
}

function Listing({ editor, things }: Props & { things: readonly Thing[] }): JSX.Element {
  return (
    <>
      <ul class="bench-list">
        {things.slice(0, MOST_LISTED).map((thing) => (
          <li key={keyOf(thing.path)}>
            <button
              type="button"
              onClick={() => {
                editor.select([thing]);
                editor.look();
              }}
            >
              <Swatch group={LISTS[thing.noun].group} />
              <span class="editor-name">{nameOf(thing)}</span>
              <span class="bench-faint">{thing.value.id ? sortOf(thing) : thing.noun}</span>
            </button>
          </li>
        ))}
      </ul>
      {things.length > MOST_LISTED && <Note>And {things.length - MOST_LISTED} more.</Note>}
    </>
  );
}

function Options({ editor: { picksSeveral } }: Props): JSX.Element {
  const hidden = hiddenGroups.value;
  const groups = Object.keys(GROUPS) as Group[];
  return (
    <div class="bench-section">
      <Buttons>
        {groups.map((group) => (
          <Button
            key={group}
            title="Show or hide"
            pressed={!hidden.has(group)}
            act={() =>
              (hiddenGroups.value = new Set(groups.filter((other) => hidden.has(other) !== (other === group))))
            }
          >
            <Swatch group={group} />
            {GROUPS[group].title}
          </Button>
        ))}
        <Button
          title="Show or hide"
          pressed={showsNavmesh.value}
          act={() => (showsNavmesh.value = !showsNavmesh.value)}
        >
          Navmesh
        </Button>
      </Buttons>
      <Snapping />
      <Toggle name="Select several (Shift)" value={picksSeveral.value} set={(on) => (picksSeveral.value = on)} />
    </div>
  );
}
