import { BufferAttribute, BufferGeometry, type Material, Quaternion, Sphere, Vector3 } from 'three';
import { type MeshData, PLACEMENT, type Shape } from '../../content/scenery.ts';
import { Instances } from './instances.ts';
import type { Land } from './land.ts';
import type { Sight } from './sight.ts';

const CHUNK_METRES = 64;
/** Leaf cards reach beyond their centres by about this much of a plant's scale. */
const LEAF_MARGIN = 0.16;
/** What shrinks away does so over this share of its last reach. */
const SHRINKING_SHARE = 0.15;
/** Centre, radius, largest scale. */
const BOUND_FLOATS = 5;

/** The attributes of `placed.glsl`, in the order of a placement's numbers. */
export const PLACEMENT_LAYOUT = { aPlace: 3, aTurn: 4, aSize: 3, aTint: 3, aStyle: 1 };

/** Placements near each other, to be culled together. */
interface Chunk {
  sphere: Sphere;
  largestScale: number;
  members: number[];
}

export function geometryOf(mesh: MeshData): BufferGeometry {
  return new BufferGeometry()
    .setIndex(new BufferAttribute(mesh.indices, 1))
    .setAttribute('position', new BufferAttribute(mesh.positions, 3))
    .setAttribute('normal', new BufferAttribute(mesh.normals, 3, true))
    .setAttribute('aColour', new BufferAttribute(mesh.colours, 3, true))
    .setAttribute('aDetail', new BufferAttribute(mesh.details, 4));
}

/** Every placement of one shape: culled, and sorted into a draw call for each level of detail. */
export class ShapeBatch {
  readonly levels: Instances[];
  private readonly bounds: Float32Array;
  private readonly chunks: Chunk[];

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
    const shrinks = this.shape.shrinksAway === true;
    const lastReach = levels[levels.length - 1].reach * detail;
    for (let c = 0; c < chunks.length; c++) {
      const { sphere, largestScale, members } = chunks[c];
      if (sphere.distanceToPoint(eye) > lastReach * largestScale) continue;
      if (!sight.sees(sphere.center.x, sphere.center.y, sphere.center.z, sphere.radius)) continue;
      for (let m = 0; m < members.length; m++) {
        const at = members[m] * PLACEMENT.floats;
        const x = placements[at] - eye.x;
        const y = placements[at + 1] - eye.y;
        const z = placements[at + 2] - eye.z;
        const reach = Math.sqrt(x * x + y * y + z * z) / (bounds[members[m] * BOUND_FLOATS + 4] * detail);
        let level = 0;
        while (level < levels.length && levels[level].reach < reach) level++;
        if (level === levels.length) continue;
        const left = 1 - reach / levels[levels.length - 1].reach;
        this.showIfSeen(sight, members[m], level, shrinks && left < SHRINKING_SHARE ? left / SHRINKING_SHARE : 1);
      }
    }
    this.commit();
  }

  /** Shows what is in sight and at least `leastScale` large, all at one level. */
  showAtLevel(sight: Sight, level: number, leastScale: number): void {
    for (let c = 0; c < this.chunks.length; c++) {
      const { sphere, members } = this.chunks[c];
      if (!sight.sees(sphere.center.x, sphere.center.y, sphere.center.z, sphere.radius)) continue;
      for (let m = 0; m < members.length; m++)
        if (this.bounds[members[m] * BOUND_FLOATS + 4] >= leastScale) this.showIfSeen(sight, members[m], level, 1);
    }
    this.commit();
  }

  private showIfSeen(sight: Sight, member: number, level: number, scale: number): void {
    if (!sight.seesSphereAt(this.bounds, member * BOUND_FLOATS)) return;
    const { placements } = this.shape;
    const { floats } = this.levels[level];
    const from = member * PLACEMENT.floats;
    const to = this.levels[level].add();
    for (let i = 0; i < PLACEMENT.floats; i++) floats[to + i] = placements[from + i];
    for (let axis = 0; axis < 3; axis++) floats[to + PLACEMENT.size + axis] *= scale;
  }

  private commit(): void {
    for (let level = 0; level < this.levels.length; level++) this.levels[level].commit();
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
