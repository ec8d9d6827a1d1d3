import { type Edition, manifestOf } from '../../bake/edition.ts';
import { hashOf } from '../../bake/hash.ts';
import { ContentError, problemsOf } from '../../content/problems.ts';
import { createResources, type Manifest } from '../../content/resources.ts';
import { Emitter } from '../../core/events.ts';
import type { Desk, Replacing } from './desk.ts';
import { Draft } from './draft.ts';
import type { Oven } from './oven.ts';
import { type Bounds, LEVEL_NAME, LEVEL_NAME_RULE, type PlayResult, type SaveResult } from './types.ts';

export interface WorkshopParts {
  /** What the server had baked when the workshop opened. */
  served: Edition;
  oven: Oven;
  desk: Desk;
  /** Fetches a file of the site. */
  read(path: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Puts the game into a build, in the level named or else where it is. On a rejection it is as it was. */
  renew(manifest: Manifest, level?: string): Promise<void>;
}

/** Keeps the running game on the server's latest content, with the editor's drafts laid over it. Its jobs take turns. */
export class Workshop {
  /** Someone other than this page has changed a level's file. */
  readonly events = new Emitter<{ type: 'fileChanged'; level: string }>();
  private served: Edition;
  private drafts = new Map<string, Draft>();
  /** By level, the digest of the file as it was last read or written, or `null` if there was none. */
  private readonly knownFiles = new Map<string, string | null>();
  /** The digests of saved texts that the server has yet to come back with, or that were downloaded. */
  private readonly saved = new Set<string>();
  private readonly waiting = new Map<string, { text: string; result: Promise<PlayResult> }>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: WorkshopParts) {
    this.served = parts.served;
  }

  /** Whether `save` writes to `levels/`, or downloads. */
  get canWrite(): boolean {
    return this.parts.desk.canWrite;
  }

  /** The names of the levels, those that are only drafts too. */
  levels(): string[] {
    return [...new Set([...levelsOf(this.served), ...this.drafts.keys()])].sort();
  }

  /** A level's text as the game now plays it. */
  source(name: string): Promise<string> {
    return this.inTurn(async () => {
      const draft = this.drafts.get(name);
      if (draft) return draft.text;
      return this.fileSource(name);
    });
  }

  /** The text of a level's file, whatever draft there is of it. A save may then replace the file as it now is. */
  async fileSource(name: string): Promise<string> {
    const digest = this.fileDigest(name);
    const bytes = await createResources(this.served.files, this.parts.read).load(`levels/${name}`, 'The editor');
    this.knownFiles.set(name, digest);
    return new TextDecoder().decode(bytes);
  }

  /** Whether the game plays a text of the level that has not been saved. */
  hasDraft(name: string): boolean {
    const draft = this.drafts.get(name);
    return draft !== undefined && !this.saved.has(draft.digest);
  }

  /** Starts on what a first edit of a level needs. */
  warmUp(name: string): void {
    this.parts.oven.warmUp(this.served, name);
  }

  /** Bakes a level's text and plays it. A call that a later one overtakes before its turn shares that one's result. */
  play(name: string, text: string): Promise<PlayResult> {
    const waiting = this.waiting.get(name);
    if (waiting) return Object.assign(waiting, { text }).result;
    const result = this.inTurn(async (): Promise<PlayResult> => {
      this.waiting.delete(name);
      try {
        return { problems: [], tiles: await this.playNow(name, call.text) };
      } catch (error) {
        return { problems: problemsOf(error), tiles: [] };
      }
    });
    const call = { text, result };
    this.waiting.set(name, call);
    return result;
  }

  /** Writes a level to `levels/` where that can be done, and otherwise downloads it. */
  save(name: string, text: string, { overwrite = false } = {}): Promise<SaveResult> {
    return this.inTurn(async () => {
      if (!this.canWrite) {
        this.download(name, text);
        this.saved.add(hashOf(text));
        return { kind: 'downloaded' };
      }
      if (!LEVEL_NAME.test(name)) return { kind: 'refused', problems: [LEVEL_NAME_RULE] };
      const result = await this.parts.desk.write(name, text, overwrite ? 'anything' : this.replaceable(name));
      if (result.kind === 'written') {
        this.knownFiles.set(name, hashOf(text));
        this.saved.add(hashOf(text));
      }
      return result;
    });
  }

  download(name: string, text: string): void {
    this.parts.desk.download(name, text);
  }

  /** Takes up what the server has baked since. Unsaved drafts stay in play. On a rejection the game is as it was. */
  takeUp(served: Edition): Promise<void> {
    return this.inTurn(async () => {
      const changed = levelsOf(served).filter((name) => this.fileDigest(name, served) !== this.fileDigest(name));
      const foreign = changed.filter((name) => !this.saved.delete(this.fileDigest(name, served) as string));
      const drafts = new Map<string, Draft>();
      for (const [name, { text, digest }] of this.drafts) {
        const isOutdated = foreign.includes(name) && !this.hasDraft(name);
        if (digest === this.fileDigest(name, served) || isOutdated) continue;
        drafts.set(name, (await this.bake(served, name, text)).draft);
      }
      await this.enter(served, drafts);
      for (const level of foreign) this.events.emit({ type: 'fileChanged', level });
    });
  }

  private async playNow(name: string, text: string): Promise<Bounds[]> {
    if (!LEVEL_NAME.test(name) && this.fileDigest(name) === null) throw new ContentError([LEVEL_NAME_RULE]);
    if (!this.knownFiles.has(name)) this.knownFiles.set(name, this.fileDigest(name));
    const { draft, tiles } = await this.bake(this.served, name, text);
    const drafts = new Map(this.drafts).set(name, draft);
    if (draft.digest === this.fileDigest(name)) {
      drafts.delete(name);
      draft.dispose();
    }
    await this.enter(this.served, drafts, name);
    return tiles;
  }

  private async bake(served: Edition, name: string, text: string): Promise<{ draft: Draft; tiles: Bounds[] }> {
    const levelNames = [...new Set([...levelsOf(served), ...this.drafts.keys(), name])];
    const playedTiles = this.drafts.get(name)?.tilesPath ?? served.files[`tiles/${name}`]?.path;
    const result = await this.parts.oven.bake({ served, name, text, levelNames, playedTiles });
    if ('problems' in result) throw new ContentError(result.problems);
    return { draft: new Draft(name, text, result), tiles: result.tiles };
  }

  private async enter(served: Edition, drafts: Map<string, Draft>, level?: string): Promise<void> {
    const all = new Set([...this.drafts.values(), ...drafts.values()]);
    try {
      await this.parts.renew(
        manifestOf([...drafts.values()].reduce((under, draft) => draft.over(under), served)),
        level,
      );
      this.served = served;
      this.drafts = drafts;
    } finally {
      for (const draft of all) if (![...this.drafts.values()].includes(draft)) draft.dispose();
    }
  }

  private fileDigest(name: string, served = this.served): string | null {
    return served.digests[`levels/${name}`] ?? null;
  }

  private replaceable(name: string): Replacing {
    const digest = this.knownFiles.get(name);
    return digest ? { digest } : 'nothing';
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.turn.then(job);
    this.turn = done.catch(() => {});
    return done;
  }
}

function levelsOf({ files }: Edition): string[] {
  return Object.keys(files).flatMap((key) => (key.startsWith('levels/') ? key.slice('levels/'.length) : []));
}
