import barrel from '../barrel/model.ts';
import { hoop, metal, place, type Recipe, rune, turned } from '../prop-kit/index.ts';

// biome-ignore format: a profile
const sled = turned([[-0.5, 0], [-0.05, 0.6], [0.1, 0.72], [0.16, 0.66], [0.16, 0]], 8);

export default {
  ...barrel,
  parts: [
    ...barrel.parts.map((part) => ({ ...part, shape: place(part.shape, { scale: 1.3, at: [0, 0.2, 0] }) })),
    metal(sled),
    rune(hoop(0.02, 0.72)),
  ],
  detailTriangles: [200],
} satisfies Recipe;
