import { blade, drawn, fitting, grip, horn, inlay, stone, weapon } from '../hero/forge.ts';
import { ball, bothSides, merge } from '../kit/index.ts';

const BARBS = 4;
const ROWS = 20;
const bend = (share: number): number => 0.09 * share ** 2;

/** A vane that is notched where its barbs have parted. */
const VANE = drawn(0.12, 1.12, ROWS, (share) => {
  const width = 0.09 * Math.sin(Math.PI * share ** 0.85) ** 0.6;
  const row = Math.round(share * ROWS);
  const notched = (first: number): number => (row > 2 && row % (ROWS / BARBS) === first ? 0.55 : 1);
  return [bend(share) - width * notched(0), bend(share) + width * notched(2)];
});
const wing = merge(
  horn(
    [
      [0, 0.07],
      [0.08, 0.08],
      [0.155, 0.15],
    ],
    0.024,
    0.5,
  ),
  horn(
    [
      [0, 0.07],
      [0.075, 0.055],
      [0.14, 0.075],
    ],
    0.02,
    0.5,
  ),
);

export default weapon(
  1.12,
  grip('#f4f0e0'),
  fitting(
    '#f0c858',
    bothSides(wing),
    ball([0, 0, -0.11], 0.022, 6),
    horn(
      [
        [0, 0.07],
        [bend(0.35), 0.47],
        [bend(0.85), 0.97],
      ],
      0.012,
      1.9,
    ),
  ),
  inlay('#50f0c0', stone(0, 0.078, 0.021)),
  blade(VANE, { colours: ['#ffffff', '#c8fff0', '#20c0a0'], thickness: 0.013 }),
);
