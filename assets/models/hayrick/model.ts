import { lerp, TAU } from '../../../src/core/maths.ts';
import { createRandom, randomBetween } from '../../../src/core/random.ts';
import {
  BASE,
  gradient,
  grid,
  hoop,
  type Part,
  path,
  type Recipe,
  type Shape,
  turned,
  WOOD,
} from '../prop-kit/index.ts';

const STRAW = ['#b07c2c', '#e2b24c', '#fbe490'];
const STALKS = { count: 150, colours: ['#8a5a1c', '#fff4b8'] };
const WISPS = 22;
const random = createRandom(1, 'hayrick');
const between = (min: number, max: number): number => randomBetween(random, min, max);

const stalks = Array.from({ length: STALKS.count }, (_, stalk) => {
  const [x, y] = [((stalk + 0.5) / STALKS.count - 0.5) * 500, between(-250, 90)].map(Math.round);
  const outline = `M${x} ${y}l${Math.round(between(-3, 3))} ${Math.round(between(90, 160))}`;
  return path(outline, { stroke: STALKS.colours[stalk % 2], width: 2.4, opacity: 0.55 });
});

/** Each layer is dark where the one above shades it, at `top`. */
function straw(shape: Shape, [foot, top]: [number, number], shadeAtTop: number): Part {
  const colour: Part['colour'] = ({ position }) =>
    gradient(STRAW, lerp(0.9, shadeAtTop, (position.y - foot) / (top - foot)));
  return { shape, colour, skin: 'base', outline: 0.6, paint: { picture: 'stalks' } };
}

/** A bulging skirt of thatch between two rings, each `[height, radius]`, with a ragged hem. */
function thatch([footY, footRadius]: [number, number], [topY, topRadius]: [number, number], shadeAtTop: number): Part {
  const hem = Array.from({ length: WISPS * 2 }, (_, at) =>
    at % 2 === 0 ? between(-0.16, -0.02) : between(0.08, 0.16),
  );
  const skirt = grid(hem.length, 2, (u, v, row, column) => {
    const share = row === 0 ? hem[column % hem.length] : v;
    const radius = lerp(footRadius, topRadius, share) + 0.1 * Math.sin(share * Math.PI);
    return [Math.sin(u * TAU) * radius, lerp(footY, topY, share), Math.cos(u * TAU) * radius];
  });
  return straw(skirt, [footY, topY], shadeAtTop);
}

export default {
  bones: [BASE],
  parts: [
    // biome-ignore format: a profile
    straw(turned([[-0.4, 1.36], [0.3, 1.26], [1.1, 1.22]], 14), [-0.4, 1], 0),
    thatch([0.85, 1.46], [1.75, 0.84], 0.3),
    thatch([1.55, 1.14], [2.45, 0], 1),
    { shape: hoop(2.26, 0.3, 0.04, 10), colour: WOOD, skin: 'base' },
    // biome-ignore format: a profile
    { shape: turned([[2.2, 0.06], [3.05, 0.045], [3.1, 0]], 5), colour: WOOD, skin: 'base' },
  ],
  pictures: { stalks: stalks.join('') },
  detailTriangles: [160],
} satisfies Recipe;
