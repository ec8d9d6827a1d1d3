import {
  around,
  BASE,
  ball,
  bone,
  easeInOut,
  HIDDEN,
  hoop,
  inlay,
  looped,
  lozenge,
  merge,
  metal,
  once,
  type Pose,
  type Recipe,
  rune,
  stone,
  turned,
  wave,
} from '../prop-kit/index.ts';

// biome-ignore format: a profile
const stem = turned([[-0.3, 0.85], [0.16, 0.82], [0.24, 0.62], [0.4, 0.42], [0.85, 0.3], [1, 0.5]], 10);
// biome-ignore format: a profile
const bowl = turned([[0.95, 0.35], [1.1, 0.8], [1.45, 1.05], [1.52, 1.05], [1.52, 0.92], [1.2, 0.7], [1.12, 0]], 12);

/** Full, it holds a great bead of water over the bowl, which can be seen from across a room. */
function fill(pose: Pose, share: number, phase: number): void {
  pose.scale('water', Math.max(share, HIDDEN));
  pose.move('bead', [0, 0.07 * wave(phase), 0]).stretch('bead', 1 + 0.08 * wave(phase, 2));
}

export default {
  bones: [BASE, bone('water', 'base', [0, 1.15, 0], [0, 1.5, 0]), bone('bead', 'water', [0, 2.1, 0], [0, 2.5, 0])],
  parts: [
    stone(merge(stem, bowl), 1.4),
    metal(merge(hoop(1.47, 1.09, 0.05, 12), hoop(0.42, 0.46, 0.04, 10))),
    rune(around(5, lozenge([0, 0.66, 0.36], 0.09, 0.17))),
    { shape: inlay(1.46, 0, 0.92, 12), colour: '#38b0f0', skin: 'water', finish: 'blade', outline: 0 },
    { shape: ball([0, 2.1, 0], 0.42, 10), colour: '#58c8ff', skin: 'bead', finish: 'blade', outline: 0.6 },
  ],
  clips: {
    idle: looped(2, (pose) => fill(pose, 0, 0)),
    open: once(0.7, (pose, phase) => fill(pose, easeInOut(phase), 0)),
    opened: looped(2.4, (pose, phase) => fill(pose, 1, phase)),
  },
  detailTriangles: [220],
} satisfies Recipe;
