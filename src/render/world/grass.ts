import { type BufferGeometry, DoubleSide, type Material, type Object3D, Vector3 } from 'three';
import { heightAt } from '../../content/heightfield.ts';
import { GROUND, GROUND_REACH_METRES } from '../../content/scenery.ts';
import { length2 } from '../../core/maths.ts';
import { QUALITY_SETTINGS, type QualitySettings } from '../quality.ts';
import type { Sight } from '../sight.ts';
import type { Frame } from '../view.ts';
import { BENT_BLADE, FLOWER, type PlantOutline, plantTile, STRAIGHT_BLADE } from './grass-geometry.ts';
import { Instances } from './instances.ts';
import type { Land } from './land.ts';
import { DRAW_ORDER, type WorldPart } from './part.ts';
import flowerFragment from './shaders/flower.frag.glsl?raw';
import flowerVertex from './shaders/flower.vert.glsl?raw';
import grassFragment from './shaders/grass.frag.glsl?raw';
import grassVertex from './shaders/grass.vert.glsl?raw';
import strawChunk from './shaders/straw.glsl?raw';
import swardChunk from './shaders/sward.glsl?raw';
import { Tramplers } from './tramplers.ts';

const TILE_METRES = 2.5;
const TILE_RADIUS_METRES = 2.1;
const BLADES_A_TILE = 1000;
const FLOWERS_A_TILE = 30;
/** Each band of tiles holds this share of the blades of the one before. */
const BAND_THINNING = 0.55;
const BANDS = 7;
/** Flowers stop at this share of the grass's reach. */
const FLOWER_REACH = 0.6;
const FLOWER_FORMS = { STEM: 0, DAISY: 1, SPIKE: 2, REED: 3 };
const MAX_TILES = (2 * Math.ceil(QUALITY_SETTINGS.high.grass.reachMetres / TILE_METRES) + 2) ** 2;

/**
 * Grass and flowers in tiles round the camera. Beyond `denseMetres` the shader shrinks away blades by rank, with the
 * square of the distance; a tile is drawn by the thinnest band that still has every blade that can show on it.
 */
export class Grass implements WorldPart {
  readonly meshes: Object3D[];
  private readonly bands: Instances[];
  private readonly flowers: Instances;
  private readonly tramplers = new Tramplers();
  private readonly uSward = { value: new Vector3() };

  constructor(private readonly land: Land) {
    const shared = {
      uniforms: { uSward: this.uSward, uTramplers: { value: this.tramplers.floats } },
      defines: { ...FLOWER_FORMS, TILE_METRES, FLOWER_REACH, TRAMPLERS: this.tramplers.floats.length / 4 },
      side: DoubleSide,
    };
    const blade = land.material({
      ...shared,
      vertexShader: `${strawChunk}\n${swardChunk}\n${grassVertex}`,
      fragmentShader: grassFragment,
    });
    const flower = land.material({
      ...shared,
      vertexShader: `${strawChunk}\n${swardChunk}\n${flowerVertex}`,
      fragmentShader: flowerFragment,
    });
    const tiles = (geometry: BufferGeometry, material: Material): Instances =>
      new Instances(land, geometry, material, { aTile: 2 }, MAX_TILES);
    const bent = plantTile(BENT_BLADE, BLADES_A_TILE, BLADES_A_TILE);
    const straight = plantTile(STRAIGHT_BLADE, Math.ceil(BLADES_A_TILE * BAND_THINNING), BLADES_A_TILE);
    this.bands = Array.from({ length: BANDS }, (_, band) => tiles(band === 0 ? bent : straight, blade));
    this.flowers = tiles(plantTile(FLOWER, FLOWERS_A_TILE, FLOWERS_A_TILE), flower);
    this.meshes = [...this.bands, this.flowers].map(({ mesh }) =>
      Object.assign(mesh, { renderOrder: DRAW_ORDER.grass, name: 'grass' }),
    );
  }

  update(_sight: Sight, _settings: QualitySettings, frame: Frame): void {
    this.tramplers.update(this.land.context.game.state, frame.alpha);
  }

  cull(sight: Sight, { grass }: QualitySettings): void {
    this.uSward.value.set(grass.denseMetres, grass.reachMetres, grass.share);
    const span = Math.ceil(grass.reachMetres / TILE_METRES);
    const column = Math.floor(sight.eye.x / TILE_METRES);
    const row = Math.floor(sight.eye.z / TILE_METRES);
    for (let z = row - span; z <= row + span; z++) {
      for (let x = column - span; x <= column + span; x++) this.showTile(sight, grass, x, z);
    }
    for (let band = 0; band < BANDS; band++) {
      commit(
        this.bands[band],
        band === 0 ? BENT_BLADE : STRAIGHT_BLADE,
        BLADES_A_TILE * Math.min(grass.share, BAND_THINNING ** band),
      );
    }
    commit(this.flowers, FLOWER, FLOWERS_A_TILE * grass.share);
  }

  private showTile(
    sight: Sight,
    { denseMetres, reachMetres, share }: QualitySettings['grass'],
    column: number,
    row: number,
  ): void {
    const x = (column + 0.5) * TILE_METRES;
    const z = (row + 0.5) * TILE_METRES;
    const gapX = Math.max(Math.abs(x - sight.eye.x) - TILE_METRES / 2, 0);
    const gapZ = Math.max(Math.abs(z - sight.eye.z) - TILE_METRES / 2, 0);
    const metres = length2(gapX, gapZ);
    if (metres > reachMetres) return;
    const y = heightAt(this.land.field, x, z);
    if (y < this.land.waterLevel || !sight.sees(x, y + 0.2, z, TILE_RADIUS_METRES) || this.isAllSand(x, z)) return;
    const shown = share * Math.min((denseMetres * denseMetres) / (metres * metres), 1);
    let band = 0;
    for (let held = BAND_THINNING; held >= shown && band < BANDS - 1; held *= BAND_THINNING) band++;
    add(this.bands[band], column, row);
    if (metres < reachMetres * FLOWER_REACH) add(this.flowers, column, row);
  }

  private isAllSand(x: number, z: number): boolean {
    const { cells, cellMetres } = this.land.field;
    const sample = Math.round(z / cellMetres + cells / 2) * (cells + 1) + Math.round(x / cellMetres + cells / 2);
    const sandMetres = (this.land.scenery.ground[sample * 4 + GROUND.sand] / 127.5 - 1) * GROUND_REACH_METRES;
    return sandMetres < -TILE_RADIUS_METRES - cellMetres;
  }
}

function add(tiles: Instances, column: number, row: number): void {
  const at = tiles.add();
  tiles.floats[at] = column;
  tiles.floats[at + 1] = row;
}

function commit(tiles: Instances, outline: PlantOutline, plants: number): void {
  tiles.mesh.geometry.setDrawRange(0, Math.ceil(plants) * outline.indices.length);
  tiles.commit();
}
