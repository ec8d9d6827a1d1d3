import { type BufferGeometry, InstancedBufferGeometry, InterleavedBufferAttribute, type Material, Mesh } from 'three';
import { InstanceBuffer } from '../../instance-buffer.ts';
import { FLOATS_PER_INSTANCE, INSTANCE_ATTRIBUTES } from './instance.ts';

/** The instances that are drawn with one level of detail. Its meshes share them. */
export class Layer {
  readonly geometry = new InstancedBufferGeometry();
  readonly meshes: Mesh[] = [];
  /** How many the last `commit` handed over. */
  shown = 0;
  private buffer: InstanceBuffer;
  private floatsWritten = 0;

  constructor(source: BufferGeometry, capacity: number) {
    this.geometry.setIndex(source.index);
    this.geometry.attributes = { ...source.attributes };
    this.geometry.instanceCount = 0;
    this.buffer = this.allocate(capacity);
  }

  addMesh(material: Material): Mesh {
    const mesh = new Mesh(this.geometry, material);
    mesh.frustumCulled = false;
    mesh.matrixAutoUpdate = false;
    this.meshes.push(mesh);
    return mesh;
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

  clear(): void {
    this.floatsWritten = 0;
  }

  /** Shows what was added since `clear`. */
  commit(): void {
    this.shown = this.geometry.instanceCount = this.floatsWritten / FLOATS_PER_INSTANCE;
    for (let i = 0; i < this.meshes.length; i++) this.meshes[i].visible = this.shown > 0;
    if (this.shown === 0) return;
    this.buffer.upload(this.shown);
  }

  private allocate(capacity: number): InstanceBuffer {
    const floats = new Float32Array(capacity * FLOATS_PER_INSTANCE);
    const buffer = new InstanceBuffer(floats, FLOATS_PER_INSTANCE);
    for (const [index, name] of INSTANCE_ATTRIBUTES.entries()) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, index * 4));
    }
    return buffer;
  }
}
