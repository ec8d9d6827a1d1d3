import { batch } from '@preact/signals';
import type { Vec3 } from '../../core/vector.ts';
import type { Drag, ScenePointer } from '../workbench/tool.ts';
import type { JsonObject } from './document/json.ts';
import { type Editor, gridMetres, hiddenGroups } from './editor.ts';
import { isRectangle, move } from './model/edits.ts';
import { LISTS } from './model/lists.ts';
import { gap, placesIn, type Spot, snap } from './model/places.ts';
import { fit } from './model/schema.ts';
import { canSend, isSameThing, type Thing, thingsOf } from './model/things.ts';
import { canReceive } from './model/wiring.ts';
import type { Figure } from './view/figures.ts';
import type { Handle, Pull } from './view/handles.ts';
import { type Pixel, pixelGap } from './view/lens.ts';
import { isWithin } from './view/picking.ts';
import type { Sight } from './view/sight.ts';

/** A press that strays less than this is a click. */
const CLICK_PIXELS = { mouse: 4, finger: 9 };
/** A second click this near to the last ends a curve. */
const AGAIN_PIXELS = 12;

interface DragParts {
  move(pointer: ScenePointer): void;
  finish(): void;
  /** It never left the spot. */
  click(): void;
}

/** What the mouse and a finger do in the scene. */
export class Gestures {
  constructor(
    private readonly editor: Editor,
    private readonly sight: Sight,
  ) {}

  press(pointer: ScenePointer): Drag | null {
    const { mode, entry, marks, picksSeveral, selected, figures, level } = this.editor;
    if (mode.value === 'place')
      return entry.value?.gesture === 'span' && !pointer.isFinger && marks.value.length === 0
        ? this.span(pointer)
        : null;
    if (mode.value !== 'select') return null;
    if (pointer.shiftKey || picksSeveral.value) return this.box(pointer);
    const handle = this.sight.handleAt(pointer);
    if (handle) return this.pull(pointer, handle);
    const hits = this.sight.figuresAt(pointer);
    const held = hits.find(({ thing }) => selected.value.some((other) => isSameThing(other, thing)));
    // A finger must be able to move the camera from anywhere, so it drags only what it has selected.
    const other = pointer.isFinger || held ? undefined : hits[0];
    const around = selected.value
      .map((thing) => figures.value.of(level, thing))
      .find((figure) => isWithin(figure, this.sight.lens, pointer));
    const figure = held ?? other ?? around;
    return figure ? this.carry(pointer, figure, figure !== other) : null;
  }

  click(pointer: ScenePointer): void {
    const { mode } = this.editor;
    if (mode.value === 'place') this.mark(pointer);
    else if (mode.value === 'wire') this.wire(pointer);
    else if (mode.value !== 'play') this.pick(pointer);
  }

  /** The thing that a click would wire from, or to. */
  wireEnd(pointer: ScenePointer): Thing | undefined {
    const { sender, level } = this.editor;
    const things = this.sight.figuresAt(pointer).map(({ thing }) => thing);
    return (
      things.find((thing) => (sender.value ? canReceive(level, thing) && thing.noun !== 'wire' : canSend(thing))) ??
      things[0]
    );
  }

  /** A click on what is selected goes on to the next thing under the pointer. */
  private pick(pointer: ScenePointer): void {
    const things = this.sight.figuresAt(pointer).map(({ thing }) => thing);
    const [only, second] = this.editor.selected.value;
    const next = only && !second ? things.findIndex((thing) => isSameThing(thing, only)) + 1 : 0;
    this.editor.select(things.length > 0 ? [things[next % things.length]] : []);
  }

  private mark(pointer: ScenePointer): void {
    const { entry, marks } = this.editor;
    const mark = entry.value && this.sight.markAt(pointer);
    if (!entry.value || !mark) return;
    const { gesture } = entry.value;
    const last = marks.value.at(-1);
    const lastPixel = last && this.sight.lens.project({ x: last.spot[0], y: last.y, z: last.spot[1] });
    const isAgain =
      last && (gap(last.spot, mark.spot) === 0 || (lastPixel && pixelGap(lastPixel, pointer) < AGAIN_PIXELS));
    if (!isAgain) marks.value = [...marks.value, mark];
    if (gesture !== 'course' || isAgain || mark.thing?.noun === 'node') this.editor.finish();
  }

  private wire(pointer: ScenePointer): void {
    const { sender, bench } = this.editor;
    const thing = this.wireEnd(pointer);
    if (!thing || (sender.value && isSameThing(thing, sender.value))) sender.value = null;
    else if (sender.value) this.editor.wire(sender.value, thing);
    else if (canSend(thing)) sender.value = thing;
    else bench.say('That never comes on. Pick a prop, a camp or a signal.', 'bad');
  }

  private span(start: ScenePointer): Drag {
    this.mark(start);
    let end = start;
    return this.drag(start, {
      move: (pointer) => {
        end = pointer;
      },
      finish: () => this.mark(end),
      click: () => {},
    });
  }

  private box(start: ScenePointer): Drag {
    const { editor, sight } = this;
    return this.drag(start, {
      move: (pointer) => {
        sight.box.value = [start, pointer];
      },
      finish: () => {
        const [a, b] = sight.box.value ?? [start, start];
        const isInside = (thing: Thing): boolean => {
          const pixel = sight.lens.project(editor.figures.value.of(editor.level, thing).anchor);
          return pixel !== null && (pixel.x - a.x) * (pixel.x - b.x) <= 0 && (pixel.y - a.y) * (pixel.y - b.y) <= 0;
        };
        const before = new Set(editor.selected.value.map(({ value }) => value));
        const isShown = ({ noun }: Thing): boolean => !hiddenGroups.value.has(LISTS[noun].group);
        editor.select(
          thingsOf(editor.level).filter((thing) => before.has(thing.value) || (isShown(thing) && isInside(thing))),
        );
      },
      click: () => {
        const [figure] = sight.figuresAt(start);
        if (figure) editor.toggle(figure.thing);
      },
    });
  }

  private pull(start: ScenePointer, handle: Handle): Drag {
    const { editor } = this;
    const edit = this.editing(start, handle.position, handle.deed, handle.drag);
    return this.drag(start, {
      ...edit,
      click: () => {
        editor.point.value = handle.point ?? null;
        if (handle.shape !== 'insert') return;
        const spot: Spot = [handle.position.x, handle.position.z];
        editor.apply(editor.deedOn(handle.deed), () => handle.drag({ spot, riseMetres: 0, gridMetres: 0 }).level);
      },
    });
  }

  private carry(start: ScenePointer, { thing, anchor }: Figure, wasSelected: boolean): Drag {
    const { editor } = this;
    if (!wasSelected) editor.select([thing]);
    const { level } = editor;
    const things = editor.selected.value;
    // Its first place is what lands on the grid, and a room among them keeps all to whole metres.
    const [x, z] = placesIn(thing.value)[0]?.spot ?? [anchor.x, anchor.z];
    const isWhole = things.some((each) => isRectangle(level, each));
    const edit = this.editing(start, anchor, 'Move', ({ spot, gridMetres: grid }) => {
      const [east, south] = [spot[0] - anchor.x, spot[1] - anchor.z];
      const by: Spot = isWhole
        ? [Math.round(east), Math.round(south)]
        : [snap(x + east, grid) - x, snap(z + south, grid) - z];
      return { level: move(level, things, by), reading: `${fit({}, x + by[0])}, ${fit({}, z + by[1])}` };
    });
    return this.drag(start, { ...edit, click: () => wasSelected && this.pick(start) });
  }

  /** Previews an edit as a point is dragged, and commits it at the end. Shift lets go of the grid. */
  private editing(
    start: Pixel,
    from: Vec3,
    verb: string,
    edit: (pull: Pull) => { level: JsonObject; reading: string },
  ): Omit<DragParts, 'click'> {
    const { editor, sight } = this;
    const grip = sight.lens.project(from) ?? start;
    const pixelMetres = sight.lens.pixelMetres(from);
    return {
      move: ({ x, y, shiftKey }) => {
        const spot = sight.slide(from, { x: grip.x + x - start.x, y: grip.y + y - start.y }) ?? [from.x, from.z];
        const { level, reading } = edit({
          spot,
          riseMetres: (start.y - y) * pixelMetres,
          gridMetres: shiftKey ? 0 : gridMetres.value,
        });
        editor.doc.preview(level);
        sight.reading.value = reading;
      },
      finish: () => editor.apply(editor.deedOn(verb), () => editor.doc.data.value),
    };
  }

  private drag(start: ScenePointer, parts: DragParts): Drag {
    const { editor, sight } = this;
    let hasMoved = false;
    return {
      move: (pointer) => {
        hasMoved ||= pixelGap(start, pointer) > CLICK_PIXELS[start.isFinger ? 'finger' : 'mouse'];
        if (!hasMoved) return;
        batch(() => {
          sight.pointer.value = pointer;
          parts.move(pointer);
        });
      },
      end: (how) =>
        batch(() => {
          if (how === 'released') parts[hasMoved ? 'finish' : 'click']();
          editor.doc.preview(null);
          sight.reading.value = null;
          sight.box.value = null;
          if (start.isFinger) sight.pointer.value = null;
        }),
    };
  }
}
