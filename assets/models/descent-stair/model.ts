import { TAU } from '../../../src/core/maths.ts';
import { crystal, facets } from '../kit/minerals.ts';
// biome-ignore format: a list of words
import { around, BASE, bone, box, easeInOut, GOLD, gradient, grid, inlay, looped, lozenge, merge, metal, once, type Part, type Point, type Pose, place, type Recipe, rune, stone, turned, wave } from '../prop-kit/index.ts';

const WELL_METRES = 1.5;
const STEPS = 14;
const TREADS = ['#f6dcae', '#c07c50', '#6c3048', '#1c1028'];
const PETALS = 6;
const POST_METRES = 2.1;

const onRound = (turns: number, metres: number, y: number): Point => [
  Math.sin(turns * TAU) * metres,
  y,
  Math.cos(turns * TAU) * metres,
];

/** A flat wedge of the well, between two bearings in turns. */
function wedge(from: number, to: number, inner: number, outer: number, y: number): Part['shape'] {
  return grid(3, 1, (u, v) => onRound(from + (to - from) * u, outer + (inner - outer) * v, y));
}

/** The floor cannot be cut, so the treads lie flat, and narrow and darken as if they wound down. */
const treads = Array.from({ length: STEPS }, (_, step): Part => {
  const depth = step / (STEPS - 1);
  return {
    shape: wedge(step / STEPS, (step + 0.9) / STEPS, 0.34, WELL_METRES * (1 - 0.42 * depth), 0.06),
    colour: ({ u }) => gradient(TREADS, depth * 0.9 + u * 0.1),
    skin: 'base',
    outline: 0,
  };
});
const petalBones = Array.from({ length: PETALS }, (_, petal) => {
  const rim = onRound((petal + 0.5) / PETALS, WELL_METRES, 0.1);
  return bone(`petal${petal}`, 'base', rim, [0, 0.1, 0]);
});
const petals = petalBones.flatMap(({ name }, petal): Part[] => [
  {
    shape: wedge((petal + 0.01) / PETALS, (petal + 0.99) / PETALS, 0.02, WELL_METRES, 0.11),
    colour: petal % 2 ? '#7c86a8' : '#909cbc',
    skin: name,
    outline: 0,
  },
  metal(wedge((petal + 0.1) / PETALS, (petal + 0.9) / PETALS, 0.85, 1, 0.12), GOLD, name),
]);

// biome-ignore format: a profile
const kerb = turned([[-0.1, 1.95], [0.12, 1.9], [0.16, 1.8], [0.16, 1.56], [0, WELL_METRES]], 18);
// biome-ignore format: a profile
const post = place(turned([[0, 0.34], [0.3, 0.3], [0.36, 0.21], [1.7, 0.15], [1.95, 0]], 4), { at: [0, 0, POST_METRES] });
const collar = box([0, 0.42, POST_METRES], [0.19, 0.05, 0.19], 0.02);

function hover(pose: Pose, phase: number): void {
  pose.move('beacon', [0, 0.12 * wave(phase), 0]).turn('beacon', [0, phase * 144, 0]);
}

function part(pose: Pose, share: number): void {
  for (const { name } of petalBones) pose.scale(name, 1 - 0.99 * share);
  pose.scale('beacon', 0.01 + 0.99 * share);
}

export default {
  bones: [BASE, ...petalBones, bone('beacon', 'base', [0, 3.6, 0], [0, 4, 0])],
  parts: [
    stone(kerb, 0.25),
    stone(around(4, post, 45), 1.6),
    metal(merge(around(4, collar, 45))),
    rune(merge(inlay(0.17, 1.62, 1.74, 18), around(4, lozenge([0, 1.15, POST_METRES - 0.18], 0.08, 0.26), 45))),
    { shape: inlay(0.04, 0, WELL_METRES + 0.05, 18), colour: '#140c20', skin: 'base', outline: 0 },
    { shape: inlay(0.07, 0, 0.26, 10), colour: '#ff8424', skin: 'base', finish: 'glow', outline: 0 },
    ...treads,
    ...petals,
    {
      shape: crystal([0, 4.2, 0], [0, 3, 0], 0.32, 0),
      colour: facets(['#c04010', '#f0a030']),
      skin: 'beacon',
      finish: 'glow',
    },
  ],
  clips: {
    idle: looped(1, (pose) => part(pose, 0)),
    open: once(0.9, (pose, phase) => part(pose, easeInOut(phase))),
    opened: looped(2.4, (pose, phase) => {
      part(pose, 1);
      hover(pose, phase);
    }),
  },
  detailTriangles: [],
} satisfies Recipe;
