import { DataTexture, FloatType, Mesh, RGBAFormat, type ShaderMaterial, Vector4 } from 'three';
import { FixedGroup } from '../fixed-group.ts';
import type { Lighting } from '../lighting.ts';
import { type CharacterMaterials, createCharacterMaterials } from './character-material.ts';
import type { Model } from './model.ts';
import { PIECE_BITS } from './model-format.ts';
import type { Rig } from './rig.ts';
import singleSkinning from './shaders/single-skinning.glsl?raw';

const TEXELS_PER_MATRIX = 4;

/** One model drawn by itself, with its outline and shadow. It stands wherever its rig puts it. */
export class Figure extends FixedGroup {
  /** The values of `Actor` in `shaders/actor.glsl`. */
  readonly look = {
    uExpression: { value: 0 },
    uFlash: { value: 0 },
    uOpacity: { value: 1 },
    uTint: { value: new Vector4(0, 0, 0, 0) },
    /** A sum of `PIECE_BITS`. */
    uPieces: { value: PIECE_BITS.body },
  };
  readonly body: Mesh;
  readonly outline: Mesh;
  readonly materials: CharacterMaterials;
  private readonly matrices: Float32Array;
  private readonly bones: DataTexture;

  constructor(
    lighting: Lighting,
    readonly model: Model,
  ) {
    super();
    this.matrices = new Float32Array(model.bindings.length * 16);
    this.bones = new DataTexture(this.matrices, model.bindings.length * TEXELS_PER_MATRIX, 1, RGBAFormat, FloatType);
    this.materials = createCharacterMaterials(lighting, model, {
      glsl: singleSkinning,
      uniforms: { ...this.look, uBones: { value: this.bones } },
    });
    this.body = this.addMesh(this.materials.body);
    this.body.castShadow = true;
    this.body.customDepthMaterial = this.materials.depth;
    this.outline = this.addMesh(this.materials.outline);
  }

  /** Copies a rig's pose and place. */
  follow(rig: Rig): void {
    rig.writeSkinning(this.matrices);
    this.bones.needsUpdate = true;
  }

  /**
   * For a mesh that holds many figures: copies one's pose into its own run of the bones. Its face and its fading
   * ride in the bottom row of each matrix, which a pose leaves empty.
   */
  followAs(rig: Rig, firstBone: number, expression: number, opacity: number): void {
    const { matrices } = this;
    rig.writeSkinning(matrices, firstBone * 16);
    for (let at = firstBone * 16, left = rig.model.bindings.length; left > 0; left--, at += 16) {
      matrices[at + 3] = expression;
      matrices[at + 7] = 1 - opacity;
    }
    this.bones.needsUpdate = true;
  }

  /** 0 is the finest. */
  setDetail(level: number): void {
    const { geometries } = this.model;
    this.body.geometry = this.outline.geometry = geometries[Math.min(level, geometries.length - 1)];
  }

  /** Leaves the model to its owner. */
  override dispose(): void {
    this.removeFromParent();
    this.materials.dispose();
    this.bones.dispose();
  }

  private addMesh(material: ShaderMaterial): Mesh {
    const mesh = new Mesh(this.model.geometries[0], material);
    mesh.frustumCulled = false;
    this.add(mesh);
    return mesh;
  }
}
