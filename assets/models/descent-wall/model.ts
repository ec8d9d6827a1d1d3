import { createRandom, randomBetween } from '../../../src/core/random.ts';
// biome-ignore format: a list of words
import {
  BASE, bone, box, easeIn, gradient, moved, once, type Part, type Picture, type Point, type Pose, type Projection, path, type Recipe,
} from '../prop-kit/index.ts';

const SIZE = { x: 2.1, y: 1.8, z: 0.6 };
const STONE = ['#7c7890', '#b8b4c0', '#ece8e4'];
/** The widths of each course's blocks, as shares of the wall's. */
const COURSES = [
  [0.3, 0.4, 0.3],
  [0.17, 0.33, 0.33, 0.17],
  [0.32, 0.36, 0.32],
  [0.2, 0.3, 0.3, 0.2],
];
const COURSE_METRES = SIZE.y / COURSES.length;
/** What is left lying of a block, as a share of its size. */
const RUBBLE_SCALE = 0.22;

const random = createRandom(4);
const jitter = (most: number): number => randomBetween(random, -most, most);

const blocks = COURSES.flatMap((shares, course) =>
  shares.map((share, rank) => {
    const before = shares.slice(0, rank).reduce((sum, each) => sum + each, 0);
    const centre: Point = [(2 * before + share - 1) * SIZE.x, (course + 0.5) * COURSE_METRES, jitter(0.03)];
    const half: Point = [share * SIZE.x - 0.012, COURSE_METRES / 2 - 0.008, SIZE.z - 0.03 * course + jitter(0.02)];
    const slip: Point = [jitter(1), jitter(1), jitter(1)];
    return { name: `block${course}${rank}`, course, centre, half, slip, shade: jitter(0.16) };
  }),
);

const onBothFaces: Projection = ({ position: { x, y, z }, normal }) => ({
  u: x / (2 * SIZE.x) + 0.5,
  v: (y - SIZE.y / 2 - (Math.abs(normal.y) > 0.9 ? Math.abs(z) : 0)) / (2 * SIZE.x) + 0.5,
  shown: 1,
});

/** The first set is there from the start, so that the wall reads as one to break. Each blow adds the next. */
const CRACKS = [
  'M-6 -40l14 26-18 24 12 30M8 -14l26 4M-150 -110l16 34-20 26 8 22M170 110l-14-34 18-24-6-20',
  'M-6 -40l-16-34 18-26-8-36M2 40l22 26-12 30 10 30M-10 10l-44 10-22-22',
  'M34 -10l34-30 40 8 30-34M-76 -2l-40 18-26-16-42 26M24 66l48-6 30 32M-22 -74l-46-12-20-40',
  'M138 -66l40 6 30-50M108 -32l16 48 52 16 24 50 44 10M-116 16l-8 50-44 30 6 30M-142 0l-20-56-50-20-24-44M102 92l-6 34',
];

function cracked(blows: number): Picture {
  const lines = CRACKS.slice(0, blows + 1).join('');
  return moved(
    'translate(0 -6)',
    path(lines, { stroke: '#3c1c1c', width: 9 + blows * 2 }),
    path(lines, { stroke: '#ff9430', width: 3 + blows * 1.4 }),
  );
}

/** The upper courses slip most. */
function loosen(pose: Pose, share: number): void {
  for (const { name, course, slip } of blocks) {
    const play = share * (0.3 + course * 0.25);
    pose.move(name, [slip[0] * 0.07 * play, -0.05 * play, slip[2] * 0.2 * play]);
    pose.turn(name, [slip[1] * 5 * play, slip[0] * 11 * play, slip[2] * 6 * play]);
  }
}

function tumble(pose: Pose, phase: number): void {
  loosen(pose, 1);
  for (const { name, course, centre, slip } of blocks) {
    const hop = Math.sin(phase * Math.PI) * 0.25 * (1 + course);
    const spread = phase * (0.8 + course * 0.35);
    pose.move(name, [slip[0] * spread * 0.5, hop - (centre[1] - 0.08) * easeIn(phase), slip[2] * spread]);
    pose.turn(name, [slip[2] * 200 * phase, slip[1] * 90 * phase, slip[0] * 25 * phase]);
    pose.scale(name, 1 - (1 - RUBBLE_SCALE) * phase);
  }
}

export default {
  bones: [
    BASE,
    ...blocks.map(({ name, centre }) => bone(name, 'base', centre, [centre[0], centre[1] + 0.2, centre[2]])),
  ],
  parts: blocks.map(
    ({ name, centre, half, shade }): Part => ({
      shape: box(centre, half, 0.06),
      colour: ({ position }) => gradient(STONE, 0.2 + shade + (0.65 * position.y) / SIZE.y),
      skin: name,
      paint: { picture: 'face', projection: onBothFaces, glows: true },
    }),
  ),
  expressions: Object.fromEntries(CRACKS.map((_, blows) => [`blows${blows}`, cracked(blows)])),
  clips: { crack: once(0.4, loosen), fall: once(0.6, tumble) },
  detailTriangles: [],
} satisfies Recipe;
