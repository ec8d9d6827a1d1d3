import {
  BufferAttribute,
  type Color,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type Vector2,
} from 'three';
import { type Atlas, SPREAD_PIXELS, type Sprite } from './atlas.ts';
import type { Icon } from './icons.ts';
import fragmentShader from './quad.frag.glsl?raw';
import vertexShader from './quad.vert.glsl?raw';

const MAX_QUADS = 1024;
const ATTRIBUTES = ['aBox', 'aCell', 'aColour', 'aStyle'];
const FLOATS_PER_QUAD = ATTRIBUTES.length * 4;
const CORNERS = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
const NO_CELL = [0, 0, 0, 0];
const LAST_OF_ALL = 1000;

/** How a shape is painted. */
export interface Ink {
  fill: Color;
  edge: Color;
  /** The outline's width: in ems for letters and icons, in points for bars. */
  outline: number;
  /** How much paler the top is, from 0 to 1. */
  gloss: number;
  /** How far it leans to the right, for each unit of its height. */
  slant: number;
}

/** Paints letters, icons and bars on the screen in one draw call. Lengths are in points, and places are centres. */
export class Quads {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  /** Applies to all that is painted after it is set. */
  opacity = 1;
  private readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array(MAX_QUADS * FLOATS_PER_QUAD),
    FLOATS_PER_QUAD,
  ).setUsage(DynamicDrawUsage);
  private readonly written = { start: 0, count: 0 };
  private count = 0;

  constructor(
    private readonly atlas: Atlas,
    screenPoints: Vector2,
  ) {
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3]);
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(CORNERS), 3));
    ATTRIBUTES.forEach((name, i) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, i * 4));
    });
    geometry.instanceCount = 0;
    const material = new ShaderMaterial({
      name: 'overhead',
      vertexShader,
      fragmentShader,
      uniforms: {
        uAtlas: { value: atlas.texture },
        uSpreadTexels: { value: SPREAD_PIXELS },
        uScreenPoints: { value: screenPoints },
      },
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = Object.assign(new Mesh(geometry, material), {
      name: 'overhead',
      frustumCulled: false,
      renderOrder: LAST_OF_ALL,
    });
  }

  /** Hands over what was painted since the last call. */
  flush(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.written.count = this.count * FLOATS_PER_QUAD;
    this.buffer.updateRanges[0] = this.written;
    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  /** A bar with round ends. */
  bar(ink: Ink, x: number, y: number, width: number, height: number): void {
    if (width <= 0) return;
    if (ink.outline > 0) this.push(NO_CELL, ink, ink.outline, x, y, width / 2, height / 2, 0);
    this.push(NO_CELL, ink, 0, x, y, width / 2, height / 2, 0);
  }

  /** `turn` is clockwise, in radians. */
  icon(name: Icon, ink: Ink, x: number, y: number, size: number, turn = 0): void {
    const sprite = this.atlas.icons[name];
    if (ink.outline > 0) this.sprite(sprite, ink, ink.outline * size, x, y, size, turn);
    this.sprite(sprite, ink, 0, x, y, size, turn);
  }

  /** The whole outline goes down first, so that it never covers the letter before. */
  text(text: string, ink: Ink, x: number, y: number, size: number): void {
    const left = x - (this.measure(text) * size) / 2;
    this.letters(text, ink, ink.outline * size, left, y, size);
    this.letters(text, ink, 0, left, y, size);
  }

  /** The width of a text, in ems. */
  measure(text: string): number {
    let ems = 0;
    for (let i = 0; i < text.length; i++) ems += this.atlas.letters.get(text.charCodeAt(i))?.advance ?? 0;
    return ems;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.atlas.texture.dispose();
  }

  private letters(text: string, ink: Ink, grow: number, left: number, y: number, size: number): void {
    let x = left;
    for (let i = 0; i < text.length; i++) {
      const sprite = this.atlas.letters.get(text.charCodeAt(i));
      if (!sprite) continue;
      this.sprite(sprite, ink, grow, x + (sprite.advance * size) / 2, y + sprite.drop * size, size, 0);
      x += sprite.advance * size;
    }
  }

  private sprite(sprite: Sprite, ink: Ink, grow: number, x: number, y: number, size: number, turn: number): void {
    this.push(sprite.cell, ink, grow, x, y, sprite.halfWidth * size, sprite.halfHeight * size, turn);
  }

  /** A shape that has grown is an outline. */
  private push(
    cell: readonly number[],
    ink: Ink,
    grow: number,
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    turn: number,
  ): void {
    if (this.count === MAX_QUADS) return;
    const floats = this.buffer.array;
    const colour = grow > 0 ? ink.edge : ink.fill;
    const at = this.count++ * FLOATS_PER_QUAD;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = halfWidth;
    floats[at + 3] = halfHeight;
    for (let i = 0; i < 4; i++) floats[at + 4 + i] = cell[i];
    colour.toArray(floats, at + 8);
    // An outline fades sooner than its fill, which it would otherwise darken from behind.
    floats[at + 11] = grow > 0 ? this.opacity * this.opacity : this.opacity;
    floats[at + 12] = turn;
    floats[at + 13] = ink.slant;
    floats[at + 14] = grow;
    floats[at + 15] = grow > 0 ? 0 : ink.gloss;
  }
}
