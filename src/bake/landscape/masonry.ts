import type { StructureOf } from '../../content/structures.ts';
import { radians } from '../../core/maths.ts';
import type { Triple } from '../../core/vector.ts';
import type { Mason } from './mason.ts';
import { WEDGE_CORNERS } from './shapes/stonework.ts';

type Range = [from: number, to: number];

const COURSE_METRES = 0.6;
const STONE_METRES = 1.3;
const FACING_METRES = 0.8;
const SLAB_METRES = 0.3;
/** The dark core shows in the joints. */
const CORE = { insetMetres: 0.05, brightness: 0.55 };

/** Cuts a range into pieces about `pieceMetres` long. `staggered` moves the joints by half a piece. */
function divide(mason: Mason, [from, to]: Range, pieceMetres: number, staggered = false, unevenness = 0.16): Range[] {
  const pieces = Math.max(1, Math.round((to - from) / pieceMetres));
  const shift = staggered && pieces > 1 ? 0.5 : 0;
  const joints = Array.from({ length: pieces - 1 + shift * 2 }, (_, index) => {
    return from + ((index + 1 - shift + mason.between(-unevenness, unevenness)) / pieces) * (to - from);
  });
  return [from, ...joints].map((start, index) => [start, joints[index] ?? to]);
}

function boxOf(x: Range, y: Range, z: Range): [centre: Triple, size: Triple] {
  return [[x, y, z].map(([from, to]) => (from + to) / 2) as Triple, [x, y, z].map(([from, to]) => to - from) as Triple];
}

const about = (metres: number): Range => [-metres / 2, metres / 2];

/** The stones of one course, seen from above: all of them, or only those round the edge. */
function courseOf(mason: Mason, width: number, length: number, odd: boolean, fill: 'whole' | 'edge'): [Range, Range][] {
  if (width > length) return courseOf(mason, length, width, odd, fill).map(([across, along]) => [along, across]);
  const row = (across: Range, staggered: boolean): [Range, Range][] =>
    divide(mason, about(length), STONE_METRES, staggered).map((along) => [across, along]);
  if (width <= 2 * FACING_METRES) return row(about(width), odd);
  if (fill === 'whole')
    return divide(mason, about(width), STONE_METRES).flatMap((across, index) => row(across, odd !== (index % 2 === 1)));
  const inner = about(width - 2 * FACING_METRES);
  const ends = divide(mason, inner, STONE_METRES, odd).flatMap((across): [Range, Range][] => [
    [across, [-length / 2, FACING_METRES - length / 2]],
    [across, [length / 2 - FACING_METRES, length / 2]],
  ]);
  return [...row([-width / 2, inner[0]], odd), ...row([inner[1], width / 2], odd), ...ends];
}

export function buildBlock(
  mason: Mason,
  { widthMetres: width, lengthMetres: length, heightMetres, ruinedMetres }: StructureOf<'block'>,
): void {
  const rise: Range = [mason.footing(0, 0, Math.max(width, length) / 2) - 0.05, heightMetres];
  const courses = divide(mason, rise, COURSE_METRES, false, 0.08);
  for (const [index, course] of courses.entries()) {
    const fill = index === courses.length - 1 ? 'whole' : 'edge';
    for (const [x, z] of courseOf(mason, width, length, index % 2 === 1, fill))
      mason.lay(mason.pose(...boxOf(x, course, z)));
  }
  const inset = Math.min(CORE.insetMetres, width / 4, length / 4, heightMetres / 4);
  const core = boxOf(about(width - 2 * inset), [rise[0], heightMetres - inset], about(length - 2 * inset));
  mason.lay(mason.pose(...core), 'block', CORE.brightness);
  mason.solidBox(...boxOf(about(width), rise, about(length)));
  mason.occupy(0, width, length);

  const phase = mason.between(0, 6);
  const standingAt = (along: number): number =>
    ruinedMetres * (0.5 + 0.4 * Math.sin(along * 0.55 + phase) + 0.2 * Math.sin(along * 1.3));
  for (let course = 0; (course + 0.5) * COURSE_METRES < ruinedMetres; course++) {
    const y: Range = [heightMetres + course * COURSE_METRES, heightMetres + (course + 1) * COURSE_METRES];
    for (const [x, z] of courseOf(mason, width, length, (courses.length + course) % 2 === 1, 'edge')) {
      if (standingAt((x[0] + x[1] + z[0] + z[1]) / 2) < (course + 0.5) * COURSE_METRES) continue;
      mason.lay(mason.pose(...boxOf(x, y, z)));
      mason.solidBox(...boxOf(x, y, z));
    }
  }
}

/** Courses along both flanks and the high end, each reaching back to where `startAt` its top says. */
function faceSlope(
  mason: Mason,
  width: number,
  length: number,
  courses: Range[],
  startAt: (y: number) => number,
): void {
  const facing = Math.min(FACING_METRES, width / 2);
  const flanks: Range[] = [
    [-width / 2, facing - width / 2],
    [width / 2 - facing, width / 2],
  ];
  for (const [index, course] of courses.entries()) {
    const along: Range = [startAt(course[1]), length / 2];
    if (along[1] - along[0] < 0.2) continue;
    for (const x of flanks)
      for (const z of divide(mason, along, STONE_METRES, index % 2 === 1))
        mason.lay(mason.pose(...boxOf(x, course, z)));
  }
}

export function buildRamp(
  mason: Mason,
  { widthMetres: width, heightMetres: height, slopeDegrees }: StructureOf<'ramp'>,
): void {
  const slope = radians(slopeDegrees);
  const length = height / Math.tan(slope);
  const slabDepth = SLAB_METRES / Math.cos(slope);
  mason.site.addHull(WEDGE_CORNERS, mason.pose([0, height / 2, 0], [width, height, length]));
  mason.lay(mason.pose([0, height / 2 - 0.06, 0], [width - 0.16, height, length]), 'wedge', 0.8);
  const courses = divide(mason, [0, height], COURSE_METRES, false, 0);
  faceSlope(mason, width - 0.06, length, courses, (y) => (y + slabDepth * 0.3) / Math.tan(slope) - length / 2);
  for (const [row, [from, to]] of divide(mason, [0, height / Math.sin(slope)], 1).entries()) {
    const along = (from + to) / 2;
    const y = along * Math.sin(slope) - (SLAB_METRES / 2) * Math.cos(slope);
    const z = along * Math.cos(slope) + (SLAB_METRES / 2) * Math.sin(slope) - length / 2;
    for (const [left, right] of divide(mason, about(width), STONE_METRES, row % 2 === 1)) {
      mason.lay(mason.pose([(left + right) / 2, y, z], [right - left, SLAB_METRES, to - from], [-slope, 0, 0]));
    }
  }
  mason.occupy(0, width, length);
}

export function buildStairs(
  mason: Mason,
  { widthMetres: width, lengthMetres: length, heightMetres: height, steps }: StructureOf<'stairs'>,
): void {
  const [rise, tread] = [height / steps, length / steps];
  for (let step = 0; step < steps; step++) {
    const y: Range = [step * rise, (step + 1) * rise];
    const front = step * tread - length / 2;
    const z: Range = [front, Math.min(front + tread * 1.6, length / 2)];
    for (const x of divide(mason, about(width), STONE_METRES, step % 2 === 1)) mason.lay(mason.pose(...boxOf(x, y, z)));
    mason.solidBox(...boxOf(about(width), y, [front, length / 2]));
  }
  mason.lay(mason.pose([0, height / 2 - rise / 2, 0], [width - 0.16, height, length]), 'wedge', 0.8);
  const courses = divide(mason, [0, height], COURSE_METRES, false, 0);
  faceSlope(mason, width - 0.06, length, courses, (y) => (y / height) * length - length / 2);
  mason.occupy(0, width, length);
}
