import {
  type BufferGeometry,
  InstancedBufferGeometry,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
} from 'three';
import { InstanceBuffer } from '../instance-buffer.ts';
import type { Land } from './land.ts';

/** One draw call of a geometry, many times over, from a list that is filled anew as the camera moves. */
export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  /** The instances' attributes, side by side. */
  readonly floats: Float32Array;
  private readonly buffer: InstanceBuffer;
  private count = 0;

  /** `layout` gives each attribute's name and size, in order. The vertices of `source` are shared, not copied. */
  constructor(
    land: Land,
    source: BufferGeometry,
    material: Material,
    layout: Record<string, number>,
    capacity: number,
  ) {
    const stride = Object.values(layout).reduce((sum, size) => sum + size, 0);
    this.floats = new Float32Array(Math.max(capacity, 1) * stride);
    this.buffer = new InstanceBuffer(this.floats, stride);
    const geometry = land.own(new InstancedBufferGeometry());
    geometry.setIndex(source.index);
    for (const [name, attribute] of Object.entries(source.attributes)) geometry.setAttribute(name, attribute);
    let offset = 0;
    for (const [name, size] of Object.entries(layout)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    geometry.instanceCount = 0;
    // Spares three from measuring it: the instances are culled here.
    geometry.boundingSphere = new Sphere();
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  /** Makes room for one more, and returns where it starts in `floats`. */
  add(): number {
    return this.count++ * this.buffer.stride;
  }

  /** Hides what is shown, or shows it again, with no new upload. */
  setHidden(isHidden: boolean): void {
    this.mesh.visible = !isHidden && this.mesh.geometry.instanceCount > 0;
  }

  get isPending(): boolean {
    return this.count > 0;
  }

  /** Shows what was added since the last call. */
  commit(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    if (this.count === 0) return;
    this.buffer.upload(this.count);
    this.count = 0;
  }
}
