import { computed, signal } from '@preact/signals';
import type { Vec3 } from '../../../core/vector.ts';
import type { ScenePointer } from '../../workbench/tool.ts';
import { type Editor, gridMetres, hiddenGroups } from '../editor.ts';
import type { Mark } from '../model/palette.ts';
import { type Spot, snap } from '../model/places.ts';
import type { Figure } from './figures.ts';
import { type Handle, Handles } from './handles.ts';
import { Lens, type Pixel, pixelGap } from './lens.ts';
import { figuresAt, figuresInView } from './picking.ts';

const SLACK_PIXELS = { mouse: 10, finger: 22 };
/** A handle this near to the terrain slides over it. Any other keeps its height. */
const GROUNDED_METRES = 0.05;
/** Things show up to this far off, and further by this many times the camera's distance. */
const REACH = { metres: 25, distances: 1.8 };
/** A solid's top is told from its side by looking this much lower too. */
const TOP_PROBE_PIXELS = 3;

/** What of the level is on the screen, and what is under the pointer. */
export class Sight {
  readonly lens: Lens;
  /** Counts the changes of view. */
  readonly view = signal(0);
  readonly pointer = signal<ScenePointer | null>(null);
  /** While a drag lasts: its figure in words, and the box that it is selecting by. */
  readonly reading = signal<string | null>(null);
  readonly box = signal<[Pixel, Pixel] | null>(null);

  readonly shown = computed(() => {
    const { doc, figures } = this.editor;
    this.view.value;
    return figuresInView(doc.data.value, figures.value, this.lens, hiddenGroups.value);
  });

  readonly handles = computed((): Handle[] => {
    const { doc, figures, mode } = this.editor;
    this.view.value;
    if (mode.value !== 'select') return [];
    return new Handles(doc.data.value, figures.value, this.lens).of(this.editor.selectedIn(doc.data.value));
  });

  constructor(private readonly editor: Editor) {
    this.lens = new Lens(editor.bench.host.stage.camera);
  }

  /** Catches up with the camera. */
  refresh(): void {
    const { host, eye } = this.editor.bench;
    const { clientWidth, clientHeight } = host.page.surface;
    this.lens.reachMetres = REACH.metres + REACH.distances * (eye.isDetached ? eye.metres : 0);
    if (this.lens.refresh(clientWidth, clientHeight)) this.view.value = this.view.peek() + 1;
  }

  figuresAt(pointer: ScenePointer): Figure[] {
    return figuresAt(pointer, this.shown.value, this.lens, slackOf(pointer));
  }

  /** The nearest handle within reach, unless the marker of a selected thing is nearer. */
  handleAt(pointer: ScenePointer): Handle | undefined {
    const { selected, figures, level } = this.editor;
    const gapTo = (point: Vec3): number => pixelGap(this.lens.project(point) ?? { x: Infinity, y: 0 }, pointer);
    const [nearest] = this.handles.value.toSorted((a, b) => gapTo(a.position) - gapTo(b.position));
    if (!nearest || gapTo(nearest.position) > slackOf(pointer)) return undefined;
    const toMarker = gapTo(figures.value.of(level, selected.value[0]).anchor);
    return toMarker < gapTo(nearest.position) - SLACK_PIXELS.mouse / 2 ? undefined : nearest;
  }

  /** Where something that began at `from` is when it has been dragged to a pixel. */
  slide(from: Vec3, pixel: Pixel): Spot | null {
    const isGrounded = !this.isIndoors && Math.abs(from.y - this.heightAt(from.x, from.z)) < GROUNDED_METRES;
    const point = isGrounded ? this.lens.onGround(pixel, this.heightAt) : this.lens.onLevel(pixel, from.y);
    return point && [point.x, point.z];
  }

  /** Where a click would put something: on the grid, or for a spline on the node that it hits. */
  markAt(pointer: ScenePointer): Mark | null {
    const { entry, level, figures } = this.editor;
    const wanted = { spline: ['node'], wire: ['prop', 'camp', 'signal'] }[entry.value?.noun as string] ?? [];
    const thing =
      wanted.length > 0 ? this.figuresAt(pointer).find((each) => wanted.includes(each.thing.noun))?.thing : undefined;
    const top = this.topAt(pointer);
    const point =
      thing?.noun === 'node'
        ? figures.value.of(level, thing).anchor
        : (top ?? this.lens.onGround(pointer, this.heightAt));
    if (!point) return null;
    const grid = thing?.noun === 'node' ? 0 : gridMetres.value;
    const spot: Spot = [snap(point.x, grid), snap(point.z, grid)];
    const groundY = this.heightAt(...spot);
    return { spot, groundY, y: top?.y ?? groundY, thing };
  }

  /** The flat top of a solid under the pointer, for what can be stood on one. Indoors the ray would meet the roof. */
  private topAt({ x, y, ground }: ScenePointer): Vec3 | null {
    const { bench, entry } = this.editor;
    if (!ground || this.isIndoors || entry.value?.gesture !== 'point') return null;
    if (ground.y - this.heightAt(ground.x, ground.z) < GROUNDED_METRES) return null;
    const beside = bench.pointerAt(x, y + TOP_PROBE_PIXELS).ground;
    return beside && Math.abs(beside.y - ground.y) < GROUNDED_METRES / 5 ? ground : null;
  }

  private get isIndoors(): boolean {
    return this.editor.figures.value.ground.landscape.interior !== undefined;
  }

  private readonly heightAt = (x: number, z: number): number => this.editor.figures.value.onGround([x, z]).y;
}

function slackOf({ isFinger }: ScenePointer): number {
  return SLACK_PIXELS[isFinger ? 'finger' : 'mouse'];
}
