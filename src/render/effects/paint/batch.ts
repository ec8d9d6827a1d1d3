import { BufferAttribute, InstancedBufferGeometry, InterleavedBufferAttribute, type Material, Mesh } from 'three';
import { InstanceBuffer } from '../../instance-buffer.ts';

/** A grid of points, and the names of the four-number attributes that each instance has. */
export interface BatchLayout {
  attributes: readonly string[];
  columns: number;
  rows: number;
  /** The least and greatest value of the grid's x and y. */
  span: readonly [number, number];
}

export interface Lifetime {
  birthSeconds: number;
  lifeSeconds: number;
}

/** One draw call: a fixed amount of room for instances, each with a time at which it ends. */
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  readonly floats: Float32Array;
  count = 0;
  private readonly buffer: InstanceBuffer;
  private readonly endSeconds: Float64Array;
  private changed = false;

  constructor(layout: BatchLayout, material: Material, capacity: number, renderOrder: number) {
    const stride = layout.attributes.length * 4;
    this.floats = new Float32Array(capacity * stride);
    this.endSeconds = new Float64Array(capacity);
    this.buffer = new InstanceBuffer(this.floats, stride);
    const geometry = createGrid(layout);
    layout.attributes.forEach((name, index) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    });
    this.mesh = new Mesh(geometry, material);
    Object.assign(this.mesh, { frustumCulled: false, visible: false, renderOrder });
  }

  /** Makes room for an instance and returns where it starts in `floats`, or -1 if the batch is full. With no lifetime it has ended already. */
  add(lifetime?: Lifetime): number {
    if (this.count === this.endSeconds.length) return -1;
    this.changed = true;
    this.endSeconds[this.count] = lifetime ? lifetime.birthSeconds + lifetime.lifeSeconds : -Infinity;
    return this.count++ * this.buffer.stride;
  }

  /** Drops the instances that have ended, keeping the order of the rest. */
  expire(seconds: number): void {
    const { stride } = this.buffer;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      if (this.endSeconds[i] <= seconds) continue;
      if (kept < i) this.floats.copyWithin(kept * stride, i * stride, (i + 1) * stride);
      this.endSeconds[kept++] = this.endSeconds[i];
    }
    this.changed ||= kept < this.count;
    this.count = kept;
  }

  /** Sends what has changed to the GPU. */
  commit(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    if (!this.changed || this.count === 0) return;
    this.changed = false;
    this.buffer.upload(this.count);
  }
}

function createGrid({ columns, rows, span: [least, most] }: BatchLayout): InstancedBufferGeometry {
  const points: number[] = [];
  const index: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      points.push(least + ((most - least) * column) / columns, least + ((most - least) * row) / rows, 0);
      const corner = row * (columns + 1) + column;
      const above = corner + columns + 1;
      if (row < rows && column < columns) index.push(corner, corner + 1, above + 1, corner, above + 1, above);
    }
  }
  const geometry = new InstancedBufferGeometry().setIndex(index);
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(points), 3));
  geometry.instanceCount = 0;
  return geometry;
}
