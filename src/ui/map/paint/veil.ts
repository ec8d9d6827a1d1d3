import type { Landscape } from '../../../content/landscape.ts';
import { regionAt } from '../../../content/regions.ts';
import { smoothstep } from '../../../core/maths.ts';
import { light, noise, type Rgb, rgb, wash } from './brush.ts';
import type { Relief } from './relief.ts';
import { Field, type Sheet } from './sheet.ts';

const PARCHMENT = { plain: rgb('#e6d6ae'), stain: rgb('#cdb584'), ink: rgb('#7c6240'), torn: rgb('#fbf3dc') };
const MASK_SAMPLES = 129;
/** Borders wander by this much, so that none is an arc. */
const WANDER = { metres: 22, waveMetres: 45 };
/** The mask is the share of these places, in metres round a point, that are veiled. */
const BLUR = [-8, 0, 8].flatMap((x) => [-8, 0, 8].map((z) => [x, z]));
/** What is painted beneath shows through in ink, by its brightness and its height: woods and roofs dark, and roads pale. */
const TRACING = { darkest: 40, middle: 150, palest: 200, ink: 0.3, pale: 0.8, tallMetres: 3, tallInk: 0.35 };
const SHADOW = rgb('#2c2a30');

/** Lays parchment over the land of some regions: a chart in ink alone, enough to find the way by. */
export function paintVeil(
  sheet: Sheet,
  relief: Relief,
  regions: Landscape['regions'],
  veiled: readonly string[],
): void {
  if (veiled.length === 0) return;
  const mask = Field.of(MASK_SAMPLES, sheet.sizeMetres, (x, z) => {
    const wanderX = (noise(x / WANDER.waveMetres, z / WANDER.waveMetres) - 0.5) * WANDER.metres;
    const wanderZ = (noise(z / WANDER.waveMetres + 9, x / WANDER.waveMetres) - 0.5) * WANDER.metres;
    const isVeiled = ([dx, dz]: number[]): boolean =>
      veiled.includes(regionAt({ regions }, x + wanderX + dx, z + wanderZ + dz)?.id ?? '');
    return BLUR.filter(isVeiled).length / BLUR.length;
  });
  const colour: Rgb = [0, 0, 0];
  const paper: Rgb = [0, 0, 0];
  for (let row = 0, index = 0; row < sheet.side; row++) {
    for (let column = 0; column < sheet.side; column++, index++) {
      const x = sheet.xAt(column);
      const z = sheet.zAt(row);
      const share = mask.at(x, z);
      if (share === 0 || sheet.tops[index] <= relief.waterLevelMetres) continue;
      const torn = share + (noise(x / 5, z / 5) - 0.5) * 0.24 + (noise(x / 1.5, z / 1.5) - 0.5) * 0.08;
      relief.visit(x, z);
      sheet.read(index, colour);
      chart(paper, relief);
      trace(paper, colour, sheet.tops[index] - relief.waterLevelMetres - relief.altitude);
      wash(paper, PARCHMENT.torn, smoothstep(0.66, 0.56, torn));
      wash(colour, SHADOW, smoothstep(0.15, 0.5, torn) * 0.35);
      wash(colour, paper, smoothstep(0.48, 0.52, torn));
      sheet.write(index, colour);
    }
  }
}

function trace(paper: Rgb, beneath: Rgb, heightMetres: number): void {
  const brightness = beneath[0] * 0.5 + beneath[1] * 0.4 + beneath[2] * 0.1;
  wash(paper, PARCHMENT.ink, smoothstep(TRACING.middle, TRACING.darkest, brightness) * TRACING.ink);
  wash(paper, PARCHMENT.torn, smoothstep(TRACING.middle, TRACING.palest, brightness) * TRACING.pale);
  wash(paper, PARCHMENT.ink, smoothstep(1, TRACING.tallMetres, heightMetres) * TRACING.tallInk);
}

function chart(colour: Rgb, relief: Relief): void {
  const { x, z, altitude, steepness } = relief;
  const stains = noise(x / 60, z / 60) * 0.55 + noise(x / 13, z / 13) * 0.3 + noise(x * 0.8, z * 0.8) * 0.15;
  wash(colour, PARCHMENT.plain, 1);
  wash(colour, PARCHMENT.stain, smoothstep(0.35, 0.95, stains) * 0.7 + smoothstep(3, 0, altitude) * 0.3);
  wash(colour, PARCHMENT.ink, relief.contourCover() * 0.2 + smoothstep(0.9, 2.5, steepness) * 0.3);
  wash(colour, PARCHMENT.ink, relief.lineCover(altitude, 3.5));
  // Shade in ink alone, as the cool shade of the painted map would turn the paper grey.
  const lit: Rgb = [1, 1, 1];
  light(lit, -relief.riseX, 1, -relief.riseZ);
  wash(colour, lit[0] < 1 ? PARCHMENT.ink : PARCHMENT.torn, Math.abs(lit[0] - 1) * 0.9);
}
