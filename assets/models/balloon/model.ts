import {
  around,
  BASE,
  bone,
  box,
  easeOut,
  grid,
  hoop,
  inlay,
  loft,
  looped,
  merge,
  metal,
  once,
  type Point,
  type Pose,
  type Recipe,
  rune,
  turned,
  WOOD,
  wave,
} from '../prop-kit/index.ts';

const HALF = 1.8;
const GORES = 8;
/** The envelope's outline, as [height, radius]. It hangs well above the camera. */
// biome-ignore format: a profile
const OUTLINE = [[4.1, 0.6], [4.7, 1.35], [5.5, 1.8], [6.3, 1.6], [6.85, 0.85], [7, 0]];
// biome-ignore format: a profile
const burner = turned([[3.2, 0], [3.3, 0.35], [3.6, 0.5], [3.6, 0.4], [3.45, 0]], 8);
// biome-ignore format: a path
const rope = loft([[HALF - 0.15, 0.3, HALF - 0.15], [1.2, 2.4, 1.2], [0.35, 3.6, 0.35], [0.45, 4.15, 0.45]], { radius: 0.035, sides: 3, segments: 5 });
const gore = grid(3, OUTLINE.length - 1, (u, _v, row): Point => {
  const [height, radius] = OUTLINE[row];
  const yaw = (u * 2 * Math.PI) / GORES;
  return [Math.sin(yaw) * radius, height, Math.cos(yaw) * radius];
});

function swell(pose: Pose, share: number): void {
  pose.scale('envelope', [0.72 + 0.28 * share, 0.9 + 0.1 * share, 0.72 + 0.28 * share]);
}

export default {
  bones: [BASE, bone('envelope', 'base', [0, 4.1, 0], [0, 7, 0])],
  parts: [
    { shape: box([0, 0.05, 0], [HALF, 0.25, HALF], 0.06), colour: '#d8a868', skin: 'base' },
    {
      shape: merge(around(4, rope), around(4, box([0, 0.2, HALF - 0.08], [HALF, 0.14, 0.1]))),
      colour: WOOD,
      skin: 'base',
    },
    metal(merge(burner, hoop(4.12, 0.64, 0.07))),
    rune(inlay(0.315, 0.75, 0.9)),
    { shape: around(GORES / 2, gore), colour: '#e8583c', skin: 'envelope' },
    { shape: around(GORES / 2, gore, 360 / GORES), colour: '#fff4dc', skin: 'envelope' },
  ],
  clips: {
    idle: looped(3, (pose, phase) => swell(pose, 0.06 * wave(phase))),
    open: once(0.9, (pose, phase) => swell(pose, easeOut(phase))),
    opened: looped(3, (pose, phase) => swell(pose, 1 + 0.05 * wave(phase))),
  },
  detailTriangles: [],
} satisfies Recipe;
