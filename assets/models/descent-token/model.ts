import { TAU } from '../../../src/core/maths.ts';
// biome-ignore format: a list of words
import { ball, bothSides, box, faceted, gradient, grid, loft, merge, type Part, type Point, type Recipe, type Shape } from '../prop-kit/index.ts';
import { floatingVariants } from '../prop-kit/variants.ts';

const HEIGHT_METRES = 0.7;
const at = (x: number, y: number, z: number): Point => [x, HEIGHT_METRES + y, z];
const rising =
  (colours: string[]): Part['colour'] =>
  ({ position }) =>
    gradient(colours, 0.5 + position.y - HEIGHT_METRES);

/** An outline in the upright plane, swelling to a point at each face. */
function cushion(sides: number, rings: number, halfDepth: number, outline: (angle: number) => [number, number]): Shape {
  return grid(sides, rings, (u, v) => {
    const [x, y] = outline(-u * TAU);
    const reach = Math.sin(v * Math.PI);
    return at(x * reach, y * reach, -Math.cos(v * Math.PI) * halfDepth);
  });
}

const star = faceted(
  cushion(10, 2, 0.22, (angle) => {
    const metres = Math.round((-angle / TAU) * 10) % 2 === 0 ? 0.62 : 0.3;
    return [Math.sin(angle) * metres, Math.cos(angle) * metres];
  }),
);
const heart = cushion(20, 6, 0.2, (angle) => [
  0.52 * Math.sin(angle) ** 3,
  0.42 * Math.cos(angle) - 0.16 * Math.cos(2 * angle) - 0.065 * Math.cos(3 * angle) - 0.03 * Math.cos(4 * angle) + 0.06,
]);
const horn = loft([at(0.28, 0.24, 0), at(0.52, 0.34, 0), at(0.5, 0.64, 0)], {
  radius: (v) => 0.11 * (1 - v),
  sides: 5,
  segments: 4,
});

export default {
  ...floatingVariants(['boon', 'rest', 'curse'], HEIGHT_METRES, 28),
  parts: [
    { shape: star, colour: rising(['#ffac20', '#ffe878']), skin: 'boon', finish: 'blade' },
    { shape: heart, colour: rising(['#e02858', '#ff7c94']), skin: 'rest', finish: 'gloss' },
    {
      shape: merge(ball(at(0, 0.06, 0), [0.4, 0.36, 0.36]), box(at(0, -0.3, 0.1), [0.21, 0.13, 0.19], 0.06)),
      colour: rising(['#9c84c8', '#f0e8ff']),
      skin: 'curse',
    },
    { shape: bothSides(horn), colour: '#482868', skin: 'curse' },
    {
      shape: bothSides(ball(at(0.16, 0.04, 0.27), [0.12, 0.13, 0.09], 7)),
      colour: '#30104c',
      skin: 'curse',
      outline: 0,
    },
  ],
  detailTriangles: [],
} satisfies Recipe;
