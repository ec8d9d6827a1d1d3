import { plankSeams, woodGrain } from '../kit/timber.ts';
import { around, BASE, box, merge, type Projection, place, type Recipe } from '../prop-kit/index.ts';

const HALF = 0.55;
const BATTEN = 0.07;

const onEachFace: Projection = ({ position: { x, y, z }, normal }) => ({
  u: (Math.abs(normal.x) > 0.9 ? z : x) / (2 * HALF) + 0.5,
  v: normal.y > 0.9 ? z / (2 * HALF) + 0.5 : y / (2 * HALF),
  shown: 1,
});

const edge = HALF - BATTEN;
const side = merge(
  box([0, BATTEN, edge], [edge, BATTEN, BATTEN]),
  box([0, 2 * HALF - BATTEN, edge], [edge, BATTEN, BATTEN]),
  box([edge, HALF - 0.05, edge], [BATTEN + 0.01, HALF + 0.06, BATTEN + 0.01]),
  place(box([0, 0, 0], [0.62, 0.06, 0.03]), { turn: [0, 0, 45], at: [0, HALF, HALF - 0.04] }),
);

export default {
  bones: [BASE],
  parts: [
    {
      shape: box([0, HALF, 0], [HALF - 0.05, HALF - 0.04, HALF - 0.05]),
      colour: '#b87838',
      skin: 'base',
      tinted: true,
      paint: { picture: 'planks', projection: onEachFace },
    },
    { shape: around(4, side), colour: '#e0aa60', skin: 'base', outline: 0.7, tinted: true },
  ],
  pictures: { planks: woodGrain(14) + plankSeams(8, 0.7) },
  picturePixels: 128,
  detailTriangles: [160],
} satisfies Recipe;
