import type { JSX } from 'preact';
import { ActionRow, Row } from '../kit/row.tsx';
import type { SettingsRow } from '../settings/row.tsx';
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
      {!offer && isByHand && <Row name="install" title={text('install.title')} about={text('install.byHand')} />}
      {state && <Row name="offline" title={text('offline.title')} about={text(`offline.${state}`)} />}
    </>
  );
}

export default { group: 'game', Row: InstallRow } satisfies SettingsRow;
