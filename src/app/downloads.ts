import type { Manifest } from '../content/resources.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** Fetches baked files, and can start on all of a level's at once, before anything asks for them. */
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

async function download(path: string, onBytes: (count: number) => void): Promise<Bytes> {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}
