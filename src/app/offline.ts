import { keepOffline } from '../offline/keeper.ts';
import { initPhysics } from '../sim/physics/physics.ts';
import { installOffer, offlineState } from '../ui/offline/status.ts';
import { Advice, adviseOnMissingParts, adviseOnRejections } from './advice.ts';
import type { Cover } from './cover.ts';
import { isDownloading } from './downloads.ts';

/** The rest of the game is sent for after this many calm seconds in a row. */
const CALM_SECONDS = 3;

/** Stores the game for offline play, notes an offer to install it, and says what to do about a part that will not come. */
export function serveOffline(cover: Cover): void {
  const advice = new Advice();
  adviseOnMissingParts(advice);
  adviseOnRejections(advice);
  window.addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the controls.
    event.preventDefault();
    installOffer.value = event as Event & { prompt(): Promise<unknown> };
  });
  window.addEventListener('appinstalled', () => {
    installOffer.value = null;
  });

  // Browsers allow a worker only over https, or from the machine itself.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  void untilCalm(cover).then(() =>
    keepOffline((state) => {
      // Play is never interrupted for an update.
      if (state === 'outdated' && offlineState.value !== state && cover.shows === 'title') advice.show('advice.update');
      offlineState.value = state;
    }),
  );
}

/** Settles once the title or the game is shown, and has all that it was fetching. */
async function untilCalm(cover: Cover): Promise<void> {
  for (let calmSeconds = 0; calmSeconds < CALM_SECONDS; ) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    calmSeconds = cover.shows === 'cover' || isDownloading() ? 0 : calmSeconds + 1;
    // It is the largest download, and the browser makes it by itself.
    if (calmSeconds === 1) await initPhysics().catch(() => {});
  }
}
