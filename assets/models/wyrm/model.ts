import { lerp, radians, TAU } from '../../../src/core/maths.ts';
import { flip, gradient, grid, merge, type Part, type Point, type Recipe, type Shape } from '../kit/index.ts';
import { crystal } from '../kit/minerals.ts';
import { CLIPS } from './clips.ts';
import { HEAD } from './head.ts';
import { feather, GOLD, IVORY, lit, rootToTip, SCALES } from './plumage.ts';
import { alongSpine, BONES, girthAt, HEAD_Z, SPINE_Y, spine, TAIL_JOINTS, TAIL_Z } from './skeleton.ts';
import { WINGS } from './wings.ts';

const PLATES = 36;
/** The belly's plates reach this share of the way round on each side. */
const BELLY_SHARE = 0.19;

/** A place on the skin: `round` is 0 under the belly and 0.5 on the back. */
function onSkin(round: number, z: number, swell = 1): Point {
  const radius = girthAt(z) * swell;
  return [-Math.sin(round * TAU) * radius, SPINE_Y - Math.cos(round * TAU) * radius, z];
}

function band(from: number, to: number, columns: number, rows: number, swell: (row: number) => number): Shape {
  return flip(grid(columns, rows, (u, v, row) => onSkin(lerp(from, to, u), lerp(TAIL_Z, HEAD_Z + 0.2, v), swell(row))));
}

function body(): Part[] {
  const seams = [BELLY_SHARE, -BELLY_SHARE].map((round) => band(round - 0.014, round + 0.014, 1, PLATES, () => 1.07));
  return [
    {
      shape: band(BELLY_SHARE, 1 - BELLY_SHARE, 9, PLATES + 6, () => 1),
      colour: ({ u }) => gradient(SCALES, 1 - Math.abs(u - 0.5) * 1.1),
      skin: alongSpine,
      finish: 'gloss',
      outline: 1.3,
    },
    {
      shape: band(-BELLY_SHARE, BELLY_SHARE, 5, PLATES * 2, (row) => (row % 2 === 0 ? 0.99 : 1.04)),
      colour: ({ v }) => (Math.round(v * PLATES * 2) % 2 === 0 ? '#d8c8a8' : IVORY),
      skin: alongSpine,
    },
    { shape: merge(...seams), colour: GOLD, skin: alongSpine, finish: 'metal', outline: 0 },
  ];
}

/** Fins down its back, and a row of lights along each flank. */
function ridge(): Part[] {
  const places = Array.from({ length: 17 }, (_, index) => lerp(HEAD_Z - 0.9, TAIL_Z + 1.2, index / 16));
  const fins = places.map((z) => {
    const [, y] = onSkin(0.5, z);
    const metres = 0.35 + girthAt(z) * 0.7;
    return feather([0, y - 0.15, z + 0.2], [0, y + metres, z - metres * 0.9], metres * 0.3, [1, 0, 0], [0, 0.12, 0.1]);
  });
  const lights = places.flatMap((z) =>
    [0.32, 0.68].map((round) => crystal(onSkin(round, z + 0.25, 0.98), onSkin(round, z - 0.25), girthAt(z) * 0.16, 0)),
  );
  return [
    { shape: merge(...fins), colour: rootToTip(SCALES[2], SCALES[1], IVORY), skin: alongSpine, outline: 0.7 },
    lit(merge(...lights), alongSpine, 0),
  ];
}

function plume(): Part[] {
  const fan = (degrees: number[], metres: number, halfWidth: number, lift: number): Shape =>
    merge(
      ...degrees.map((each) => {
        const long = metres * (1 - Math.abs(each) / 130);
        const tip: Point = [
          Math.sin(radians(each)) * long,
          SPINE_Y + 0.3 + lift,
          TAIL_Z + 0.4 - Math.cos(radians(each)) * long,
        ];
        return feather([0, SPINE_Y + lift, TAIL_Z + 0.4], tip, halfWidth, [0, 1, 0], [0, -0.12, 0]);
      }),
    );
  const skin = spine(-TAIL_JOINTS);
  return [
    lit(fan([-30, 0, 30], 2.4, 0.2, 0), skin),
    { shape: fan([-48, -16, 16, 48], 1.7, 0.24, 0.05), colour: rootToTip(SCALES[2], IVORY, IVORY), skin, outline: 0.7 },
  ];
}

export default {
  bones: BONES,
  parts: [...body(), ...ridge(), ...plume(), ...HEAD, ...WINGS],
  clips: CLIPS,
  detailTriangles: [5000, 2000],
} satisfies Recipe;
