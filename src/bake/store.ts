import type { Manifest } from '../content/resources.ts';
import { hashOf } from './hash.ts';

export const BAKED_FOLDER = 'baked';

/** Where baked files are kept, by their paths: the cache folder in Node, or memory in a Worker. */
export interface Shelf {
  /** `undefined` if there is no such file. */
  sizeOf(path: string): number | undefined;
  read(path: string): Promise<Uint8Array>;
  write(path: string, bytes: Uint8Array): void;
  /** The newest file whose path begins so. */
  newest(prefix: string): string | undefined;
}

/** What the paths of all versions of a resource begin with. */
function prefixOf(key: string): string {
  return `${BAKED_FOLDER}/${key.replaceAll('/', '.')}.`;
}

/** One bake's files, each named by the hash of all that went into it. */
export class Store {
  readonly files: Manifest['files'] = {};
  private readonly digests = new Map<string, string>();

  constructor(
    private readonly shelf: Shelf,
    private readonly report: (key: string, seconds: number) => void = () => {},
  ) {}

  /** Registers resources that are made together, given as `{ key: extension }`. It calls `make` only if they are stale. */
  async ensure(
    outputs: Record<string, string>,
    hash: string,
    make: () => Uint8Array[] | Promise<Uint8Array[]>,
  ): Promise<void> {
    const { shelf } = this;
    const keys = Object.keys(outputs);
    const paths = keys.map((key) => `${prefixOf(key)}${hash}.${outputs[key]}`);
    if (paths.some((path) => shelf.sizeOf(path) === undefined)) {
      const start = performance.now();
      for (const [index, bytes] of (await make()).entries()) shelf.write(paths[index], bytes);
      this.report(keys.join(', '), (performance.now() - start) / 1000);
    }
    keys.forEach((key, index) => {
      this.files[key] = { path: paths[index], bytes: shelf.sizeOf(paths[index]) as number };
    });
  }

  /** Registers a file as it is. */
  copy(key: string, extension: string, bytes: Uint8Array): Promise<void> {
    return this.ensure({ [key]: extension }, hashOf(bytes), () => [bytes]);
  }

  read(key: string): Promise<Uint8Array> {
    return this.shelf.read(this.files[key].path);
  }

  /** A resource as some earlier bake made it, if one can be had. */
  async readEarlier(key: string): Promise<Uint8Array | undefined> {
    const path = this.shelf.newest(prefixOf(key));
    return path === undefined ? undefined : this.shelf.read(path).catch(() => undefined);
  }

  /** The hash of a resource's bytes. Unlike its path, that stays the same when other inputs give the same result. */
  async digest(key: string): Promise<string> {
    const { path } = this.files[key];
    const digest = this.digests.get(path) ?? hashOf(await this.read(key));
    this.digests.set(path, digest);
    return digest;
  }
}
