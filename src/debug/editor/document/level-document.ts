import { batch, computed, signal } from '@preact/signals';
import { isSame, type JsonObject, type Path } from './json.ts';
import { merge } from './merge.ts';
import { lineWidthOf, Source } from './source.ts';

const MOST_STEPS = 500;

/** One state of the level, and how it came about. */
interface Step {
  source: Source;
  data: JsonObject;
  /** What was done, as Undo names it. */
  deed: string;
  /** The things that were selected once it was done. */
  selection: readonly Path[];
}

/** What to do about a file that changed under unsaved edits. */
export type Resolution = 'merge' | 'mine' | 'theirs';

/** A level being edited: its data, its text, and the steps that lead back to how it was opened. */
export class LevelDocument {
  /** The text of the file as it was last read or saved. */
  readonly savedText = signal('');
  /** The file's new text, if it changed while there were unsaved edits. */
  readonly rivalText = signal<string | null>(null);
  readonly selection = signal<readonly Path[]>([]);
  private readonly steps = signal<readonly Step[]>([]);
  private readonly cursor = signal(0);
  private readonly previewed = signal<JsonObject | null>(null);
  private readonly step = computed(() => this.steps.value[this.cursor.value]);

  /** The level as of the last whole step. */
  readonly settled = computed(() => this.step.value.data);
  /** The same, or what a drag would make of it if it ended now. */
  readonly data = computed(() => this.previewed.value ?? this.settled.value);
  readonly text = computed(() => this.step.value.source.write(this.settled.value));
  readonly isDirty = computed(() => this.text.value !== this.savedText.value);
  readonly undoable = computed(() => (this.cursor.value > 0 ? this.step.value.deed : null));
  readonly redoable = computed(() => this.steps.value[this.cursor.value + 1]?.deed ?? null);

  constructor(
    readonly name: string,
    text: string,
  ) {
    const source = this.read(text);
    this.savedText.value = text;
    this.steps.value = [{ source, data: source.data, deed: 'Open', selection: [] }];
  }

  /** Shows a change without making a step of it. `null` takes it back. */
  preview(data: JsonObject | null): void {
    this.previewed.value = data;
  }

  commit(deed: string, data: JsonObject, selection = this.selection.value): void {
    if (isSame(data, this.settled.value)) this.preview(null);
    else this.push({ source: this.step.value.source, data, deed, selection });
  }

  /** Takes another text in place of the whole level, as a step that can be undone. */
  replace(deed: string, text: string): void {
    if (text === this.text.value) return;
    const source = this.read(text);
    this.push({ source, data: source.data, deed, selection: [] });
  }

  undo(): void {
    this.goTo(this.cursor.value - 1);
  }

  redo(): void {
    this.goTo(this.cursor.value + 1);
  }

  /** Hears what the file says now. It is followed unless that would lose edits. */
  noticeFile(text: string): void {
    batch(() => {
      const isNews = text !== this.savedText.value && text !== this.text.value;
      this.rivalText.value = isNews && this.isDirty.value ? text : null;
      if (this.rivalText.value !== null) return;
      if (isNews) this.replace('Follow the file', text);
      this.savedText.value = text;
    });
  }

  resolve(resolution: Resolution): void {
    const text = this.rivalText.value;
    if (text === null) return;
    batch(() => {
      if (resolution === 'theirs') this.replace('Take the file', text);
      if (resolution === 'merge') {
        const source = this.read(text);
        const data = merge(this.read(this.savedText.value).data, this.settled.value, source.data) as JsonObject;
        this.push({ source, data, deed: 'Merge with the file', selection: [] });
      }
      this.savedText.value = text;
      this.rivalText.value = null;
    });
  }

  private read(text: string): Source {
    return new Source(text, lineWidthOf(`levels/${this.name}.json`));
  }

  private push(step: Step): void {
    batch(() => {
      const past = this.steps.value.slice(0, this.cursor.value);
      // Undoing this step selects what it was done to.
      const current = { ...this.step.value, selection: this.selection.value };
      this.steps.value = [...past, current, step].slice(-MOST_STEPS);
      this.goTo(this.steps.value.length - 1);
    });
  }

  private goTo(index: number): void {
    const step = this.steps.value[index];
    if (!step) return;
    batch(() => {
      this.cursor.value = index;
      this.selection.value = step.selection;
      this.preview(null);
    });
  }
}
