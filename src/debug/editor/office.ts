import { signal } from '@preact/signals';
import { ContentError } from '../../content/problems.ts';
import type { WorkbenchHost } from '../workbench/host.ts';
import { LEVEL_NAME, LEVEL_NAME_RULE } from '../workshop/types.ts';
import type { Workshop } from '../workshop/workshop.ts';
import { Desk, type DeskParts } from './desk.ts';
import { browserDrafts } from './drafts.ts';
import { newLevelText, type Template } from './model/templates.ts';

let opening: Promise<Office> | undefined;

/** Every level that has been opened for editing. There is one for the page, so edits outlast the workbench. */
export class Office {
  /** The levels that can be opened: the build's, and those that exist only as drafts. */
  readonly levels;
  readonly desks = signal<readonly Desk[]>([]);
  private readonly opened = new Map<string, Promise<Desk>>();
  private readonly parts: DeskParts;

  private constructor(
    host: WorkbenchHost,
    readonly workshop: Workshop,
  ) {
    this.parts = { workshop, drafts: browserDrafts(), currentLevel: () => host.game.level.name };
    this.levels = signal<readonly string[]>(workshop.levels());
    workshop.events.on('fileChanged', async ({ level }) => {
      this.list([level]);
      // A file that has been deleted or broken leaves the edits as they are.
      await (await this.opened.get(level))?.readFile().catch(() => {});
    });
    window.addEventListener('beforeunload', (event) => {
      const isAtRisk = ({ isUnsaved, keeping }: Desk): boolean => isUnsaved.value && keeping.value !== 'kept';
      if (this.desks.value.some(isAtRisk)) event.preventDefault();
    });
    // A desk says so itself if the browser keeps nothing.
    this.parts.drafts.levels().then(
      (names) => this.list(names),
      () => {},
    );
  }

  static open(host: WorkbenchHost): Promise<Office> {
    opening ??= host.passages.workshop().then((workshop) => new Office(host, workshop));
    opening.catch(() => {
      opening = undefined;
    });
    return opening;
  }

  deskFor(name: string): Promise<Desk> {
    const desk = this.opened.get(name) ?? this.read(name);
    this.opened.set(name, desk);
    desk.catch(() => this.opened.delete(name));
    return desk;
  }

  /** Takes the game to a level, as it was last played. */
  async enter(name: string): Promise<void> {
    const { doc, isNew } = await this.deskFor(name);
    const isUnplayed = isNew.value && !this.workshop.hasDraft(name);
    await this.play(name, isUnplayed ? doc.savedText.value : await this.workshop.source(name));
  }

  /** Makes a level and takes the game there. It has no file until it is saved. */
  async create(name: string, template: Template): Promise<void> {
    if (!LEVEL_NAME.test(name)) throw new ContentError([`${LEVEL_NAME_RULE}.`]);
    if (this.levels.value.includes(name)) throw new ContentError([`There is a level "${name}" already.`]);
    const text = newLevelText(name, template);
    this.opened.set(name, Promise.resolve(this.seat(new Desk(name, text, this.parts, { isNew: true }))));
    await this.play(name, text);
  }

  private async play(name: string, text: string): Promise<void> {
    const { problems } = await this.workshop.play(name, text);
    if (problems.length > 0) throw new ContentError(problems);
  }

  private async read(name: string): Promise<Desk> {
    const draft = await this.parts.drafts.read(name).catch(() => undefined);
    const isNew = draft !== undefined && !this.workshop.levels().includes(name);
    const text = isNew ? draft.savedText : await this.workshop.source(name);
    return this.seat(new Desk(name, text, this.parts, { draft, isNew }));
  }

  private seat(desk: Desk): Desk {
    this.desks.value = [...this.desks.value, desk];
    this.list([desk.name]);
    return desk;
  }

  private list(names: string[]): void {
    this.levels.value = [...new Set([...this.levels.value, ...names])].sort();
  }
}
