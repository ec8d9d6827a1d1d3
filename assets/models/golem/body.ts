import { TAU } from '../../../src/core/maths.ts';
import {
  add,
  ball,
  gradient,
  merge,
  onSide,
  type Part,
  type Point,
  place,
  type Recipe,
  type Shape,
  SIDES,
  type Side,
} from '../kit/index.ts';
import { crystal, facets } from '../kit/minerals.ts';
import { CLIPS } from './clips.ts';
import { BONES, JOINTS, lightOf } from './skeleton.ts';
import { faceAt, inlay, mossShape, type Stone, stone, stoneShape } from './stone.ts';

/** What a golem is made of, each from its shade to its light. `moss` is whatever lies on its upper sides. */
export interface Quarry {
  pale: string[];
  dark: string[];
  moss: string[];
}

const LIGHT = '#48d8e0';
const CORE = ['#e05a10', '#ffa428', '#fff0a8'];

function rock(skin: string, of: Stone, colours: string[]): Part {
  const colour: Part['colour'] = ({ position, normal }) =>
    gradient(colours, 0.52 + ((position.y - of.centre[1]) / of.radii[1]) * 0.3 + normal.y * 0.15);
  return { shape: stoneShape(of), colour, skin, outline: 1.3 };
}

function moss(skin: string, on: Stone, share: number, colours: string[]): Part {
  const colour: Part['colour'] = ({ position, normal }) =>
    gradient(colours, 0.2 + normal.y * 0.5 + Math.sin(position.x * 4) * Math.sin(position.z * 5) * 0.2);
  return { shape: mossShape(on, share), colour, skin, finish: 'plant', outline: 0.6 };
}

function light(bone: string, ...shapes: Shape[]): Part {
  return { shape: merge(...shapes), colour: LIGHT, skin: lightOf(bone), finish: 'glow', outline: 0, tinted: true };
}

function trunk(of: Quarry): Part[] {
  const chest = stone([0, 3.3, 0], [1.4, 1.08, 1.05]);
  const hump = stone([0, 4.2, -0.35], [0.95, 0.7, 0.75]);
  // biome-ignore format: a drawing
  const spiral = [[0, -0.2], [0.14, -0.08], [0, 0.08], [-0.28, -0.18], [0, -0.48], [0.42, -0.12], [0.72, -0.1], [0.92, 0.2]] as const;
  // biome-ignore format: a drawing
  const branch = [[-0.42, -0.12], [-0.72, -0.1], [-0.92, 0.2]] as const;
  return [
    rock('hips', stone([0, 1.72, 0], [0.85, 0.46, 0.66]), of.dark),
    rock('hips', stone([0, 1.55, 0.55], [0.4, 0.48, 0.2]), of.pale),
    rock('chest', chest, of.pale),
    rock('chest', hump, of.pale),
    moss('chest', hump, 0.85, of.moss),
    light('chest', ball([0, 2.2, 0], [0.6, 0.3, 0.5]), inlay(chest, spiral, 0.05), inlay(chest, branch, 0.05)),
  ];
}

function head(of: Quarry): Part[] {
  const skull = stone([0, 4.0, 1.02], [0.5, 0.46, 0.48]);
  const brow = stone([0, 4.38, 1.1], [0.66, 0.2, 0.56]);
  const eyes = SIDES.map(({ sign }) =>
    place(ball([0, 0, 0], [0.16, 0.075, 0.08], 8), {
      turn: [0, 20 * sign, 18 * sign],
      at: faceAt(skull, 0.22 * sign, 4.05),
    }),
  );
  return [
    rock('head', skull, of.dark),
    rock('head', brow, of.pale),
    moss('head', brow, 0.5, of.moss),
    rock('head', stone([0, 3.66, 1.2], [0.48, 0.2, 0.42]), of.pale),
    light('head', ...eyes),
  ];
}

/** The weak point: a cluster of amber in a ring of dark stones. */
function core(of: Quarry): Part[] {
  const round = (index: number, count: number, metres: number, back: number): Point =>
    add(JOINTS.core, [Math.sin((index / count) * TAU) * metres, Math.cos((index / count) * TAU) * metres, -back]);
  const shards = [0, 1, 2, 3, 4].map((index) => crystal(JOINTS.core, round(index, 5, 0.62, 0.7), 0.19));
  const cluster = merge(crystal(JOINTS.core, add(JOINTS.core, [0, 0.1, -1.2]), 0.34), ...shards);
  return [
    { shape: cluster, colour: facets(CORE), skin: 'core', finish: 'glow', outline: 0.8 },
    ...[0, 1, 2, 3, 4].map((index) => rock('chest', stone(round(index + 0.5, 5, 0.66, 0), [0.3, 0.3, 0.28]), of.dark)),
  ];
}

function arm(side: Side, of: Quarry): Part[] {
  const { name, sign } = side;
  const at = (point: Point): Point => onSide(side, point);
  const shoulder = stone(at([1.72, 4.08, 0]), [0.86, 0.72, 0.86]);
  const forearm = stone(at([2.2, 1.85, 0.08]), [0.68, 0.76, 0.68]);
  // biome-ignore format: a drawing
  const zigzag = [[-0.36, 0.22], [-0.12, -0.04], [0.1, 0.22], [0.36, -0.04]] as const;
  const knuckles = [-0.36, 0, 0.36].map((across) => stone(at([2.28 + across, 0.5, 0.78]), [0.21, 0.3, 0.27]));
  return [
    rock(`shoulder${name}`, shoulder, of.pale),
    moss(`shoulder${name}`, shoulder, sign > 0 ? 0.9 : 0.65, of.moss),
    rock(`arm${name}`, stone(at([1.95, 3.1, -0.1]), [0.44, 0.5, 0.46]), of.dark),
    light(`arm${name}`, ball(at([1.3, 3.62, 0]), 0.42, 8)),
    rock(`forearm${name}`, forearm, of.pale),
    moss(`forearm${name}`, forearm, 0.35, of.moss),
    light(
      `forearm${name}`,
      ball(at(JOINTS.elbow), 0.33, 8),
      inlay(forearm, zigzag, 0.045),
      inlay(forearm, zigzag, 0.045, -1),
    ),
    rock(`fist${name}`, stone(at([2.28, 0.85, 0.42]), [0.6, 0.48, 0.56]), of.dark),
    rock(`fist${name}`, stone(at([1.72, 0.78, 0.68]), [0.2, 0.3, 0.22]), of.pale),
    ...knuckles.map((knuckle) => rock(`fist${name}`, knuckle, of.pale)),
  ];
}

function leg(side: Side, of: Quarry): Part[] {
  const { name } = side;
  const at = (point: Point): Point => onSide(side, point);
  const foot = stone(at([0.95, 0.26, 0.2]), [0.56, 0.3, 0.74]);
  return [
    rock(`thigh${name}`, stone(at([0.8, 1.45, 0.1]), [0.45, 0.42, 0.48]), of.pale),
    rock(`shin${name}`, stone(at([0.9, 0.68, 0.08]), [0.47, 0.38, 0.48]), of.dark),
    light(`shin${name}`, ball(at(JOINTS.knee), 0.28, 8)),
    rock(`foot${name}`, foot, of.pale),
    moss(`foot${name}`, foot, 0.3, of.moss),
  ];
}

/** A golem of some stone, with what it wears. */
export function golemOf(of: Quarry, worn: Part[]): Recipe {
  return {
    bones: BONES,
    parts: [
      ...trunk(of),
      ...head(of),
      ...core(of),
      ...SIDES.flatMap((side) => [...arm(side, of), ...leg(side, of)]),
      ...worn,
      rock('missile', stone(JOINTS.missile, [0.72, 0.66, 0.68]), of.pale),
    ],
    clips: CLIPS,
    detailTriangles: [3500, 1200],
  };
}
