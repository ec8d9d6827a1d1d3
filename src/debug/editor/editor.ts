import { batch, computed, signal } from '@preact/signals';
import { problemsOf } from '../../content/problems.ts';
import { type Vec3, vec3 } from '../../core/vector.ts';
import { heroOf } from '../../sim/state.ts';
import type { Bench } from '../workbench/bench.ts';
import type { EyeMode } from '../workbench/eye.ts';
import type { Desk } from './desk.ts';
import type { JsonObject, Path } from './document/json.ts';
import type { LevelDocument } from './document/level-document.ts';
import type { Catalogue } from './model/choices.ts';
import {
  duplicate,
  type Edit,
  isRectangle,
  move,
  Refusal,
  RIGHT_ANGLE_DEGREES,
  remove,
  removePoint,
  TURN_STEP_DEGREES,
  turn,
} from './model/edits.ts';
import type { Group } from './model/lists.ts';
import { type Entry, leastMarks, type Mark, place } from './model/palette.ts';
import { placesIn, type Spot } from './model/places.ts';
import type { SignalList } from './model/references.ts';
import { isSameThing, nameOf, type Thing, thingAt } from './model/things.ts';
import { connect } from './model/wiring.ts';
import type { Office } from './office.ts';
import { centreOf, Figures } from './view/figures.ts';

/** What a click in the scene does. `level` selects too, and `play` leaves it to the game. */
export type Mode = 'select' | 'place' | 'wire' | 'level' | 'play';

export const GRIDS_METRES = [0, 0.25, 0.5, 1, 2];
/** A copy lands this far from its original, east and south. */
const COPY_METRES = 2;
/** A thing is looked at from this many times its size, and no nearer than this. */
const FRAMING = { sizes: 3, leastMetres: 14 };
/** An interior is seen whole from this many times its span, if that is no further than this. */
const SURVEY = { spans: 1.75, mostMetres: 110 };

/** These outlast the workbench. */
export const gridMetres = signal(0.5);
export const hiddenGroups = signal<ReadonlySet<Group>>(new Set());

/** What the builder is doing with one level, and the commands that the panel, the keys and the pointer share. */
export class Editor {
  readonly doc: LevelDocument;
  readonly mode = signal<Mode>('select');
  /** What is being placed, the clicks so far, and which way it will face. */
  readonly entry = signal<Entry | null>(null);
  readonly marks = signal<readonly Mark[]>([]);
  readonly entryYawDegrees = signal(0);
  /** The thing that a wire is being drawn from, and the list of a signal that it will join. */
  readonly sender = signal<Thing | null>(null);
  readonly signalList = signal<SignalList>('all');
  /** The point of a curve that was touched last, which Delete takes in place of the whole. */
  readonly point = signal<Path | null>(null);
  /** Stands in for Shift on a touch screen. */
  readonly picksSeveral = signal(false);
  readonly figures;
  readonly selected = computed(() => this.selectedIn(this.doc.settled.value));
  private eyeBeforePlay: { mode: EyeMode; focus: Vec3; metres: number } | null = null;

  constructor(
    readonly bench: Bench,
    readonly office: Office,
    readonly desk: Desk,
  ) {
    this.doc = desk.doc;
    this.figures = signal(new Figures(bench.game.level, bench.game.content));
  }

  get level(): JsonObject {
    return this.doc.settled.value;
  }

  get catalogue(): Catalogue {
    return { content: this.bench.game.content, levels: this.office.levels.value };
  }

  selectedIn(level: JsonObject): Thing[] {
    return this.doc.selection.value.flatMap((path) => thingAt(level, path) ?? []);
  }

  /** Makes one step of an edit, or says why it cannot be made. */
  apply(deed: string, edit: (level: JsonObject) => JsonObject): boolean {
    return this.make(deed, (level) => ({ level: edit(level), made: [...this.doc.selection.value] }));
  }

  /** The same for an edit that makes things, which are then what is selected. */
  make(deed: string, edit: (level: JsonObject) => Edit): boolean {
    try {
      const { level, made } = edit(this.level);
      batch(() => {
        this.doc.commit(deed, level, made);
        this.point.value = null;
      });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.bench.say(error.message, 'bad');
      return false;
    }
  }

  /** A deed with the selection as its object: `Move gate`, `Move 3 things`. */
  deedOn(verb: string): string {
    const things = this.selected.value;
    return `${verb} ${things.length === 1 ? nameOf(things[0]) : `${things.length} things`}`;
  }

  use(mode: Mode): void {
    if (this.mode.value === 'play' && mode !== 'play') this.stopPlaying();
    batch(() => {
      this.mode.value = mode;
      // Wiring does not show the selection, so Delete must not find one.
      if (mode === 'wire') this.select([]);
      this.marks.value = [];
      this.sender.value = null;
    });
  }

  select(things: readonly Thing[]): void {
    batch(() => {
      this.doc.selection.value = things.map(({ path }) => path);
      this.point.value = null;
      if (this.mode.value === 'level' && things.length > 0) this.mode.value = 'select';
    });
  }

  toggle(thing: Thing): void {
    const others = this.selected.value.filter((other) => !isSameThing(other, thing));
    this.select(others.length < this.selected.value.length ? others : [...others, thing]);
  }

  /** Brings things to the middle of the view. */
  look(things: readonly Thing[] = this.selected.value): void {
    const figures = things.map((thing) => this.figures.value.of(this.level, thing));
    if (figures.length === 0) return;
    const centre = centreOf(figures.map(({ anchor }) => anchor));
    const sizes = figures.map(
      ({ anchor, reachMetres }) => Math.hypot(anchor.x - centre.x, anchor.z - centre.z) + reachMetres,
    );
    this.bench.eye.lookAt(
      centre,
      sizes.reduce((most, size) => Math.max(most, size * FRAMING.sizes), FRAMING.leastMetres),
    );
  }

  travel(direction: 'undo' | 'redo'): void {
    batch(() => {
      this.doc[direction]();
      this.point.value = null;
      this.sender.value = null;
    });
  }

  nudge(by: Spot): void {
    this.apply(this.deedOn('Move'), (level) => move(level, this.selected.value, by));
  }

  /** Turns what is being placed, or else what is selected, by a step. */
  turn(way: 1 | -1): void {
    const things = this.selected.value.filter(({ value }) => placesIn(value).length > 0);
    const isSquare = this.mode.value !== 'place' && things.some((thing) => isRectangle(this.level, thing));
    const degrees = way * (isSquare ? RIGHT_ANGLE_DEGREES : TURN_STEP_DEGREES);
    if (this.mode.value === 'place') this.entryYawDegrees.value = (this.entryYawDegrees.value + degrees) % 360;
    else if (things.length > 0) this.apply(this.deedOn('Turn'), (level) => turn(level, things, degrees));
  }

  duplicate(): void {
    this.make(this.deedOn('Duplicate'), (level) => duplicate(level, this.selected.value, [COPY_METRES, COPY_METRES]));
  }

  delete(): void {
    const point = this.point.value;
    if (point) this.apply(this.deedOn('Delete a point of'), (level) => removePoint(level, point));
    else this.make(this.deedOn('Delete'), (level) => ({ level: remove(level, this.selected.value), made: [] }));
  }

  choose(entry: Entry | null): void {
    batch(() => {
      this.use('place');
      this.entry.value = entry;
      this.entryYawDegrees.value = 0;
      if (entry) hiddenGroups.value = new Set([...hiddenGroups.value].filter((group) => group !== entry.group));
    });
  }

  /** The level with the chosen entry put down at some marks, if they are enough. */
  placed(marks: readonly Mark[]): Edit | null {
    const entry = this.entry.value;
    if (!entry || marks.length < leastMarks(entry)) return null;
    return place(this.level, entry, [...marks], this.catalogue, this.entryYawDegrees.value);
  }

  /** Puts down what has been marked out. The entry stays chosen, for another. */
  finish(): void {
    const [entry, marks] = [this.entry.value, this.marks.value];
    if (!entry || marks.length < leastMarks(entry)) return;
    this.make(`Place ${entry.title}`, () => this.placed(marks) as Edit);
    this.marks.value = [];
  }

  wire(sender: Thing, receiver: Thing): void {
    const deed = `Wire ${nameOf(sender)} to ${nameOf(receiver)}`;
    // Signals may change places in their list, so nothing stays selected.
    const edit = (level: JsonObject): Edit => ({
      level: connect(level, sender, receiver, this.signalList.value),
      made: [],
    });
    if (this.make(deed, edit)) this.sender.value = null;
  }

  /** Backs out of one thing at a time, and says whether there was any. */
  back(): boolean {
    const mode = this.mode.value;
    if (this.marks.value.length > 0 || this.sender.value) this.use(mode);
    else if (mode !== 'select') this.use('select');
    else if (this.selected.value.length > 0) this.select([]);
    else return false;
    return true;
  }

  async save(): Promise<void> {
    const news = await this.desk.save().catch((error) => ({ text: problemsOf(error).join(' '), isGood: false }));
    this.bench.say(news.text, news.isGood ? 'plain' : 'bad');
  }

  /** Hands the level to the player: where the hero stands, or `here`, in the middle of the view. */
  async play(from: 'hero' | 'here'): Promise<void> {
    const { bench, desk } = this;
    const { eye, clock } = bench;
    const { x, z } = eye.focus;
    if (desk.isStale.value) await desk.bake();
    // A journey must not remember that she was put somewhere.
    if (from === 'here') void bench.host.saver?.stop(bench.game.saved);
    if (desk.problems.value.length > 0) bench.say('The edits have problems, so this is the last good level.', 'bad');
    if (from === 'here' && !bench.ask({ type: 'teleport', x, z })) return;
    this.eyeBeforePlay = { mode: eye.mode.value, focus: eye.focus.clone(), metres: eye.metres };
    this.use('play');
    eye.use('game');
    clock.held.value = false;
    bench.folded.value = true;
    bench.gameHasMouse.value = true;
  }

  private stopPlaying(): void {
    const { eye, clock, folded, gameHasMouse } = this.bench;
    const before = this.eyeBeforePlay;
    clock.held.value = true;
    folded.value = false;
    gameHasMouse.value = false;
    document.exitPointerLock?.();
    eye.use(before?.mode ?? this.firstView);
    if (before && before.mode !== 'game') eye.lookAt(before.focus, before.metres);
  }

  /** The first sight of a level: all of an interior that is small enough to work on whole, or else the hero. */
  survey(): void {
    const { eye, game } = this.bench;
    const rooms = game.level.landscape.interior?.rooms ?? [];
    const corners = rooms.flatMap(({ from, to }) => [from, to]);
    const [xs, zs] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)];
    const metres = Math.max(east - west, south - north) * SURVEY.spans;
    const { position } = heroOf(game.state);
    eye.use(this.firstView);
    if (rooms.length === 0 || metres > SURVEY.mostMetres) eye.lookAt(position);
    else eye.lookAt(vec3((west + east) / 2, position.y, (north + south) / 2), metres);
  }

  /** Walls would hide a room from the side. */
  get firstView(): EyeMode {
    return this.bench.game.level.landscape.interior ? 'top' : 'free';
  }
}
