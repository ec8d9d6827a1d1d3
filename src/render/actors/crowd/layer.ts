import { type BufferGeometry, InstancedBufferGeometry, InterleavedBufferAttribute, type Material, Mesh } from 'three';
import { InstanceBuffer } from '../../instance-buffer.ts';
import { FLOATS_PER_INSTANCE, INSTANCE_ATTRIBUTES } from './instance.ts';

/** The instances that are drawn with one level of detail, in one call. */
export class Layer {
  readonly geometry = new InstancedBufferGeometry();
  readonly mesh: Mesh;
  private buffer: InstanceBuffer;
  private floatsWritten = 0;

  /** Each instance is drawn `copies` times: twice for one with an outline. */
  constructor(
    source: BufferGeometry,
    material: Material,
    capacity: number,
    readonly copies: 1 | 2,
  ) {
    this.geometry.setIndex(source.index);
    this.geometry.attributes = { ...source.attributes };
    this.geometry.instanceCount = 0;
    this.buffer = this.allocate(capacity);
    this.mesh = Object.assign(new Mesh(this.geometry, material), { frustumCulled: false });
  }

  /** This frees the vertices on the GPU too, so all the layers that share them must grow together. */
  grow(capacity: number): void {
    this.geometry.dispose();
    this.buffer = this.allocate(capacity);
  }

  /** Copies in the instance that starts at an index of `floats`. */
  add(floats: Float32Array, from: number): void {
    const { array } = this.buffer;
    const to = this.floatsWritten;
    for (let i = 0; i < FLOATS_PER_INSTANCE; i++) array[to + i] = floats[from + i];
    this.floatsWritten += FLOATS_PER_INSTANCE;
  }

  /** Shows what was added since the last call. */
  commit(): void {
    const shown = this.floatsWritten / FLOATS_PER_INSTANCE;
    this.floatsWritten = 0;
    this.geometry.instanceCount = shown * this.copies;
    this.mesh.visible = shown > 0;
    if (shown > 0) this.buffer.upload(shown);
  }

  private allocate(capacity: number): InstanceBuffer {
    const floats = new Float32Array(capacity * FLOATS_PER_INSTANCE);
    const buffer = new InstanceBuffer(floats, FLOATS_PER_INSTANCE);
    buffer.meshPerAttribute = this.copies;
    for (const [index, name] of INSTANCE_ATTRIBUTES.entries()) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, index * 4));
    }
    return buffer;
  }
}
