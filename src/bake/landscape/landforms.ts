import type { Heightfield } from '../../content/heightfield.ts';
import type { Landform } from '../../content/landscape.ts';
import { clamp, lerp, radians, smoothstep } from '../../core/maths.ts';
import { forSamplesAlong, forSamplesNear, fractionAlong } from './areas.ts';
import type { Noise } from './noise.ts';

/** A plateau's ground rises within this far inside its edge, hidden by the crags that stand there. */
export const CLIFF_DEPTH_METRES = 3;
const RIDGES = { wavelengthMetres: 170, octaves: 5, warpMetres: 14, depth: 0.62 };
/** The share of a dune's length that rises gently to its crest. */
const WINDWARD_SHARE = 0.68;
/** A gorge's wall rises `stepMetres` in each `runMetres`, the last part of which is a ledge, above a foot of scree. */
const WALL = { stepMetres: 15, runMetres: 6, ledgeShare: 0.3, screeMetres: 5, reachMetres: 56, wobbleMetres: 3 };

type Form<Kind> = Extract<Landform, { kind: Kind }>;

/** Terrain being shaped. */
export interface Earthworks {
  field: Heightfield;
  waterLevel: number;
  /** With finer detail on it. */
  noise: Noise;
  plainNoise: Noise;
}

/** Works one landform into the terrain. */
export function shapeLand(works: Earthworks, form: Landform): void {
  if (form.kind === 'hill') raiseHill(works, form);
  else if (form.kind === 'terrace') levelTerrace(works, form);
  else if (form.kind === 'plateau') raisePlateau(works, form);
  else if (form.kind === 'lake') sinkLake(works, form);
  else if (form.kind === 'peak') raisePeak(works, form);
  else if (form.kind === 'dunes') heapDunes(works, form);
  else if (form.kind === 'river') sinkRiver(works, form);
  else cutGorge(works, form);
}

function raiseHill({ field }: Earthworks, hill: Form<'hill'>): void {
  forSamplesNear(field, hill, 0, (index, outside) => {
    field.heights[index] += hill.heightMetres * smoothstep(0, -hill.radiusMetres, outside);
  });
}

function levelTerrace({ field }: Earthworks, terrace: Form<'terrace'>): void {
  const { heightMetres, toHeightMetres = heightMetres, blendMetres } = terrace;
  forSamplesNear(field, terrace, blendMetres, (index, outside, x, z) => {
    const level = lerp(heightMetres, toHeightMetres, fractionAlong(terrace, x, z));
    field.heights[index] = lerp(level, field.heights[index], smoothstep(0, blendMetres, outside));
  });
}

function raisePlateau({ field, noise }: Earthworks, plateau: Form<'plateau'>): void {
  forSamplesNear(field, plateau, 0, (index, outside, x, z) => {
    const inland = smoothstep(-CLIFF_DEPTH_METRES, -30, outside);
    const top = plateau.heightMetres + inland * (2 + noise(x / 50, z / 50));
    const raised = lerp(field.heights[index], top, smoothstep(0, -CLIFF_DEPTH_METRES, outside));
    field.heights[index] = Math.max(field.heights[index], raised);
  });
}

/** From 0 in a gully to 1 on a crest. Finer ridges grow mostly on the coarser ones, as erosion leaves them. */
function ridgesAt(noise: Noise, x: number, z: number): number {
  let sum = 0;
  let total = 0;
  for (let octave = 0, scale = 1 / RIDGES.wavelengthMetres, weight = 1, bare = 1; octave < RIDGES.octaves; octave++) {
    const crest = (1 - Math.abs(noise(x * scale + octave * 7, z * scale))) ** 1.4;
    sum += crest * weight * bare;
    total += weight;
    bare = 0.45 + 0.55 * crest;
    scale *= 2.07;
    weight *= 0.43;
  }
  return sum / total;
}

function raisePeak({ field, plainNoise }: Earthworks, peak: Form<'peak'>): void {
  forSamplesNear(field, peak, 0, (index, outside, x, z) => {
    const inward = -outside / peak.radiusMetres;
    const warp = RIDGES.warpMetres * plainNoise(x / 90 + 40, z / 90);
    const gully = (1 - ridgesAt(plainNoise, x + warp, z - warp)) * RIDGES.depth * (1 - 0.6 * inward ** 3);
    const share = Math.min(inward * smoothstep(-0.25, 0.4, inward) * (1 - gully) * 1.12, 1);
    field.heights[index] = Math.max(field.heights[index], lerp(field.heights[index], peak.heightMetres, share));
  });
}

function heapDunes({ field, plainNoise }: Earthworks, dunes: Form<'dunes'>): void {
  const { spacingMetres, heightMetres, radiusMetres } = dunes;
  const [acrossX, acrossZ] = [Math.sin(radians(dunes.yawDegrees)), Math.cos(radians(dunes.yawDegrees))];
  forSamplesNear(field, dunes, 0, (index, outside, x, z) => {
    const [u, v] = [x / spacingMetres, z / spacingMetres];
    const phase = u * acrossX + v * acrossZ + 0.34 * plainNoise(u * 0.45, v * 0.45);
    const within = phase - Math.floor(phase);
    const rise = within < WINDWARD_SHARE ? within / WINDWARD_SHARE : (1 - within) / (1 - WINDWARD_SHARE);
    const size = (0.7 + 0.3 * plainNoise(u * 0.5 + 20, v * 0.5)) * smoothstep(0, -radiusMetres * 0.35, outside);
    field.heights[index] += heightMetres * size * lerp(smoothstep(0, 1, rise), rise * rise, 0.6);
  });
}

/** Lowers a sample to a bed or a bank. `shore` is metres from the water's edge, and the bed is deepest `shelfMetres` out. */
function flood(
  { field, waterLevel }: Earthworks,
  { depthMetres, bankMetres }: Form<'lake' | 'river'>,
  index: number,
  shore: number,
  shelfMetres: number,
): void {
  const bed = -depthMetres * smoothstep(0, -shelfMetres, shore);
  const beach = clamp(shore, -3, bankMetres) * 0.12;
  const sunk = lerp(waterLevel + bed + beach, field.heights[index], smoothstep(0, bankMetres, shore));
  field.heights[index] = Math.min(field.heights[index], sunk);
}

function sinkLake(works: Earthworks, lake: Form<'lake'>): void {
  const wobbleMetres = Math.min(lake.radiusMetres * 0.14, 6);
  forSamplesNear(works.field, lake, lake.bankMetres + 2 * wobbleMetres, (index, outside, x, z) => {
    const shore = outside + wobbleMetres * works.noise(x / 55 + 9, z / 55);
    flood(works, lake, index, shore, Math.min(lake.radiusMetres, 16));
  });
}

function sinkRiver(works: Earthworks, river: Form<'river'>): void {
  const wobbleMetres = Math.min(river.widthMetres * 0.1, 3);
  forSamplesAlong(works.field, river, river.bankMetres + wobbleMetres, (index, outside, x, z) => {
    flood(works, river, index, outside + wobbleMetres * works.plainNoise(x / 35, z / 35), river.widthMetres / 2);
  });
}

function cutGorge({ field, noise }: Earthworks, gorge: Form<'gorge'>): void {
  const { heightMetres, toHeightMetres = heightMetres } = gorge;
  forSamplesAlong(field, gorge, WALL.reachMetres, (index, outside, x, z, along) => {
    const back = Math.max(outside + WALL.wobbleMetres * (noise(x / 26, z / 26) - 0.5), 0);
    const steps = (back * back) / (back + WALL.screeMetres) / WALL.runMetres;
    const climbed = Math.floor(steps) + smoothstep(0, 1 - WALL.ledgeShare, steps % 1);
    const cut = lerp(heightMetres, toHeightMetres, along) + lerp(steps, climbed, 0.85) * WALL.stepMetres;
    const fading = smoothstep(WALL.reachMetres * 0.7, WALL.reachMetres, outside);
    field.heights[index] = Math.min(field.heights[index], lerp(cut, field.heights[index], fading));
  });
}
