import door from 'game-icon:exit-door';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SaveError } from '../../save/error.ts';
import type { SaveStatus } from '../../save/saver.ts';
import type { InterfaceHost } from '../host.ts';
import { Button } from '../kit/button.tsx';
import { Confirm } from '../kit/dialog.tsx';
import { Row } from '../kit/row.tsx';
import { text } from '../text.ts';
import { download } from './files.ts';
import { ExportButton, ShelfRows } from './shelf-rows.tsx';
import { dateOf } from './summary.ts';
import { useShelf } from './use-shelf.ts';
import { useStatus } from './use-status.ts';

/** The menu's page for the journey being played. */
export function SavesPage({ host: { saves } }: { host: InterfaceHost }): JSX.Element {
  const status = useStatus(saves);
  const shelf = useShelf(saves);
  const [isAsking, setAsking] = useState(false);
  const leave = (regardless: boolean): void => void saves.leave(regardless).then((hasLeft) => setAsking(!hasLeft));
  return (
    <>
      <div class="row" data-status={status?.kind}>
        <span class="words" role="status">
          <strong>{text(`save.status.${status?.kind ?? 'throwaway'}`)}</strong>
          <small>{aboutStatus(status)}</small>
        </span>
        <ExportButton onClick={() => download(saves.exportText())} />
      </div>
      <Row title={text('save.title')} about={text(status ? 'save.title.about' : 'save.title.throwaway')}>
        <Button icon={door} onClick={() => leave(false)}>
          {text('save.leave')}
        </Button>
      </Row>
      <ShelfRows
        saves={saves}
        kept={shelf && !(shelf instanceof SaveError) ? shelf.kept : []}
        hasJourney={status !== null}
      />
      {isAsking && (
        <Confirm
          title={text('save.status.failed')}
          confirm={text('save.leaveAnyway')}
          danger
          onConfirm={() => leave(true)}
          onCancel={() => setAsking(false)}
        >
          {aboutStatus(status)}
        </Confirm>
      )}
    </>
  );
}

function aboutStatus(status: SaveStatus | null): string {
  if (!status) return text('save.about.throwaway');
  if (status.kind === 'failed') return text('save.about.failed', { cause: status.error.message });
  return status.kind === 'saved' ? text('save.about.saved', { date: dateOf(status.savedAt) }) : '';
}
