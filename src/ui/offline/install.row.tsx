import type { JSX } from 'preact';
import { ActionRow, type SettingsRow } from '../settings/row.tsx';
import { text } from '../text.ts';
import { installOffer, offlineState } from './status.ts';

function InstallRow(): JSX.Element | null {
  const offer = installOffer.value;
  const state = offlineState.value;
  // Safari on a phone makes no offer, but has the command in its own menu.
  const isByHand = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  const install = (): void => {
    // An offer can be taken up only once. If the player declines, the browser makes another.
    installOffer.value = null;
    offer?.prompt().catch(() => {});
  };
  return (
    <>
      {offer && (
        <ActionRow
          name="install"
          title={text('install.title')}
          about={text('install.about')}
          verb={text('install.verb')}
          act={install}
        />
      )}
      {!offer && isByHand && <Note name="install" title={text('install.title')} about={text('install.byHand')} />}
      {state && <Note name="offline" title={text('offline.title')} about={text(`offline.${state}`)} />}
    </>
  );
}

function Note({ name, title, about }: { name: string; title: string; about: string }): JSX.Element {
  return (
    <div class="row" data-row={name}>
      <span>
        <strong>{title}</strong>
        <small>{about}</small>
      </span>
    </div>
  );
}

export default { group: 'game', Row: InstallRow } satisfies SettingsRow;
