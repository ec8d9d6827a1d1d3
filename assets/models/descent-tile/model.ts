import { around, BASE, flatLozenge, inlay, metal, type Recipe, stone, turned } from '../prop-kit/index.ts';

const SIDES = 16;
const TOP_METRES = 0.06;

// biome-ignore format: a profile
const kerb = turned([[-0.1, 1.12], [0.07, 1.08], [0.1, 1.02], [0.1, 0.92], [TOP_METRES, 0.9]], SIDES);
const ray = flatLozenge(TOP_METRES, 0.5, 0.1, 0.2);

export default {
  bones: [BASE],
  parts: [
    stone(kerb, 0.14),
    { shape: inlay(TOP_METRES, 0, 0.92, SIDES), colour: '#c8c8d0', skin: 'base', outline: 0, tinted: true },
    { ...metal(inlay(TOP_METRES + 0.012, 0.76, 0.82, SIDES)), outline: 0 },
    { shape: around(5, ray), colour: '#fff4d8', skin: 'base', outline: 0 },
  ],
  detailTriangles: [],
} satisfies Recipe;
