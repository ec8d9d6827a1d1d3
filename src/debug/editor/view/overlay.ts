import { effect } from '@preact/signals';
import { lerp } from '../../../core/maths.ts';
import { distance, lerpVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { ScenePointer } from '../../workbench/tool.ts';
import { isSame } from '../document/json.ts';
import { type Editor, hiddenGroups } from '../editor.ts';
import type { Gestures } from '../gestures.ts';
import { Refusal } from '../model/edits.ts';
import { GROUPS, LISTS } from '../model/lists.ts';
import type { Mark } from '../model/palette.ts';
import type { Spot } from '../model/places.ts';
import { nameOf, type Thing, thingAt } from '../model/things.ts';
import { linksOf } from '../model/wiring.ts';
import type { Figure } from './figures.ts';
import type { Handle } from './handles.ts';
import { borrowLayers } from './layers.ts';
import { INK, Pen } from './pen.ts';
import { isBackdrop, raised } from './picking.ts';
import type { Sight } from './sight.ts';

const SELECTED = '#ffffff';
const WRONG = '#ff5d52';
const REBAKED = '#ffcb57';
const HANDLE_COLOURS: Record<Handle['shape'], string> = {
  point: '#ffffff',
  insert: '#b9c6dd',
  turn: '#5ab8ff',
  size: '#ffcb57',
  height: '#6fdc9a',
};
const HANDLE_PIXELS = { mouse: 6.5, finger: 10 };
const MARKER_PIXELS = { near: 4.5, far: 3, lit: 6 };
/** Names and outlines of small things show once a metre covers this many pixels. */
const NAMED_PIXELS = 14;
const OUTLINED_PIXELS = 7;
/** So much of the view for each name keeps them from burying it. */
const PIXELS_A_NAME = 32_000;
/** The lie of the land has so many outlines that at full strength they would bury what stands on it. */
const FAINT = { width: 1, opacity: 0.55 };
const MOST_LIT = 200;
/** A wire's arch, as a share of its length, and the pieces that it and a tile's side are drawn in. */
const ARCH = 0.18;
const STEPS = 16;

const colourOf = ({ noun }: Thing): string => GROUPS[LISTS[noun].group].colour;

/** The editor's drawing over the scene. It is drawn again whenever anything that it shows changes, and not otherwise. */
export class Overlay {
  private readonly canvas = document.createElement('canvas');
  private readonly pen: Pen;
  private readonly undoings: (() => void)[];

  constructor(
    private readonly editor: Editor,
    private readonly sight: Sight,
    private readonly gestures: Gestures,
  ) {
    this.canvas.className = 'editor-overlay';
    editor.bench.host.page.surface.after(this.canvas);
    this.pen = new Pen(this.canvas, sight.lens);
    this.undoings = [effect(() => this.draw()), borrowLayers(editor)];
  }

  dispose(): void {
    for (const undo of this.undoings) undo();
    this.canvas.remove();
  }

  private draw(): void {
    const { editor, sight } = this;
    this.canvas.hidden = editor.mode.value === 'play' || editor.bench.isCovered.value;
    if (this.canvas.hidden) return;
    const shown = sight.shown.value;
    const pointer = sight.pointer.value;
    const lit = this.lit(pointer);
    this.pen.clear();
    this.drawTiles();
    for (const figure of shown) this.drawOutline(figure);
    if (!hiddenGroups.value.has('wiring')) this.drawLinks(lit);
    const marked = shown.filter(
      ({ thing, anchor }) => thing.noun !== 'spline' && thing.noun !== 'wire' && sight.lens.sees(anchor, 0),
    );
    for (const figure of marked.toReversed()) this.drawMarker(figure);
    for (const figure of lit) this.drawLit(figure, SELECTED);
    this.drawPending(pointer);
    if (pointer && sight.reading.value)
      this.pen.label({ x: pointer.x, y: pointer.y - 2 * HANDLE_PIXELS.finger }, sight.reading.value, INK, SELECTED);
    this.drawProblems();
    this.drawHandles(pointer);
    this.drawNames(lit.length + Math.floor((sight.lens.width * sight.lens.height) / PIXELS_A_NAME), [
      ...lit,
      ...marked.filter((figure) => figure.thing.value.id && this.metrePixels(figure) > NAMED_PIXELS),
    ]);
  }

  private figureOf(thing: Thing): Figure {
    return this.editor.figures.value.of(this.editor.doc.data.value, thing);
  }

  private metrePixels({ anchor }: Figure): number {
    return 1 / this.sight.lens.pixelMetres(anchor);
  }

  /** What is selected, what a wire starts from, and what a click would take. */
  private lit(pointer: ScenePointer | null): Figure[] {
    const { mode, sender, doc } = this.editor;
    const things = mode.value === 'wire' ? [sender.value] : this.editor.selectedIn(doc.data.value).slice(0, MOST_LIT);
    const isIdle = pointer && mode.value !== 'place' && !this.sight.reading.value && !this.sight.handleAt(pointer);
    const hovered =
      isIdle && (mode.value === 'wire' ? this.gestures.wireEnd(pointer) : this.sight.figuresAt(pointer)[0]?.thing);
    return [...things, hovered].flatMap((thing) => (thing ? this.figureOf(thing) : []));
  }

  private drawOutline(figure: Figure): void {
    const { thing, footprint, lines, reachMetres } = figure;
    if (reachMetres * this.metrePixels(figure) < 2 * OUTLINED_PIXELS) return;

    const isFaint = isBackdrop(thing) && LISTS[thing.noun].group !== 'interior';
    const stroke = { colour: colourOf(thing), ...(isFaint && FAINT) };
    // A road's two edges say enough.
    for (const line of [...(thing.value.through && footprint ? [] : lines), footprint ?? []])
      this.pen.line(line, stroke, this.sight.lens.reachMetres);
  }

  private drawMarker(figure: Figure, colour = colourOf(figure.thing), radius?: number): void {
    const pixel = this.sight.lens.project(figure.anchor);
    const size = radius ?? MARKER_PIXELS[this.metrePixels(figure) > OUTLINED_PIXELS ? 'near' : 'far'];
    if (!pixel) return;
    if (figure.thing.noun === 'signal') this.pen.dot(pixel, size * 1.7, colour, 4);
    else this.pen.dot(pixel, size, colour);
  }

  private drawLit(figure: Figure, colour: string): void {
    const { footprint, lines, heightMetres, thing } = figure;
    for (const line of lines) this.pen.line(line, { colour, width: 2 });
    if (footprint) this.pen.line(footprint, { colour, width: 2, fill: 0.14 });
    if (footprint && heightMetres > 0) {
      const top = raised(footprint, heightMetres);
      const every = Math.floor(footprint.length / 4);
      const posts = footprint.flatMap((foot, index) => (index % every === 0 ? [[foot, top[index]]] : []));
      for (const line of [top, ...posts]) this.pen.line(line, { colour, width: 1.25, opacity: 0.85 });
    }
    this.drawMarker(figure, colour === SELECTED ? colourOf(thing) : colour, MARKER_PIXELS.lit);
  }

  private drawTiles(): void {
    const figures = this.editor.figures.value;
    for (const { minX, maxX, minZ, maxZ } of this.editor.desk.lastBake.value.tiles) {
      const centre = figures.onGround([(minX + maxX) / 2, (minZ + maxZ) / 2]);
      if (!this.sight.lens.sees(centre, maxX - minX)) continue;
      const corners: Spot[] = [
        [minX, minZ],
        [maxX, minZ],
        [maxX, maxZ],
        [minX, maxZ],
        [minX, minZ],
      ];
      this.pen.line(figures.drape(corners), { colour: REBAKED, width: 2.5, fill: 0.12, isDashed: true });
    }
  }

  private drawLinks(lit: Figure[]): void {
    const { doc, mode } = this.editor;
    const shown = new Set(this.sight.shown.value.map(({ thing }) => thing.value));
    const strong = new Set(lit.map(({ thing }) => thing.value));
    for (const { sender, receiver, field } of linksOf(doc.data.value)) {
      const isStrong = strong.has(sender.value) || strong.has(receiver.value);
      if (!isStrong && (receiver.noun === 'wire' || !(shown.has(sender.value) || shown.has(receiver.value)))) continue;
      const colour = field === 'none' ? WRONG : GROUPS.wiring.colour;
      this.drawArch(
        this.figureOf(sender).anchor,
        this.figureOf(receiver).anchor,
        colour,
        isStrong || mode.value === 'wire',
        field === 'any',
      );
    }
  }

  private drawArch(from: Vec3, to: Vec3, colour: string, isStrong: boolean, isDashed: boolean): void {
    const points = Array.from({ length: STEPS + 1 }, (_, step) => {
      const share = step / STEPS;
      const point = lerpVec(vec3(), from, to, share);
      point.y += 4 * share * (1 - share) * ARCH * distance(from, to);
      return point;
    });
    this.pen.line(points, { colour, width: isStrong ? 2.5 : 1.5, isDashed });
    const [tail, head] = [STEPS / 2, STEPS / 2 + 1].map((step) => this.sight.lens.project(points[step]));
    if (tail && head)
      this.pen.dot(head, lerp(5, 7, Number(isStrong)), colour, 3, Math.atan2(head.y - tail.y, head.x - tail.x));
  }

  /** What is half done: a box, a wire or a thing about to be placed. */
  private drawPending(pointer: ScenePointer | null): void {
    const { mode, sender, marks, entry } = this.editor;
    const [a, b] = this.sight.box.value ?? [];
    if (a && b)
      this.pen.trace([[a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }, a]], {
        colour: SELECTED,
        fill: 0.12,
        isDashed: true,
      });
    if (sender.value && pointer) {
      const [from, end] = [this.figureOf(sender.value).anchor, this.gestures.wireEnd(pointer)];
      const to = end ? this.figureOf(end).anchor : this.sight.lens.onLevel(pointer, from.y);
      if (to) this.drawArch(from, to, SELECTED, true, true);
    }
    if (mode.value !== 'place' || !entry.value) return;
    const next = pointer && this.sight.markAt(pointer);
    const all = next && !isSame(next.spot, marks.value.at(-1)?.spot) ? [...marks.value, next] : marks.value;
    this.drawGhost(all);
    for (const { spot, y } of all) {
      const pixel = this.sight.lens.project(vec3(spot[0], y, spot[1]));
      if (pixel) this.pen.dot(pixel, MARKER_PIXELS.near, SELECTED);
    }
  }

  private drawGhost(marks: readonly Mark[]): void {
    try {
      const edit = this.editor.placed(marks);
      const thing = edit && thingAt(edit.level, edit.made[0]);
      if (thing) this.drawLit(this.editor.figures.value.of(edit.level, thing), colourOf(thing));
    } catch (error) {
      // The click will say why.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  private drawProblems(): void {
    if (this.sight.reading.value) return;
    for (const { thing, message } of this.editor.desk.problems.value.slice(0, MOST_LIT)) {
      const figure = thing && this.figureOf(thing);
      const pixel = figure && this.sight.lens.project(figure.anchor);
      if (!pixel) continue;
      this.drawLit(figure, WRONG);
      this.pen.label(pixel, message, SELECTED, '#a3231bee');
    }
  }

  private drawHandles(pointer: ScenePointer | null): void {
    const { sight, pen } = this;
    const radius = HANDLE_PIXELS[matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse'];
    const hovered = pointer && sight.handleAt(pointer);
    for (const handle of sight.handles.value) {
      const { shape, position, stem, point } = handle;
      const pixel = sight.lens.project(position);
      if (!pixel) continue;
      const colour = point && isSame([...point], [...(this.editor.point.value ?? [])]) ? WRONG : HANDLE_COLOURS[shape];
      if (stem && (shape === 'turn' || shape === 'height')) pen.line([stem, position], { colour });
      pen.handle(pixel, shape, radius * (handle === hovered ? 1.3 : shape === 'insert' ? 0.85 : 1), colour);
      pen.reserve(pixel, radius);
    }
  }

  private drawNames(most: number, figures: Figure[]): void {
    let count = 0;
    for (const { thing, anchor } of new Map(figures.map((figure) => [figure.thing.value, figure])).values()) {
      const pixel = this.sight.lens.project(anchor);
      if (pixel && this.pen.label(pixel, nameOf(thing), colourOf(thing)) && ++count === most) return;
    }
  }
}
