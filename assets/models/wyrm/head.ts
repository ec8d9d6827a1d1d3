import { TAU } from '../../../src/core/maths.ts';
import {
  ball,
  blend,
  bothSides,
  capsule,
  carve,
  ellipsoid,
  gradient,
  loft,
  merge,
  type Part,
  type Point,
  place,
  ring,
  type Shape,
  softForm,
  symmetric,
} from '../kit/index.ts';
import { crystal } from '../kit/minerals.ts';
import { feather, GOLD, horn, IVORY, lit, rootToTip, SCALES } from './plumage.ts';
import { onHead } from './skeleton.ts';

// Everything here is given from the joint of the head, and moved into place at the end.

const SCALE = 1.2;

const skull = symmetric(
  carve(
    0.06,
    blend(
      0.16,
      ellipsoid([0, 0.08, 0.3], [0.43, 0.38, 0.6]),
      capsule([0.08, 0.02, 0.6], [0.04, -0.04, 1.5], 0.24, 0.14),
      capsule([0, 0, 1.5], [0, -0.2, 1.68], 0.13, 0.04),
      capsule([0.17, 0.22, 0.95], [0.38, 0.4, 0.25], 0.06, 0.1),
      capsule([0.3, -0.1, 0.5], [0.46, -0.08, 0], 0.1, 0.12),
    ),
    ellipsoid([0.43, 0.15, 0.7], [0.12, 0.08, 0.2]),
  ),
);

const jaw = symmetric(
  blend(0.1, capsule([0.17, -0.24, 0.3], [0.04, -0.29, 1.4], 0.16, 0.08), ellipsoid([0, -0.3, 0.5], [0.26, 0.14, 0.5])),
);

function face(): Part[] {
  const fangs = [0.8, 1.05, 1.3].map((z, index) =>
    crystal([0.24 - index * 0.045, -0.1, z], [0.24 - index * 0.045, -0.3 - index * 0.03, z], 0.04),
  );
  return [
    {
      shape: softForm(skull, { from: [-0.7, -0.45, -0.4], to: [0.7, 0.65, 1.85], cellMetres: 0.03, triangles: 900 }),
      colour: ({ normal, position }) =>
        gradient(SCALES, 0.5 + normal.y * 0.5 - Math.max(position.z - onHead([0, 0, SCALE])[2], 0) * 0.5),
      skin: 'head',
      finish: 'gloss',
    },
    {
      shape: softForm(jaw, { from: [-0.45, -0.55, -0.1], to: [0.45, 0, 1.6], cellMetres: 0.03, triangles: 260 }),
      colour: ({ normal }) => (normal.y > 0.75 ? '#8a3058' : IVORY),
      skin: 'jaw',
    },
    { shape: bothSides(merge(...fangs)), colour: IVORY, skin: 'head', outline: 0.3 },
    {
      shape: bothSides(place(ball([0, 0, 0], [0.06, 0.1, 0.25], 8), { turn: [14, -24, 0], at: [0.31, 0.15, 0.69] })),
      colour: '#181838',
      skin: 'head',
      outline: 0,
    },
    {
      shape: bothSides(place(ball([0, 0, 0], [0.06, 0.058, 0.18], 8), { turn: [14, -24, 0], at: [0.335, 0.15, 0.71] })),
      colour: '#ffd848',
      skin: 'head',
      finish: 'glow',
      outline: 0,
    },
    {
      shape: bothSides(ball([0.36, 0.147, 0.74], [0.035, 0.055, 0.028], 6)),
      colour: '#181838',
      skin: 'head',
      outline: 0,
    },
    lit(crystal([0, 0.3, 0.72], [0, 0.82, 0.62], 0.11), 'head'),
    {
      shape: feather([0, -0.36, 1.15], [0, -0.95, 0.55], 0.14, [1, 0, 0], [0, -0.1, 0.1]),
      colour: rootToTip(IVORY, SCALES[1]),
      skin: 'jaw',
    },
  ];
}

function antlers(): Part {
  // biome-ignore format: a drawing
  const tines: [Point[], number][] = [
    [[[0.22, 0.3, 0.35], [0.42, 0.62, -0.2], [0.62, 0.85, -0.9], [0.5, 1.45, -1.4]], 0.13],
    [[[0.44, 0.62, -0.25], [0.55, 1, -0.3], [0.5, 1.3, -0.5]], 0.07],
    [[[0.42, -0.05, 0.15], [0.72, 0, -0.25], [0.85, 0.2, -0.7]], 0.1],
  ];
  const shape = bothSides(merge(...tines.map(([path, radius]) => horn(path, radius))));
  return { shape, colour: rootToTip('#c88830', GOLD, '#fff0b8'), skin: 'head', finish: 'metal' };
}

/** A ruff of feathers round the back of the head, which flares when it roars. */
function crest(): Part[] {
  const ruff = (count: number, turn: number, out: number, back: number, halfWidth: number): Shape =>
    merge(
      ...Array.from({ length: count }, (_, index) => {
        const angle = ((index + turn) / count) * TAU;
        const [x, y] = [Math.sin(angle), Math.cos(angle)];
        return feather(
          [x * 0.28, y * 0.26, 0.15],
          [x * out, y * out, -back],
          halfWidth,
          [x, y, 0.4],
          [x * 0.08, y * 0.08, 0],
        );
      }),
    );
  return [
    { shape: ruff(9, 0, 0.72, 0.7, 0.2), colour: rootToTip(SCALES[1], IVORY), skin: 'crest', outline: 0.7 },
    { ...lit(ruff(9, 0.5, 0.85, 1.15, 0.15), 'crest'), finish: 'gloss' },
  ];
}

/** A ring of storm light that hangs between its antlers. */
function halo(): Part {
  const round = (share: number, metres: number): Point => [
    Math.sin(share * TAU) * metres,
    0.75 + Math.cos(share * TAU) * metres,
    -0.42,
  ];
  const band = loft(
    ring(12, (share) => round(share, 1.15)),
    { radius: 0.03, sides: 4, segments: 28, closed: true },
  );
  const rays = [0, 1, 2, 3, 4].map((index) => crystal(round(index / 5, 1.02), round(index / 5, 1.55), 0.075, 0));
  return lit(merge(band, ...rays), 'halo', 0);
}

export const HEAD: Part[] = [...face(), antlers(), ...crest(), halo()].map((part) => ({
  ...part,
  shape: place(part.shape, { scale: SCALE, at: onHead([0, 0, 0]) }),
}));
