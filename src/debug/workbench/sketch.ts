import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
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
import { TAU } from '../../core/maths.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import fillShader from './shaders/fill.vert.glsl?raw';
import lineShader from './shaders/line.vert.glsl?raw';
import pullChunk from './shaders/pull.glsl?raw';
import fragmentShader from './shaders/sketch.frag.glsl?raw';

/** Drawn over the game's own transparent things. */
export const SKETCH_ORDER = 100;
/** What is behind grass or a wall still shows, this faintly. */
const HIDDEN_OPACITY = 0.28;
const ARC_STEP_METRES = 0.7;
const CIRCLE_STEPS = { least: 24, most: 128 };
const FIRST_CAPACITY = 1024;

/** The floats of each attribute, in the order that they are written. */
const LAYOUTS = {
  lines: { aFrom: 3, aTo: 3, aColour: 4, aPixels: 1 },
  fills: { position: 3, aColour: 4 },
};

/** Lines or the corners of triangles, in a buffer that grows, and the two meshes that show them. */
class Strokes {
  readonly meshes: Mesh<BufferGeometry, ShaderMaterial>[];
  floats = new Float32Array(0);
  private readonly geometry: BufferGeometry;
  private readonly stride: number;
  private buffer!: InterleavedBuffer;
  private count = 0;

  constructor(private readonly kind: keyof typeof LAYOUTS) {
    this.stride = Object.values(LAYOUTS[kind]).reduce((sum, size) => sum + size);
    this.geometry = kind === 'lines' ? createQuad() : new BufferGeometry();
    this.meshes = [true, false].map((isHidden) => this.createMesh(isHidden));
    this.grow(FIRST_CAPACITY);
  }

  /** Makes room for one more, and returns where its floats begin. */
  add(): number {
    if (this.count * this.stride === this.floats.length) this.grow(this.count * 2);
    return this.count++ * this.stride;
  }

  /** Shows what has been added since the last call. */
  flush(): void {
    const { geometry, buffer, count } = this;
    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = count;
    else geometry.setDrawRange(0, count);
    for (const mesh of this.meshes) mesh.visible = count > 0;
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, Math.max(count, 1) * this.stride);
    buffer.needsUpdate = true;
    this.count = 0;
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

  private grow(capacity: number): void {
    const { floats, geometry, stride } = this;
    this.floats = new Float32Array(capacity * stride);
    this.floats.set(floats);
    this.buffer = new (this.kind === 'lines' ? InstancedInterleavedBuffer : InterleavedBuffer)(this.floats, stride);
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

/** A circle, or a part of one, seen from above. */
export interface Fan {
  centre: Vec3;
  radiusMetres: number;
  yaw: number;
  widthRadians: number;
}

/** The height at which to draw over a place. */
export type Drape = (x: number, z: number) => number;

/** Lines, dots and translucent triangles in the world, drawn with a pen. */
export class Sketch {
  readonly group = new Group();
  private readonly lines = new Strokes('lines');
  private readonly fills = new Strokes('fills');
  private readonly colour = new Color();
  private opacity = 1;
  private pixels = 1;
  private readonly from = vec3();
  private readonly to = vec3();

  constructor() {
    this.group.add(...this.fills.meshes, ...this.lines.meshes);
  }

  /** `pixels` is the width of lines and dots on the screen. */
  pen(colour: Color, opacity = 1, pixels = 1.5): this {
    this.colour.copy(colour);
    this.opacity = opacity;
    this.pixels = pixels;
    return this;
  }

  line(from: Vec3, to: Vec3): void {
    const at = this.lines.add();
    const { floats } = this.lines;
    writePoint(floats, at, from);
    writePoint(floats, at + 3, to);
    this.writeInk(floats, at + 6);
    floats[at + 10] = this.pixels;
  }

  dot(point: Vec3): void {
    this.line(point, point);
  }

  triangle(a: Vec3, b: Vec3, c: Vec3): void {
    this.corner(a);
    this.corner(b);
    this.corner(c);
  }

  /** Draws a fan's rim, whole or dashed, with its two radii or its area if asked. Without a drape it is level. */
  fan(
    { centre, radiusMetres, yaw, widthRadians }: Fan,
    style: 'rim' | 'dashes' | 'outline' | 'area',
    drape?: Drape,
  ): void {
    const { from, to } = this;
    const around = Math.min(Math.max((TAU * radiusMetres) / ARC_STEP_METRES, CIRCLE_STEPS.least), CIRCLE_STEPS.most);
    const steps = 2 * Math.ceil((around * widthRadians) / TAU / 2);
    for (let step = 0; step <= steps; step++) {
      const angle = yaw + widthRadians * (step / Math.max(steps, 1) - 0.5);
      const x = centre.x + Math.sin(angle) * radiusMetres;
      const z = centre.z + Math.cos(angle) * radiusMetres;
      copyVec(from, to);
      setVec(to, x, drape ? drape(x, z) : centre.y, z);
      if (step > 0 && style === 'area') this.triangle(centre, from, to);
      else if (step > 0 && (style !== 'dashes' || step % 2 === 0)) this.line(from, to);
      if (style === 'outline' && widthRadians < TAU && (step === 0 || step === steps)) this.line(centre, to);
    }
  }

  /** Shows what has been drawn since the last call, in place of what showed before. */
  flush(): void {
    this.lines.flush();
    this.fills.flush();
  }

  dispose(): void {
    this.group.removeFromParent();
    this.lines.dispose();
    this.fills.dispose();
  }

  private corner(point: Vec3): void {
    const at = this.fills.add();
    writePoint(this.fills.floats, at, point);
    this.writeInk(this.fills.floats, at + 3);
  }

  private writeInk(floats: Float32Array, at: number): void {
    this.colour.toArray(floats, at);
    floats[at + 3] = this.opacity;
  }
}

function writePoint(floats: Float32Array, at: number, { x, y, z }: Vec3): void {
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
}
