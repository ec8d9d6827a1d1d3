import { TAU } from '../../../src/core/maths.ts';
import {
  around,
  BASE,
  ball,
  bone,
  fromAbove,
  gradient,
  grid,
  leaf,
  looped,
  once,
  overshoot,
  type Point,
  type Pose,
  path,
  place,
  type Recipe,
  wave,
} from '../prop-kit/index.ts';

const RADIUS_METRES = 1.55;
const BUD_SCALE = 0.3;
const FLOWER: Point = [0.95, 0.16, 0.75];
/** From under the rim, over its lip, to the middle, as [height, share of the radius]. */
// biome-ignore format: a profile
const SECTION = [[-0.1, 0.9], [0.24, 1.02], [0.24, 0.97], [0.13, 0.91], [0.14, 0]];
const VEINS = Array.from(
  { length: 11 },
  (_, vein) => `M0 0L${Math.sin((vein / 11) * TAU) * 235} ${Math.cos((vein / 11) * TAU) * 235}`,
).join('');

const pad = grid(20, SECTION.length - 1, (u, _v, row, column): Point => {
  const [height, share] = SECTION[row];
  const metres = RADIUS_METRES * share * (column === 7 ? 0.72 : 1 + 0.02 * (column % 2));
  return [Math.sin(u * TAU) * metres, height, Math.cos(u * TAU) * metres];
});
const petals = (count: number, pitch: number) =>
  place(around(count, place(leaf(0.42, 0.13, -0.3), { turn: [pitch, 0, 0] }), pitch), { at: FLOWER });

/** While the pad is small, its flower stands large in the middle. */
function unfurl(pose: Pose, open: number): void {
  pose.scale('pad', [BUD_SCALE + (1 - BUD_SCALE) * open, 0.6 + 0.4 * open, BUD_SCALE + (1 - BUD_SCALE) * open]);
  pose.turn('pad', [0, (open - 1) * 90, 0]);
  pose
    .move('flower', [FLOWER[0] * (open - 1), 0, FLOWER[2] * (open - 1)])
    .scale('flower', [0.8 + 0.2 * open, 2 - open, 0.8 + 0.2 * open]);
}

export default {
  bones: [BASE, bone('pad', 'base', [0, 0, 0], [0, 1, 0]), bone('flower', 'base', FLOWER, [FLOWER[0], 1, FLOWER[2]])],
  parts: [
    {
      shape: pad,
      colour: ({ v }) => gradient(['#984860', '#b0dc50', '#58b444', '#78c84c'], v),
      skin: 'pad',
      finish: 'plant',
      paint: { picture: 'veins', projection: fromAbove([0, 0.1, 0], RADIUS_METRES * 2) },
    },
    ...[petals(6, -15), petals(5, -50)].map((shape) => ({
      shape,
      colour: ({ v }: { v: number }) => gradient(['#fff4f0', '#ff78b0'], v),
      skin: 'flower',
      outline: 0.5,
    })),
    {
      shape: ball([FLOWER[0], 0.26, FLOWER[2]], 0.08, 5),
      colour: '#ffd040',
      skin: 'flower',
      finish: 'glow',
      outline: 0,
    },
  ],
  pictures: { veins: path(VEINS, { stroke: '#d8f488', width: 6, opacity: 0.6 }) },
  picturePixels: 128,
  clips: {
    idle: looped(3, (pose, phase) => {
      unfurl(pose, 0);
      pose.turn('base', [4 * wave(phase), 0, 4 * wave(phase, 1, 0.25)]);
    }),
    open: once(0.6, (pose, phase) => unfurl(pose, overshoot(phase))),
  },
  detailTriangles: [140],
} satisfies Recipe;
