import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../inspector/figures.ts';
import { Button, Buttons, Note, Section, Segments } from '../../workbench/widgets.tsx';
import { type Desk, RESTORING } from '../desk.ts';
import type { Editor, Mode } from '../editor.ts';
import { nameOf } from '../model/things.ts';
import { LevelPage } from './level-page.tsx';
import { PlacePage, PlacingBar } from './place-page.tsx';
import type { Props } from './props.ts';
import { SelectPage } from './select-page.tsx';
import { WirePage } from './wire-page.tsx';

const MODES: { value: Mode; label: string; title: string }[] = [
  { value: 'select', label: 'Select', title: 'Select, move and reshape (1)' },
  { value: 'place', label: 'Place', title: 'Place something new (2)' },
  { value: 'wire', label: 'Wire', title: 'Make one thing wait for another (3)' },
  { value: 'level', label: 'Level', title: "The level's own fields, and other levels (4)" },
];
const PAGES = { select: SelectPage, place: PlacePage, wire: WirePage, level: LevelPage, play: () => null };
const MOST_PROBLEMS = 20;

export function EditorPanel({ editor }: Props): JSX.Element {
  const mode = editor.mode.value;
  const Page = PAGES[mode];
  // Play puts the panel away, and bringing it back is the way out on a phone.
  useSignalEffect(() => {
    if (!editor.bench.folded.value && editor.mode.peek() === 'play') editor.use('select');
  });
  const root = useRef<HTMLDivElement>(null);
  const subject = mode === 'select' ? editor.doc.selection.value[0]?.join() : mode;
  useLayoutEffect(() => root.current?.parentElement?.scrollTo(0, 0), [subject]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the fields within it.
    <div class="editor" ref={root} onKeyDown={(event) => saveFromField(editor, event)}>
      <header class="editor-head">
        <Modes editor={editor} />
        <Commands editor={editor} />
        <Status desk={editor.desk} />
        {mode === 'place' && <PlacingBar editor={editor} />}
      </header>
      <Warnings editor={editor} />
      <Problems editor={editor} />
      <Page editor={editor} />
    </div>
  );
}

/** The workbench leaves a field its keys, but Ctrl+S there means the level, with what has just been typed. */
function saveFromField(editor: Editor, event: KeyboardEvent): void {
  if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  (event.target as HTMLElement).blur();
  void editor.save();
}

function Modes({ editor }: Props): JSX.Element {
  const { doc, mode } = editor;
  const step = (direction: 'undo' | 'redo', word: string, deed: string | null): JSX.Element => (
    <Button
      glyph={direction}
      title={deed ? `${word}: ${deed}` : word}
      disabled={!deed}
      act={() => editor.travel(direction)}
    />
  );
  return (
    <div class="editor-modes">
      <Segments name="Mode" value={mode.value} set={(next) => editor.use(next)} options={MODES} />
      {step('undo', 'Undo', doc.undoable.value)}
      {step('redo', 'Redo', doc.redoable.value)}
    </div>
  );
}

function Commands({ editor }: Props): JSX.Element {
  const { desk, office } = editor;
  return (
    <div class="editor-commands">
      <Button glyph="play" title="Play from where the hero stands (P)" act={() => void editor.play('hero')}>
        Play
      </Button>
      <Button title="Play from the middle of the view (Shift+P)" act={() => void editor.play('here')}>
        Play here
      </Button>
      <Button glyph="save" title="Ctrl+S" primary={desk.isUnsaved.value} act={() => void editor.save()}>
        {office.workshop.canWrite ? 'Save' : 'Download'}
      </Button>
    </div>
  );
}

function bakeNews({ bakesUnderWay, isStale, lastBake, problems }: Desk): [text: string, tone?: string] {
  if (bakesUnderWay.value > 0) return ['Baking…'];
  if (isStale.value) return ['Not baked yet'];
  if (problems.value.length > 0) return [counted(problems.value.length, 'problem'), 'bad'];
  const { length } = lastBake.value.tiles;
  return length > 0 ? [`${counted(length, 'navmesh tile')} rebaked`, 'rebaked'] : ['In play', 'good'];
}

function Status({ desk }: { desk: Desk }): JSX.Element {
  const [news, tone] = bakeNews(desk);
  const isDownloaded = desk.downloadedText.value === desk.doc.text.value;
  return (
    <p class="editor-status">
      <span>
        {desk.name}.json{desk.isUnsaved.value && <b> · {isDownloaded ? 'downloaded' : 'unsaved'}</b>}
      </span>
      <output aria-label="Bake" data-tone={tone}>
        {news}
      </output>
    </p>
  );
}

function Warnings({ editor: { doc, desk } }: Props): JSX.Element {
  return (
    <>
      {doc.rivalText.value !== null && (
        <Section title="The file has changed">
          <Note>{desk.file} was changed on disk while you had unsaved edits. Undo takes back a merge too.</Note>
          <Buttons>
            <Button primary title="Both sets of changes. Where they meet, yours stand" act={() => doc.resolve('merge')}>
              Merge
            </Button>
            <Button act={() => doc.resolve('mine')}>Keep mine</Button>
            <Button act={() => doc.resolve('theirs')}>Take the file</Button>
          </Buttons>
        </Section>
      )}
      {doc.undoable.value === RESTORING && doc.isDirty.value && (
        <Note>Your unsaved edits are back. Undo drops them.</Note>
      )}
      {desk.keeping.value === 'failed' && desk.isUnsaved.value && (
        <Note tone="bad">This browser cannot keep unsaved edits. Save before you close the page.</Note>
      )}
    </>
  );
}

function Problems({ editor }: Props): JSX.Element | null {
  const problems = editor.desk.problems.value;
  if (problems.length === 0) return null;
  return (
    <Section title="Problems" aside="The last good level stays in play">
      <ul class="bench-list editor-problems">
        {problems.slice(0, MOST_PROBLEMS).map(({ thing, message }, index) => (
          <li key={index}>
            <button
              type="button"
              onClick={() => {
                editor.use(thing ? 'select' : 'level');
                editor.select(thing ? [thing] : []);
                editor.look();
              }}
            >
              <span>
                {thing && <b>{nameOf(thing)} </b>}
                {message}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {problems.length > MOST_PROBLEMS && <Note>And {problems.length - MOST_PROBLEMS} more.</Note>}
    </Section>
  );
}
