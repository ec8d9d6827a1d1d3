import type { Physique } from '../kit/brock/physique.ts';

/** All shoulders, on short legs. */
export const PHYSIQUE: Physique = {
  hips: [0, 0.58, 0],
  chest: [0, 0.95, 0],
  neck: [0, 1.34, 0.08],
  head: [0, 1.48, 0.17],
  headScale: 1.05,
  earTip: [0.29, 0.29, -0.06],
  shoulder: [0.42, 1.2, 0],
  elbow: [0.72, 1.0, -0.05],
  paw: [1.02, 0.82, 0.04],
  hip: [0.19, 0.56, 0],
  knee: [0.23, 0.33, 0.05],
  ankle: [0.25, 0.09, -0.01],
  bellyRadii: [0.38, 0.32, 0.34],
  chestRadii: [0.44, 0.32, 0.33],
  girths: { shoulder: 0.19, forearm: 0.145, paw: 0.14, thigh: 0.17 },
  tailMetres: 0.4,
};
