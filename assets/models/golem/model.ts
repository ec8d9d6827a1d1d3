import { TAU } from '../../../src/core/maths.ts';
import {
  add,
  ball,
  gradient,
  loft,
  merge,
  onSide,
  type Part,
  type Point,
  place,
  type Recipe,
  type Shape,
  SIDES,
  type Side,
  shapeOnSide,
} from '../kit/index.ts';
import { crystal, facets } from '../kit/minerals.ts';
import { CLIPS } from './clips.ts';
import { BONES, JOINTS, lightOf } from './skeleton.ts';
import { faceAt, inlay, mossShape, type Stone, stone, stoneShape } from './stone.ts';

const PALE = ['#7d7a86', '#aaa094', '#d6c7a8'];
const DARK = ['#4b4c62', '#6e6c7c', '#928c8c'];
const MOSS = ['#3f8a48', '#6cb040', '#b4d456'];
const LIGHT = '#48d8e0';
const CORE = ['#e05a10', '#ffa428', '#fff0a8'];

function rock(skin: string, of: Stone, colours = PALE): Part {
  const colour: Part['colour'] = ({ position, normal }) =>
    gradient(colours, 0.52 + ((position.y - of.centre[1]) / of.radii[1]) * 0.3 + normal.y * 0.15);
  return { shape: stoneShape(of), colour, skin, outline: 1.3 };
}

function moss(skin: string, on: Stone, share: number): Part {
  const colour: Part['colour'] = ({ position, normal }) =>
    gradient(MOSS, 0.2 + normal.y * 0.5 + Math.sin(position.x * 4) * Math.sin(position.z * 5) * 0.2);
  return { shape: mossShape(on, share), colour, skin, finish: 'plant', outline: 0.6 };
}

function light(bone: string, ...shapes: Shape[]): Part {
  return { shape: merge(...shapes), colour: LIGHT, skin: lightOf(bone), finish: 'glow', outline: 0, tinted: true };
}

function trunk(): Part[] {
  const chest = stone([0, 3.3, 0], [1.4, 1.08, 1.05]);
  const hump = stone([0, 4.2, -0.35], [0.95, 0.7, 0.75]);
  // biome-ignore format: a drawing
  const spiral = [[0, -0.2], [0.14, -0.08], [0, 0.08], [-0.28, -0.18], [0, -0.48], [0.42, -0.12], [0.72, -0.1], [0.92, 0.2]] as const;
  // biome-ignore format: a drawing
  const branch = [[-0.42, -0.12], [-0.72, -0.1], [-0.92, 0.2]] as const;
  return [
    rock('hips', stone([0, 1.72, 0], [0.85, 0.46, 0.66]), DARK),
    rock('hips', stone([0, 1.55, 0.55], [0.4, 0.48, 0.2])),
    rock('chest', chest),
    rock('chest', hump),
    moss('chest', hump, 0.85),
    light('chest', ball([0, 2.2, 0], [0.6, 0.3, 0.5]), inlay(chest, spiral, 0.05), inlay(chest, branch, 0.05)),
  ];
}

function head(): Part[] {
  const skull = stone([0, 4.0, 1.02], [0.5, 0.46, 0.48]);
  const brow = stone([0, 4.38, 1.1], [0.66, 0.2, 0.56]);
  const eyes = SIDES.map(({ sign }) =>
    place(ball([0, 0, 0], [0.16, 0.075, 0.08], 8), {
      turn: [0, 20 * sign, 18 * sign],
      at: faceAt(skull, 0.22 * sign, 4.05),
    }),
  );
  return [
    rock('head', skull, DARK),
    rock('head', brow),
    moss('head', brow, 0.5),
    rock('head', stone([0, 3.66, 1.2], [0.48, 0.2, 0.42])),
    light('head', ...eyes),
  ];
}

/** The weak point: a cluster of amber in a ring of dark stones. */
function core(): Part[] {
  const round = (index: number, count: number, metres: number, back: number): Point =>
    add(JOINTS.core, [Math.sin((index / count) * TAU) * metres, Math.cos((index / count) * TAU) * metres, -back]);
  const shards = [0, 1, 2, 3, 4].map((index) => crystal(JOINTS.core, round(index, 5, 0.62, 0.7), 0.19));
  const cluster = merge(crystal(JOINTS.core, add(JOINTS.core, [0, 0.1, -1.2]), 0.34), ...shards);
  return [
    { shape: cluster, colour: facets(CORE), skin: 'core', finish: 'glow', outline: 0.8 },
    ...[0, 1, 2, 3, 4].map((index) => rock('chest', stone(round(index + 0.5, 5, 0.66, 0), [0.3, 0.3, 0.28]), DARK)),
  ];
}

function arm(side: Side): Part[] {
  const { name, sign } = side;
  const at = (point: Point): Point => onSide(side, point);
  const shoulder = stone(at([1.72, 4.08, 0]), [0.86, 0.72, 0.86]);
  const forearm = stone(at([2.2, 1.85, 0.08]), [0.68, 0.76, 0.68]);
  // biome-ignore format: a drawing
  const zigzag = [[-0.36, 0.22], [-0.12, -0.04], [0.1, 0.22], [0.36, -0.04]] as const;
  const knuckles = [-0.36, 0, 0.36].map((across) => stone(at([2.28 + across, 0.5, 0.78]), [0.21, 0.3, 0.27]));
  return [
    rock(`shoulder${name}`, shoulder),
    moss(`shoulder${name}`, shoulder, sign > 0 ? 0.9 : 0.65),
    rock(`arm${name}`, stone(at([1.95, 3.1, -0.1]), [0.44, 0.5, 0.46]), DARK),
    light(`arm${name}`, ball(at([1.3, 3.62, 0]), 0.42, 8)),
    rock(`forearm${name}`, forearm),
    moss(`forearm${name}`, forearm, 0.35),
    light(
      `forearm${name}`,
      ball(at(JOINTS.elbow), 0.33, 8),
      inlay(forearm, zigzag, 0.045),
      inlay(forearm, zigzag, 0.045, -1),
    ),
    rock(`fist${name}`, stone(at([2.28, 0.85, 0.42]), [0.6, 0.48, 0.56]), DARK),
    rock(`fist${name}`, stone(at([1.72, 0.78, 0.68]), [0.2, 0.3, 0.22])),
    ...knuckles.map((knuckle) => rock(`fist${name}`, knuckle)),
  ];
}

function leg(side: Side): Part[] {
  const { name } = side;
  const at = (point: Point): Point => onSide(side, point);
  const foot = stone(at([0.95, 0.26, 0.2]), [0.56, 0.3, 0.74]);
  return [
    rock(`thigh${name}`, stone(at([0.8, 1.45, 0.1]), [0.45, 0.42, 0.48])),
    rock(`shin${name}`, stone(at([0.9, 0.68, 0.08]), [0.47, 0.38, 0.48]), DARK),
    light(`shin${name}`, ball(at(JOINTS.knee), 0.28, 8)),
    rock(`foot${name}`, foot),
    moss(`foot${name}`, foot, 0.3),
  ];
}

/** A sapling and some toadstools took root while it slept. */
function garden(): Part[] {
  const stem = loft(
    [
      [1.7, 4.6, -0.2],
      [1.82, 5, -0.25],
      [1.72, 5.35, -0.2],
    ],
    { radius: (v) => 0.08 - v * 0.04, sides: 5, segments: 4 },
  );
  const crown = merge(
    ball([1.72, 5.45, -0.2], [0.36, 0.24, 0.34], 8),
    ball([2.02, 5.24, -0.3], [0.25, 0.17, 0.24], 7),
    ball([1.5, 5.28, -0.08], [0.22, 0.15, 0.22], 7),
  );
  const toadstools = merge(
    ball([1.55, 4.84, 0.3], [0.17, 0.1, 0.17], 7),
    ball([1.86, 4.8, 0.32], [0.12, 0.08, 0.12], 7),
  );
  return [
    { shape: stem, colour: '#80603f', skin: 'shoulderL' },
    { shape: crown, colour: ({ normal }) => gradient(['#e08a28', '#f8cc48'], 0.5 + normal.y / 2), skin: 'shoulderL' },
    { shape: shapeOnSide(SIDES[1], toadstools), colour: '#e8604a', skin: 'shoulderR', finish: 'gloss', outline: 0.6 },
  ];
}

export default {
  bones: BONES,
  parts: [
    ...trunk(),
    ...head(),
    ...core(),
    ...SIDES.flatMap((side) => [...arm(side), ...leg(side)]),
    ...garden(),
    rock('missile', stone(JOINTS.missile, [0.72, 0.66, 0.68])),
  ],
  clips: CLIPS,
  detailTriangles: [3500, 1200],
} satisfies Recipe;
