import { type BuildFile, PAGE_FILE } from './protocol.ts';

/** Enough to hide the round trips, and few enough to leave the line to the game. */
const FETCHES_AT_ONCE = 3;
const LONGEST_FETCH_MILLISECONDS = 180_000;
/** Under this address, a cache that outlasts the builds notes the language being read. */
const LANGUAGE_NOTE = '.language';

/**
 * One build's files in the browser's caches. Each build has a cache of its own, so an update that is half fetched
 * disturbs nothing, and a page of the last build still finds its files.
 */
export class Depot {
  /** The address of the script that this build's page starts with. */
  readonly entry: string;
  private readonly files: Map<string, BuildFile>;
  /** Other copies of the game may share the host. */
  private readonly prefix: string;
  private readonly name: string;

  constructor(
    private readonly scope: string,
    files: readonly BuildFile[],
  ) {
    this.files = new Map(files.map((file) => [scope + file.url, file]));
    this.entry = scope + files.find(({ isEntry }) => isEntry)?.url;
    this.prefix = `fivefold ${scope} `;
    this.name = this.prefix + files.flatMap(({ revision }) => revision?.slice(0, 8) ?? []).join('');
  }

  /** Fetches what it lacks of the game and of the language last read. It rejects if any is missing, and keeps the rest. */
  async fill(): Promise<void> {
    const language = await (await caches.match(this.scope + LANGUAGE_NOTE))?.text();
    const packs = ['game', `language-${language}`];
    await this.keep(
      [...this.files].filter(([, { pack = 'game' }]) => packs.includes(pack)).map(([address]) => address),
    );
  }

  /** From now on `fill` takes in that language, for later builds too. */
  async noteLanguage(code: string): Promise<void> {
    await (await caches.open(this.prefix.trim())).put(this.scope + LANGUAGE_NOTE, new Response(code));
  }

  /** Stores those of the addresses that are files of this build. */
  async keep(addresses: readonly string[]): Promise<void> {
    const cache = await caches.open(this.name);
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const queue = addresses.filter((address) => this.files.has(address) && !held.has(address));
    const work = async (): Promise<void> => {
      for (let address = queue.pop(); address; address = queue.pop())
        await cache.put(address, await this.obtain(address));
    };
    const results = await Promise.allSettled(Array.from({ length: FETCHES_AT_ONCE }, work));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  /** The stored answer to an address. A file named by its contents is the same in whichever build's cache it is. */
  find(address: string): Promise<Response | undefined> {
    const cacheName = this.files.get(address)?.revision ? this.name : undefined;
    return caches.match(address, { cacheName, ignoreVary: true });
  }

  /** The caches of the builds that came before this one. Caches are listed in the order that they were made. */
  async earlierBuilds(): Promise<string[]> {
    const names = (await caches.keys()).filter((name) => name.startsWith(this.prefix));
    return names.slice(0, Math.max(names.indexOf(this.name), 0));
  }

  private async obtain(address: string): Promise<Response> {
    if (this.files.get(address)?.revision) return this.download(address, 'reload');
    // The page has just fetched many of them. What the browser remembers may be an error, though.
    return (
      (await this.find(address)) ?? this.download(address, 'force-cache').catch(() => this.download(address, 'reload'))
    );
  }

  /** A host in the middle of a deploy may answer with a file of another build, or with its page for any address. */
  private async download(address: string, cache: RequestCache): Promise<Response> {
    const { url, integrity } = this.files.get(address) as BuildFile;
    const response = await fetch(address, {
      cache,
      integrity,
      signal: AbortSignal.timeout(LONGEST_FETCH_MILLISECONDS),
    });
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}`);
    const body = await response.blob();
    const isRight =
      url === PAGE_FILE
        ? (await body.text()).includes(this.entry.slice(this.scope.length))
        : !body.type.startsWith('text/html');
    if (!isRight) throw new Error(`The server's ${url} is not of this build`);
    // A copy forgets any redirect, with which a browser would refuse it as a page.
    return new Response(body, { headers: response.headers });
  }
}
