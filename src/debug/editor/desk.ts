import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { problemsOf } from '../../content/problems.ts';
import type { Workshop } from '../workshop/workshop.ts';
import { LevelDocument } from './document/level-document.ts';
import type { Draft, Drafts } from './drafts.ts';
import { locate } from './model/problems.ts';

/** Edits that come as fast as this, from a key that is held, are baked together. */
const SETTLE_MILLISECONDS = 200;

/** The name of the step that takes up a kept draft. */
export const RESTORING = 'Restore unsaved edits';

/** What a desk needs of the page. */
export interface DeskParts {
  workshop: Pick<Workshop, 'play' | 'save' | 'fileSource'>;
  drafts: Drafts;
  /** The level that the game is in. */
  currentLevel(): string;
}

/** What came of the latest bake. */
export interface Bake {
  text: string;
  problems: readonly string[];
  tiles: Awaited<ReturnType<Workshop['play']>>['tiles'];
}

/** Whether each edit is baked and played as it is made. */
export const bakesAtOnce = signal(true);

/** One level's document, and all that follows from editing it: the bake, the kept draft and the save. */
export class Desk {
  readonly doc: LevelDocument;
  readonly file: string;
  readonly lastBake;
  readonly bakesUnderWay = signal(0);
  /** Whether the latest edits would outlast the page. */
  readonly keeping = signal<'kept' | 'writing' | 'failed'>('kept');
  readonly downloadedText = signal<string | null>(null);
  /** It has no file yet. */
  readonly isNew;
  readonly isUnsaved = computed(() => this.isNew.value || this.doc.isDirty.value);
  /** Whether the game has yet to hear of the latest edit. */
  readonly isStale = computed(() => this.lastBake.value.text !== this.doc.text.value);
  readonly problems = computed(() =>
    this.isStale.value
      ? []
      : this.lastBake.value.problems.map((line) => locate(this.doc.settled.value, this.file, line)),
  );
  private bakeTimer: ReturnType<typeof setTimeout> | undefined;
  private writes = 0;
  /** The last save met a file that it did not know, which may be too broken to merge with. */
  private wasWarned = false;

  /** `text` is what the game plays now. A `draft` is taken up as a step that can be undone. */
  constructor(
    readonly name: string,
    text: string,
    private readonly parts: DeskParts,
    { draft, isNew = false }: { draft?: Draft; isNew?: boolean } = {},
  ) {
    this.file = `levels/${name}.json`;
    this.doc = new LevelDocument(name, draft?.savedText ?? text);
    this.isNew = signal(isNew);
    this.lastBake = signal<Bake>({ text, problems: [], tiles: [] });
    if (draft) this.doc.replace(RESTORING, draft.text);
    this.doc.noticeFile(text);
    effect(() => this.keep());
    effect(() => this.bakeSoon());
  }

  /** Bakes what is pending, once the game is in this level and no drag is under way. */
  bakeSoon(): void {
    clearTimeout(this.bakeTimer);
    const { text, data, settled } = this.doc;
    if (text.value === this.lastBake.peek().text && this.bakesUnderWay.peek() === 0) return;
    if (!bakesAtOnce.value || data.value !== settled.value) return;
    this.bakeTimer = setTimeout(() => {
      if (this.parts.currentLevel() === this.name) void this.bake();
    }, SETTLE_MILLISECONDS);
  }

  /** Puts the game in the level as it now stands, and says whether it could. */
  async bake(): Promise<boolean> {
    clearTimeout(this.bakeTimer);
    const text = this.doc.text.value;
    this.bakesUnderWay.value++;
    const result = await this.parts.workshop
      .play(this.name, text)
      .catch((error) => ({ problems: problemsOf(error), tiles: [] }));
    batch(() => {
      this.bakesUnderWay.value--;
      this.lastBake.value = { text, ...result };
    });
    return result.problems.length === 0;
  }

  /** Writes or downloads the file, and returns the news of it. */
  async save(): Promise<{ text: string; isGood: boolean }> {
    const { doc, file } = this;
    const { workshop } = this.parts;
    if (doc.rivalText.value !== null) return { text: `${file} has changed. Choose what to keep.`, isGood: false };
    const text = doc.text.value;
    const result = await workshop.save(this.name, text, { overwrite: this.wasWarned });
    this.wasWarned = result.kind === 'conflict';
    if (result.kind === 'conflict')
      return { text: `${file} has changed on disk. Save again to write over it.`, isGood: false };
    if (result.kind === 'refused') {
      this.lastBake.value = { text, problems: result.problems, tiles: [] };
      return { text: `${file} was not saved, because of its problems.`, isGood: false };
    }
    if (result.kind === 'downloaded') {
      this.downloadedText.value = text;
      return { text: `Downloaded ${this.name}.json. Put it in levels/.`, isGood: true };
    }
    batch(() => {
      doc.savedText.value = text;
      this.isNew.value = false;
    });
    return { text: `Saved ${file}.`, isGood: true };
  }

  async readFile(): Promise<void> {
    this.doc.noticeFile(await this.parts.workshop.fileSource(this.name));
  }

  private keep(): void {
    const draft = this.isUnsaved.value ? { text: this.doc.text.value, savedText: this.doc.savedText.value } : null;
    const write = ++this.writes;
    const settle = (state: 'kept' | 'failed') => (): void => {
      if (write === this.writes) this.keeping.value = state;
    };
    untracked(() => {
      this.keeping.value = 'writing';
      this.parts.drafts.write(this.name, draft).then(settle('kept'), settle('failed'));
    });
  }
}
