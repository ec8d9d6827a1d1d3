import { locate, readLevel } from '../content/check/level.ts';
import type { Content } from '../content/content.ts';
import { CONTENT_KEY } from '../content/digest.ts';
import type { Fighter } from '../content/fighter.ts';
import { HERO_KIND, loadContent } from '../content/load.ts';
import { problemsOf } from '../content/problems.ts';
import { createResources } from '../content/resources.ts';
import { addressOf, type Edition, editionOf, isWorkingFile } from './edition.ts';
import { bakeLevel, KIT_KEY } from './level.ts';
import { MemoryShelf } from './memory-shelf.ts';
import type { Bounds } from './navmesh/bounds.ts';
import { touchedTiles } from './navmesh/tiles-file.ts';
import { Store } from './store.ts';

/** A level's text, to be baked on top of what the server has. */
export interface DraftOrder {
  served: Edition;
  name: string;
  text: string;
  /** All that a gate may lead to. */
  levelNames: string[];
  /** The path of the tiles now in play, against which the touched ones are found. */
  playedTiles?: string;
}

/** The level's own files. */
export interface BakedDraft extends Pick<Edition, 'files' | 'digests'> {
  /** By key, those that the game needs and the server lacks. */
  made: Record<string, Uint8Array>;
  tiles: Bounds[];
}

export type DraftResult = BakedDraft | { problems: readonly string[] };

/** Bakes edited levels in memory, with the code that bakes them in Node. Calls must take turns. */
export class DraftBaker {
  private readonly shelf = new MemoryShelf();
  private content?: { path: string; value: Content };

  /** `download` is given addresses from the site's root. */
  constructor(private readonly download: (address: string) => Promise<Uint8Array>) {}

  async bake(order: DraftOrder): Promise<DraftResult> {
    const file = `levels/${order.name}.json`;
    try {
      return await this.bakeOrThrow(order, file);
    } catch (error) {
      return { problems: locate(order.text, file, problemsOf(error)) };
    } finally {
      this.shelf.tidy();
    }
  }

  /** Fetches the files and the code that a first edit of a level needs. */
  async warmUp(served: Edition, name: string): Promise<void> {
    this.serve(served);
    const files = [KIT_KEY, `heights/${name}`, `tiles/${name}`].flatMap((key) => served.files[key] ?? []);
    await Promise.allSettled([
      this.contentOf(served),
      ...files.map(({ path }) => this.shelf.read(path)),
      import('./landscape/index.ts'),
      import('./navmesh/tile.ts'),
      import('./navmesh/finish.ts'),
    ]);
  }

  private async bakeOrThrow(order: DraftOrder, file: string): Promise<BakedDraft> {
    const { served, name, text, levelNames, playedTiles } = order;
    const { shelf } = this;
    this.serve(served);
    const content = await this.contentOf(served);
    const level = readLevel(text, file, { content, levelNames });
    const before = playedTiles === undefined ? undefined : await shelf.read(playedTiles).catch(() => undefined);
    const store = new Store(shelf);
    const hero = content.fighters.get(HERO_KIND) as Fighter;
    await bakeLevel(store, { name, file, level, hero, props: content.props, code: served.code });
    await store.copy(`levels/${name}`, 'json', new TextEncoder().encode(text));

    const { files, digests } = await editionOf(store, served.code);
    const made: BakedDraft['made'] = {};
    for (const [key, { path }] of Object.entries(files))
      if (!isWorkingFile(key) && !shelf.served.has(path)) made[key] = await shelf.read(path);
    return { files, digests, made, tiles: touchedTiles(await store.read(`tiles/${name}`), before) };
  }

  private serve({ files }: Edition): void {
    this.shelf.served = new Map(
      Object.entries(files).map(([key, { path, bytes }]) => {
        const download = async (): Promise<Uint8Array> => {
          const loaded = await this.download(addressOf(key, path));
          // A host may answer with its front page for a file that it lacks.
          if (loaded.length !== bytes)
            throw new Error(`${path} has ${loaded.length} bytes where ${bytes} were expected`);
          return loaded;
        };
        return [path, { bytes, download }];
      }),
    );
  }

  private async contentOf({ files }: Edition): Promise<Content> {
    const { path } = files[CONTENT_KEY];
    if (this.content?.path !== path) {
      const bytes = (await this.shelf.read(path)) as Uint8Array<ArrayBuffer>;
      this.content = { path, value: await loadContent(createResources(files, async () => bytes)) };
    }
    return this.content.value;
  }
}
