import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ELEMENT_COLOURS, ELEMENTS } from '../../content/elements.ts';
import { problemsOf } from '../../content/problems.ts';
import { SaveError } from '../../save/error.ts';
import { tryReadSave } from '../../save/file.ts';
import type { Entry, Shelf } from '../../save/store.ts';
import type { SavedGame } from '../../sim/game.ts';
import { FullScreenButton } from '../full-screen.tsx';
import { Icon } from '../icon.tsx';
import { Button } from '../kit/button.tsx';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import { useKeyboardFocus } from '../kit/focus.ts';
import { Frame } from '../kit/frame.tsx';
import { Row } from '../kit/row.tsx';
import { download } from '../saves/files.ts';
import { ExportButton, Refusal, ShelfRows } from '../saves/shelf-rows.tsx';
import { dateOf, summaryOf } from '../saves/summary.ts';
import { useShelf } from '../saves/use-shelf.ts';
import { SettingsPage } from '../settings/settings-page.tsx';
import { text } from '../text.ts';
import type { TitleHost } from './host.ts';

const EMPTY: Shelf = { current: null, previous: null, kept: [] };
type Page = 'new' | 'unreadable' | 'saves' | 'settings';

export function Title({ host }: { host: TitleHost }): JSX.Element {
  const [revision, setRevision] = useState(0);
  const shelf = useShelf(host, revision);
  useEffect(() => {
    // Another tab may have saved meanwhile.
    const readAgain = (): void => setRevision((last) => last + 1);
    window.addEventListener('focus', readAgain);
    return () => window.removeEventListener('focus', readAgain);
  }, []);
  return (
    <div class="title-screen kit">
      <div class="title-picture" />
      <header>
        <div class="title-elements" aria-hidden="true">
          {ELEMENTS.map((element) => (
            <span key={element} style={{ '--element': ELEMENT_COLOURS[element] }}>
              <Icon name={element} />
            </span>
          ))}
        </div>
        <h1>{text('game.title')}</h1>
        <p>{text('title.motto')}</p>
      </header>
      {shelf && <Choices host={host} shelf={shelf instanceof SaveError ? EMPTY : shelf} />}
      {shelf instanceof SaveError && (
        <p class="title-warning" role="alert">
          {text('title.noStore', { cause: shelf.message })}
        </p>
      )}
    </div>
  );
}

function Choices({ host, shelf }: { host: TitleHost; shelf: Shelf }): JSX.Element {
  const root = useKeyboardFocus<HTMLDivElement>();
  const [page, setPage] = useState<Page | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const latest = shelf.current ?? shelf.previous;
  const saved = useMemo(() => shelf.current && tryReadSave(shelf.current.text), [shelf.current?.text]);
  const good = saved instanceof SaveError ? null : saved;
  useEffect(() => host.expect(good?.level ?? null), [host, good?.level]);
  const close = (): void => setPage(null);
  const attempt = (choice: Promise<void>): void => void choice.catch((error) => setRefusal(problemsOf(error)[0]));
  return (
    <>
      <div class="title-choices" ref={root}>
        <nav aria-label={text('game.title')} data-column>
          {latest && (
            <Choice
              name="continue"
              about={good ? summaryOf(good) : text('title.unreadable')}
              choose={() => (good ? attempt(host.resume()) : setPage('unreadable'))}
            />
          )}
          <Choice name="new" choose={() => (latest ? setPage('new') : attempt(host.begin()))} />
          <Choice name="arena" choose={host.practise} />
          <Choice name="saves" choose={() => setPage('saves')} />
          <Choice name="settings" choose={() => setPage('settings')} />
        </nav>
        <FullScreenButton />
      </div>
      {page === 'new' && (
        <Confirm
          title={text('title.replace')}
          confirm={text('title.begin')}
          danger
          onConfirm={() => attempt(host.begin())}
          onCancel={close}
        >
          {good && <p>{summaryOf(good)}</p>}
          <p class="faint">{text('save.replace.about')}</p>
        </Confirm>
      )}
      {page === 'unreadable' && (
        <Unreadable shelf={shelf} fault={saved} open={(entry) => attempt(host.open(entry.text))} close={close} />
      )}
      {(page === 'saves' || page === 'settings') && (
        <Frame name="title-page" title={text(`title.${page}`)} close={close}>
          <section class={page === 'settings' ? 'paper' : 'paper scroll'}>
            {page === 'settings' && <SettingsPage host={host} />}
            {page === 'saves' && shelf.current && <CurrentRow entry={shelf.current} saved={saved} />}
            {page === 'saves' && <ShelfRows saves={host} kept={shelf.kept} hasJourney={latest !== null} />}
          </section>
        </Frame>
      )}
      {refusal && <Refusal cause={refusal} close={() => setRefusal(null)} />}
    </>
  );
}

interface ChoiceProps {
  name: 'continue' | 'new' | 'arena' | 'saves' | 'settings';
  about?: string;
  choose(): void;
}

function Choice({ name, about, choose }: ChoiceProps): JSX.Element {
  return (
    <button type="button" data-choice={name} onClick={choose}>
      <strong>{text(`title.${name}`)}</strong>
      {about && <small>{about}</small>}
    </button>
  );
}

type Reading = SavedGame | SaveError | null;

function CurrentRow({ entry, saved }: { entry: Entry; saved: Reading }): JSX.Element {
  return (
    <Row title={text('save.current')} about={saved instanceof SaveError ? saved.message : saved && summaryOf(saved)}>
      <ExportButton onClick={() => download(entry.text, entry.savedAt)} />
    </Row>
  );
}

/** Says what is wrong with the current save, and offers the one before it. */
function Unreadable(props: { shelf: Shelf; fault: Reading; open(entry: Entry): void; close(): void }): JSX.Element {
  const { current, previous } = props.shelf;
  const fallback = useMemo(() => previous && tryReadSave(previous.text), [previous]);
  const good = previous && fallback && !(fallback instanceof SaveError) ? { entry: previous, saved: fallback } : null;
  const actions = (
    <>
      <Button icon="close" label={text('kit.cancel')} onClick={props.close} />
      {current && <ExportButton onClick={() => download(current.text, current.savedAt)} />}
      {good && (
        <Button look="primary" autofocus onClick={() => props.open(good.entry)}>
          {text('title.usePrevious')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={text('title.unreadable')} close={props.close} actions={actions}>
      <p>
        {props.fault instanceof SaveError
          ? text('title.keptUntouched', { cause: props.fault.message })
          : text('title.missing')}
      </p>
      <p class="faint">
        {good
          ? text('title.previous', { date: dateOf(good.entry.savedAt), summary: summaryOf(good.saved) })
          : text('title.noPrevious')}
      </p>
    </Dialog>
  );
}
