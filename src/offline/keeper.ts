import { type Stock, type Visit, WORKER_FILE } from './protocol.ts';

/** `outdated` is `ready`, with another build stored for the next page. */
export type OfflineState = 'fetching' | 'ready' | 'outdated' | 'incomplete';

/** How often a page that stays open looks for an update, or tries a failed one again. */
const LOOK_AGAIN_MILLISECONDS = 15 * 60_000;

function entryAddress(): string {
  return document.querySelector<HTMLScriptElement>('script[type=module][src]')?.src ?? '';
}

/** Sets the worker to storing the game, and keeps it told of the page's language. It needs `navigator.serviceWorker`. */
export function keepOffline(report: (state: OfflineState) => void): void {
  const { serviceWorker } = navigator;

  function visit(worker: ServiceWorker | null): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { isWhole, isOtherBuild } }: MessageEvent<Stock>) => {
      port1.close();
      // After a forced reload the page has no worker, and is itself the newer build.
      const ofOtherBuild = serviceWorker.controller ? 'outdated' : 'fetching';
      report(!isWhole ? 'incomplete' : isOtherBuild ? ofOtherBuild : 'ready');
    };
    const used = performance.getEntriesByType('resource').map(({ name }) => name);
    worker?.postMessage({ entry: entryAddress(), language: document.documentElement.lang, used } satisfies Visit, [
      port2,
    ]);
  }

  async function look(): Promise<void> {
    const registration = await serviceWorker.register(WORKER_FILE);
    const { active, installing } = registration;
    if (active) {
      visit(active);
      // Offline this fails, and what is stored still stands.
      await registration.update().catch(() => {});
    } else {
      report('fetching');
      installing?.addEventListener('statechange', () => {
        if (installing.state === 'redundant' && !registration.active) report('incomplete');
      });
    }
  }

  // A browser may refuse workers, as in a private window. The game is then as it would be without one.
  const tryLooking = (): void => void look().catch(() => {});
  serviceWorker.addEventListener('controllerchange', () => visit(serviceWorker.controller));
  new MutationObserver(tryLooking).observe(document.documentElement, { attributeFilter: ['lang'] });
  window.addEventListener('online', tryLooking);
  setInterval(tryLooking, LOOK_AGAIN_MILLISECONDS);
  tryLooking();
}

/** Whether the host now has another build than this page's, whose files may then be gone. Offline it says no. */
export async function hostHasMovedOn(): Promise<boolean> {
  try {
    const script = await (await fetch(WORKER_FILE, { cache: 'no-store' })).text();
    return script.includes('isEntry') && !script.includes(entryAddress().replace(/.*\//, ''));
  } catch {
    return false;
  }
}
