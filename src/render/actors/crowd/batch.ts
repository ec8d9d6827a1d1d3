import { Vector4 } from 'three';
import { SHADOW_ONLY } from '../../draw-order.ts';
import { FixedGroup } from '../../fixed-group.ts';
import type { Lighting } from '../../lighting.ts';
import { type CharacterMaterials, createCharacterMaterials } from '../character-material.ts';
import type { Model } from '../model.ts';
import crowdSkinning from './crowd-skinning.glsl?raw';
import { FLOATS_PER_INSTANCE, type Instance } from './instance.ts';
import { Layer } from './layer.ts';
import type { Reels } from './reels.ts';

const FIRST_CAPACITY = 32;
/** With more casters than this, shadows take the next coarser level of detail; with its square, the one after. */
const CASTERS_PER_SHADOW_DETAIL = 6;
/** A draw call is worth this many triangles: a level with few figures hands them to the next finer one in use. */
const TRIANGLES_PER_CALL = 3000;

/** Every copy of one model in a frame: a draw call for each level of detail in use, and one for all their shadows. */
export class Batch {
  readonly group = new FixedGroup();
  /** A point of the world, and the radius of a tunnel to it from the camera that is kept see-through; 0 for none. */
  readonly tunnel = new Vector4(0, 0, 0, 0);
  /** Things are dimmed by a skill's curtain, and creatures stay lit. */
  readonly curtained = { value: true };
  private readonly materials: CharacterMaterials;
  private readonly layers: Layer[];
  private readonly shadow: Layer;
  /** By level of detail: the triangles of one copy, how many figures it has, and the level that they are drawn with. */
  private readonly triangles: number[];
  private readonly takers: Uint32Array;
  private readonly drawnWith: Uint8Array;
  private count = 0;
  private casters = 0;
  private floats = new Float32Array(FIRST_CAPACITY * FLOATS_PER_INSTANCE);
  private pixels = new Float32Array(FIRST_CAPACITY);
  private casts = new Uint8Array(FIRST_CAPACITY);

  constructor(
    lighting: Lighting,
    readonly model: Model,
    readonly reels: Reels,
  ) {
    const { geometries } = model;
    this.triangles = geometries.map(({ index, attributes }) => (index ?? attributes.position).count / 3);
    this.takers = new Uint32Array(geometries.length);
    this.drawnWith = new Uint8Array(geometries.length);
    this.materials = createCharacterMaterials(lighting, model, {
      glsl: crowdSkinning,
      uniforms: {
        uBones: { value: this.reels.texture },
        uHeightMetres: { value: model.size.y },
        uTunnel: { value: this.tunnel },
        uCurtained: this.curtained,
      },
    });
    this.layers = geometries.map((geometry, level) => {
      // The coarsest level is for figures so small that a line would only blacken them.
      const isOutlined = level < Math.max(geometries.length - 1, 1);
      const { outlined, body } = this.materials;
      return new Layer(geometry, isOutlined ? outlined : body, FIRST_CAPACITY, isOutlined ? 2 : 1);
    });
    this.shadow = this.createShadow();
    this.group.add(...[...this.layers, this.shadow].map(({ mesh }) => mesh));
    this.group.name = `crowd ${model.name}`;
  }

  add(instance: Instance): void {
    if (this.count === this.pixels.length) this.grow();
    instance.write(this.floats, this.count * FLOATS_PER_INSTANCE);
    this.pixels[this.count] = instance.pixels;
    this.casts[this.count++] = instance.castsShadow ? 1 : 0;
    if (instance.castsShadow) this.casters++;
  }

  /** The triangles of all passes, if what was added were committed at this density. */
  cost(trianglesPerPixel: number): number {
    if (this.count === 0) return 0;
    this.plan(trianglesPerPixel);
    let total = this.casters * this.triangles[this.shadowLevel()];
    for (let level = 0; level < this.layers.length; level++)
      total += this.takers[level] * this.costOfOne(this.drawnWith[level]);
    return total;
  }

  /** Shows what was added since the last call, with about this many triangles for each pixel of an instance's size. */
  commit(trianglesPerPixel: number): void {
    const { layers, shadow, floats, pixels, drawnWith, group } = this;
    if (this.count === 0 && !group.visible) return;
    group.visible = this.count > 0;
    this.plan(trianglesPerPixel);
    for (let i = 0; i < this.count; i++) {
      const from = i * FLOATS_PER_INSTANCE;
      if (pixels[i] > 0) layers[drawnWith[this.levelFor(pixels[i] * trianglesPerPixel)]].add(floats, from);
      if (this.casts[i]) shadow.add(floats, from);
    }
    for (let level = 0; level < layers.length; level++) layers[level].commit();
    shadow.geometry.setIndex(this.model.geometries[this.shadowLevel()].index);
    shadow.commit();
    this.count = this.casters = 0;
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const { geometry } of [...this.layers, this.shadow]) geometry.dispose();
    this.materials.dispose();
    this.reels.texture.dispose();
    this.model.dispose();
  }

  private plan(trianglesPerPixel: number): void {
    const { takers, drawnWith, pixels } = this;
    takers.fill(0);
    for (let i = 0; i < this.count; i++) if (pixels[i] > 0) takers[this.levelFor(pixels[i] * trianglesPerPixel)]++;
    for (let level = 0, finer = -1; level < takers.length; level++) {
      const isSpared =
        finer >= 0 && takers[level] * (this.costOfOne(finer) - this.costOfOne(level)) < TRIANGLES_PER_CALL;
      drawnWith[level] = isSpared ? finer : level;
      if (!isSpared && takers[level] > 0) finer = level;
    }
  }

  private costOfOne(level: number): number {
    return this.triangles[level] * this.layers[level].copies;
  }

  /** The coarsest level with enough triangles. */
  private levelFor(wanted: number): number {
    let level = this.triangles.length - 1;
    while (level > 0 && this.triangles[level] < wanted) level--;
    return level;
  }

  private shadowLevel(): number {
    const steps = Math.floor(Math.log(Math.max(this.casters - 1, 1)) / Math.log(CASTERS_PER_SHADOW_DETAIL));
    return Math.min(1 + steps, this.triangles.length - 1);
  }

  private createShadow(): Layer {
    const layer = new Layer(this.model.geometries[0], this.materials.body, FIRST_CAPACITY, 1);
    Object.assign(layer.mesh, {
      customDepthMaterial: this.materials.depth,
      castShadow: true,
      renderOrder: SHADOW_ONLY,
    });
    return layer;
  }

  private grow(): void {
    const capacity = this.count * 2;
    const { floats, pixels, casts } = this;
    this.floats = new Float32Array(capacity * FLOATS_PER_INSTANCE);
    this.pixels = new Float32Array(capacity);
    this.casts = new Uint8Array(capacity);
    this.floats.set(floats);
    this.pixels.set(pixels);
    this.casts.set(casts);
    for (const layer of [...this.layers, this.shadow]) layer.grow(capacity);
  }
}
