import { DoubleSide, type Object3D, type ShaderMaterial } from 'three';
import { MOTIONS, PAINTS, STYLE_BITS, TAPER_STEPS } from '../../content/pieces.ts';
import { ENDLESS_REACH, LEAF_THINNING, SURFACES, TISSUES } from '../../content/scenery.ts';
import type { QualitySettings } from '../quality.ts';
import type { Sight } from '../sight.ts';
import type { Land, LandMaterialOptions } from './land.ts';
import { paintLeafAtlas } from './leaf-atlas.ts';
import { DRAW_ORDER, type WorldPart } from './part.ts';
import foliageFragment from './shaders/foliage.frag.glsl?raw';
import foliageVertex from './shaders/foliage.vert.glsl?raw';
import pieceFragment from './shaders/piece.frag.glsl?raw';
import pieceVertex from './shaders/piece.vert.glsl?raw';
import placedChunk from './shaders/placed.glsl?raw';
import stoneFragment from './shaders/stone.frag.glsl?raw';
import stoneVertex from './shaders/stone.vert.glsl?raw';
import stoneVaryings from './shaders/stone-varyings.glsl?raw';
import { type CasterRound, ShapeBatch } from './shape-batch.ts';

/** The layer of the meshes that go into the scenery's shadow maps. */
export const CASTER_LAYER = 1;
/** Pebbles and ferns cast no shadow. */
const LEAST_CASTER_SCALE = { stone: 0.25, foliage: 1.8 };
/** A frame adds no more shapes than this to a shadow map. */
const MOST_CASTER_CALLS = 5;

const SURFACE_DEFINES = Object.fromEntries(
  Object.entries(SURFACES).map(([name, id]) => [`SURFACE_${name.toUpperCase()}`, id]),
);
const FOLIAGE_KINDS = {
  CARD: -1,
  ...Object.fromEntries(Object.entries(TISSUES).map(([name, id]) => [name.toUpperCase(), id])),
};
const PIECE_DEFINES = Object.fromEntries([
  ...PAINTS.map((name, id) => [`PAINT_${name.toUpperCase()}`, id]),
  ...MOTIONS.map((name, id) => [`MOTION_${name.toUpperCase()}`, id]),
  ...Object.entries(STYLE_BITS).map(([name, bit]) => [`BIT_${name.toUpperCase()}`, bit]),
]);

const stoneShaders = (painting: string): LandMaterialOptions => ({
  vertexShader: `${placedChunk}\n${pieceVertex}\n${stoneVaryings}\n${stoneVertex}`,
  fragmentShader: `${stoneVaryings}\n${painting}`,
  defines: { ...SURFACE_DEFINES, ...PIECE_DEFINES, TAPER_STEPS },
});
export const STONE_SHADERS = stoneShaders(`${pieceFragment}\n${stoneFragment}`);
export const FOLIAGE_SHADERS = {
  vertexShader: `${placedChunk}\n${foliageVertex}`,
  fragmentShader: foliageFragment,
  defines: FOLIAGE_KINDS,
  side: DoubleSide,
};

/** How stone is painted indoors. */
interface StonePainter {
  maker: Pick<Land, 'material'>;
  fragmentShader: string;
}

/** Rocks, ruins, trees and mountains. The same two materials draw them for the camera and for the sun. */
export class Props implements WorldPart {
  readonly meshes: Object3D[] = [];
  readonly stone: ShaderMaterial;
  private readonly batches: ShapeBatch[];
  private readonly round: CasterRound = { batch: 0, chunk: 0, member: 0, trianglesLeft: 0 };
  private readonly uniforms = { uDetail: { value: 1 }, uCasterReach: { value: 0 } };

  constructor(land: Land, painter?: StonePainter) {
    const { uniforms } = this;
    this.stone = painter
      ? painter.maker.material({ ...stoneShaders(painter.fragmentShader), uniforms })
      : land.material({ ...STONE_SHADERS, uniforms });
    const { fullReach, falloff, leastShare } = LEAF_THINNING;
    const foliage = land.material({
      ...FOLIAGE_SHADERS,
      uniforms: {
        ...uniforms,
        uLeaves: { value: land.smooth(paintLeafAtlas()) },
        uThinning: { value: [fullReach, falloff, leastShare] },
      },
    });
    this.batches = land.scenery.shapes.map(
      (shape) => new ShapeBatch(land, shape, shape.material === 'stone' ? this.stone : foliage),
    );
    for (const { shape, levels } of this.batches) {
      for (const { mesh } of levels) {
        mesh.renderOrder = DRAW_ORDER[shape.material];
        if (shape.castsShadow) mesh.layers.enable(CASTER_LAYER);
        this.meshes.push(mesh);
      }
    }
  }

  /** A shadow map borrows some of the camera's lists, which must then be filled again. */
  update(sight: Sight, { sceneryDetail }: QualitySettings): void {
    if (this.uniforms.uCasterReach.value === 0) return;
    this.uniforms.uCasterReach.value = 0;
    for (let i = 0; i < this.batches.length; i++) this.batches[i].reclaim(sight, sceneryDetail);
  }

  cull(sight: Sight, { sceneryDetail }: QualitySettings): void {
    this.uniforms.uDetail.value = sceneryDetail;
    this.uniforms.uCasterReach.value = 0;
    for (let i = 0; i < this.batches.length; i++) this.batches[i].showByDistance(sight, sceneryDetail);
  }

  /** Makes `showCasters` start again from the first. */
  rewindCasters(): void {
    this.round.batch = this.round.chunk = this.round.member = 0;
  }

  /**
   * Readies the next `triangles` or so for a shadow map: the plainest stone, and foliage as it looks from `reach`,
   * wherever the camera is. Returns whether they are the last.
   */
  showCasters(sight: Sight, reach: number, triangles: number): boolean {
    const { round, batches } = this;
    this.uniforms.uCasterReach.value = reach;
    round.trianglesLeft = triangles;
    for (let calls = 0; round.batch < batches.length; round.batch++) {
      const { levels, material, castsShadow } = batches[round.batch].shape;
      if (!castsShadow) continue;
      const wanted = material === 'foliage' ? reach : ENDLESS_REACH;
      let level = 0;
      while (level < levels.length - 1 && levels[level].reach < wanted) level++;
      const before = round.trianglesLeft;
      if (!batches[round.batch].showAtLevel(sight, level, LEAST_CASTER_SCALE[material], round)) break;
      if (round.trianglesLeft < before && ++calls === MOST_CASTER_CALLS) round.trianglesLeft = 0;
    }
    for (let i = 0; i < batches.length; i++) batches[i].lend();
    return round.batch === batches.length;
  }
}
