import {
  type Camera,
  Color,
  DataTexture,
  DoubleSide,
  Frustum,
  Group,
  Matrix4,
  ShaderMaterial,
  SRGBColorSpace,
} from 'three';
import { goldenShare } from '../../../core/golden.ts';
import type { GameView } from '../../../sim/game-view.ts';
import pullChunk from '../../workbench/shaders/pull.glsl?raw';
import { COLOURS } from '../colours.ts';
import type { Areas } from './areas.ts';
import { COARSE, FINE } from './drape.ts';
import fragmentShader from './navmesh.frag.glsl?raw';
import vertexShader from './navmesh.vert.glsl?raw';
import { type Patch, patchesOf } from './patches.ts';

/** From the camera: fine patches are drawn within the first, and freed beyond the second. */
const FINE_METRES = { drawn: 45, freed: 160 };
/** A frame's time for building: more while there is a hole in the picture, and little while it only sharpens. */
const BUILD_MILLISECONDS = { filling: 8, refining: 0.4 };
const FILL_OPACITY = { full: 0.56, faint: 0.2 };
const TEXTURE_WIDTH = 256;
const FLAGS = { BARRED: 1, FINE: 2 };
/** Neighbouring polygons differ in lightness by up to this share. */
const SHADING = 0.26;

export interface NavmeshLook {
  fills: boolean;
  isFaint: boolean;
  borders: boolean;
  /** From the camera. */
  reachMetres: number;
  /** Whether it shows through trees, roofs and hills. */
  xRay: boolean;
  pixelRatio: number;
}

const frustum = new Frustum();
const projection = new Matrix4();

/** The navmesh on the ground, wherever the camera looks. Its meshes never change: a texture colours each polygon. */
export class NavmeshView {
  readonly group = new Group();
  private readonly texture: DataTexture;
  private readonly texels: Uint8Array;
  private readonly uniforms;
  private readonly materials: ShaderMaterial[];
  private readonly coarse: Patch[];
  private readonly fine: Patch[];
  private readonly drawnFinely = new Set<Patch>();
  private paintedVersion = -1;

  constructor(
    private readonly game: GameView,
    private readonly areas: Areas,
  ) {
    const rows = Math.max(Math.ceil(game.surface.regions.length / TEXTURE_WIDTH), 1);
    this.texels = new Uint8Array(TEXTURE_WIDTH * rows * 4);
    this.texture = Object.assign(new DataTexture(this.texels, TEXTURE_WIDTH, rows), { colorSpace: SRGBColorSpace });
    this.uniforms = {
      uRegions: { value: this.texture },
      uBorderColour: { value: COLOURS.border },
      uFills: { value: true },
      uFillOpacity: { value: 0 },
      uBorders: { value: true },
      uPixelRatio: { value: 1 },
      uReachMetres: { value: 0 },
    };
    this.materials = [true, false].map((isCoarse) => this.createMaterial(isCoarse));
    this.coarse = patchesOf(game, COARSE.widthMetres, COARSE.fit, this.materials[0]);
    this.fine = patchesOf(game, FINE.widthMetres, FINE.fit, this.materials[1]);
  }

  /** `atOnce` builds all that the picture needs, however long that takes. */
  update(camera: Camera, look: NavmeshLook, atOnce: boolean): void {
    const { uniforms, group } = this;
    group.visible = look.fills || look.borders;
    if (!group.visible) return;
    uniforms.uFills.value = look.fills;
    uniforms.uFillOpacity.value = FILL_OPACITY[look.isFaint ? 'faint' : 'full'];
    uniforms.uBorders.value = look.borders;
    uniforms.uPixelRatio.value = look.pixelRatio;
    uniforms.uReachMetres.value = look.reachMetres;
    for (const material of this.materials) material.depthTest = !look.xRay;
    if (this.paintedVersion !== this.areas.version) this.paint();
    frustum.setFromProjectionMatrix(projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    const now = atOnce ? Infinity : performance.now();
    this.showCoarse(camera, look.reachMetres, now + BUILD_MILLISECONDS.filling);
    this.showFine(camera, now + BUILD_MILLISECONDS.refining);
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const patch of [...this.coarse, ...this.fine]) patch.release();
    for (const material of this.materials) material.dispose();
    this.texture.dispose();
  }

  private createMaterial(isCoarse: boolean): ShaderMaterial {
    return new ShaderMaterial({
      vertexShader: `${pullChunk}\n${vertexShader}`,
      fragmentShader,
      defines: FLAGS,
      uniforms: { ...this.uniforms, uIsCoarse: { value: isCoarse } },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
  }

  private showCoarse({ position }: Camera, reachMetres: number, untilMilliseconds: number): void {
    for (const patch of this.coarse) {
      const isSeen = patch.bounds.distanceToPoint(position) < reachMetres && frustum.intersectsBox(patch.bounds);
      if (isSeen) this.build(patch, untilMilliseconds);
      if (patch.mesh) patch.mesh.visible = isSeen;
    }
  }

  private showFine({ position }: Camera, untilMilliseconds: number): void {
    for (const patch of this.fine) {
      const metres = patch.bounds.distanceToPoint(position);
      const isNear = metres < FINE_METRES.drawn;
      const isSeen = isNear && frustum.intersectsBox(patch.bounds);
      if (isSeen) this.build(patch, untilMilliseconds);
      if (!patch.mesh) continue;
      patch.mesh.visible = isSeen;
      if (isNear !== this.drawnFinely.has(patch)) this.flagFine(patch, isNear);
      if (metres > FINE_METRES.freed) patch.release();
    }
  }

  private build(patch: Patch, untilMilliseconds: number): void {
    const mesh = patch.mesh ? null : patch.build(this.game.surface, untilMilliseconds);
    if (mesh) this.group.add(mesh);
  }

  /** The coarse patch leaves out the polygons that a fine one draws. */
  private flagFine(patch: Patch, on: boolean): void {
    if (on) this.drawnFinely.add(patch);
    else this.drawnFinely.delete(patch);
    for (const { index } of patch.regions) this.texels[index * 4 + 3] ^= FLAGS.FINE;
    this.texture.needsUpdate = true;
  }

  private paint(): void {
    const { texels, areas } = this;
    const colour = new Color();
    for (const region of this.game.surface.regions) {
      const isBarred = region.barriers > 0;
      const shade = 1 - SHADING * goldenShare(region.index);
      ((!isBarred && areas.of(region)?.colour) || COLOURS.barred).getRGB(colour, SRGBColorSpace);
      const at = region.index * 4;
      texels[at] = colour.r * shade * 255;
      texels[at + 1] = colour.g * shade * 255;
      texels[at + 2] = colour.b * shade * 255;
      texels[at + 3] = (texels[at + 3] & FLAGS.FINE) | (isBarred ? FLAGS.BARRED : 0);
    }
    this.texture.needsUpdate = true;
    this.paintedVersion = areas.version;
  }
}
