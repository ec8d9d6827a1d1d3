import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  GreaterDepth,
  Group,
  LineBasicMaterial,
  LineSegments,
  type Material,
  Mesh,
  MeshBasicMaterial,
} from 'three';
import { TAU } from '../../core/maths.ts';
import { setVec, type Vec3, vec3 } from '../../core/vector.ts';

/** Drawn over the game's own transparent things. */
const RENDER_ORDER = 100;
/** What is behind grass or a wall still shows, this faintly. */
const HIDDEN_OPACITY = { lines: 0.3, fills: 0.15 };
const ARC_STEP_METRES = 0.5;
const MIN_CIRCLE_STEPS = 16;
const FIRST_CAPACITY = 1024;

/** Coloured corners, in buffers that grow. */
class Corners {
  readonly geometry = new BufferGeometry();
  private count = 0;
  private positions = new Float32Array(0);
  private colours = new Float32Array(0);

  constructor() {
    this.grow(FIRST_CAPACITY);
  }

  add({ x, y, z }: Vec3, { r, g, b }: Color, opacity: number): void {
    if (this.count * 3 === this.positions.length) this.grow(this.count * 2);
    const { positions, colours } = this;
    const at = this.count++;
    positions[at * 3] = x;
    positions[at * 3 + 1] = y;
    positions[at * 3 + 2] = z;
    colours[at * 4] = r;
    colours[at * 4 + 1] = g;
    colours[at * 4 + 2] = b;
    colours[at * 4 + 3] = opacity;
  }

  /** Shows what has been added since the last call. */
  flush(): void {
    this.geometry.setDrawRange(0, this.count);
    for (const attribute of Object.values(this.geometry.attributes) as BufferAttribute[]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, Math.max(this.count, 1) * attribute.itemSize);
      attribute.needsUpdate = true;
    }
    this.count = 0;
  }

  private grow(capacity: number): void {
    const { positions, colours } = this;
    this.positions = new Float32Array(capacity * 3);
    this.colours = new Float32Array(capacity * 4);
    this.positions.set(positions);
    this.colours.set(colours);
    this.geometry.dispose();
    this.geometry.setAttribute('position', new BufferAttribute(this.positions, 3));
    this.geometry.setAttribute('color', new BufferAttribute(this.colours, 4));
  }
}

/** A circle, or a part of one, seen from above. */
export interface Fan {
  centre: Vec3;
  radiusMetres: number;
  yaw: number;
  widthRadians: number;
}

/** Lines and translucent triangles in the world, drawn with a pen. */
export class Sketch {
  readonly group = new Group();
  private readonly lines = new Corners();
  private readonly fills = new Corners();
  private readonly materials: Material[] = [];
  private readonly colour = new Color();
  private opacity = 1;
  private readonly from = vec3();
  private readonly to = vec3();

  constructor() {
    const shared = { vertexColors: true, transparent: true, depthWrite: false };
    for (const hidden of [true, false]) {
      const look = (opacity: number): object => (hidden ? { ...shared, opacity, depthFunc: GreaterDepth } : shared);
      const fill = new MeshBasicMaterial({ ...look(HIDDEN_OPACITY.fills), side: DoubleSide, forceSinglePass: true });
      const line = new LineBasicMaterial(look(HIDDEN_OPACITY.lines));
      this.materials.push(fill, line);
      this.group.add(new Mesh(this.fills.geometry, fill), new LineSegments(this.lines.geometry, line));
    }
    for (const child of this.group.children) {
      child.frustumCulled = false;
      child.renderOrder = RENDER_ORDER + (child instanceof LineSegments ? 1 : 0);
    }
  }

  pen(colour: Color, opacity = 1): this {
    this.colour.copy(colour);
    this.opacity = opacity;
    return this;
  }

  line(from: Vec3, to: Vec3): void {
    this.lines.add(from, this.colour, this.opacity);
    this.lines.add(to, this.colour, this.opacity);
  }

  triangle(a: Vec3, b: Vec3, c: Vec3): void {
    this.fills.add(a, this.colour, this.opacity);
    this.fills.add(b, this.colour, this.opacity);
    this.fills.add(c, this.colour, this.opacity);
  }

  /** Draws a fan's rim, with its two radii or its area if asked. `heightAt` drapes it; without one it is level. */
  fan(
    { centre, radiusMetres, yaw, widthRadians }: Fan,
    style: 'rim' | 'outline' | 'area',
    heightAt?: (x: number, z: number) => number,
  ): void {
    const { from, to } = this;
    const steps = Math.ceil(widthRadians * Math.max(radiusMetres / ARC_STEP_METRES, MIN_CIRCLE_STEPS / TAU));
    for (let step = 0; step <= steps; step++) {
      const angle = yaw + widthRadians * (step / Math.max(steps, 1) - 0.5);
      const x = centre.x + Math.sin(angle) * radiusMetres;
      const z = centre.z + Math.cos(angle) * radiusMetres;
      setVec(from, to.x, to.y, to.z);
      setVec(to, x, heightAt ? heightAt(x, z) : centre.y, z);
      if (step > 0 && style === 'area') this.triangle(centre, from, to);
      else if (step > 0) this.line(from, to);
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
    this.lines.geometry.dispose();
    this.fills.geometry.dispose();
    for (const material of this.materials) material.dispose();
  }
}
