import {
  BufferAttribute,
  type Color,
  DoubleSide,
  InstancedBufferGeometry,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type Vector2,
} from 'three';
import { fractional } from '../../core/unboxed.ts';
import { InstanceBuffer } from '../instance-buffer.ts';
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

/** A bar's middle and size. Callers reuse one, since fractions passed as arguments would each be boxed. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a text goes, and the height of its letters. It is reused like a `Box`. */
export interface Line {
  x: number;
  y: number;
  size: number;
  /** Which part of the text is at `x`. */
  anchor: 'middle' | 'end';
}

export const createBox = (): Box => fractional({ x: 0, y: 0, width: 0, height: 0 });
export const createLine = (anchor: Line['anchor'] = 'middle'): Line => fractional({ x: 0, y: 0, size: 0, anchor });

export type Painter = Pick<Quads, 'opacity' | 'bar' | 'icon' | 'text' | 'measure'>;

type Coat = 'edge' | 'fill';

/** Paints letters, icons and bars on the screen in one draw call. Lengths are in points, and places are centres. */
export class Quads {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  /** Applies to all that is painted after it is set. */
  opacity = 1;
  private readonly buffer = new InstanceBuffer(new Float32Array(MAX_QUADS * FLOATS_PER_QUAD), FLOATS_PER_QUAD);
  /** The next quad. Fractions passed as arguments would each be boxed, which is garbage. */
  private readonly pen = fractional({ x: 0, y: 0, size: 1, turn: 0, halfWidth: 0, halfHeight: 0, ems: 0 });
  private count = 0;

  constructor(
    private atlas: Atlas,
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

  /** Paints from another atlas from now on. */
  useAtlas(atlas: Atlas): void {
    if (atlas !== this.atlas) this.atlas.texture.dispose();
    this.atlas = atlas;
    this.mesh.material.uniforms.uAtlas.value = atlas.texture;
  }

  /** Hands over what was painted since the last call. */
  flush(): void {
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.buffer.upload(this.count);
    this.count = 0;
  }

  /** A bar with round ends. */
  bar(ink: Ink, { x, y, width, height }: Box): void {
    const { pen } = this;
    pen.x = x;
    pen.y = y;
    pen.size = 1;
    pen.turn = 0;
    pen.halfWidth = width / 2;
    pen.halfHeight = height / 2;
    if (ink.outline > 0) this.push(NO_CELL, ink, 'edge');
    this.push(NO_CELL, ink, 'fill');
  }

  /** `turn` is clockwise, in radians. */
  icon(name: Icon, ink: Ink, x: number, y: number, size: number, turn = 0): void {
    const { pen } = this;
    const sprite = this.atlas.icons[name];
    pen.x = x;
    pen.y = y;
    pen.size = size;
    pen.turn = turn;
    if (ink.outline > 0) this.sprite(sprite, ink, 'edge');
    this.sprite(sprite, ink, 'fill');
  }

  /** The whole outline goes down first, so that it never covers the letter before. */
  text(text: string, ink: Ink, { x, y, size, anchor }: Line): void {
    const { pen } = this;
    this.gauge(text);
    pen.x = x - pen.ems * size * (anchor === 'end' ? 1 : 0.5);
    pen.y = y;
    pen.size = size;
    pen.turn = 0;
    this.letters(text, ink, 'edge');
    this.letters(text, ink, 'fill');
  }

  /** The width of a text, in ems. */
  measure(text: string): number {
    this.gauge(text);
    return this.pen.ems;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.atlas.texture.dispose();
  }

  private gauge(text: string): void {
    const { pen } = this;
    pen.ems = 0;
    for (let i = 0; i < text.length; i++) {
      const sprite = this.atlas.letters.get(text.charCodeAt(i));
      if (sprite) pen.ems += sprite.advance;
    }
  }

  private letters(text: string, ink: Ink, coat: Coat): void {
    const { pen } = this;
    const { x, y, size } = pen;
    for (let i = 0; i < text.length; i++) {
      const sprite = this.atlas.letters.get(text.charCodeAt(i));
      if (!sprite) continue;
      pen.x += (sprite.advance * size) / 2;
      pen.y = y + sprite.drop * size;
      this.sprite(sprite, ink, coat);
      pen.x += (sprite.advance * size) / 2;
    }
    pen.x = x;
    pen.y = y;
  }

  private sprite(sprite: Sprite, ink: Ink, coat: Coat): void {
    const { pen } = this;
    pen.halfWidth = sprite.halfWidth * pen.size;
    pen.halfHeight = sprite.halfHeight * pen.size;
    this.push(sprite.cell, ink, coat);
  }

  private push(cell: readonly number[], ink: Ink, coat: Coat): void {
    if (this.count === MAX_QUADS) return;
    const { pen, opacity } = this;
    const floats = this.buffer.array;
    const isEdge = coat === 'edge';
    const colour = isEdge ? ink.edge : ink.fill;
    const at = this.count++ * FLOATS_PER_QUAD;
    floats[at] = pen.x;
    floats[at + 1] = pen.y;
    floats[at + 2] = pen.halfWidth;
    floats[at + 3] = pen.halfHeight;
    floats.set(cell, at + 4);
    floats[at + 8] = colour.r;
    floats[at + 9] = colour.g;
    floats[at + 10] = colour.b;
    // An outline fades sooner than its fill, which it would otherwise darken from behind.
    floats[at + 11] = isEdge ? opacity * opacity : opacity;
    floats[at + 12] = pen.turn;
    floats[at + 13] = ink.slant;
    floats[at + 14] = isEdge ? ink.outline * pen.size : 0;
    floats[at + 15] = isEdge ? 0 : ink.gloss;
  }
}
