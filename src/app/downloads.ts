import type { Manifest } from '../content/resources.ts';
import { text } from '../content/strings.ts';
import { Emitter } from '../core/events.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** A download is given up, and begun again, when nothing at all has come for this long. */
export const STALL_MILLISECONDS = 15_000;
const RETRY_AFTER_MILLISECONDS = [400, 1600];
const GONE = [403, 404, 410];

/** What the page's one connection is doing. */
const line = { underWay: 0, chunks: 0 };

/** `refused`: the server says that it lacks a file of this build. */
export const downloadEvents = new Emitter<{ type: 'refused' }>();

/** Fetches baked files, and can start on all of a level's at once, before anything asks for them. Each gets three tries. */
export class Downloads {
  private readonly started = new Map<string, Promise<Bytes>>();

  constructor(private readonly files: Manifest['files']) {}

  readonly read = (path: string): Promise<Bytes> => this.started.get(path) ?? download(path, () => {});

  /** Settles when all have come or failed. A failure is reported to whoever reads the file, who can say what it is for. */
  async prefetch(keys: readonly string[], onProgress: (share: number) => void): Promise<void> {
    const wanted = keys.filter((key) => Object.hasOwn(this.files, key)).map((key) => this.files[key]);
    const totalBytes = wanted.reduce((sum, file) => sum + file.bytes, 0);
    let arrivedBytes = 0;
    const count = (bytes: number): void => {
      arrivedBytes += bytes;
      onProgress(Math.min(arrivedBytes / totalBytes, 1));
    };
    for (const { path, bytes } of wanted) {
      if (this.started.has(path)) count(bytes);
      else this.started.set(path, download(path, count));
    }
    await Promise.allSettled(this.started.values());
  }

  /** Lets go of what was prefetched. */
  forget(): void {
    this.started.clear();
  }
}

/** Whether any file is on its way. */
export function isDownloading(): boolean {
  return line.underWay > 0;
}

/** The server has said that it has no such file, so asking again is of no use. */
class Refusal extends Error {}

async function download(path: string, onBytes: (count: number) => void): Promise<Bytes> {
  let counted = 0;
  // A second try begins at the first byte again, and the progress bar must not count that twice.
  const onArrived = (total: number): void => {
    if (total > counted) onBytes(total - counted);
    counted = Math.max(counted, total);
  };
  line.underWay += 1;
  try {
    for (let tries = 0; ; tries++) {
      try {
        return await tryToDownload(path, onArrived, tries === 0 ? 'default' : 'reload');
      } catch (error) {
        if (error instanceof Refusal) downloadEvents.emit({ type: 'refused' });
        if (error instanceof Refusal || tries === RETRY_AFTER_MILLISECONDS.length) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MILLISECONDS[tries]));
    }
  } finally {
    line.underWay -= 1;
  }
}

async function tryToDownload(path: string, onArrived: (total: number) => void, cache: RequestCache): Promise<Bytes> {
  const control = new AbortController();
  const stopWatching = watchForStall(() =>
    control.abort(new Error(text('download.stalled', { seconds: STALL_MILLISECONDS / 1000 }))),
  );
  try {
    const { ok, status, body, headers } = await fetch(path, { signal: control.signal, cache });
    if (!ok || !body) throw new (GONE.includes(status) ? Refusal : Error)(`the server answered ${status}`);
    // Some hosts answer with the front page for any file that they lack.
    if (headers.get('content-type')?.startsWith('text/html')) throw new Refusal(text('download.page'));
    let total = 0;
    const counter = new TransformStream<Bytes, Bytes>({
      transform(chunk, stream) {
        line.chunks += 1;
        total += chunk.length;
        onArrived(total);
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(body.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    throw control.signal.reason ?? error;
  } finally {
    stopWatching();
  }
}

/** It listens to the whole line: on a slow one, a file may wait long for its turn. Returns the way to stop. */
function watchForStall(onStall: () => void): () => void {
  let seen = line.chunks;
  const timer = setInterval(() => {
    if (line.chunks === seen) onStall();
    seen = line.chunks;
  }, STALL_MILLISECONDS);
  return () => clearInterval(timer);
}
