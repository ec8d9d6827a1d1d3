import { Depot } from './depot.ts';
import { type BuildFile, PAGE_FILE, type Stock, type Visit } from './protocol.ts';

// The service worker. A build takes over as soon as all of it is stored: every new page is then of that build,
// and pages that are open go on with their own, whose files are kept until they have closed.

type Lasting = { waitUntil(work: Promise<unknown>): void };

/** TypeScript's declarations for a worker clash with those for a page, so this has the few that are used. */
declare const self: {
  __WB_MANIFEST: BuildFile[];
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Lasting) => void): void;
  addEventListener(type: 'message', listener: (event: Lasting & MessageEvent<Visit>) => void): void;
  addEventListener(
    type: 'fetch',
    listener: (event: Lasting & { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
const depot = new Depot(scope, self.__WB_MANIFEST);

self.addEventListener('install', (event) => event.waitUntil(depot.fill().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(welcome(event.data, event.ports[0])));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const address = fileOf(request.url);
  const fromHost = async (): Promise<Response> => {
    const response = await fetch(request);
    if (response.ok) event.waitUntil(depot.keep([address]).catch(() => {}));
    return response;
  };
  event.respondWith(depot.find(address).then((stored) => stored ?? fromHost(), fromHost));
});

/** Options in an address are for the page, and name no other file. */
function fileOf(url: string): string {
  const address = url.replace(/[?#].*/, '');
  return address === scope ? scope + PAGE_FILE : address;
}

async function welcome({ entry, language, used }: Visit, port: MessagePort): Promise<void> {
  const stock: Stock = { isWhole: false, isOtherBuild: entry !== depot.entry };
  try {
    await depot.noteLanguage(language);
    await depot.fill();
    stock.isWhole = true;
    await depot.keep(used.map(fileOf));
    if (!stock.isOtherBuild) await dropEarlierBuilds();
  } finally {
    port.postMessage(stock);
  }
}

/** Call it for a page of this build. Any other page may be of an earlier one, and an update copies from them. */
async function dropEarlierBuilds(): Promise<void> {
  const earlier = await depot.earlierBuilds();
  const pages = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
