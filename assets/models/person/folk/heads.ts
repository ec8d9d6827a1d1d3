import type { Vector3 } from 'three';
import { TAU } from '../../../../src/core/maths.ts';
import {
  type Angles,
  ball,
  bothHalves,
  bothSides,
  gradient,
  keepWhere,
  loft,
  merge,
  oval,
  type Part,
  type Picture,
  type Point,
  path,
  place,
  ring,
  type Shape,
  SIDES,
  softSpot,
  vector,
} from '../../kit/index.ts';
import { carried, type GearPart } from '../gear.ts';
import { lock, overSkull, ridge } from '../hair.ts';
import { EYE_LEVEL } from '../head.ts';
import { SKULL } from '../skeleton.ts';
import { rod } from './shapes.ts';

/** A skin's colour, its shadow's, and its lips'. */
export type Complexion = readonly [skin: string, shadow: string, lip: string];

export const SKINS = {
  fair: ['#ffe2cb', '#eab49c', '#b8505c'],
  ruddy: ['#fbd0b0', '#dfa080', '#9c4440'],
  tan: ['#ecbc90', '#c89068', '#8a3c34'],
  brown: ['#c98e62', '#a06844', '#6a2c28'],
  deep: ['#a46c48', '#7c4c34', '#50201e'],
} as const satisfies Record<string, Complexion>;

/** What can be painted on a face. */
export const BLUSH: Picture = bothHalves(() => softSpot(124, 80, 62, 38, '#ff7078', 0.55));
export const FRECKLES: Picture = bothHalves(() =>
  [84, 106, 128, 146].map((x, index) => oval(x, 74 + (index % 2) * 14, 4, 4, { fill: '#c07050' })),
);
export const WRINKLES: Picture = bothHalves(() =>
  path('M170 16 l22 -4 M168 30 l20 10 M76 54 Q104 66 132 52 M44 90 Q62 104 58 126', {
    stroke: '#a06050',
    width: 4,
    opacity: 0.55,
  }),
);
export const STUBBLE: Picture = path('M-200 70 Q-110 130 -40 98 Q0 90 40 98 Q110 130 200 70 V250 H-200Z', {
  fill: '#50404c',
  opacity: 0.2,
});

/** Locks over the brow, which end some degrees down from the crown and are swept some degrees round. */
export function fringe(down: number, sweep = 0): Shape[] {
  return [-52, -31, -10, 10, 31, 52].map((round, index) =>
    lock(
      [
        overSkull(round * 0.7 - sweep, 24, 0.134),
        overSkull(round - sweep * 0.6, 48, 0.148),
        overSkull(round - sweep * 0.2, down - 18, 0.145),
        overSkull(round + sweep * 0.4, down + (index % 2) * 5 + Math.abs(round) * 0.1, 0.13),
      ],
      0.036,
      5,
    ),
  );
}

/** Locks round the sides and back, which end some degrees down and some metres out. */
export function hanging(down: number, tipMetres = 0.14, fromDown = 36): Shape[] {
  return SIDES.flatMap(({ sign }) =>
    [72, 98, 122, 146, 168].map((round) =>
      lock(
        [
          overSkull(sign * round, fromDown, 0.132),
          overSkull(sign * round, (fromDown + down) / 2 - 6, 0.149),
          overSkull(sign * round, down - 18, (0.152 + tipMetres) / 2),
          overSkull(sign * (round - 4), down + (round - 110) * 0.1, tipMetres),
        ],
        round < 80 ? 0.028 : 0.042,
        5,
      ),
    ),
  );
}

/** Locks drawn from all round the hairline to a knot, some degrees down the back of the head. */
export function gathered(knotDown: number): Shape[] {
  const knot = overSkull(180, knotDown, 1).sub(vector(SKULL));
  const hairline = [
    [14, 66],
    [42, 70],
    [68, 92],
    [98, 104],
    [130, 124],
    [162, 138],
  ];
  return SIDES.flatMap(({ sign }) =>
    hairline.map(([round, down]) => {
      const root = overSkull(sign * round, down, 1).sub(vector(SKULL));
      const at = (share: number, metres: number): Vector3 =>
        root.clone().lerp(knot, share).setLength(metres).add(vector(SKULL));
      return lock([at(0, 0.122), at(0.2, 0.146), at(0.45, 0.148), at(0.65, 0.144), at(1, 0.134)], 0.046, 6);
    }),
  );
}

/** Locks that stand out from the skull: each is degrees round, degrees down, and its length. */
export function spikes(...tufts: Point[]): Shape[] {
  return SIDES.flatMap(({ sign }) =>
    tufts.map(([round, down, metres]) =>
      loft(
        [
          overSkull(sign * round * 0.9, down + 8, 0.11),
          overSkull(sign * round, down + sign * 3, 0.13 + metres / 2),
          overSkull(sign * (round + 12), down - 12, 0.13 + metres),
        ],
        { radius: (v) => 0.052 * (1 - v ** 1.5), sides: 4, segments: 3, flatten: 0.7, up: [0.3, 0.2, 1] },
      ),
    ),
  );
}

/** A bunch of hair along a path: a pigtail, or a feather. */
export function bunch(points: readonly Point[], radius: number, flatten = 1): Shape {
  const width = (v: number): number => radius * (Math.sin(Math.PI * v ** 0.75) + 0.3 * (1 - v));
  return loft(points, { radius: width, sides: 6, segments: 6, flatten, up: [1, 0.1, 0.6] });
}

/** Hair with no scalp or shine: whiskers, or a bald man's last locks. */
export function whiskers(colours: readonly string[], ...shapes: Shape[]): Part {
  return {
    shape: merge(...shapes),
    colour: ({ u, v }) => gradient(colours, 0.4 + v * 0.25 + ridge(u) * 0.2),
    skin: 'head',
    finish: 'hair',
    outline: 0.7,
  };
}

/** From ear to ear, and hanging some metres below the chin. */
export function beard(metres: number): Shape[] {
  const locks = [-84, -58, -30, 0, 30, 58, 84].map((round) => {
    const [across, ahead] = [Math.sin((round / 360) * TAU), Math.cos((round / 360) * TAU)];
    const top = 1.418 + across ** 2 * 0.075;
    const tip = 1.39 - metres * (0.25 + 0.75 * ahead);
    return lock(
      [
        vector([across * 0.108, top, 0.012 + ahead * 0.088]),
        vector([across * 0.112, (top + tip) / 2, 0.03 + ahead * 0.108]),
        vector([across * 0.06, tip, 0.06 + ahead * 0.075]),
      ],
      0.04,
      5,
    );
  });
  return [ball([0, 1.4, 0.03], [0.1, 0.055, 0.076], 8), ...locks];
}

/** Its tips are some metres out, and rise by some. */
export function moustache(outMetres: number, riseMetres: number): Shape {
  return bothSides(
    bunch(
      [
        [0.002, 1.453, 0.119],
        [outMetres * 0.55, 1.444, 0.119],
        [outMetres, 1.445 + riseMetres, 0.105],
      ],
      0.0135,
    ),
  );
}

export function nose([skin, shadow]: Complexion, radius: number): Part {
  return {
    shape: ball([0, 1.47, 0.116], [radius, radius * 0.9, radius], 7),
    colour: () => gradient([skin, shadow], 0.45),
    skin: 'head',
    finish: 'face',
    outline: 0.4,
  };
}

/** The top and back of a head with no hair on it. */
export function pate([skin]: Complexion): Part {
  const shape = keepWhere(
    ball(SKULL, [0.1215, 0.128, 0.1235], 16),
    ({ position }) => position.y > 1.59 || position.z < -0.01,
  );
  return { shape, colour: skin, skin: 'head', finish: 'face' };
}

export function spectacles(colour: string, radius: number): Part {
  const rim = ring(8, (round) => {
    const across = Math.cos(round * TAU) * radius;
    return [0.055 + across, EYE_LEVEL - 0.004 + Math.sin(round * TAU) * radius * 0.9, 0.124 - across * 0.3];
  });
  const lens = loft(rim, { radius: 0.0034, sides: 3, segments: 12, closed: true });
  const bridge = rod([radius - 0.055, EYE_LEVEL, 0.136], [0.055 - radius, EYE_LEVEL, 0.136], 0.003);
  return { shape: merge(bothSides(lens), bridge), colour, skin: 'head', finish: 'metal', outline: 0.25 };
}

/** A hat that is built round the origin, with a crown some 0.145 m in radius there. */
export function hat(tilt: Angles, ...parts: GearPart[]): Part[] {
  const tilted = parts.map((part) => ({ ...part, shape: place(part.shape, { turn: tilt }) }));
  return carried(tilted, 'head', [0, 1.6, -0.008]);
}
