import { type BufferGeometry, Color, Vector3 } from 'three';
import { type DetailLevel, type MeshData, type Shape, SURFACES, type Surface } from '../../../content/scenery.ts';
import { farFormOf } from './far-form.ts';

/** A shape that stands nowhere yet. */
export type Mould = Omit<Shape, 'name' | 'placements'>;

interface Vertex {
  position: Vector3;
  normal: Vector3;
  colour: Color;
  detail: readonly [number, number, number, number];
}

const POSITION_STEPS = 1024;

/** Rounding to a power of two zeroes a float's low bytes, which gzip then drops. */
export function roundTo(steps: number, value: number): number {
  return Math.round(value * steps) / steps;
}

/** Gathers a shape's triangles, one level of detail after another. */
export class MeshBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private readonly details: number[] = [];
  private readonly indices: number[] = [];
  private readonly levels: DetailLevel[] = [];
  private readonly known = new Map<string, number>();

  /** Returns its index. Equal vertices are stored once. */
  vertex({ position, normal, colour, detail }: Vertex): number {
    const hex = colour.getHex();
    const parts = [
      position.toArray().map((value) => roundTo(POSITION_STEPS, value)),
      normal.toArray().map((value) => Math.round(value * 127)),
      [hex >> 16, (hex >> 8) & 255, hex & 255],
      detail.map((value) => roundTo(POSITION_STEPS * 4, value)),
    ];
    const key = parts.join();
    const index = this.known.get(key) ?? this.known.size;
    if (index < this.known.size) return index;
    this.known.set(key, index);
    for (const [at, list] of [this.positions, this.normals, this.colours, this.details].entries())
      list.push(...parts[at]);
    return index;
  }

  /** A convex face, anticlockwise. */
  face(...corners: number[]): void {
    for (let i = 2; i < corners.length; i++) this.indices.push(corners[0], corners[i - 1], corners[i]);
  }

  /** Adds a solid geometry of one surface and colour. */
  add(geometry: BufferGeometry, surface: Surface, hex = '#ffffff'): this {
    const { position, normal } = (geometry.index ? geometry.toNonIndexed() : geometry).attributes;
    const corner = (at: number): number =>
      this.vertex({
        position: new Vector3().fromBufferAttribute(position, at),
        normal: new Vector3().fromBufferAttribute(normal, at),
        colour: new Color(hex),
        detail: [0, 0, 0, SURFACES[surface]],
      });
    for (let at = 0; at < position.count; at += 3) this.face(corner(at), corner(at + 1), corner(at + 2));
    return this;
  }

  /** Makes a level of what was added since the last one. */
  endLevel(reach: number): this {
    const last = this.levels.at(-1);
    const start = last ? last.start + last.count : 0;
    this.levels.push({ start, count: this.indices.length - start, reach });
    return this;
  }

  finish(material: Shape['material'], levels = this.levels): Mould {
    const mesh: MeshData = {
      positions: new Float32Array(this.positions),
      normals: new Int8Array(this.normals),
      colours: new Uint8Array(this.colours),
      details: new Float32Array(this.details),
      indices: new Uint16Array(this.indices),
    };
    return { ...mesh, ...(material === 'stone' && farFormOf(mesh, levels)), material, levels, castsShadow: true };
  }
}

/** One geometry with one level of detail, for a placement's style to paint. */
export function plainMould(geometry: BufferGeometry, reach: number): Mould {
  return new MeshBuilder().add(geometry, 'plain').endLevel(reach).finish('stone');
}
