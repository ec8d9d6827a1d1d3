import { lerp, radians } from '../../../src/core/maths.ts';
import { add, loft, merge, mix, type Part, type Point, type Shape, SIDES, shapeOnSide } from '../kit/index.ts';
import { feather, GOLD, horn, IVORY, lit, rootToTip, SCALES } from './plumage.ts';
import { WING } from './skeleton.ts';

/** The feathers that one bone carries: their sweep back from straight out, and their length, first to last. */
interface Fan {
  bone: string;
  from: Point;
  to: Point;
  count: number;
  degrees: readonly [number, number];
  metres: readonly [number, number];
}

const FANS: Fan[] = [
  { bone: 'arm', from: WING.shoulder, to: WING.elbow, count: 3, degrees: [96, 86], metres: [1.7, 2.2] },
  { bone: 'forearm', from: WING.elbow, to: WING.wrist, count: 4, degrees: [86, 64], metres: [2.3, 3] },
  { bone: 'hand', from: WING.wrist, to: WING.tip, count: 6, degrees: [62, -2], metres: [3.2, 2.9] },
];

/** One layer of a fan: each feather from one share of its length to another, lifted off the wing's plane. */
function layer(
  { from, to, count, degrees, metres }: Fan,
  span: [number, number],
  halfWidth: number,
  lift: number,
): Shape {
  return merge(
    ...Array.from({ length: count }, (_, index) => {
      const share = (index + 0.5) / count;
      const angle = radians(lerp(...degrees, share));
      const root = add(mix(from, to, share), [0, lift + (index % 2) * 0.03, 0]);
      const tip = add(root, [Math.cos(angle) * lerp(...metres, share), 0, -Math.sin(angle) * lerp(...metres, share)]);
      return feather(mix(root, tip, span[0]), mix(root, tip, span[1]), halfWidth, [0.12, 1, 0.05]);
    }),
  );
}

function leftWing(name: string): Part[] {
  const bones = FANS.map(({ bone }) => `${bone}${name}`);
  const edge = loft(Object.values(WING), {
    radius: (v) => 0.24 * (1 - v ** 3) - v * 0.06 + 0.06,
    sides: 7,
    segments: 12,
    up: [0, 1, 0],
  });
  const spur = horn([WING.wrist, add(WING.wrist, [0.1, 0, 0.45]), add(WING.wrist, [0.5, 0, 0.75])], 0.13);
  return [
    { shape: edge, colour: rootToTip(SCALES[3], SCALES[2]), skin: bones, finish: 'gloss' },
    { shape: spur, colour: GOLD, skin: bones[2], finish: 'metal' },
    ...FANS.flatMap((fan, index): Part[] => [
      {
        shape: layer(fan, [0, 1], 0.32, 0),
        colour: rootToTip(SCALES[1], SCALES[2], SCALES[3]),
        skin: bones[index],
        outline: 0.7,
      },
      lit(layer(fan, [0.8, 1.16], 0.15, 0), bones[index], 0),
      {
        shape: merge(layer(fan, [-0.03, 0.52], 0.3, 0.09), layer(fan, [-0.03, 0.52], 0.3, -0.09)),
        colour: rootToTip(SCALES[1], IVORY, IVORY),
        skin: bones[index],
        outline: 0.6,
      },
    ]),
  ];
}

export const WINGS: Part[] = SIDES.flatMap((side) =>
  leftWing(side.name).map((part) => ({ ...part, shape: shapeOnSide(side, part.shape) })),
);
