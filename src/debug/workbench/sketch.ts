import type { Color } from 'three';
import { clamp, TAU } from '../../core/maths.ts';
import { copyVec, setVec, type Vec3, vec3 } from '../../core/vector.ts';

const ARC_STEP_METRES = 0.7;
const CIRCLE_STEPS = { least: 24, most: 128 };
const FIRST_CAPACITY = 256;

/** The floats of each attribute, in the order that they are written. */
export const LAYOUTS = {
  lines: { aFrom: 3, aTo: 3, aColour: 4, aPixels: 1 },
  fills: { position: 3, aColour: 4 },
};
export type StrokeKind = keyof typeof LAYOUTS;

/** How many floats a line, or a corner of a triangle, takes. */
export function strideOf(kind: StrokeKind): number {
  return Object.values(LAYOUTS[kind]).reduce((sum, size) => sum + size);
}

/** Lines or the corners of triangles, in an array that grows. */
export class Strokes {
  floats: Float32Array;
  /** How many of the floats are in use. */
  length = 0;
  /** Goes up each time that it is begun again. */
  version = 0;
  private readonly stride: number;

  constructor(kind: StrokeKind) {
    this.stride = strideOf(kind);
    this.floats = new Float32Array(FIRST_CAPACITY * this.stride);
  }

  /** Makes room for one more, and returns where its floats begin. */
  add(): number {
    const { floats, length } = this;
    if (length === floats.length) {
      this.floats = new Float32Array(length * 2);
      this.floats.set(floats);
    }
    this.length += this.stride;
    return length;
  }

  clear(): void {
    this.length = 0;
    this.version += 1;
  }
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

/** Lines, dots and translucent triangles in the world, drawn with a pen. An easel shows them. */
export class Sketch {
  readonly lines = new Strokes('lines');
  readonly fills = new Strokes('fills');
  /** Red, green, blue and opacity. */
  private readonly ink = new Float32Array(4);
  private pixels = 1;
  private readonly from = vec3();
  private readonly to = vec3();

  clear(): this {
    this.lines.clear();
    this.fills.clear();
    return this;
  }

  /** `pixels` is the width of lines and dots on the screen. */
  pen(colour: Color, opacity = 1, pixels = 1.5): this {
    const { ink } = this;
    ink[0] = colour.r;
    ink[1] = colour.g;
    ink[2] = colour.b;
    ink[3] = opacity;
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
    const around = clamp((TAU * radiusMetres) / ARC_STEP_METRES, CIRCLE_STEPS.least, CIRCLE_STEPS.most);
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

  private corner(point: Vec3): void {
    const at = this.fills.add();
    writePoint(this.fills.floats, at, point);
    this.writeInk(this.fills.floats, at + 3);
  }

  private writeInk(floats: Float32Array, at: number): void {
    const { ink } = this;
    for (let i = 0; i < ink.length; i++) floats[at + i] = ink[i];
  }
}

function writePoint(floats: Float32Array, at: number, { x, y, z }: Vec3): void {
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
}
