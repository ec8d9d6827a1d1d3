import {
  BASE,
  hoop,
  IRON,
  loft,
  merge,
  metal,
  moved,
  PICTURE_UNITS,
  path,
  type Recipe,
  turned,
} from '../prop-kit/index.ts';

const SIDES = 12;
const STAVES = Array.from({ length: SIDES }, (_, stave) => `M${-256 + (stave * PICTURE_UNITS) / SIDES} -256v512`).join(
  '',
);
const FLAME =
  'M4 -100C20 -50 62 -28 62 28C62 70 34 96 0 96C-34 96 -62 70 -62 30C-62 0 -44 -14 -36 -42C-24 -30 -20 -22 -16 -12C-2 -36 -8 -70 4 -100Z';
const badge = path(FLAME, { fill: '#ffe9a0' }) + moved('translate(0 46) scale(0.45)', path(FLAME, { fill: '#e8501c' }));

// biome-ignore format: a profile
const body = turned([[-0.1, 0.36], [0.25, 0.47], [0.55, 0.5], [0.85, 0.47], [1.12, 0.39]], SIDES);
// biome-ignore format: a profile
const lid = turned([[1.12, 0.39], [1.12, 0.33], [1.06, 0.33], [1.06, 0]], SIDES);
// biome-ignore format: a path
const fuse = loft([[0, 1.04, 0], [0.02, 1.22, 0], [0.14, 1.32, 0]], { radius: 0.028, sides: 4, segments: 3 });

export default {
  bones: [BASE],
  parts: [
    { shape: body, colour: '#d0382c', skin: 'base', paint: { picture: 'staves' } },
    { shape: lid, colour: '#8c4428', skin: 'base' },
    metal(merge(hoop(0.2, 0.48, 0.045, SIDES), hoop(0.96, 0.46, 0.045, SIDES)), IRON),
    { shape: fuse, colour: '#f0dcb0', skin: 'base' },
  ],
  pictures: {
    staves:
      path(STAVES, { stroke: '#5c1418', width: 4, opacity: 0.6 }) +
      [-170, 0, 170].map((x) => moved(`translate(${x} -10) scale(0.6 1.25)`, badge)).join(''),
  },
  detailTriangles: [130],
} satisfies Recipe;
