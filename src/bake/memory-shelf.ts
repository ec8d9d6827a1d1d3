import type { Shelf } from './store.ts';

/** Enough for a few steps of undo on the island, whose scenery is 7 MB. */
const KEPT_BYTES = 48 * 1024 * 1024;

/** A file that an earlier bake left on the server. */
export interface ServedFile {
  bytes: number;
  download(): Promise<Uint8Array>;
}

/** Baked files in memory, over those of a server, which are fetched when they are first read. */
export class MemoryShelf implements Shelf {
  served: ReadonlyMap<string, ServedFile> = new Map();
  /** The least lately used come first. */
  private readonly held = new Map<string, Uint8Array>();

  sizeOf(path: string): number | undefined {
    return this.held.get(path)?.length ?? this.served.get(path)?.bytes;
  }

  async read(path: string): Promise<Uint8Array> {
    const bytes = this.held.get(path) ?? (await this.served.get(path)?.download());
    if (!bytes) throw new Error(`There is no baked file ${path}`);
    this.write(path, bytes);
    return bytes;
  }

  write(path: string, bytes: Uint8Array): void {
    this.held.delete(path);
    this.held.set(path, bytes);
  }

  newest(prefix: string): string | undefined {
    return [...this.served.keys(), ...this.held.keys()].findLast((path) => path.startsWith(prefix));
  }

  /** Lets go of old files. Call it between bakes, since one counts on the files that it has found. */
  tidy(): void {
    let total = 0;
    for (const [path, { length }] of [...this.held].reverse()) {
      total += length;
      if (total > KEPT_BYTES) this.held.delete(path);
    }
  }
}
