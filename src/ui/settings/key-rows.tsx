import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MENU_KEY } from '../../input/bindings.ts';
import {
  CONTROLS,
  type Control,
  KEYS_PER_CONTROL,
  type KeyChanges,
  keymapOf,
  keyOf,
  rebind,
  unbind,
} from '../../input/keymap.ts';
import { isFromPad } from '../../input/pad/as-keys.ts';
import type { SettingsForm } from '../host.ts';
import { Icon } from '../icon.tsx';
import { keyName } from '../keys/names.ts';
import { Button } from '../kit/button.tsx';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import { ActionRow } from '../kit/row.tsx';
import { text, textOr } from '../text.ts';

const REMOVING_KEYS = ['Backspace', 'Delete'];
const PLACES = Array.from({ length: KEYS_PER_CONTROL }, (_, place) => place);

interface Slot {
  control: Control;
  place: number;
}

/** What became of another control, said under the one that took its key. */
interface Note {
  control: Control;
  words: string;
}

const nameOf = (control: Control): string =>
  textOr(`action.${control}`, textOr(`element.${control}`, textOr(`menu.${control}`, control)));

/** A row for each control of play, with a button for each of its keys. `revision` only has it drawn again. */
export function KeyRows({ settings }: { settings: SettingsForm; revision: number }): JSX.Element {
  const [asking, setAsking] = useState<Slot | 'reset' | null>(null);
  const [note, setNote] = useState<Note | null>(null);
  const changes = settings.values.keys;
  const keymap = keymapOf(changes);
  function settle(to: KeyChanges, said: Note | null = null): void {
    settings.change('keys', to);
    setNote(said);
    setAsking(null);
  }
  const cancel = (): void => setAsking(null);
  return (
    <>
      {CONTROLS.map((control) => (
        <div key={control} class="row key-row" data-binding={control}>
          <span>
            {nameOf(control)}
            {note?.control === control && <small role="status">{note.words}</small>}
          </span>
          {PLACES.map((place) => (
            <SlotButton
              key={place}
              control={control}
              code={keymap[control].at(place)}
              ask={() => setAsking({ control, place })}
            />
          ))}
        </div>
      ))}
      <ActionRow
        name="resetKeys"
        title={text('keys.reset')}
        about={text('keys.fixed')}
        verb={text('keys.reset.verb')}
        act={() => setAsking('reset')}
      />
      {asking === 'reset' && (
        <Confirm
          title={text('keys.reset')}
          confirm={text('keys.reset.verb')}
          danger
          onConfirm={() => settle({})}
          onCancel={cancel}
        >
          {text('keys.reset.about')}
        </Confirm>
      )}
      {asking && asking !== 'reset' && <KeyCatcher {...asking} changes={changes} settle={settle} cancel={cancel} />}
    </>
  );
}

function SlotButton({ control, code, ask }: { control: Control; code: string | undefined; ask(): void }): JSX.Element {
  const name = nameOf(control);
  const label = code ? text('keys.change', { name, key: keyName(code) }) : text('keys.add', { name });
  return (
    <button type="button" class="key-slot ringed" aria-label={label} data-empty={!code} onClick={ask}>
      {code ? keyName(code) : <Icon name="plus" />}
    </button>
  );
}

interface CatcherProps extends Slot {
  changes: KeyChanges;
  settle(to: KeyChanges, said?: Note): void;
  cancel(): void;
}

/** Takes the next key. Escape, a pad and the pointer work it like any other box, so there is always a way out. */
function KeyCatcher({ control, place, changes, settle, cancel }: CatcherProps): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const keys = keymapOf(changes)[control];
  const canRemove = keys.length > 1;
  const remove = (): void => settle(unbind(changes, control, place));

  function take(code: string): void {
    const result = rebind(changes, control, place, code);
    const key = keyName(keyOf(code));
    if (result.outcome === 'reserved') setRefusal(text('keys.reserved'));
    else if (result.outcome === 'needed') setRefusal(text('keys.needed', { key, name: nameOf(result.other) }));
    else if (result.outcome === 'bound') settle(result.changes);
    else {
      const now = keymapOf(result.changes)[result.other].map(keyName).join(', ');
      settle(result.changes, { control, words: text('keys.moved', { key, name: nameOf(result.other), now }) });
    }
  }

  useEveryKey(({ code, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) setRefusal(text('keys.reserved'));
    else if (canRemove && REMOVING_KEYS.includes(code)) remove();
    else take(code);
  });
  const actions = (
    <>
      <Button code={MENU_KEY} autofocus onClick={cancel}>
        {text('kit.cancel')}
      </Button>
      {canRemove && (
        <Button code="Delete" onClick={remove}>
          {text('keys.remove', { key: keyName(keys[place]) })}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={nameOf(control)} close={cancel} actions={actions}>
      <p>{text('keys.press')}</p>
      <p class={refusal ? 'key-refusal' : 'faint'} role="status">
        {refusal || text('keys.press.about')}
      </p>
    </Dialog>
  );
}

/** Keeps the keyboard from everything else in the page, Escape aside. The browser keeps its own shortcuts. */
function useEveryKey(obey: (event: KeyboardEvent) => void): void {
  const latest = useRef(obey);
  latest.current = obey;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.code === MENU_KEY || isFromPad(event)) return;
      event.stopImmediatePropagation();
      if (!event.ctrlKey && !event.metaKey && !/^F\d/.test(event.code)) event.preventDefault();
      if (!event.repeat) latest.current(event);
    };
    window.addEventListener('keydown', onKey, { capture: true });
    return () => window.removeEventListener('keydown', onKey, { capture: true });
  }, []);
}
