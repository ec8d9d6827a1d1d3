import { BASE, bone, box, easeInOut, GOLD, IRON, lozenge, merge, metal, once, type Recipe } from '../prop-kit/index.ts';

const SIZE = { halfWidth: 2, height: 3.4 };
const BARS = 5;

const places = Array.from({ length: BARS }, (_, bar) => ((bar + 0.5) / BARS - 0.5) * 2 * SIZE.halfWidth);
const bars = places.map((x) => box([x, SIZE.height / 2 - 0.15, 0], [0.035, SIZE.height / 2 - 0.15, 0.035]));
const rails = [0.12, SIZE.height - 0.6].map((y) => box([0, y, 0], [SIZE.halfWidth, 0.045, 0.055]));
const tips = places.map((x) => lozenge([x, SIZE.height - 0.2, 0], 0.11, 0.22));

export default {
  bones: [BASE, bone('bars', 'base', [0, 0, 0], [0, SIZE.height, 0])],
  parts: [{ ...metal(merge(...bars), IRON, 'bars'), outline: 0 }, metal(merge(...rails, ...tips), GOLD, 'bars')],
  clips: { open: once(0.7, (pose, phase) => pose.move('bars', [0, -(SIZE.height + 0.1) * easeInOut(phase), 0])) },
  detailTriangles: [],
} satisfies Recipe;
