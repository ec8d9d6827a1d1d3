import { MathUtils } from 'three';
import type { Structure, StructureOf } from '../../content/structures.ts';
import type { Triple } from '../../core/vector.ts';
import { BUILDINGS } from './buildings/index.ts';
import { Mason, type Plot } from './mason.ts';
import { buildBlock, buildRamp, buildStairs } from './masonry.ts';
import { CUBE_CORNERS, TOWER_BODIES } from './shapes/stonework.ts';
import { buildShrine } from './shrine.ts';
import type { Site } from './site.ts';

const ARCH = { stones: 11, brokenStones: [0, 1, 2, 3, 10], pierShare: 0.22, leastPierMetres: 0.75, corbel: 1.3 };
const COLUMN = { widthMetres: 0.85, plinthMetres: 0.45, drumMetres: 1.1 };
const FLAG = { metres: 1.25, thicknessMetres: 0.3, proudMetres: 0.035 };

type Builder<Kind extends Structure['kind']> = (mason: Mason, structure: StructureOf<Kind>) => void;

const BUILDERS: { [Kind in Structure['kind']]: Builder<Kind> } = {
  block: buildBlock,
  ramp: buildRamp,
  stairs: buildStairs,
  arch: buildArch,
  column: buildColumn,
  paving: buildPaving,
  tower: buildTower,
  shrine: buildShrine,
  ...BUILDINGS,
};

/** Draws a structure and makes it solid. */
export function buildStructure(site: Site, structure: Structure): void {
  const build = BUILDERS[structure.kind] as Builder<Structure['kind']>;
  build(new Mason(site, plotOf(structure)), structure);
}

/** A line is built from its start, along +z. */
function plotOf(structure: Structure): Plot {
  if (!('to' in structure)) return structure;
  const { id, at, to } = structure;
  return { id, at, yawDegrees: MathUtils.radToDeg(Math.atan2(to[0] - at[0], to[1] - at[1])), elevationMetres: 0 };
}

function buildArch(mason: Mason, { spanMetres, heightMetres, broken }: StructureOf<'arch'>): void {
  const pier = Math.max(spanMetres * ARCH.pierShare, ARCH.leastPierMetres);
  const radius = (spanMetres + pier) / 2;
  for (const x of [-radius, radius]) buildPier(mason, x, pier, heightMetres);
  for (let stone = 0; stone < ARCH.stones; stone++) {
    if (broken && !ARCH.brokenStones.includes(stone)) continue;
    const angle = ((stone + 0.5) / ARCH.stones) * Math.PI;
    const keystone = stone === (ARCH.stones - 1) / 2 ? 1.25 : mason.between(0.92, 1);
    const size: Triple = [pier * keystone, ((radius + pier * 0.42) * Math.PI) / ARCH.stones, pier * keystone];
    const pose = mason.pose([Math.cos(angle) * radius, heightMetres + Math.sin(angle) * radius, 0], size, [
      0,
      0,
      angle,
    ]);
    mason.lay(pose);
    mason.site.addHull(CUBE_CORNERS, pose);
  }
}

/** Its first and last stones are wider. */
function buildPier(mason: Mason, x: number, width: number, top: number): void {
  const foot = mason.footing(x, 0, width) - 0.1;
  const courses = Math.max(2, Math.round((top - foot) / (width * 0.75)));
  const course = (top - foot) / courses;
  for (let index = 0; index < courses; index++) {
    const corbelled = index === 0 || index === courses - 1;
    const side = width * (corbelled ? ARCH.corbel : mason.between(0.97, 1.04));
    const centre: Triple = [x, foot + (index + 0.5) * course, 0];
    mason.lay(mason.pose(centre, [side, course, side], [0, mason.between(-0.06, 0.06), 0]));
    if (corbelled) mason.solidBox(centre, [side, course, side]);
  }
  mason.solidBox([x, (foot + top) / 2, 0], [width, top - foot, width]);
  mason.occupy(x, width, width);
}

function buildColumn(mason: Mason, { heightMetres, broken }: StructureOf<'column'>): void {
  const { widthMetres: width, plinthMetres: plinth } = COLUMN;
  const slab = (from: number, to: number, side: number): void => {
    mason.lay(mason.pose([0, (from + to) / 2, 0], [side, to - from, side]));
    mason.solidBox([0, (from + to) / 2, 0], [side, to - from, side]);
  };
  slab(mason.footing(0, 0, width) - 0.1, plinth, width * 1.4);
  const top = broken ? heightMetres : heightMetres - 0.3;
  const drums = Math.max(1, Math.round((top - plinth) / COLUMN.drumMetres));
  const drum = (top - plinth) / drums;
  for (let index = 0; index < drums; index++) {
    const lean = broken && index === drums - 1 ? 0.14 : 0;
    const centre: Triple = [
      mason.between(-0.02, 0.02),
      plinth + (index + 0.5) * drum - lean / 2,
      mason.between(-0.02, 0.02),
    ];
    mason.lay(mason.pose(centre, [width, drum, width], [lean, mason.between(-0.05, 0.05), 0]), 'drum');
  }
  if (!broken) slab(top, heightMetres, width * 1.35);
  mason.solidCylinder([0, 0, 0], width / 2, top);
  mason.occupy(0, width * 1.4, width * 1.4);
}

/** So nearly flush that it needs no collider. More flags are missing towards the edge. */
function buildPaving(mason: Mason, { at, radiusMetres }: StructureOf<'paving'>): void {
  const rows = Math.ceil(radiusMetres / FLAG.metres);
  for (let row = -rows; row <= rows; row++) {
    for (let column = -rows; column <= rows; column++) {
      const [x, z] = [(column + (row % 2) / 2) * FLAG.metres, row * FLAG.metres];
      if (Math.hypot(x, z) / radiusMetres > mason.between(0.65, 1.05) || mason.between(0, 1) < 0.06) continue;
      const y = mason.groundAt(x, z) + FLAG.proudMetres - FLAG.thicknessMetres / 2;
      const side = FLAG.metres * mason.between(0.9, 0.97);
      mason.lay(mason.pose([x, y, z], [side, FLAG.thicknessMetres, side], [0, mason.between(-0.05, 0.05), 0]));
      mason.site.ground.bare('path', { at: mason.spot(x, z), radiusMetres: FLAG.metres * 0.7 });
    }
  }
  mason.site.claim({ at, radiusMetres });
}

function buildTower(mason: Mason, { at, heightMetres: scale }: StructureOf<'tower'>): void {
  mason.site.place('tower', mason.pose([0, 0, 0], [scale, scale, scale]));
  for (const { x, z, radius, height } of TOWER_BODIES)
    mason.solidCylinder([x * scale, -2, z * scale], radius * scale, height * scale + 2);
  mason.site.claim({ at, radiusMetres: scale * 0.26 });
}
