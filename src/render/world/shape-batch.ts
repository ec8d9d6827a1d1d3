import { BufferAttribute, BufferGeometry, type Material, Quaternion, Sphere, Vector3 } from 'three';
import { PLACEMENT, type Shape } from '../../content/scenery.ts';
import type { Sight } from '../sight.ts';
import { Instances } from './instances.ts';
import type { Land } from './land.ts';

const CHUNK_METRES = 64;
/** Leaf cards reach beyond their centres by about this much of a plant's scale. */
const LEAF_MARGIN = 0.16;
/** The share of a level's reach over which stone turns into the next level, a plant dissolves into it, or either shrinks away. */
const CHANGE_SHARE = { morph: 0.35, dissolve: 0.12, shrink: 0.15 };
/** Centre, radius, largest scale. */
const BOUND_FLOATS = 5;

/** The matrix that `placed.glsl` takes apart: a placement's numbers, then one that is not baked, and one to spare. */
export const PLACEMENT_LAYOUT = { aPlacement: 16 };
const CHANGE = PLACEMENT.floats;

/** Placements near each other, to be culled together. */
interface Chunk {
  sphere: Sphere;
  largestScale: number;
  members: number[];
}

/** How far the drawing of a shadow map has got, and what the frame has left to spend on it. */
export interface CasterRound {
  batch: number;
  chunk: number;
  member: number;
  trianglesLeft: number;
}

export function geometryOf(mesh: Shape): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('aFarPosition', new BufferAttribute(mesh.farPositions ?? mesh.positions, 3))
    .setAttribute('aFarNormal', new BufferAttribute(mesh.farNormals ?? mesh.normals, 3, true))
    .setIndex(new BufferAttribute(mesh.indices, 1))
    .setAttribute('position', new BufferAttribute(mesh.positions, 3))
    .setAttribute('normal', new BufferAttribute(mesh.normals, 3, true))
    .setAttribute('aColour', new BufferAttribute(mesh.colours, 3, true))
    .setAttribute('aDetail', new BufferAttribute(mesh.details, 4));
}

/** Every placement of one shape: culled, and sorted into a draw call for each level of detail. */
export class ShapeBatch {
  readonly levels: Instances[];
  /** Whether a shadow map has written over the camera's lists. */
  private isLent = false;
  private readonly bounds: Float32Array;
  private readonly chunks: Chunk[];
  /** The share of its level's reach that the placement in hand has left. As an argument it would be boxed. */
  private readonly left = new Float32Array(1);

  constructor(
    land: Land,
    readonly shape: Shape,
    material: Material,
  ) {
    const geometry = geometryOf(shape);
    const count = shape.placements.length / PLACEMENT.floats;
    this.levels = shape.levels.map((level) => {
      const instances = new Instances(land, geometry, material, PLACEMENT_LAYOUT, count);
      instances.mesh.geometry.setDrawRange(level.start, level.count);
      instances.mesh.name = shape.name;
      return instances;
    });
    this.bounds = new Float32Array(count * BOUND_FLOATS);
    this.chunks = this.measure(geometry, count);
  }

  /** Shows what is in sight, each at the level for its distance. `detail` stretches the reaches. */
  showByDistance(sight: Sight, detail: number): void {
    const { levels, placements } = this.shape;
    const { bounds, chunks } = this;
    const { eye } = sight;
    const lastReach = levels[levels.length - 1].reach * detail;
    for (let c = 0; c < chunks.length; c++) {
      const { sphere, largestScale, members } = chunks[c];
      if (sphere.distanceToPoint(eye) > lastReach * largestScale) continue;
      if (!sight.seesBall(sphere)) continue;
      for (let m = 0; m < members.length; m++) {
        const at = members[m] * PLACEMENT.floats;
        const x = placements[at] - eye.x;
        const y = placements[at + 1] - eye.y;
        const z = placements[at + 2] - eye.z;
        const bound = members[m] * BOUND_FLOATS;
        const reach = Math.sqrt(x * x + y * y + z * z) / (bounds[bound + 4] * detail);
        let level = 0;
        while (level < levels.length && levels[level].reach < reach) level++;
        if (level === levels.length || !sight.seesSphereAt(bounds, bound)) continue;
        this.left[0] = 1 - reach / levels[level].reach;
        this.showChanging(members[m], level);
      }
    }
    for (let level = 0; level < levels.length; level++) this.levels[level].commit();
    this.isLent = false;
  }

  /** Shows the camera its own again, after a shadow map. */
  reclaim(sight: Sight, detail: number): void {
    if (this.isLent) this.showByDistance(sight, detail);
    else for (let level = 0; level < this.levels.length; level++) this.levels[level].setHidden(false);
  }

  /**
   * Shows what is in sight and at least `leastScale` large, all at one level, from where the round had got to and
   * until its triangles run out. Returns whether it reached the end.
   */
  showAtLevel(sight: Sight, level: number, leastScale: number, round: CasterRound): boolean {
    const triangles = this.shape.levels[level].count / 3;
    for (; round.chunk < this.chunks.length; round.chunk++, round.member = 0) {
      const { sphere, members } = this.chunks[round.chunk];
      if (!sight.seesBall(sphere)) continue;
      for (; round.member < members.length; round.member++) {
        const bound = members[round.member] * BOUND_FLOATS;
        if (this.bounds[bound + 4] < leastScale || !sight.seesSphereAt(this.bounds, bound)) continue;
        if (round.trianglesLeft <= 0) return false;
        round.trianglesLeft -= triangles;
        this.show(members[round.member], level);
      }
    }
    round.chunk = 0;
    return true;
  }

  /** Shows a placement part of the way to its next level, or to nothing. */
  private showChanging(member: number, level: number): void {
    const { levels, material } = this.shape;
    const { floats } = this.levels[level];
    const left = this.left[0];
    const at = this.show(member, level);
    if (level === levels.length - 1) {
      const scale = Math.min(left / CHANGE_SHARE.shrink, 1);
      for (let axis = 0; axis < 3; axis++) floats[at + PLACEMENT.size + axis] *= scale;
    } else if (material === 'stone') floats[at + CHANGE] = Math.max(1 - left / CHANGE_SHARE.morph, 0);
    // Levels that start together are ranked leaf cards, which thin out by themselves.
    else if (left < CHANGE_SHARE.dissolve && levels[level].start !== levels[level + 1].start) {
      floats[at + CHANGE] = 1 - left / CHANGE_SHARE.dissolve;
      this.levels[level + 1].floats[this.show(member, level + 1) + CHANGE] = -left / CHANGE_SHARE.dissolve;
    }
  }

  /** Returns where it starts among its level's floats. */
  private show(member: number, level: number): number {
    const { placements } = this.shape;
    const { floats } = this.levels[level];
    const from = member * PLACEMENT.floats;
    const to = this.levels[level].add();
    for (let i = 0; i < PLACEMENT.floats; i++) floats[to + i] = placements[from + i];
    floats[to + CHANGE] = 0;
    return to;
  }

  /** Draws what `showAtLevel` has shown since the last call, and nothing else. */
  lend(): void {
    for (let level = 0; level < this.levels.length; level++) {
      const instances = this.levels[level];
      this.isLent ||= instances.isPending;
      if (instances.isPending) instances.commit();
      else instances.setHidden(true);
    }
  }

  /** Fills `bounds`, and groups the placements into chunks. */
  private measure(geometry: BufferGeometry, count: number): Chunk[] {
    const { placements, material } = this.shape;
    geometry.computeBoundingBox();
    const box = geometry.boundingBox?.expandByScalar(material === 'foliage' ? LEAF_MARGIN : 0);
    const chunks = new Map<string, Chunk>();
    const [size, vector, turn, sphere] = [new Vector3(), new Vector3(), new Quaternion(), new Sphere()];
    for (let member = 0; box && member < count; member++) {
      const at = member * PLACEMENT.floats;
      size.fromArray(placements, at + PLACEMENT.size);
      box
        .getCenter(sphere.center)
        .multiply(size)
        .applyQuaternion(turn.fromArray(placements, at + PLACEMENT.turn));
      const { x, y, z } = sphere.center.add(vector.fromArray(placements, at + PLACEMENT.position));
      sphere.radius = box.getSize(vector).multiply(size).length() / 2;
      // As in the foliage shader, which thins leaves by a plant's height.
      const scale = material === 'foliage' ? size.y : Math.max(size.x, size.y, size.z);
      this.bounds.set([x, y, z, sphere.radius, scale], member * BOUND_FLOATS);
      const key = `${Math.floor(x / CHUNK_METRES)},${Math.floor(z / CHUNK_METRES)}`;
      const chunk = chunks.get(key) ?? { sphere: sphere.clone(), largestScale: 0, members: [] };
      chunks.set(key, chunk);
      chunk.sphere.union(sphere);
      chunk.largestScale = Math.max(chunk.largestScale, scale);
      chunk.members.push(member);
    }
    return [...chunks.values()];
  }
}
