import { PALETTES, SNOW_LINE_METRES, SWATCHES } from '../../../content/biomes.ts';
import type { Biome } from '../../../content/landscape.ts';
import { GROUND, GROUND_REACH_METRES, PLAIN_COVER, type Scenery } from '../../../content/scenery.ts';
import { smoothstep } from '../../../core/maths.ts';
import { DEEP_SEA } from '../colours.ts';
import { light, noise, type Rgb, rgb, wash } from './brush.ts';
import type { Relief } from './relief.ts';
import { Field, type Sheet } from './sheet.ts';

type Swatch = (typeof SWATCHES)[number];

const WATER = { shoal: rgb('#8fe0d4'), shallow: rgb('#4bb4cc'), open: rgb('#3380b4'), deep: rgb(DEEP_SEA) };
const INKS = {
  foam: rgb('#f4fffa'),
  snow: rgb('#f0f5fc'),
  road: rgb('#f6e7bc'),
  verge: rgb('#7a6440'),
  contour: rgb('#3c4a30'),
  flowers: rgb('#f8d8e0'),
  embers: rgb('#6c342c'),
  haze: rgb('#d8d8b0'),
};
/** The sea is all one colour this near the level's edge, as a share of its side, so that the picture has no border. */
const BORDER_SHARE = 0.05;
/** Hills are shaded as if they were this much steeper. */
const EXAGGERATION = 1.5;
const ROAD = { widenedMetres: 0.4, vergeMetres: 0.9 };
/** In the order of the landscape's own list, which would bring its schemas into the worker. */
const BIOMES = Object.keys(PALETTES) as Biome[];
const HIGHLAND = BIOMES.indexOf('highland');

/** Paints the land and the water, a pixel at a time. */
export class GroundPainter {
  private readonly swatches = Object.fromEntries(
    SWATCHES.map((swatch) => [swatch, BIOMES.map((biome) => rgb(PALETTES[biome][swatch]))]),
  ) as Record<Swatch, Rgb[]>;
  private readonly biomes: Field[];
  private readonly paths: Field;
  private readonly sands: Field;
  private readonly cover: Field;
  /** Of each biome, at the pixel in hand. */
  private readonly shares = new Float64Array(BIOMES.length);
  private readonly colour: Rgb = [0, 0, 0];
  private readonly mixed: Rgb = [0, 0, 0];

  constructor(
    private readonly sheet: Sheet,
    private readonly relief: Relief,
    { ground, biomes }: Scenery,
  ) {
    const { sizeMetres } = sheet;
    this.biomes = BIOMES.slice(1).map((_, channel) => Field.ofChannel(biomes, channel, sizeMetres));
    this.paths = Field.ofChannel(ground, GROUND.path, sizeMetres);
    this.sands = Field.ofChannel(ground, GROUND.sand, sizeMetres);
    this.cover = Field.ofChannel(ground, GROUND.cover, sizeMetres);
  }

  paint(): void {
    const { sheet, relief } = this;
    for (let row = 0, index = 0; row < sheet.side; row++) {
      for (let column = 0; column < sheet.side; column++, index++) {
        relief.visit(sheet.xAt(column), sheet.zAt(row));
        if (relief.altitude > 0) this.paintLand();
        else this.paintWater();
        wash(this.colour, INKS.foam, relief.lineCover(relief.altitude, 2) * 0.85);
        sheet.write(index, this.colour);
        sheet.tops[index] = Math.max(relief.altitude, 0) + relief.waterLevelMetres;
      }
    }
  }

  /** The colour of bare rock at a place. It is valid until the next call. */
  rockAt(x: number, z: number): Readonly<Rgb> {
    this.weighBiomes(x, z);
    this.lay('darkRock', 1);
    this.lay('paleRock', noise(x, z));
    return this.colour;
  }

  private paintWater(): void {
    const { colour, relief } = this;
    const { x, z } = relief;
    const depth = -relief.altitude * (0.85 + 0.3 * noise(x / 23, z / 23));
    wash(colour, WATER.shoal, 1);
    wash(colour, WATER.shallow, smoothstep(0.1, 1.8, depth));
    wash(colour, WATER.open, smoothstep(1.5, 5, depth));
    wash(colour, WATER.deep, smoothstep(4, 12, depth));
    wash(colour, INKS.foam, relief.lineCover(depth - 1.6, 1.5) * 0.22 + relief.lineCover(depth - 4, 1.5) * 0.1);
    const { sizeMetres } = this.sheet;
    wash(colour, WATER.deep, smoothstep(BORDER_SHARE, 0, 0.5 - Math.max(Math.abs(x), Math.abs(z)) / sizeMetres));
  }

  private paintLand(): void {
    const { colour, relief } = this;
    const { x, z, altitude, steepness } = relief;
    this.weighBiomes(x, z);
    const patches = noise(x / 38, z / 38) * 0.55 + noise(x / 9 + 17, z / 9) * 0.33 + noise(x / 2, z / 2 + 31) * 0.12;
    this.lay('turf', 1);
    this.lay('darkTurf', smoothstep(0.5, 0.2, patches) * 0.5);
    this.lay('paleTurf', smoothstep(0.5, 0.8, patches) * 0.6 + smoothstep(10, 70, altitude) * 0.3);
    wash(colour, INKS.haze, 0.2);
    this.paintCover(x, z);
    this.lay('sand', smoothstep(0.8, -0.8, Math.min(metresOutside(this.sands, x, z), (altitude - 0.9) * 5)));
    const snowLine = SNOW_LINE_METRES + (patches - 0.5) * 24;
    wash(colour, INKS.snow, smoothstep(snowLine - 3, snowLine + 3, altitude) * this.shares[HIGHLAND]);
    const rock = smoothstep(0.85, 1.3, steepness);
    this.lay('darkRock', rock);
    this.lay('paleRock', rock * noise(altitude * 0.6, x / 30));
    wash(colour, INKS.contour, relief.contourCover() * 0.13);
    this.paintRoad(x, z);
    light(colour, -relief.riseX * EXAGGERATION, 1, -relief.riseZ * EXAGGERATION);
  }

  private paintCover(x: number, z: number): void {
    const cover = (this.cover.at(x, z) * 255) / PLAIN_COVER - 1;
    if (cover > 0.1) wash(this.colour, INKS.flowers, cover * smoothstep(0.55, 0.8, noise(x * 0.9, z * 0.9)) * 0.7);
    else wash(this.colour, INKS.embers, -cover * 0.75);
  }

  private paintRoad(x: number, z: number): void {
    const outside = metresOutside(this.paths, x, z) - ROAD.widenedMetres;
    const soft = this.sheet.pixelMetres * 0.7;
    wash(this.colour, INKS.verge, smoothstep(ROAD.vergeMetres + soft, ROAD.vergeMetres - soft, outside) * 0.4);
    wash(this.colour, INKS.road, smoothstep(soft, -soft, outside));
  }

  private weighBiomes(x: number, z: number): void {
    const { shares, biomes } = this;
    shares[0] = 1;
    for (let i = 0; i < biomes.length; i++) {
      shares[i + 1] = biomes[i].at(x, z);
      shares[0] -= shares[i + 1];
    }
  }

  /** Washes on a swatch as the biomes here have it. */
  private lay(swatch: Swatch, share: number): void {
    if (share <= 0) return;
    const { mixed, shares } = this;
    const colours = this.swatches[swatch];
    for (let channel = 0; channel < 3; channel++) {
      mixed[channel] = 0;
      for (let biome = 0; biome < shares.length; biome++) mixed[channel] += colours[biome][channel] * shares[biome];
    }
    wash(this.colour, mixed, share);
  }
}

function metresOutside(edges: Field, x: number, z: number): number {
  return (edges.at(x, z) * 2 - 1) * GROUND_REACH_METRES;
}
