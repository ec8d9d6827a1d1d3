import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  GreaterDepth,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LessEqualDepth,
  Mesh,
  ShaderMaterial,
  Vector2,
} from 'three';
import fillShader from './shaders/fill.vert.glsl?raw';
import lineShader from './shaders/line.vert.glsl?raw';
import pullChunk from './shaders/pull.glsl?raw';
import fragmentShader from './shaders/sketch.frag.glsl?raw';
import { LAYOUTS, type Sketch, type StrokeKind, type Strokes, strideOf } from './sketch.ts';

/** Drawn over the game's own transparent things. */
export const SKETCH_ORDER = 100;
/** What is behind grass or a wall still shows, this faintly. */
const HIDDEN_OPACITY = 0.28;
const FIRST_CAPACITY = 4096;

/** Shows any number of sketches in four draw calls. Give those that change most often last: all after a change is sent again. */
export class Easel {
  readonly group = new Group();
  private readonly batches: Batch[];

  constructor(sketches: readonly Sketch[]) {
    this.batches = (['fills', 'lines'] as const).map(
      (kind) =>
        new Batch(
          kind,
          sketches.map((sketch) => sketch[kind]),
        ),
    );
    this.group.add(...this.batches.flatMap(({ meshes }) => meshes));
  }

  /** Catches up with the sketches. */
  update(): void {
    for (const batch of this.batches) batch.update();
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const batch of this.batches) batch.dispose();
  }
}

/** Strokes of one kind, end to end in one buffer, and the meshes that show its hidden and its open parts. */
class Batch {
  readonly meshes: Mesh<BufferGeometry, ShaderMaterial>[];
  private readonly geometry: BufferGeometry;
  private readonly stride: number;
  /** Of each part, as the buffer has it. */
  private readonly versions: number[] = [];
  private buffer!: InterleavedBuffer;

  constructor(
    private readonly kind: StrokeKind,
    private readonly parts: readonly Strokes[],
  ) {
    this.stride = strideOf(kind);
    this.geometry = kind === 'lines' ? createQuad() : new BufferGeometry();
    this.meshes = [true, false].map((isHidden) => this.createMesh(isHidden));
    this.allocate(FIRST_CAPACITY * this.stride);
  }

  update(): void {
    const { geometry, parts, versions } = this;
    const total = parts.reduce((sum, { length }) => sum + length, 0);
    if (total > this.buffer.array.length) this.allocate(total * 2);
    const { buffer } = this;
    let staleFrom = total;
    for (let i = 0, at = 0; i < parts.length; at += parts[i++].length) {
      const { floats, length, version } = parts[i];
      if (version !== versions[i]) staleFrom = Math.min(staleFrom, at);
      if (at >= staleFrom) buffer.array.set(floats.subarray(0, length), at);
      versions[i] = version;
    }
    if (staleFrom < total) {
      buffer.addUpdateRange(staleFrom, total - staleFrom);
      buffer.needsUpdate = true;
    }
    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = total / this.stride;
    else geometry.setDrawRange(0, total / this.stride);
    for (const mesh of this.meshes) mesh.visible = total > 0;
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.meshes) material.dispose();
  }

  private createMesh(isHidden: boolean): Mesh<BufferGeometry, ShaderMaterial> {
    const isLines = this.kind === 'lines';
    const cssSize = new Vector2();
    const material = new ShaderMaterial({
      vertexShader: `${pullChunk}\n${isLines ? lineShader : fillShader}`,
      fragmentShader,
      uniforms: { uCssSize: { value: cssSize }, uOpacity: { value: isHidden ? HIDDEN_OPACITY : 1 } },
      depthFunc: isHidden ? GreaterDepth : LessEqualDepth,
      depthWrite: false,
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
    const mesh = new Mesh(this.geometry, material);
    mesh.onBeforeRender = (renderer) => renderer.getSize(cssSize);
    const renderOrder = SKETCH_ORDER + Number(isLines);
    return Object.assign(mesh, { renderOrder, frustumCulled: false, matrixAutoUpdate: false, visible: false });
  }

  /** The new buffer holds nothing yet. */
  private allocate(floats: number): void {
    const { geometry, stride } = this;
    const Buffer = this.kind === 'lines' ? InstancedInterleavedBuffer : InterleavedBuffer;
    this.buffer = new Buffer(new Float32Array(floats), stride).setUsage(DynamicDrawUsage);
    this.versions.length = 0;
    geometry.dispose();
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUTS[this.kind])) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
  }
}

function createQuad(): InstancedBufferGeometry {
  const quad = new InstancedBufferGeometry();
  quad.setAttribute('position', new BufferAttribute(new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]), 3));
  return quad.setIndex([0, 1, 2, 0, 2, 3]);
}
