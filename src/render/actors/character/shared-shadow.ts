import { BufferAttribute, BufferGeometry, DynamicDrawUsage } from 'three';
import { SHADOW_ONLY } from '../../draw-order.ts';
import { FixedGroup } from '../../fixed-group.ts';
import type { Lighting } from '../../lighting.ts';
import { Figure } from '../figure.ts';
import type { Model } from '../model.ts';
import { Rig } from '../rig.ts';

/** A shadow needs less than the finest level of detail. */
const FINEST_DETAIL = 2;
const NOT_CASTING = -1;

interface Caster {
  rig: Rig;
  firstVertex: number;
  /** In this frame, and as the mesh has it. */
  detail: number;
  joinedDetail: number;
}

/** The shadows of many figures in one draw call: their meshes are joined into one, and their bones laid end to end. */
export class SharedShadow extends FixedGroup {
  private casters: Caster[] = [];
  private joined: { figure: Figure; rig: Rig; geometry: BufferGeometry; index: BufferAttribute } | null = null;

  constructor(private readonly lighting: Lighting) {
    super();
  }

  /** Casts the shadow of a posed rig in this frame. */
  cast(rig: Rig, detail: number): void {
    let index = 0;
    while (index < this.casters.length && this.casters[index].rig !== rig) index++;
    if (index === this.casters.length) {
      this.casters.push({ rig, firstVertex: 0, detail: NOT_CASTING, joinedDetail: NOT_CASTING });
      this.discard();
    }
    this.casters[index].detail = Math.min(Math.max(detail, FINEST_DETAIL), rig.model.geometries.length - 1);
  }

  forget(rig: Rig): void {
    this.casters = this.casters.filter((caster) => caster.rig !== rig);
    this.discard();
  }

  /** Ends the frame. */
  commit(): void {
    const { casters } = this;
    if (casters.length === 0) return;
    this.joined ??= this.join();
    const { figure, rig, geometry, index } = this.joined;
    let changed = false;
    for (let i = 0; i < casters.length; i++) {
      changed ||= casters[i].joinedDetail !== casters[i].detail;
      casters[i].joinedDetail = casters[i].detail;
      casters[i].detail = NOT_CASTING;
    }
    if (changed) geometry.setDrawRange(0, writeTriangles(index, casters));
    figure.visible = geometry.drawRange.count > 0;
    if (figure.visible) figure.follow(rig);
  }

  override dispose(): void {
    this.removeFromParent();
    this.discard();
  }

  private discard(): void {
    this.joined?.figure.dispose();
    this.joined?.geometry.dispose();
    this.joined = null;
    for (const caster of this.casters) caster.joinedDetail = NOT_CASTING;
  }

  private join(): NonNullable<SharedShadow['joined']> {
    const models = this.casters.map(({ rig }) => rig.model);
    const geometry = joinVertices(this.casters);
    const index = new BufferAttribute(
      new Uint32Array(sum(models, ({ geometries }) => geometries[0].index?.count ?? 0)),
      1,
    );
    geometry.setIndex(index.setUsage(DynamicDrawUsage)).setDrawRange(0, 0);
    const bindings = models.flatMap((model, place) => {
      const firstJoint = sum(models.slice(0, place), ({ joints }) => joints.length);
      return model.bindings.map(({ joint, inverse }) => ({ joint: firstJoint + joint, inverse }));
    });
    const model: Model = { ...models[0], geometries: [geometry], joints: [], bindings };
    // It is never posed: its matrices are the casters' own.
    const rig = new Rig(model);
    rig.matrices.push(...this.casters.flatMap((caster) => caster.rig.matrices));
    const figure = new Figure(this.lighting, model);
    figure.outline.visible = false;
    figure.body.renderOrder = SHADOW_ONLY;
    this.add(figure);
    return { figure, rig, geometry, index };
  }
}

function sum(models: Model[], count: (model: Model) => number): number {
  return models.reduce((total, model) => total + count(model), 0);
}

/** Also tells each caster where its vertices begin. */
function joinVertices(casters: Caster[]): BufferGeometry {
  const models = casters.map(({ rig }) => rig.model);
  const vertexCount = ({ geometries }: Model): number => geometries[0].attributes.position.count;
  const geometry = new BufferGeometry();
  for (const [name, { itemSize }] of Object.entries(models[0].geometries[0].attributes)) {
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(sum(models, vertexCount) * itemSize), itemSize));
  }
  for (const [place, caster] of casters.entries()) {
    caster.firstVertex = sum(models.slice(0, place), vertexCount);
    const firstBone = sum(models.slice(0, place), ({ bindings }) => bindings.length);
    for (const name of ['position', 'skinIndex', 'skinWeight', 'surface']) {
      const [from, to] = [models[place].geometries[0].attributes[name], geometry.attributes[name]];
      const added = name === 'skinIndex' ? firstBone : 0;
      for (let vertex = 0; vertex < from.count; vertex++) {
        for (let axis = 0; axis < from.itemSize; axis++)
          to.array[(caster.firstVertex + vertex) * to.itemSize + axis] = from.getComponent(vertex, axis) + added;
      }
    }
  }
  return geometry;
}

/** Returns how many indices it wrote. */
function writeTriangles(out: BufferAttribute, casters: Caster[]): number {
  let count = 0;
  for (const { rig, firstVertex, joinedDetail } of casters) {
    const corners = rig.model.geometries[joinedDetail]?.index?.array ?? [];
    for (let corner = 0; corner < corners.length; corner++) out.array[count++] = firstVertex + corners[corner];
  }
  out.addUpdateRange(0, count);
  out.needsUpdate = true;
  return count;
}
