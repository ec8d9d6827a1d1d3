import { BufferAttribute, DynamicDrawUsage, Matrix4, Vector3 } from 'three';
import type { Quality } from '../../quality.ts';
import type { ViewContext } from '../../view.ts';
import { Figure } from '../figure.ts';
import type { Model } from '../model.ts';
import { VILLAGER_LIMITS } from '../model-format.ts';
import type { Rig } from '../rig.ts';
import { type Costume, SLOTS, Wardrobe } from './wardrobe.ts';

/** The triangles of all villagers in all passes. Past it, the smallest on the screen are coarsened first. */
export const TRIANGLE_BUDGETS: Record<Quality, number> = { low: 11_000, medium: 34_000, high: 60_000 };
/** From this level of detail on there is no outline, and no shadow is finer. */
const PLAIN_DETAIL = 2;
/** The level of detail of one whom a pass leaves out. */
const ABSENT = -1;

/** How one costume is drawn in a frame. */
export interface Entrance {
  details: readonly ArrayLike<number>[];
  detail: number;
  casts: boolean;
  /** From the camera. */
  metres: number;
}

function shadowDetail({ details, detail, casts }: Entrance): number {
  return casts ? Math.min(Math.max(detail + 1, PLAIN_DETAIL), details.length - 1) : ABSENT;
}

function trianglesOf(entrance: Entrance): number {
  const { details, detail, casts } = entrance;
  const body = details[detail].length * (detail < PLAIN_DETAIL ? 2 : 1);
  return (body + (casts ? details[shadowDetail(entrance)].length : 0)) / 3;
}

/** Coarsens the first `count` entrances until they fit, each time the one that is finest for its distance. Returns their triangles. */
export function ration(entrances: readonly Entrance[], count: number, budget: number): number {
  for (;;) {
    let total = 0;
    let dearest: Entrance | null = null;
    let most = 0;
    for (let i = 0; i < count; i++) {
      const { details, detail, metres } = entrances[i];
      const waste = details[detail].length * metres * metres;
      total += trianglesOf(entrances[i]);
      if (detail === details.length - 1 || waste <= most) continue;
      dearest = entrances[i];
      most = waste;
    }
    if (total <= budget || !dearest) return total;
    dearest.detail += 1;
  }
}

/** Draws every villager in three calls: bodies, outlines and shadows. Each takes its own range of one list of triangles. */
export class Troupe {
  readonly wardrobe: Wardrobe;
  private readonly figure: Figure;
  private readonly index: BufferAttribute;
  private readonly budget: number;
  private readonly entrances = Array.from({ length: SLOTS }, () => ({
    details: [] as Uint16Array[],
    detail: 0,
    casts: false,
    metres: 0,
    /** What the list of triangles holds for it. */
    listed: { details: [] as Uint16Array[], detail: ABSENT, casts: false },
  }));
  private count = 0;
  private listedCount = 0;
  /** Where in the list the outlined bodies end, then the others, and then the shadows. */
  private readonly ends = { lined: 0, bodies: 0, shadows: 0 };

  constructor({ renderer, lighting, scene, quality }: ViewContext) {
    this.wardrobe = new Wardrobe(renderer);
    this.budget = TRIANGLE_BUDGETS[quality];
    const { geometry, atlas } = this.wardrobe;
    const { ends } = this;
    const coarsest = SLOTS * VILLAGER_LIMITS.coarsestTriangles * 2;
    this.index = new BufferAttribute(new Uint16Array(Math.max(this.budget, coarsest) * 3), 1).setUsage(
      DynamicDrawUsage,
    );
    geometry.setIndex(this.index);
    const bindings = Array(SLOTS * VILLAGER_LIMITS.bones).fill({ joint: 0, inverse: new Matrix4() });
    this.figure = new Figure(lighting, { geometries: [geometry], atlas, bindings, size: new Vector3() } as Model);
    this.figure.body.onBeforeRender = () => geometry.setDrawRange(0, ends.bodies);
    this.figure.outline.onBeforeRender = () => geometry.setDrawRange(0, ends.lined);
    this.figure.body.onBeforeShadow = () => geometry.setDrawRange(ends.bodies, ends.shadows - ends.bodies);
    this.figure.visible = false;
    scene.add(this.figure);
  }

  /** Has a posed costume drawn in this frame. */
  show(
    costume: Costume,
    rig: Rig,
    look: Pick<Entrance, 'detail' | 'casts' | 'metres'> & { expression: number; opacity: number },
  ): void {
    const entrance = this.entrances[this.count++];
    entrance.details = costume.details;
    entrance.detail = Math.min(look.detail, costume.details.length - 1);
    entrance.casts = look.casts;
    entrance.metres = look.metres;
    this.figure.followAs(rig, costume.firstBone, costume.cells[look.expression] ?? 0, look.opacity);
  }

  /** Ends the frame. */
  commit(): void {
    const { figure, ends, count } = this;
    ration(this.entrances, count, this.budget);
    if (this.hasChanged()) this.list();
    figure.visible = count > 0;
    figure.outline.visible = ends.lined > 0;
    figure.body.castShadow = ends.shadows > ends.bodies;
    this.count = 0;
  }

  dispose(): void {
    this.figure.dispose();
    this.wardrobe.dispose();
  }

  private hasChanged(): boolean {
    let changed = this.count !== this.listedCount;
    this.listedCount = this.count;
    for (let i = 0; i < this.count; i++) {
      const { details, detail, casts, listed } = this.entrances[i];
      changed ||= listed.details !== details || listed.detail !== detail || listed.casts !== casts;
      listed.details = details;
      listed.detail = detail;
      listed.casts = casts;
    }
    return changed;
  }

  private list(): void {
    const { ends, index } = this;
    ends.lined = this.append(0, linedDetail);
    ends.bodies = this.append(ends.lined, unlinedDetail);
    ends.shadows = this.append(ends.bodies, shadowDetail);
    if (ends.shadows === 0) return;
    index.clearUpdateRanges();
    index.addUpdateRange(0, ends.shadows);
    index.needsUpdate = true;
  }

  private append(start: number, detailOf: (entrance: Entrance) => number): number {
    let end = start;
    for (let i = 0; i < this.count; i++) {
      const detail = detailOf(this.entrances[i]);
      if (detail === ABSENT) continue;
      this.index.array.set(this.entrances[i].details[detail], end);
      end += this.entrances[i].details[detail].length;
    }
    return end;
  }
}

function linedDetail({ detail }: Entrance): number {
  return detail < PLAIN_DETAIL ? detail : ABSENT;
}

function unlinedDetail({ detail }: Entrance): number {
  return detail < PLAIN_DETAIL ? ABSENT : detail;
}
