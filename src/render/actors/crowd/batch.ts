import { Box3, type BufferAttribute, Group, Vector3 } from 'three';
import type { Lighting } from '../../lighting.ts';
import { type CharacterMaterials, createCharacterMaterials } from '../character-material.ts';
import type { Model } from '../model.ts';
import crowdSkinning from './crowd-skinning.glsl?raw';
import { FLOATS_PER_INSTANCE, type Instance } from './instance.ts';
import { Layer } from './layer.ts';
import { bakeReels, type Reels } from './reels.ts';

const FIRST_CAPACITY = 32;
/** With more casters than this, shadows take the next coarser level of detail; with its square, the one after. */
const CASTERS_PER_SHADOW_DETAIL = 6;

/** Every copy of one model in a frame: two draw calls for each level of detail in use, and one for all their shadows. */
export class Batch {
  readonly group = new Group();
  readonly reels: Reels;
  /** The model's longest side, at rest. */
  readonly sizeMetres: number;
  private readonly materials: CharacterMaterials;
  private readonly layers: Layer[];
  private readonly shadow: Layer;
  /** By level of detail. */
  private readonly triangles: number[];
  private count = 0;
  private casters = 0;
  private floats = new Float32Array(FIRST_CAPACITY * FLOATS_PER_INSTANCE);
  private pixels = new Float32Array(FIRST_CAPACITY);
  private casts = new Uint8Array(FIRST_CAPACITY);

  constructor(
    lighting: Lighting,
    readonly model: Model,
  ) {
    const { geometries } = model;
    const bounds = new Box3().setFromBufferAttribute(geometries[0].attributes.position as BufferAttribute);
    this.sizeMetres = Math.max(...bounds.getSize(new Vector3()));
    this.reels = bakeReels(model);
    this.triangles = geometries.map(({ index, attributes }) => (index ?? attributes.position).count / 3);
    this.materials = createCharacterMaterials(lighting, model, {
      glsl: crowdSkinning,
      uniforms: { uBones: { value: this.reels.texture }, uHeightMetres: { value: this.sizeMetres } },
    });
    this.layers = geometries.map((geometry, level) => {
      const layer = new Layer(geometry, FIRST_CAPACITY);
      this.group.add(layer.addMesh(this.materials.body));
      if (this.isOutlined(level)) this.group.add(layer.addMesh(this.materials.outline));
      return layer;
    });
    this.shadow = this.createShadow();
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
    let total = this.casters * this.triangles[this.shadowLevel()];
    for (let i = 0; i < this.count; i++) {
      if (this.pixels[i] === 0) continue;
      const level = this.levelFor(this.pixels[i] * trianglesPerPixel);
      total += this.triangles[level] * (this.isOutlined(level) ? 2 : 1);
    }
    return total;
  }

  /** Shows what was added since the last call, with about this many triangles for each pixel of an instance's size. */
  commit(trianglesPerPixel: number): void {
    const { layers, shadow, floats, pixels } = this;
    for (let level = 0; level < layers.length; level++) layers[level].clear();
    shadow.clear();
    for (let i = 0; i < this.count; i++) {
      if (pixels[i] > 0) layers[this.levelFor(pixels[i] * trianglesPerPixel)].add(floats, i * FLOATS_PER_INSTANCE);
      if (this.casts[i]) shadow.add(floats, i * FLOATS_PER_INSTANCE);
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

  /** The coarsest level is for figures so small that a line would only blacken them. */
  private isOutlined(level: number): boolean {
    return level < Math.max(this.triangles.length - 1, 1);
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

  /** three has no mesh that only casts a shadow, so this one has no instances outside the shadow pass. */
  private createShadow(): Layer {
    const layer = new Layer(this.model.geometries[0], FIRST_CAPACITY);
    const mesh = layer.addMesh(this.materials.body);
    mesh.castShadow = true;
    mesh.customDepthMaterial = this.materials.depth;
    mesh.onBeforeShadow = () => {
      layer.geometry.instanceCount = layer.shown;
    };
    mesh.onBeforeRender = () => {
      layer.geometry.instanceCount = 0;
    };
    this.group.add(mesh);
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
