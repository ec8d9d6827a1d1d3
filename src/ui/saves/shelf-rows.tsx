import importIcon from 'game-icon:open-folder';
import exportIcon from 'game-icon:save-arrow';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { problemsOf } from '../../content/problems.ts';
import { SaveError } from '../../save/error.ts';
import { readSave, tryReadSave } from '../../save/file.ts';
import type { Entry } from '../../save/store.ts';
import { Button } from '../kit/button.tsx';
import { Confirm, Dialog } from '../kit/dialog.tsx';
import { Row } from '../kit/row.tsx';
import { text } from '../text.ts';
import { download, pickSave } from './files.ts';
import type { SaveShelf } from './host.ts';
import { dateOf, summaryOf } from './summary.ts';

/** Each must be read to be described, so the rest wait to be asked for. */
const KEPT_AT_A_TIME = 3;

interface Props {
  saves: SaveShelf;
  kept: readonly Entry[];
  /** Whether there is a journey that another would take the place of. */
  hasJourney: boolean;
}

export function ExportButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <Button icon={exportIcon} onClick={onClick}>
      {text('save.export')}
    </Button>
  );
}

export function Refusal({ cause, close }: { cause: string; close(): void }): JSX.Element {
  const actions = (
    <Button look="primary" onClick={close}>
      {text('save.understood')}
    </Button>
  );
  return (
    <Dialog title={text('save.refused')} close={close} actions={actions}>
      <p>{cause}</p>
      <p class="faint">{text('save.nothingChanged')}</p>
    </Dialog>
  );
}

/** The ways to take up another journey: from a file, or from those kept aside. */
export function ShelfRows({ saves, kept, hasJourney }: Props): JSX.Element {
  const [offered, setOffered] = useState<{ text: string; summary: string } | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [shown, setShown] = useState(KEPT_AT_A_TIME);
  const refuse = (error: unknown): void => setRefusal(problemsOf(error)[0]);
  const open = (file: string): void => {
    setOffered(null);
    saves.open(file).catch(refuse);
  };
  const offer = (file: string): void => {
    if (hasJourney) setOffered({ text: file, summary: summaryOf(readSave(file)) });
    else open(file);
  };
  return (
    <>
      <Row title={text('save.fromFile')} about={text('save.fromFile.about')}>
        <Button icon={importIcon} onClick={() => void pickSave().then(offer).catch(refuse)}>
          {text('save.import')}
        </Button>
      </Row>
      {kept.length > 0 && <h4 class="heading">{text('save.kept')}</h4>}
      {kept.slice(0, shown).map((entry, index) => (
        <KeptRow key={kept.length - index} entry={entry} open={() => offer(entry.text)} />
      ))}
      {kept.length > shown && <Button onClick={() => setShown(shown + KEPT_AT_A_TIME)}>{text('save.more')}</Button>}
      {offered && (
        <Confirm
          title={text('save.replace')}
          confirm={text('save.open')}
          onConfirm={() => open(offered.text)}
          onCancel={() => setOffered(null)}
        >
          <p>{offered.summary}</p>
          <p class="faint">{text('save.replace.about')}</p>
        </Confirm>
      )}
      {refusal && <Refusal cause={refusal} close={() => setRefusal(null)} />}
    </>
  );
}

function KeptRow({ entry, open }: { entry: Entry; open(): void }): JSX.Element {
  const saved = useMemo(() => tryReadSave(entry.text), [entry.text]);
  const isReadable = !(saved instanceof SaveError);
  return (
    <Row
      title={entry.savedAt > 0 ? dateOf(entry.savedAt) : text('save.undated')}
      about={isReadable ? summaryOf(saved) : saved.message}
    >
      <Button icon={exportIcon} label={text('save.export')} onClick={() => download(entry.text, entry.savedAt)} />
      {isReadable && <Button onClick={open}>{text('save.open')}</Button>}
    </Row>
  );
}
