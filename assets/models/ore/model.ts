import { bone, easeIn, gradient, keyed, merge, type Point, type Recipe } from '../kit/index.ts';
import { cobble, crystal, facets } from '../kit/minerals.ts';

const CRYSTALS: [from: Point, to: Point, radius: number][] = [
  [[0, 0.35, 0], [0.08, 1.2, 0.02], 0.16],
  [[0.16, 0.3, 0.1], [0.54, 0.88, 0.24], 0.12],
  [[-0.14, 0.3, 0.06], [-0.46, 0.92, 0.14], 0.115],
  [[0, 0.3, -0.14], [-0.08, 0.84, -0.5], 0.11],
  [[-0.02, 0.25, 0.24], [-0.08, 0.62, 0.58], 0.085],
];

export default {
  bones: [bone('rock', null, [0, 0, 0], [0, 0.5, 0]), bone('crystals', 'rock', [0, 0.25, 0], [0, 1.1, 0])],
  parts: [
    {
      shape: merge(cobble([0, 0.14, 0], [0.56, 0.42, 0.5], 7), cobble([0.42, 0.04, -0.28], [0.28, 0.24, 0.26], 5)),
      colour: ({ normal }) => gradient(['#4c5068', '#8a8aa0'], 0.4 + normal.y * 0.6),
      skin: 'rock',
    },
    {
      shape: merge(...CRYSTALS.map(([from, to, radius]) => crystal(from, to, radius))),
      colour: facets(['#305890', '#68b0f0', '#e0f0ff']),
      skin: 'crystals',
      finish: 'glow',
      outline: 0.7,
      tinted: true,
    },
  ],
  clips: {
    open: {
      seconds: 0.35,
      pose: (pose, phase) => {
        const size = keyed(phase, [
          [0, 1],
          [0.3, 1.2],
          [1, 0.01, easeIn],
        ]);
        pose.scale('crystals', size);
      },
    },
  },
  detailTriangles: [],
} satisfies Recipe;
